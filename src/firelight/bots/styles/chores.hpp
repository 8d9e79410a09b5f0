#pragma once

#include <optional>

#include "firelight/bots/styles/habits.hpp"
#include "firelight/rules/percept.hpp"

// What a style does with its stores and its time. Nothing here is left to chance.
namespace firelight::styles {

/// The most pressing thing to do indoors.
[[nodiscard]] std::optional<Command> keep_house(const Percept& seen, const Habits& habits);
/// The trip that it would make if it had no fear of the hunter.
[[nodiscard]] std::optional<Command> plan_trip(const Percept& seen, const Habits& habits);
/// Work on the shed is long enough for the cabin to need its keeper back.
[[nodiscard]] bool needed_inside(const Percept& seen);
/// A seasoned style's answer to the woodcutter or the trader.
[[nodiscard]] Command deal(const Percept& seen);

}  // namespace firelight::styles
