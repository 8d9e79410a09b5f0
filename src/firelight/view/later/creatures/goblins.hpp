#pragma once

#include "firelight/view/later/creatures/goblin.hpp"

namespace firelight::view::creatures {

// Where one of the percept's goblins sits. Those that share a corner sit apart, so that they can be counted.
[[nodiscard]] Vec seat_of(const Percept& percept, int index);

// Those inside, and any that is being kept out or driven out.
void draw_goblins(Frame& frame, const Sight& sight);

// Something behind the cabinet's door throws itself at it, twice in each of `seconds`.
void draw_cabinet_thumped(Frame& frame, float seconds);

}  // namespace firelight::view::creatures
