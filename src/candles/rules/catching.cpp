#include "candles/rules/house/geometry.hpp"
#include "candles/rules/tick.hpp"

namespace candles {
namespace {

// C-CRAWL-1 and 4. The middle of a bed is beyond a passing swipe, but not beyond a monster that strains.
double arm_reach(const Tick& tick, Tile under) {
    const CatchTuning& tuning = tick.tuning.catching;
    const bool strains = is_under_furniture(under) && tick.state.monster.stuck_for >= tuning.strain;
    return tuning.arm + (strains ? tick.tuning.monster.radius : 0);
}

}  // namespace

void catch_kid(Tick& tick, Cause by) {
    tick.state.status = Status::Caught;
    tick.state.caught_by = by;
    tick.report(EventKind::Caught, tick.state.kid.position, kNone, by);
}

// C-CATCH. With both in the vent there is no room to swing the arm, so only a touch counts.
void test_touch(Tick& tick) {
    const State& state = tick.state;
    if (!state.monster.awake || state.kid.hidden()) return;
    const Vec2 monster = state.monster.position;
    const Vec2 kid = state.kid.position;
    if (!within(monster, kid, tick.tuning.catching.arm + tick.tuning.monster.radius)) return;
    const auto reaches = [&](double reach, Stops what) {
        return within(monster, kid, reach) && clear_line(tick.house, state.doors.shut, what, monster, kid);
    };

    const Tile tile = tick.house.tile_at(kid);
    const bool both_in_vent = tile == Tile::Vent && monster_in_vent(state, tick.house);
    if (is_crawl(tile) && !both_in_vent) {
        if (reaches(arm_reach(tick, tile), Stops::Arm)) catch_kid(tick, Cause::Arm);
    } else if (reaches(tick.tuning.catching.touch, sight_from(tick.house, monster))) {
        catch_kid(tick, both_in_vent ? Cause::Vent : Cause::Touch);
    }
}

}  // namespace candles
