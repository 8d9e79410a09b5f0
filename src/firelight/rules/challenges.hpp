#pragma once

#include "firelight/rules/tuning.hpp"

// F-CHAL-3: any set of challenges may be played at once.
namespace firelight {

/// Whether another of the set already forbids all that this one does, so that it adds nothing.
[[nodiscard]] constexpr bool is_moot(Challenge challenge, const Challenges& set) {
    return set[Challenge::NoVisitors] && (challenge == Challenge::NoAxe || challenge == Challenge::NoLantern);
}

/// The set without its moot members. Multipliers and records go by this.
[[nodiscard]] constexpr Challenges effective(const Challenges& set) {
    Challenges kept;
    for (const Challenge each : core::every<Challenge>()) kept[each] = set[each] && !is_moot(each, set);
    return kept;
}

/// F-SCORE-3: what the set adds to a night's score, exactly rounded. Of 100, it gives the percentage.
[[nodiscard]] int challenge_bonus(const Tuning& tuning, const Challenges& set, int night_score);

}  // namespace firelight
