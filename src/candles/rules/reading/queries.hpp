#pragma once

#include "candles/rules/state.hpp"
#include "candles/rules/tuning.hpp"

// What both a tick and the monster's senses ask of a state. They are here in full so that a tick inlines
// them.
namespace candles {

/// C-MON-6.
[[nodiscard]] inline double running_speed(const Monster& monster, const Tuning& tuning) {
    return tuning.monster.run + monster.bloodlust + (monster.rage_left > 0 ? tuning.monster.rage_bonus : 0);
}

[[nodiscard]] inline bool monster_in_vent(const State& state, const House& house) {
    return house.tile_at(state.monster.position) == Tile::Vent;
}

/// C-LIGHT-3.
[[nodiscard]] inline Cause light_refusal(const State& state) {
    if (state.light.phase != LightPhase::Idle || state.hand.phase != HandPhase::Idle) return Cause::Busy;
    return state.light.cooldown > 0 ? Cause::Cooling : Cause::None;
}

/// C-HAND-3. In a tick the searchlight has its turn first, so it wins when both are pressed.
[[nodiscard]] inline Cause hand_refusal(const State& state) {
    if (!state.hand.armed) return Cause::Unarmed;
    if (state.hand.phase != HandPhase::Idle || state.light.phase != LightPhase::Idle) return Cause::Busy;
    return state.hand.cooldown > 0 ? Cause::Cooling : Cause::None;
}

}  // namespace candles
