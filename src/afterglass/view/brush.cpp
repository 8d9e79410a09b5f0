#include "afterglass/view/brush.hpp"

#include <algorithm>

#include "engine/pixels/noise.hpp"
#include "engine/pixels/quad.hpp"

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
    using engine::dither;
    using engine::quad::as, engine::quad::Floats, engine::quad::Integers, engine::quad::Pixels;
    const Vec reach{lamp.radius, lamp.radius};
    const Rect box = overlap(overlap(box_around(lamp.at - reach, lamp.at + reach), lamp.within), light_->box);
    const float per_step = 1 / (lamp.radius * lamp.radius);
    const float most_steps = std::abs(lamp.strength) / kLampStep;
    const int weight = engine::nearest((lamp.strength < 0 ? -kLampStep : kLampStep) * kFullLight);
    for (int y = box.y; y < box.bottom(); ++y) {
        Color* row = light_->row(y) + (box.x - light_->box.x);
        const float down = static_cast<float>(y) + 0.5F - lamp.at.y;
        const Floats thresholds{dither(box.x, y), dither(box.x + 1, y), dither(box.x + 2, y),
                                dither(box.x + 3, y)};
        // The last four may run past the box, where they add nothing. A layer has a row to spare for that.
        for (int x = 0; x < box.w; x += engine::quad::kWidth) {
            const Floats across =
                Floats{0.5F, 1.5F, 2.5F, 3.5F} + (static_cast<float>(box.x + x) - lamp.at.x);
            const Floats inside = 1 - (((across * across) + (down * down)) * per_step);
            const Integers reached = (inside > 0) & (Integers{0, 1, 2, 3} + x < box.w);
            const Integers amount =
                (__builtin_convertvector((inside * inside * most_steps) + thresholds, Integers) & reached) *
                weight;
            const auto under = as<Integers>(engine::quad::load(row + x));
            const auto added = [&](int shift, int color) {
                const Integers sum = ((under >> shift) & 255) + ((amount * color) >> 8);
                return as<Pixels>(((sum & (sum > 0)) | (sum > 255)) & 255) << shift;
            };
            engine::quad::store(row + x, added(0, lamp.color.r) | added(8, lamp.color.g) |
                                             added(16, lamp.color.b) | engine::quad::kAlpha);
        }
    }
}

void Brush::set_light(Rect box, Color light) const {
    over_layer(engine::Canvas{light_->pixels}, *light_).fill(box, {light.r, light.g, light.b, 255});
}

}  // namespace afterglass::view
