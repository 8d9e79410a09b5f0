#include "afterglass/view/brush.hpp"

#include <algorithm>

#include "engine/pixels/noise.hpp"

namespace afterglass::view {
namespace {

/// A lamp's light comes in steps of this much, with dither between them.
constexpr float kLampStep = 0.125F;

engine::Canvas over_layer(const engine::Canvas& canvas, const Layer& layer) {
    return canvas.moved({-layer.box.x, -layer.box.y}).clipped(layer.box);
}

}  // namespace

Brush::Brush(Plate& plate, Side which)
    : side(which),
      paint(over_layer({plate.paint.pixels, kLit}, plate.paint)),
      bright(paint.marked(kSelfLit)),
      glow(over_layer(engine::Canvas{plate.glow.pixels}, plate.glow)),
      light_(&plate.light) {}

void Brush::add_light(const Lamp& lamp) const {
    const Vec reach{lamp.radius, lamp.radius};
    const Rect box = overlap(overlap(box_around(lamp.at - reach, lamp.at + reach), lamp.within), light_->box);
    const float per_step = 1 / (lamp.radius * lamp.radius);
    const float most_steps = std::abs(lamp.strength) / kLampStep;
    const int weight = engine::nearest((lamp.strength < 0 ? -kLampStep : kLampStep) * kFullLight);
    for (int y = box.y; y < box.bottom(); ++y) {
        Color* row = light_->row(y);
        for (int x = box.x; x < box.right(); ++x) {
            const Vec off = Vec{x, y} + Vec{0.5F, 0.5F} - lamp.at;
            const float inside = 1 - (dot(off, off) * per_step);
            if (inside <= 0) continue;
            const int amount = weight * static_cast<int>((inside * inside * most_steps) + engine::dither(x, y));
            const auto added = [&](int under, int color) {
                return static_cast<std::uint8_t>(std::clamp(under + ((color * amount) >> 8), 0, 255));
            };
            Color& light = row[x - light_->box.x];
            light = {added(light.r, lamp.color.r), added(light.g, lamp.color.g), added(light.b, lamp.color.b), 255};
        }
    }
}

void Brush::set_light(Rect box, Color light) const {
    over_layer(engine::Canvas{light_->pixels}, *light_).fill(box, {light.r, light.g, light.b, 255});
}

}  // namespace afterglass::view
