#pragma once

#include <optional>

#include "firelight/bots/styles/habits.hpp"
#include "firelight/rules/percept.hpp"

// The days, and what a seasoned style does about goblins and the blood moon.
namespace firelight::styles {

[[nodiscard]] Command plan_day(const Percept& seen, const Habits& habits);

/// Goblins, mimics with two feet, and the swarm. It comes before the fire.
[[nodiscard]] std::optional<Command> keep_them_out(const Percept& seen);
/// Whether the goblins and the moon do.
[[nodiscard]] bool later_nights_allow_trip(const Percept& seen);
[[nodiscard]] Command answer_under_blood_moon(const Percept& seen);

}  // namespace firelight::styles
