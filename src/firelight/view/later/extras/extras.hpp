#pragma once

#include "firelight/view/room/stage.hpp"

// P-EXP-1: the silly extras.
namespace firelight::view {

void draw_goose(Frame& frame, const Sight& sight);

// It is held in front of the fire, so it is drawn after the room.
void draw_marshmallow(Frame& frame, const Sight& sight);

// Where a marshmallow is held to cool, and when it is eaten, by you or by the goose.
inline constexpr Vec kMarshmallowCooling{116, 100};
inline constexpr float kMarshmallowEaten = 5.6F;

}  // namespace firelight::view
