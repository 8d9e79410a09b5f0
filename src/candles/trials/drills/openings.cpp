#include "candles/trials/drills/openings.hpp"

#include "candles/trials/drills/scenes.hpp"

namespace candles::trials {

Opening opening_of(GameDrill drill, const Atlas& atlas, std::uint64_t key) {
    const auto stage =
        drill == GameDrill::Crawl ? drills::cornered_in_passage : drills::lost_with_tools_ready;
    const drills::Scene scene = drills::staged(stage, atlas, key);
    return {.state = scene.state, .moods = scene.moods};
}

}  // namespace candles::trials
