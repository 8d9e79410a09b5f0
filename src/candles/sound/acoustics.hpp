#pragma once

#include <cstdint>

#include "candles/rules/house/house.hpp"
#include "engine/synth/message.hpp"

namespace candles::sound {

/// How far a sound goes.
enum class Carry : std::uint8_t {
    Near,      ///< Steps and breath.
    Far,       ///< Doors and cries: heard all over the house.
    Overhead,  ///< The giant's doings. The house has no roof, so no wall is in their way.
    Count
};

/// The walls and shut doors between two points. One that either point lies in does not count.
[[nodiscard]] int walls_between(const House& house, ShutDoors shut, Vec2 from, Vec2 to);

/// C-VIEW-9: the gain, pan and muffling of a sound at `source`. The camera faces north, so east is right.
[[nodiscard]] engine::synth::Manner heard_from(const House& house, ShutDoors shut, Vec2 ear, Vec2 source,
                                               Carry carry);

}  // namespace candles::sound
