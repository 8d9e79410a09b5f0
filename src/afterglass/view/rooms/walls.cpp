#include "afterglass/view/rooms/walls.hpp"

#include "afterglass/view/palette.hpp"
#include "engine/pixels/noise.hpp"

namespace afterglass::view::rooms {
namespace {

using engine::scatter;

// A relief runs from -1 in the deepest joint to 1 on the proudest edge.

struct Block {
    int w;
    int h;
    bool uneven = false;
};

float coursed_relief(int x, int y, Block block, int seed) {
    const int course = y / block.h;
    const int along =
        x + (course * block.w / 2) + (block.uneven ? engine::whole(scatter(course, seed) * 3) : 0);
    if (y % block.h == block.h - 1 || along % block.w == 0) return -0.75F;
    const float face = scatter(along / block.w, course, seed) - 0.5F;
    const bool chipped = scatter(x, y, seed) < 0.05F;
    return (0.7F * face) + (y % block.h == 0 ? 0.22F : 0) - (chipped ? 0.4F : 0);
}

float plank_relief(int along, int across, int seed) {
    constexpr int kWide = 4;
    const int plank = across / kWide;
    if (across % kWide == kWide - 1) return -0.85F;
    if ((along + engine::whole(scatter(plank, seed) * 29)) % 29 == 0) return -0.6F;
    const float grain = engine::noise(static_cast<float>(along) / 4, across + (64 * seed));
    return (0.6F * (scatter(plank, seed, 1) - 0.5F)) + (grain > 0.72F ? -0.3F : 0) +
           (across % kWide == 0 ? 0.2F : 0);
}

float relief_of(Masonry masonry, int x, int y, int seed) {
    switch (masonry) {
        case Masonry::Ashlar: return coursed_relief(x, y, {8, 4, true}, seed);
        case Masonry::Brick: return coursed_relief(x, y, {6, 3}, seed);
        case Masonry::Tile: return coursed_relief(x, y, {4, 4}, seed);
        case Masonry::Planks: return plank_relief(y, x, seed);
        case Masonry::Boards: return plank_relief(x, y, seed);
        case Masonry::Plaster: break;
    }
    const float wear = engine::noise(Vec{x, y * 2} * 0.14F, seed);
    if (wear > 0.76F) return coursed_relief(x, y, {6, 3}, seed) - 0.45F;
    return wear > 0.7F ? 0.35F : (wear < 0.3F ? -0.15F : 0);
}

/// The same hue, stronger, at the one brightness that every twin's wall has. Tarnish takes most of it away.
Color evened(Color color) {
    constexpr int kEven = 92;
    const int grey = ((5 * color.r) + (9 * color.g) + (2 * color.b)) / 16;
    const auto channel = [=](int value) {
        return static_cast<std::uint8_t>(std::clamp(kEven + (2 * (value - grey)), 0, 255));
    };
    return {channel(color.r), channel(color.g), channel(color.b), 255};
}

/// In steps, from 0 far off to 1 at the light.
float falloff(int x, int y, Vec light_at) {
    const float near = 1 - (length(Vec{x, y} - light_at) / 27);
    return engine::clamp01(static_cast<float>(engine::whole((near * 10) + (engine::dither(x, y) * 0.4F))) /
                           8);
}

}  // namespace

void build_wall(const engine::Canvas& canvas, const Wall& wall, const Look& look) {
    const int seed = static_cast<int>(look.kind) + (16 * look.copy);
    canvas.shade(kAir, [&](int x, int y) {
        const int panel_row = y - (kAir.h - wall.wainscot);
        Color color = panel_row < 0 ? wall.color : mix(kUmber, wall.color, 0.2F);
        float relief = relief_of(panel_row < 0 ? wall.masonry : Masonry::Planks, x, y, seed);
        if (panel_row == 0) relief = 1;

        // A twin has no light of its own. Its wall is kept pale, so that a candle shows the Unlit against it.
        const float lit = look.twin ? 0 : falloff(x, y, wall.light_at);
        color = look.twin ? evened(color) : mix(color, wall.light, 0.16F * lit * lit);
        const bool in_corner = y == 0 || x == 0 || x == kAir.w - 1;
        const float gloom = (look.twin ? 0 : 0.26F * (1 - lit)) + (in_corner ? 0.3F : (y == 1 ? 0.14F : 0));
        color = relief > 0 ? mix(color, wall.light, 0.09F * relief) : mix(color, kInk, -0.3F * relief);
        return mix(color, kInk, gloom);
    });
}

}  // namespace afterglass::view::rooms
