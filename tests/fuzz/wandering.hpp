#pragma once

#include "core/random.hpp"
#include "engine/platform/game.hpp"

namespace fuzz {

/// Someone presses whatever the page shows, drags its sliders and waits a little, while it draws and sounds.
void wander(engine::Game& game, core::Random& random);

}  // namespace fuzz
