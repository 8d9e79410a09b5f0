#include "candles/records/placing.hpp"

#include "candles/rules/house/geometry.hpp"
#include "candles/rules/motion.hpp"

namespace candles {

void place_kid(State& state, const House& house, const Tuning& tuning, Vec2 place) {
    Kid& kid = state.kid;
    kid = {
        .position = pushed_out(house, state.doors.shut, Stops::Kid, kept_inside(place, 0), tuning.kid.radius),
        .facing = kid.facing,
        .toy = kid.toy};
}

void place_monster(State& state, const House& house, const Tuning& tuning, Vec2 place) {
    state.monster.position =
        pushed_out(house, state.doors.shut, Stops::Monster, kept_inside(place, 0), tuning.monster.radius);
}

}  // namespace candles
