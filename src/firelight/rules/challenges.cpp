#include "firelight/rules/challenges.hpp"

#include <algorithm>

namespace firelight {

int challenge_bonus(const Tuning& tuning, const Challenges& set, int night_score) {
    // Six percentages times a score overflow 64 bits.
    __extension__ using Wide = __int128;
    constexpr int kWhole = 100;
    constexpr Wide kMost = 100'000'000;
    const Challenges counted = effective(set);
    Wide above = 1;
    Wide below = 1;
    for (const Challenge each : core::every<Challenge>()) {
        if (!counted[each]) continue;
        above *= tuning.later.bonus.challenge_percent[each];
        below *= kWhole;
    }
    return static_cast<int>(std::min(kMost, ((2 * (above - below) * night_score) + below) / (2 * below)));
}

}  // namespace firelight
