#pragma once

#include "candles/rules/controllers.hpp"
#include "candles/rules/state.hpp"

// The drills' players. They hold sticks and press buttons by chance, and not because it would do any good, so
// that a network learns what a press does, and not when a bot would make it.
namespace candles::trials {

/// A stick, held in spells of some steps each.
struct Thumb {
    Vec2 mark{};           ///< What the drill is about.
    bool follows = false;  ///< The mark is the other body.
    bool flees = false;    ///< It makes away from the mark instead of for it.
    double keen = 0.55;    ///< The share of its moving spells that do.
    double rests = 0.12;   ///< The share of spells with the stick let go.
    double aside = 0.5;    ///< How far it may miss the mark.
    int longest = 12;      ///< Spell.
    bool keyboard = false;

    // The present spell.
    int left = 0;
    Vec2 direction{0, -1};
    double tilt = 0;
    bool homes = false;  ///< It aims afresh each step.
    Vec2 miss{};
    double wobble = 0;  ///< The most that it turns each step, in radians.

    /// Begins a spell.
    void hold(Vec2 stick, int steps);
    [[nodiscard]] Vec2 play(core::Random& random, Vec2 here, Vec2 other);

  private:
    void choose_spell(core::Random& random, Vec2 to_mark);
};

/// A button, held and let go in spells.
struct Finger {
    double share = 0;  ///< Of the spells in which it is down.
    int longest = 15;
    int left = 0;
    bool down = false;

    [[nodiscard]] bool play(core::Random& random);
};

struct KidScript {
    core::Random random{};
    Thumb thumb{};
    Finger creep{.share = 0.25};
    Finger blow{.share = 0.04};

    // The chance of each press in a step.
    double use = 0.015;
    double throw_toy = 0.015;

    KidInput cue{};  ///< Presses for its first turn, where a scene has set up just that moment.

    [[nodiscard]] KidInput play(const State& state);
};

struct GiantScript {
    core::Random random{};
    Thumb thumb{};
    Finger run{.share = 0.5};
    Thumb beam{.follows = true};  ///< Steers the searchlight.

    // The chance of each press in a step.
    double lunge = 0.008;
    double use = 0.008;
    double bash = 0.005;
    double yell = 0.004;
    double light = 0.004;
    double reach = 0.004;

    [[nodiscard]] GiantInput play(const State& state);
};

}  // namespace candles::trials
