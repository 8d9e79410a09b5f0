#pragma once

#include "firelight/rules/common.hpp"

// The blood moon: the blood hour and the swarm.
namespace firelight {

/// F-MOON-5: the commands that open the door, in the order of `Command`.
inline constexpr std::array kDoorOpeners = [] {
    using enum Command;
    return std::array{Gather, DragBody,     BuildShed,     Open,          SendAway,
                      Swat,   SaltBackLeft, SaltBackRight, SaltFrontLeft, SaltFrontRight};
}();

/// F-MOON-4, F-MOON-6: none before the warning.
[[nodiscard]] PerEnum<Way, bool> open_ways(const State& state, const Tuning& tuning);
/// F-MOON-5: whether the command would open the door to the swarm.
[[nodiscard]] bool would_flood(const State& state, Command command);
void flood(State& state, Way way, Events& events);

/// P-EDGE-2
[[nodiscard]] bool swarm_about_to_kill(const State& state);
void turn_moon(State& state, const Tuning& tuning, Events& events);

}  // namespace firelight
