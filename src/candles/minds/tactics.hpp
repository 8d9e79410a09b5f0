#pragma once

#include "candles/minds/mind.hpp"
#include "core/per_enum.hpp"

// C-PERS: the five personas that are made of traits.
namespace candles::minds {

/// C-PERS-2: a tactic is the mode that it leads to, and to wander is to `Patrol`. What does not apply is
/// `kRuledOut`.
[[nodiscard]] core::PerEnum<Mode, double> score_tactics(const Mind& mind, const Situation& now);

[[nodiscard]] double temperature(const Moods& moods);

/// C-PERS-4.
[[nodiscard]] double lunge_range(const Traits& traits, const Moods& moods);

/// A trait persona's part of a thought, once it has noticed and is awake.
[[nodiscard]] GiantInput act_by_traits(Mind& mind, const Situation& now);

}  // namespace candles::minds
