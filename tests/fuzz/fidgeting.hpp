#pragma once

#include "candles/records/game.hpp"
#include "core/random.hpp"

namespace fuzz {

/// The kid goes this way and that, and tries everything.
inline void fidget(candles::Game& game, core::Random& random, int ticks) {
    candles::KidInput input;
    for (int tick = 0; tick < ticks && !game.over(); ++tick) {
        input = input.held();
        if (tick % 20 == 0) {
            // The parts of a braced list are evaluated in order.
            input = {{random.within({-1, 1}), random.within({-1, 1})},
                     random.chance(0.2),
                     random.chance(0.3),
                     random.chance(0.5),
                     random.chance(0.3)};
            static_cast<void>(game.perceive());
        }
        game.tick(input);
    }
}

}  // namespace fuzz
