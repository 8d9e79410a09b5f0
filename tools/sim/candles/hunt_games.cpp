#include "candles/hunt_games.hpp"

#include <fmt/format.h>

#include "candles/trials/hunt.hpp"

namespace sim::dollhouse {

void HuntGames::declare(Flags& flags) {
    constexpr int kMostHunts = 50'000;
    flags.number("--runs", runs_, 1, kMostHunts, "How many games");
    model_.declare(flags);
    venue_.declare(flags);
    flags.choice("--persona", persona_, "The monster's mind");
}

Failure HuntGames::prepare(std::uint64_t seed) {
    seed_ = seed;
    atlas_ = std::make_unique<candles::Atlas>(venue_.house());
    return model_.prepare();
}

candles::Config HuntGames::config(std::int64_t game) const {
    return candles::trials::hunt_config(seed_, static_cast<std::uint64_t>(game), persona_);
}

std::string HuntGames::title() const {
    return fmt::format("{} game{} against the {} in {}, model {}", runs_, runs_ == 1 ? "" : "s",
                       core::name_of(persona_), venue_.name() == "ours" ? "our house" : venue_.name(),
                       model_.description());
}

Object HuntGames::json() const {
    return Object{{"game", "candles"},
                  {"house", venue_.name()},
                  {"persona", core::name_of(persona_)},
                  {"seed", std::to_string(seed_)},
                  {"runs", runs_}}
        .add(model_.json());
}

}  // namespace sim::dollhouse
