#include "afterglass/view/rooms/ruin.hpp"

#include "afterglass/view/palette.hpp"
#include "afterglass/view/rooms/look.hpp"
#include "engine/pixels/noise.hpp"

namespace afterglass::view::rooms {
namespace {

using engine::scatter;
using engine::sprite;

constexpr auto kFallenBeam = sprite<R"(
    ba..............
    .aba............
    ..1aba..........
    ....1aca........
    ......1aba......
    ........1aba....
    ..........1aba..
    .....ab....1aca.
    ..bcbbab.abb1aba
)">(kPalette);

constexpr auto kHandprint = sprite<R"(
    .6.6.
    66.66
    .666.
    6666.
    .66..
    .5...
    .4...
)">(kPalette);

constexpr auto kWailingStain = sprite<R"(
    ..555..
    .56665.
    5666665
    6116116
    6106016
    5666665
    .56165.
    .56065.
    .45054.
    ..555..
    ..4.4..
    ..4....
)">(kPalette);

constexpr auto kRubble = sprite<R"(
    ......ed........
    ..ed.edcb...ed..
    .edcbdcbaedcdcb.
    dcbadcbadcbbcbaa
)">(kPalette);

float luma(Color color) { return static_cast<float>((5 * color.r) + (9 * color.g) + (2 * color.b)) / (16 * 255); }

void regrade(engine::Surface& picture, auto graded) {
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x) picture.row(y)[x] = graded(picture.at(x, y), x, y);
    }
}

}  // namespace

Color tarnished(Color color) {
    constexpr Color kTarnish = rgb(0x7d9490);
    constexpr float kMiddle = 0.46F;
    const float light = luma(color);
    const Color silver = light < kMiddle ? mix(kVoid, kTarnish, light / kMiddle)
                                         : mix(kTarnish, kSnow, (light - kMiddle) / (1 - kMiddle));
    return mix(silver, color, 0.3F);
}

void drown(engine::Surface& picture, int seed) {
    regrade(picture, [=](Color color, int x, int y) {
        color = tarnished(color);
        if (y < kFloodRows) return mix(color, y == 0 ? kDeep : kTeal, 0.72F);
        // Damp creeps from the water in streaks.
        const float damp = engine::noise(static_cast<float>(x) * 0.6F, seed);
        return static_cast<float>(y - kFloodRows) < 11 * damp * damp ? mix(color, kMoss, 0.26F) : color;
    });
    const engine::Canvas canvas(picture);
    for (int weed = 0; weed < 4; ++weed) {
        const int x = engine::whole(12 * (static_cast<float>(weed) + scatter(weed, seed)));
        const int tall = 2 + engine::whole(5 * scatter(seed, weed, 1));
        for (int y = 1; y <= tall; ++y) canvas.plot(x + ((y / 2) % 2), y, y + 1 < tall ? kMoss : kVerdigris);
    }
}

void scorch(engine::Surface& picture) {
    regrade(picture, [](Color color, int x, int y) {
        // Soot lies thickest under the ceiling, and in the tongues that the fire left.
        const float tongue = 14 * engine::noise(static_cast<float>(x) * 0.3F, 5);
        const bool sooty = static_cast<float>(y) < 1 + tongue + (3 * engine::dither(x, y));
        return mix(mix(mix(kVoid, kAsh, luma(color)), color, 0.2F), kVoid, sooty ? 0.6F : 0.15F);
    });
    const engine::Canvas canvas(picture);
    canvas.blit(kFallenBeam, {6, kAir.h - kFallenBeam.h});
    canvas.blit(kFallenBeam, {27, kAir.h - kFallenBeam.h + 2}, {.flip = true});
}

void haunt(engine::Surface& picture) {
    regrade(picture, [](Color color, int, int) { return mix(tarnished(color), kNight, 0.45F); });
    const engine::Canvas stain = engine::Canvas(picture).faded(0.6F);
    stain.blit(kWailingStain, {14, 1});
    stain.blit(kHandprint, {7, 4});
    stain.blit(kHandprint, {23, 3}, {.flip = true});
    stain.blit(kHandprint, {39, 6});
}

void wreck(engine::Surface& picture) {
    // The picture breaks as a mirror does, and each shard slips.
    const engine::Surface whole = picture;
    regrade(picture, [&](Color, int x, int y) {
        const Vec out = Vec{x, y} - kAir.centre();
        const float hole = length(Vec{out.x * 0.62F, out.y}) - (4 * engine::noise(Vec{x, y} * 0.45F, 3));
        if (hole < 3.6F) return hole < 2.7F ? kVoid : kLime;
        const int shard = (engine::whole(out.x / (std::abs(out.y) + 3)) * 2) + (out.y < 0 ? 1 : 0);
        const int slip = engine::whole(5 * scatter(shard, 7)) - 2;
        return mix(whole.at(x, std::clamp(y + slip, 0, kAir.h - 1)), kInk, 0.2F + (0.25F * scatter(shard)));
    });
    const engine::Canvas canvas(picture);
    draw_cracks(canvas, kAir.centre(), 1, kVoid);
    canvas.blit(kRubble, {8, kAir.h - kRubble.h});
    canvas.blit(kRubble, {26, kAir.h - kRubble.h + 1}, {.flip = true});
}

void draw_cracks(const engine::Canvas& canvas, Vec from, float share, Color color) {
    constexpr std::array<Vec, 7> kRuns{{{23, -4}, {11, -10}, {-7, -10}, {-22, -6}, {-20, 7}, {3, 10}, {19, 8}}};
    constexpr int kJags = 5;
    int seed = 0;
    for (const Vec run : kRuns) {
        Vec last = from;
        for (int jag = 0; jag < kJags; ++jag, ++seed) {
            const float grown = engine::clamp01((share * kJags) - static_cast<float>(jag));
            const Vec next = from + (run * (static_cast<float>(jag + 1) / kJags)) +
                             (Vec{scatter(seed) - 0.5F, scatter(seed, 1) - 0.5F} * 4);
            if (grown > 0) canvas.line(last, mix(last, next, grown), color);
            last = next;
        }
    }
}

}  // namespace afterglass::view::rooms
