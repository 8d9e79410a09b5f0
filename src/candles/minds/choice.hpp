#pragma once

#include <array>
#include <cstdint>

#include "core/per_enum.hpp"

// What passes between the nightmare and its policy.
namespace candles::minds {

/// C-NIGHT-3. Guesses are numbered by weight. Lit candles and wardrobes are numbered by the kid's walk from
/// the best guess, so that a number means the same in every house.
enum class Goal : std::uint8_t {
    Pursue,
    CutOff,
    Guess1,
    Guess2,
    Guess3,
    Guess4,
    LastNoise,
    Guard1,
    Guard2,
    Guard3,
    Guard4,
    Guard5,
    Guard6,
    Ambush,
    Wardrobe1,
    Wardrobe2,
    Wardrobe3,
    Stay,
    Search,
    Count
};

/// C-NIGHT-4.
enum class ToolUse : std::uint8_t { None, LightAtGoal, LightAtGuess, HandAtGoal, Count };

struct Choice {
    Goal goal = Goal::Stay;
    bool run = false;
    ToolUse tool = ToolUse::None;
    bool operator==(const Choice&) const = default;
};

/// A run of the policy's outputs, of which one is chosen.
struct Head {
    int first;
    int size;
};

inline constexpr Head kGoalHead{0, core::kCountOf<Goal>};
inline constexpr Head kRunHead{kGoalHead.size, 2};  ///< No, then yes.
inline constexpr Head kToolHead{kRunHead.first + kRunHead.size, core::kCountOf<ToolUse>};

inline constexpr int kInputs = 162;
inline constexpr int kOutputs = kToolHead.first + kToolHead.size;

using Inputs = std::array<float, kInputs>;
using Logits = std::array<float, kOutputs>;

struct Observation {
    Inputs inputs{};                       ///< Each from -2 to 2.
    std::array<bool, kOutputs> allowed{};  ///< Every head allows something.
};

}  // namespace candles::minds
