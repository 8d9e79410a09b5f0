#include "candles/view/scenery/parts.hpp"

namespace candles::view {

void add_upright(Builder& b, vec2 low, vec2 high, float z) {
    b.face({{low, z}, {high.x, low.y, z}, {high, z}, {low.x, high.y, z}});
}

void add_level(Builder& b, vec2 low, vec2 high, float y) {
    b.face({{low.x, y, high.y}, {high.x, y, high.y}, {high.x, y, low.y}, {low.x, y, low.y}});
}

void add_panel(Builder& b, vec2 low, vec2 high, float z, float relief) {
    const float slope = 1.8F * relief;
    const std::array<vec2, 4> corners{{low, {high.x, low.y}, high, {low.x, high.y}}};
    const auto inner = [&](vec2 corner) {
        return vec3(clamp(corner, low + slope, high - slope), z + relief);
    };
    for (std::size_t i = 0; i < 4; ++i) {
        const vec2 next = corners[(i + 1) % 4];
        b.face({{corners[i], z}, {next, z}, inner(next), inner(corners[i])});
    }
    add_upright(b, low + slope, high - slope, z + relief);
}

void add_frame(Builder& b, vec2 low, vec2 high, float width, float depth) {
    const vec2 middle = (low + high) * 0.5F;
    const vec2 size = high - low;
    for (const float x : {low.x, high.x}) b.box({x, middle.y, depth / 2}, {width, size.y - width, depth}, 0);
    for (const float y : {low.y, high.y}) b.box({middle.x, y, depth / 2}, {size.x + width, width, depth}, 0);
}

}  // namespace candles::view
