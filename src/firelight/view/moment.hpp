#pragma once

#include <cstdint>

namespace firelight::view {

enum class Scene : std::uint8_t {
    Title,
    Night,    // also the unlit start, daybreak, the dawn and the day, which the percept's phase tells apart
    Scare,    // P-SCARE-2: the face of the percept's killer
    Death,    // the scene for the percept's demise
    Village,  // the lane or the place that the percept's day names
    Ending,   // the scene for the percept's ending
};

// When a picture is taken. With the percept and the memory it settles every pixel.
struct Moment {
    Scene scene = Scene::Night;
    float seconds = 0;          // moves flames, snow and breath; half speed in a dialogue (P-UI-5)
    float tick_fraction = 0;    // 0..1 of the way to the next step; 0 while the rules are not stepping
    float scene_seconds = 0;    // since the scene began; in the village, since this place was entered
    bool terrifying = false;    // P-SCARE-2
    float cabinet_look = 1e6F;  // seconds since the cabinet was clicked (P-IN-1)
};

}  // namespace firelight::view
