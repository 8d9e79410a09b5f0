#pragma once

#include <cstdint>
#include <optional>

#include "firelight/rules/vocabulary.hpp"

namespace firelight {

/// Raised whenever the same set-up and commands would play out differently, or the state gains a field.
inline constexpr int kRulesVersion = 2;

/// B-KIT-1: what a playtest begins with, besides what every kit has.
struct Kit {
    int logs = 0;  ///< What the pile cannot hold is in the shed.
    int raw = 0;
    int cured = 0;
    int blood = 0;
    int salt = 0;
    int fur = 0;
    int traps = 0;
    int score = 0;
    PerEnum<Gear, bool> gear{};
    bool iron_trap = false;  ///< One of the traps.
    bool operator==(const Kit&) const = default;
};

/// P-DEV-1: where a run begins. Anywhere but dusk on night 1 is a playtest, and starts from a kit.
struct Opening {
    int night = 1;
    bool by_day = false;  ///< On the morning before that night.
    int days_awake = 0;
    /// Without one, the rulebook's. A replay holds the kit itself, so measuring kits afresh breaks none.
    std::optional<Kit> kit{};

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
