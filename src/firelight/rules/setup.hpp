#pragma once

#include <cstdint>

#include "firelight/rules/vocabulary.hpp"

namespace firelight {

/// Raised whenever the same set-up and commands would play out differently, or the state gains a field.
inline constexpr int kRulesVersion = 1;

/// With the tuning and the commands, this fixes a run exactly.
struct Setup {
    std::uint64_t seed = 0;
    Difficulty difficulty = Difficulty::Normal;
    PerEnum<Challenge, bool> challenges{};
    bool operator==(const Setup&) const = default;
};

}  // namespace firelight
