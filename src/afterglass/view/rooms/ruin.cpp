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
    ..6.6..
    6.6.6.6
    6.6.6.6
    6666666
    .66666.
    .6666..
    ..55...
    ..5....
    ..4....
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

float luma(Color color) {
    return static_cast<float>((5 * color.r) + (9 * color.g) + (2 * color.b)) / (16 * 255);
}

void regrade(engine::Surface& picture, auto graded) {
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x) picture.row(y)[x] = graded(picture.at(x, y), x, y);
    }
}

}  // namespace

Color tarnished(Color color) {
    // Red is kept low, as a candle doubles it.
    constexpr Color kTarnish = rgb(0x668484);
    constexpr Color kSilver = rgb(0xa0ccdc);
    constexpr float kMiddle = 0.44F;
    const float light = luma(color);
    const Color silver = light < kMiddle ? mix(kVoid, kTarnish, light / kMiddle)
                                         : mix(kTarnish, kSilver, (light - kMiddle) / (1 - kMiddle));
    return mix(silver, color, 0.36F - (0.2F * light));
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
        return mix(mix(mix(kVoid, kAsh, luma(color)), color, 0.2F), kVoid, sooty ? 0.5F : 0);
    });
    const engine::Canvas canvas(picture);
    canvas.blit(kFallenBeam, {6, kAir.h - kFallenBeam.h});
    canvas.blit(kFallenBeam, {27, kAir.h - kFallenBeam.h + 2}, {.flip = true});
}

void haunt(engine::Surface& picture) {
    regrade(picture, [](Color color, int, int) { return mix(tarnished(color), kNight, 0.55F); });
    const engine::Canvas stain = engine::Canvas(picture).faded(0.8F);
    stain.blit(kWailingStain, {21, 1});
    stain.blit(kHandprint, {12, 2});
    stain.blit(kHandprint, {30, 2}, {.flip = true});
}

void wreck(engine::Surface& picture) {
    // The picture breaks as a mirror does, and each shard slips.
    const engine::Surface whole = picture;
    regrade(picture, [&](Color, int x, int y) {
        const Vec out = Vec{x, y} - kAir.centre();
        const float hole = std::abs(out.x * 0.42F) + std::abs(out.y * 0.75F) - (4 * scatter(x / 3, y / 2));
        if (hole < 5) return hole < 4 ? kVoid : kFrost;
        const int shard = (engine::whole(out.x / (std::abs(out.y) + 3)) * 2) + (out.y < 0 ? 1 : 0);
        const int slip = engine::whole(5 * scatter(shard, 7)) - 2;
        return mix(whole.at(x, std::clamp(y + slip, 0, kAir.h - 1)), kInk, 0.3F * scatter(shard));
    });
    const engine::Canvas canvas(picture);
    draw_cracks(canvas, kAir.centre(), 1, kVoid);
    canvas.blit(kRubble, {8, kAir.h - kRubble.h});
    canvas.blit(kRubble, {26, kAir.h - kRubble.h + 1}, {.flip = true});
}

void draw_cracks(const engine::Canvas& canvas, Vec from, float share, Color color) {
    // Each is a zigzag of equal jags, which begins when the blows have got so far.
    struct Crack {
        Vec start;
        Vec zig;
        Vec zag;
        float begins;
    };
    constexpr std::array<Crack, 8> kCracks{{{{0, 0}, {3, -3}, {-1, -2}, 0},
                                            {{0, 0}, {-3, 3}, {1, 2}, 0},
                                            {{2, -2}, {5, 0}, {2, 2}, 0.2F},
                                            {{-2, 2}, {-5, 0}, {-2, -2}, 0.3F},
                                            {{-9, 0}, {0, -3}, {-3, -2}, 0.55F},
                                            {{9, 0}, {0, 3}, {3, 2}, 0.6F},
                                            {{14, 0}, {2, -3}, {3, 0}, 0.7F},
                                            {{-14, 0}, {-2, 3}, {-3, 0}, 0.75F}}};
    constexpr int kJags = 6;
    for (const Crack& crack : kCracks) {
        const float jags = kJags * engine::progress(share, crack.begins, std::min(1.0F, crack.begins + 0.5F));
        Vec last = from + crack.start;
        for (int jag = 0; static_cast<float>(jag) < jags; ++jag) {
            const Vec run = jag % 2 == 0 ? crack.zig : crack.zag;
            canvas.line(last, last + (run * engine::clamp01(jags - static_cast<float>(jag))), color);
            last = last + run;
        }
    }
}

}  // namespace afterglass::view::rooms
