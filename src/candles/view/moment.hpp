#pragma once

#include "candles/rules/percept.hpp"
#include "candles/view/measures.hpp"

namespace candles::view {

/// The beats of an ending, in seconds after it.
inline constexpr float kSeizedFor = 0.7F;      ///< The camera is close on what caught the kid.
inline constexpr float kGiantTurnedAt = 1.4F;  ///< By now the giant has turned from the house to the camera.

/// One frame's worth of the game, for whatever moves.
struct Moment {
    const House& house;
    const Percept& seen;  ///< Between two ticks. Each event is in one moment only.
    float seconds = 0;    ///< Since the game was first shown. It runs on after the end.
    float elapsed = 0;    ///< Since the last moment: 0 while paused, and never over 0.1.
    float since_end = 0;  ///< 0 while the game is in play.
    vec3 camera{};
    bool reduced_motion = false;
};

}  // namespace candles::view
