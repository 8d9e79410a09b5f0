#pragma once

#include "firelight/view/room/stage.hpp"

namespace firelight::view::nights {

// From night 4 the snow's weight has broken the roof here.
inline constexpr Vec kRoofHole{92, 6};
inline constexpr Vec kUnderRoofHole{112, 170};

// The night whose marks the cabin bears: by day, the one that is over.
[[nodiscard]] inline int last_night(const Percept& percept) {
    return percept.night - (percept.phase == Phase::Day ? 1 : 0);
}

// What the night has put in the room's air: snow, moonbeams, drips.
void draw_air(Frame& frame, const Sight& sight, const Stage& stage);

// Light that falls from a level opening, `width` across, and thins to nothing at the end of `fall`.
struct Shaft {
    Vec from{};  // the opening's left end
    float width = 0;
    Vec fall{};
    Color color{};
};
void draw_shaft(Frame& frame, const Shaft& shaft, float seconds);

// Night 2's fog creeps along the floor, and keeps its distance from the fire and the hatch.
void draw_fog(Frame& frame, const Sight& sight, const Stage& stage);

// The blood moon finds the gaps that the thaw has opened between the logs.
void draw_red_chinks(Frame& frame, const Sight& sight, const Stage& stage);

}  // namespace firelight::view::nights
