#pragma once

#include "afterglass/bots/autopilot.hpp"
#include "afterglass/records/recorded.hpp"

// The autopilot at a recorded keep.
namespace afterglass {

/// Lets it act if it is due. Then comes a tick, unless the keep was waiting. It adds to `events`, and leaves
/// `seen` out of date.
void fly(bots::Autopilot& pilot, RecordedKeep& keep, Percept& seen, Events& events);

/// Until the keep falls, or has finished the season of that number.
void fly_through(bots::Autopilot& pilot, RecordedKeep& keep, int last_season);

}  // namespace afterglass
