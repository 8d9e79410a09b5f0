#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <thread>

#include "candles/hunt_figures.hpp"
#include "candles/hunt_games.hpp"
#include "parallel.hpp"

namespace sim::dollhouse {
namespace {

TEST_CASE("G-HUNT-3, G-HUNT-4: the shipped model meets every target over 200 games, both ways",
          "[G-HUNT-3][.][long]") {
    const bool raw = GENERATE(false, true);
    HuntGames games;
    Flags flags;
    games.declare(flags);
    for (const Flag& flag : flags.all()) {
        if (raw && flag.name == "--raw") REQUIRE_FALSE(flag.read({}));
    }
    if (const Failure error = games.prepare(1)) FAIL(error->message);
    REQUIRE(games.model().raw() == raw);
    REQUIRE(games.runs() == 200);

    std::vector<candles::trials::Hunt> model(games.runs());
    std::vector<candles::trials::Hunt> rules(games.runs());
    for_each_index(
        games.runs(), static_cast<int>(std::thread::hardware_concurrency()), [&](std::int64_t game) {
            candles::gamenet::Refusals refusals;
            model[game] =
                candles::trials::play_hunt(games.config(game), games.atlas(), games.model().world(refusals));
            rules[game] =
                candles::trials::play_hunt(games.config(game), games.atlas(), candles::trials::step_by_rules);
        });
    for (const Target& target : judge_hunts(model, rules)) {
        CAPTURE(raw, target.wording, target.found);
        CHECK(target.standing != Standing::Missed);
    }
}

}  // namespace
}  // namespace sim::dollhouse
