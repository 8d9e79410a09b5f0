#pragma once

#include "firelight/rules/vocabulary.hpp"

// P-ROOM-1: where the places that an event can name lie in the stereo field.
namespace firelight::sound {

inline constexpr PerEnum<Corner, float> kCornerPans{{-0.6F, 0.6F, -0.95F, 0.95F}};
inline constexpr PerEnum<Way, float> kWayPans{{0.45F, -0.6F, 0.8F, 0.1F}};

}  // namespace firelight::sound
