#pragma once

#include "firelight/view/room/stage.hpp"

namespace firelight::view::nights {

// The percept's sky as smooth values, each 0..1.
struct Weather {
    float wind = 0;     // the blizzard
    float calm = 0;     // F-CALM-1
    float eclipse = 0;  // F-MOON-2
    float swarm = 0;    // F-MOON-5
};

[[nodiscard]] Weather weather_of(const Sight& sight);

// How much of the night's own light is left: none by day, and little once the fire is dead.
[[nodiscard]] float night_shown(const Stage& stage);

// How much the window lets in, 0..1, past boards and curtains.
[[nodiscard]] float window_clear(const Percept& percept);

// Gives the first night's lighting the colours of this one.
void light_weather(Frame& frame, const Sight& sight, const Stage& stage);

}  // namespace firelight::view::nights
