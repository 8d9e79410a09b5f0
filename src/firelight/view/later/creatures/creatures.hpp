#pragma once

#include "firelight/view/room/stage.hpp"

// The thing under the floor, the goblins and their swarm, and the faces at the slot.
namespace firelight::view {

// In the room's order: behind its fittings, behind its people, and in front of them.
void draw_creatures_outside(Frame& frame, const Sight& sight, const Stage& stage);
void draw_creatures_below(Frame& frame, const Sight& sight, const Stage& stage);
void draw_creatures(Frame& frame, const Sight& sight, const Stage& stage);

// Over everything, once the player has looked through the slot.
void draw_slot_view(Frame& frame, const Sight& sight, const Stage& stage);

void draw_death_by_creatures(Frame& frame, const Sight& sight);

}  // namespace firelight::view
