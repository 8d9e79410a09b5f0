#pragma once

#include "firelight/view/sight.hpp"

namespace firelight::view {

inline constexpr float kBlazeLevel = 5;

// The room's moving parts as smooth values. A death scene takes stage_of() and changes what it needs;
// for anything else (boards, logs) it draws from a changed copy of the percept.
struct Stage {
    float fire = 0;        // F-FIRE-1's levels and everything between, on up to kBlazeLevel
    float flame_lean = 0;  // -1..1
    float salt_blue = 0;   // 0..1, F-DARK-2
    float door_open = 0;   // 0..1
    float door_jolt = 0;   // 0..1, at each rap of a knock
    float moonlight = 1;   // scales all the cold light indoors; 0 is pitch black
    float daylight = 0;    // 0..1, through the dawn
    float away = 0;        // 0..1: the player is out, and the room is drained of warmth
};

// What the later nights add to the room, pass by pass. Their code is not in the page's first download, so
// nothing outside view/later may call it but through this.
struct Later {
    using Pass = void (*)(Frame&, const Sight&, const Stage&);
    Pass back;                                // ends draw_room_back: the weather and the light
    Pass fittings;                            // ends draw_room_fittings
    Pass creatures;                           // after the people; a death scene draws its own
    Pass front;                               // ends draw_room_front
    Pass over;                                // last of all, and not in a death scene
    Pass stove;                               // in place of the open fire
    const Surface& (*cabin)(const Percept&);  // the backdrop, as the weather has left it
    void (*outdoors)(const Canvas&, const Sight&, const Stage&);  // from the first day on
};

inline void draw_later(Later::Pass Later::* pass, Frame& frame, const Sight& sight, const Stage& stage) {
    if (sight.later != nullptr) (sight.later->*pass)(frame, sight, stage);
}

[[nodiscard]] Stage stage_of(const Sight& sight);

// How far a hanging thing is swung, in radians: a little always, and more by an open door or broken glass.
[[nodiscard]] float draught(const Sight& sight, const Stage& stage, int thing);

// P-DRAW-2: the light of a burning torch, before flicker. It hangs low, so as to reach into the corner.
[[nodiscard]] Light torchlight(Corner corner);

// P-DRAW-2: how far the fire's light reaches, before flicker.
[[nodiscard]] float light_radius(float fire);

}  // namespace firelight::view
