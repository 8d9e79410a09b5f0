#pragma once

#include <algorithm>

#include "engine/pixels/geometry.hpp"
#include "engine/pixels/noise.hpp"

namespace firelight::view {

// How far a shaken camera is off its mark. A picture that is thrown quickly back and forth flashes wherever
// light meets dark (P-SCARE-3), so it lurches slowly, and only a fraction of a pixel of it trembles.
constexpr engine::Vec quake(float pixels, float seconds) {
    using engine::wobble;
    constexpr float kMostTremor = 0.3F;
    const engine::Vec lurch{wobble(seconds * 3.7F, 1), wobble(seconds * 3.7F, 2)};
    const engine::Vec tremor{wobble(seconds * 31, 3), wobble(seconds * 37, 4)};
    return lurch * pixels + tremor * std::min(pixels, kMostTremor);
}

}  // namespace firelight::view
