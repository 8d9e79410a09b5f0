#include <algorithm>

#include "afterglass/view/painting.hpp"
#include "engine/pixels/easing.hpp"

// The same steps as gl/compose.glsl, gl/blur.glsl and gl/show.glsl, which must be changed with it.
namespace afterglass::view {
namespace {

constexpr int kBloomReach = 7;
constexpr float kBloomGain = 1.5F;

constexpr std::uint8_t held_to_byte(int value) {
    return static_cast<std::uint8_t>(std::clamp(value, 0, 255));
}

// From here on, alpha is how much a pixel blooms.
Color under_glow(Color under, Color glow) {
    const int kept = 255 - glow.a;
    const auto channel = [&](int below, int above) { return held_to_byte((below * kept / 255) + above); };
    const int bloom = (2 * std::max({glow.r, glow.g, glow.b})) - 255;
    return {channel(under.r, glow.r), channel(under.g, glow.g), channel(under.b, glow.b),
            held_to_byte(std::max(bloom, under.a * kept / 255))};
}

Color reflected_at(const Painting& painting, int x, int y) {
    const Ripple& ripple = painting.ripples[static_cast<std::size_t>(y - painting.tain.paint.box.y)];
    const Rect box = painting.keep.paint.box;
    Color water{};
    if (box.h > 0) {
        water = exposed(painting.keep, std::clamp(x + ripple.aside, box.x, box.right() - 1),
                        std::clamp(y + ripple.down, box.y, box.bottom() - 1));
    }
    water = mix(water, faded(ripple.murk, 0), static_cast<float>(ripple.murk.a) / 255);
    const Color sheen = painting.tain.paint.at(x, y);
    water = {held_to_byte(water.r + sheen.r), held_to_byte(water.g + sheen.g),
             held_to_byte(water.b + sheen.b), water.a};
    return under_glow(water, painting.tain.glow.at(x, y));
}

Color composed_at(const Painting& painting, int x, int world_y) {
    if (world_y < kVeilRow) return exposed(painting.keep, x, world_y);
    const int y = (2 * kVeilRow) - 1 - world_y;
    return painting.tain.paint.at(x, y).a != 0 ? exposed(painting.tain, x, y) : reflected_at(painting, x, y);
}

engine::Surface blurred(const engine::Surface& sharp, int across, int down) {
    engine::Surface soft(sharp.width(), sharp.height());
    for (int y = 0; y < sharp.height(); ++y) {
        for (int x = 0; x < sharp.width(); ++x) {
            std::array<int, 3> sum{};
            for (int tap = -kBloomReach; tap <= kBloomReach; ++tap) {
                const Color color = sharp.at(std::clamp(x + (tap * across), 0, sharp.width() - 1),
                                             std::clamp(y + (tap * down), 0, sharp.height() - 1));
                const int weight = (kBloomReach + 1 - std::abs(tap)) * color.a;
                sum = {sum[0] + (color.r * weight), sum[1] + (color.g * weight), sum[2] + (color.b * weight)};
            }
            constexpr int kWhole = (kBloomReach + 1) * (kBloomReach + 1) * 255;
            soft.row(y)[x] = {held_to_byte(sum[0] / kWhole), held_to_byte(sum[1] / kWhole),
                              held_to_byte(sum[2] / kWhole), 255};
        }
    }
    return soft;
}

Color covered(Color under, Color cover, float share) {
    return mix(under, {cover.r, cover.g, cover.b, 255}, share * static_cast<float>(cover.a) / 255);
}

}  // namespace

Color exposed(const Plate& plate, int x, int y) {
    Color paint = plate.paint.at(x, y);
    if (paint.a != static_cast<int>(kSelfLit))
        paint = lit_by(paint, plate.light.box.contains(x, y) ? plate.light.at(x, y) : plate.ambient);
    paint.a = 0;
    return under_glow(paint, plate.glow.at(x, y));
}

engine::Surface develop(const Painting& painting) {
    const Rect world = painting.lens.world();
    engine::Surface picture(world.w, world.h);
    picture.touch({0, world.h});
    for (int y = 0; y < world.h; ++y) {
        const int world_y = painting.lens.flipped ? world.bottom() - 1 - y : world.y + y;
        for (int x = 0; x < world.w; ++x) picture.row(y)[x] = composed_at(painting, world.x + x, world_y);
    }

    const engine::Surface bloom = blurred(blurred(picture, 1, 0), 0, 1);
    const auto screened = [](int under, int light) {
        const float added = std::min(255.0F, static_cast<float>(light) * kBloomGain);
        return held_to_byte(under + static_cast<int>(added * static_cast<float>(255 - under) / 255));
    };
    for (int y = 0; y < world.h; ++y) {
        for (int x = 0; x < world.w; ++x) {
            Color& pixel = picture.row(y)[x];
            const Color light = bloom.at(x, y);
            pixel = {screened(pixel.r, light.r), screened(pixel.g, light.g), screened(pixel.b, light.b), 255};
            const Vec off{static_cast<float>((2 * x) + 1 - world.w) / static_cast<float>(world.w),
                          static_cast<float>((2 * y) + 1 - world.h) / static_cast<float>(world.h)};
            const float edge = engine::ease(engine::progress(length(off), 0.6F, 1.45F));
            pixel = covered(covered(pixel, painting.vignette, edge), painting.fade, 1);
        }
    }
    return picture;
}

}  // namespace afterglass::view
