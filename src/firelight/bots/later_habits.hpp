#pragma once

#include "firelight/bots/wishes.hpp"

// What the strong bot does about things that the first night does not have.
namespace firelight {

[[nodiscard]] Command plan_day(const Percept& seen);

/// Keeps goblins and the swarm out. It comes before the fire.
[[nodiscard]] std::optional<Command> defend(const Percept& seen);
/// The later builds, when there is nothing more pressing.
[[nodiscard]] std::optional<Command> fit_out(const Percept& seen);
/// Whether the cold, the hatch, the goblins and the moon allow a trip.
[[nodiscard]] bool weather_allows_trip(const Percept& seen);
[[nodiscard]] Command answer_under_blood_moon(const Percept& seen);

}  // namespace firelight
