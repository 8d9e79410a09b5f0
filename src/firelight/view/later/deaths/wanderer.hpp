#pragma once

#include "firelight/view/sight.hpp"

// You, out in the storm with a load of wood. Places are in pixels of the glow layer.
namespace firelight::view::deaths {

enum class Facing : std::uint8_t { Right, Left, Toward, Away };

struct Wanderer {
    Vec feet{};
    float scale = 2;  // at 1 the figure is 30 pixels tall
    Facing facing{};
    float stride = 0;  // two steps to each whole number
    Color tint{};
};

void draw_wanderer(const Canvas& glow, const Wanderer& you, float seconds);
void draw_footprint(const Canvas& glow, Vec at, float size, float fresh);

}  // namespace firelight::view::deaths
