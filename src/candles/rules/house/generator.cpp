#include "candles/rules/house/generator.hpp"

#include <memory>

#include "candles/rules/house/generating/draft.hpp"

namespace candles {
namespace {

constexpr int kFurnishingsPerShell = 12;

bool keeps_to_design(const House& house) {
    const auto atlas = std::make_unique<Atlas>(house);
    const HouseReport report = check_house(*atlas);
    return report.passes() && report.dead_ends.empty() && missed_aims(house, report).empty();
}

}  // namespace

House generate_house(std::string_view key) {
    using namespace generating;
    auto random = core::Random::seeded(core::hash_bytes(key));
    for (;;) {
        Draft shell;
        if (!draw_shell(shell, random) || !place_starts_and_candles(shell, random)) continue;
        for (int tries = 0; tries < kFurnishingsPerShell; ++tries) {
            Draft draft = shell;
            if (!furnish(draft, random) || !scatter_small_things(draft, random)) continue;
            const std::variant<House, Flaw> built = build_house(draft.plan);
            const House* house = std::get_if<House>(&built);
            if (house != nullptr && keeps_to_design(*house)) return *house;
        }
    }
}

}  // namespace candles
