#pragma once

#include "afterglass/rules/preview.hpp"
#include "afterglass/rules/state.hpp"
#include "afterglass/rules/tuning.hpp"

namespace afterglass {

/// Adds a corner, or moves the last one on if the way has not turned.
void extend(Trail& trail, Spot spot);

/// A-PREV-3. Plays the night on a copy of the state with nobody acting, and follows the Creepers of the first
/// tide. By the time they come the candles have shrunk and stragglers have been at them, so a plan made in
/// the light of dusk would often be wrong. It adds the prongs, and any room that one of them seeps into.
void rehearse(const State& state, const Tuning& tuning, Preview& preview);

}  // namespace afterglass
