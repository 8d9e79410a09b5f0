#pragma once

#include <span>

#include "engine/pixels/color.hpp"
#include "engine/pixels/geometry.hpp"

namespace engine {

// Colours from dark to light.
using Ramp = std::span<const Color>;

// The colour at `step`, counted from 0 and held to the ramp's ends. Add dither() to blend between steps.
constexpr Color tone(Ramp ramp, float step) {
    if (!(step > 0)) return ramp.front();
    const auto index = static_cast<std::size_t>(step);
    return index < ramp.size() ? ramp[index] : ramp.back();
}

}  // namespace engine
