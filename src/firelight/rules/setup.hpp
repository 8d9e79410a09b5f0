#pragma once

#include <cstdint>

#include "firelight/rules/vocabulary.hpp"

namespace firelight {

/// Raised whenever the same set-up and commands would play out differently, or the state gains a field.
inline constexpr int kRulesVersion = 2;

/// P-DEV-1: where a run begins. Anywhere but dusk on night 1 is a playtest, and starts from a kit.
struct Opening {
    int night = 1;
    bool by_day = false;  ///< On the morning before that night.
    int days_awake = 0;

    [[nodiscard]] constexpr bool is_playtest() const { return *this != Opening{}; }
    bool operator==(const Opening&) const = default;
};

/// With the tuning and the commands, this fixes a run exactly.
struct Setup {
    std::uint64_t seed = 0;
    Difficulty difficulty = Difficulty::Normal;
    Challenges challenges{};
    Opening opening{};
    bool operator==(const Setup&) const = default;
};

}  // namespace firelight
