#pragma once

#include <array>

#include "candles/minds/mind.hpp"

// C-NIGHT-3: what each of the nightmare's goals means just now, and how it is carried out.
namespace candles::minds {

struct Prospect {
    bool allowed = false;
    Vec2 place{};
    int subject = kNone;  ///< A candle, a wardrobe or a passage.
};

using Prospects = core::PerEnum<Goal, Prospect>;

[[nodiscard]] Prospects prospects_of(const Mind& mind, const Situation& now);

/// The number that the goal in hand has now: candles and wardrobes change places as the best guess moves.
[[nodiscard]] Goal current_goal(const Mind& mind, const Prospects& prospects);

/// C-NIGHT-4.
[[nodiscard]] bool tool_allowed(ToolUse tool, const Situation& now);

inline constexpr Ticks kNoiseFresh = to_ticks(10);
inline constexpr Ticks kPassageFresh = to_ticks(6);

/// The goal that comes `rank` after `first`.
[[nodiscard]] constexpr Goal nth(Goal first, int rank) {
    return static_cast<Goal>(static_cast<int>(first) + rank);
}

/// The nightmare's part of a thought, once it has noticed, chosen and is awake.
[[nodiscard]] GiantInput act_as_nightmare(Mind& mind, const Situation& now);

}  // namespace candles::minds
