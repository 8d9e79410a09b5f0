#pragma once

#include "engine/pixels/frame.hpp"
#include "firelight/view/moment.hpp"

namespace firelight::view {

/// What the player has asked to be spared.
struct Comfort {
    bool less_motion = false;
    bool less_flashing = false;
};

/// P-SCARE-4: takes the shake out of a finished frame, and most of the light out of a jump scare.
inline void soften(engine::Effects& effects, Scene scene, Comfort comfort) {
    constexpr engine::Color kShade{0, 0, 0, 140};
    if (comfort.less_motion) effects.camera.shake = {};
    if (comfort.less_flashing && scene == Scene::Scare) effects.fade = kShade;
}

}  // namespace firelight::view
