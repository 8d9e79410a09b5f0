#pragma once

#include <cstdint>

namespace firelight::view {

enum class Scene : std::uint8_t {
    Title,
    Night,  // also the unlit start, daybreak and the dawn, which the percept's phase tells apart
    Death,  // the scene for the percept's demise
};

// When a picture is taken. With the percept and the memory it settles every pixel.
struct Moment {
    Scene scene = Scene::Night;
    float seconds = 0;        // moves flames, snow and breath; half speed in a dialogue (P-UI-5)
    float tick_fraction = 0;  // 0..1 of the way to the next step; 0 while the rules are not stepping
    float scene_seconds = 0;  // since the title or the death began
};

}  // namespace firelight::view
