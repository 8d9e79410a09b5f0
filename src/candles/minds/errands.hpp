#pragma once

#include "candles/minds/mind.hpp"

// The errands that any mind may choose, and how they are carried out.
namespace candles::minds {

inline constexpr Ticks kForever = kNever / 2;
inline constexpr Ticks kWardrobeRest = to_ticks(15);
inline constexpr Ticks kPatrolPause = to_ticks(2.2);
inline constexpr Ticks kSearchPause = to_ticks(1.2);
inline constexpr double kStalled = 2;  ///< Seconds.
inline constexpr int kSearchSpots = 3;
inline constexpr int kTooManyUses = 3;
inline constexpr double kLongestLunge = 2.4;

/// It is awake, and the game is not won.
[[nodiscard]] inline bool can_act(const Situation& now) {
    return now.senses.body.awake && now.senses.lit > 0;
}

/// Makes it the mind's errand, and counts it as a plan.
void begin_errand(Mind& mind, const Situation& now, const Errand& errand);

/// Moves the target. An errand that had arrived sets off again, unless the move is slight.
void retarget(Errand& errand, Vec2 target);

[[nodiscard]] Errand chase_errand(const Mind& mind, const Situation& now);
[[nodiscard]] Errand hunt_errand(const Situation& now, Vec2 place);
[[nodiscard]] Errand search_errand(Mind& mind, const Situation& now, Vec2 centre, Ticks pause);
[[nodiscard]] Errand check_errand(const Situation& now, int wardrobe);
[[nodiscard]] Errand ambush_errand(Mind& mind, const Situation& now, int passage, Ticks wait);
[[nodiscard]] Errand candle_errand(const Situation& now, Mode mode, int candle, double pace, Ticks wait);
[[nodiscard]] Errand roam_errand(Mind& mind, const Situation& now);
[[nodiscard]] Errand breather_errand(const Situation& now);

/// Where a chase makes for: a little ahead of the kid, or of where it was lost.
[[nodiscard]] Vec2 quarry(const Mind& mind, const Situation& now);

/// The best guess, or else the last lead, or else the middle of the house.
[[nodiscard]] Vec2 likeliest_place(const Mind& mind);

/// The wardrobe that it saw the kid enter and has not looked in since, or `kNone`.
[[nodiscard]] int known_hide(const Mind& mind, const Situation& now);

/// The passage that the kid was last seen to enter, if that was no longer ago than `within`.
[[nodiscard]] int recent_passage(const Mind& mind, const Situation& now, Ticks within);

/// How a mind goes about its errand for one thought.
struct Manner {
    double lunge_range = 0;
    bool smashes = false;
    double most_pace = kFlatOut;
};

/// The monster's side of the gamepad. It marks the errand as arrived and as done.
[[nodiscard]] GiantInput carry_out(Mind& mind, const Situation& now, Manner manner);

}  // namespace candles::minds
