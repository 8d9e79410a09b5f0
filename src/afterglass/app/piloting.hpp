#pragma once

#include <optional>

#include "afterglass/app/play.hpp"
#include "afterglass/bots/plans.hpp"

namespace afterglass {

/// How far the autopilot takes the player's keep, for tests and screenshots.
struct Flight {
    bots::Plan plan = bots::Plan::Balanced;
    /// It stops at the first moment that is not before this one.
    Moment until{};
    /// Or sooner, after the tick that tells of this.
    std::optional<EventKind> event{};
    /// Stopped in a phase that waits, it makes its choices there and leaves only the last press.
    bool ready = false;
};

/// It also stops if the keep falls.
void hand_over(Play& play, const Flight& flight);

}  // namespace afterglass
