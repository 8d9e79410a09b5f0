#pragma once

#include "candles/minds/situation.hpp"
#include "candles/rules/controllers.hpp"

namespace candles::minds {

/// The next stretch of the way to a goal.
struct Route {
    Vec2 goal{};
    Vec2 waypoint{};
    bool last_leg = false;  ///< The waypoint is as near to the goal as the body can get.
    Ticks planned_at = kLongAgo;
    bool operator==(const Route&) const = default;
};

/// A pace that means as fast as it can.
inline constexpr double kFlatOut = 100;

struct Gait {
    double pace = 0;  ///< In metres a second. Above a full stick, it holds run.
    bool smashes = false;
    bool brakes = true;  ///< At the goal, instead of running through it.
};

/// C-MIND-1: the stick, run and the presses at doors that take the monster toward `goal`.
[[nodiscard]] GiantInput steer(Route& route, const Situation& now, Vec2 goal, Gait gait);

/// Whether the monster is at the end of the route that it last steered by.
[[nodiscard]] bool arrived(const Route& route, const Situation& now);

/// The stick that turns a standing monster toward `place`. Only by moving can it turn.
[[nodiscard]] Vec2 turn_toward(const Situation& now, Vec2 place);

/// C-MIND-2.
[[nodiscard]] bool can_lunge(const Situation& now, double range);

}  // namespace candles::minds
