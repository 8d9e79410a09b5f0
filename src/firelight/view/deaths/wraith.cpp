#include "firelight/view/deaths/wraith.hpp"

#include "firelight/view/deaths/art.hpp"
#include "firelight/view/stagecraft/anatomy.hpp"

namespace firelight::view::deaths {
namespace {

// Lengths are in pixels of the near hood.
constexpr float kNearHoodFrom = 0.6F;
constexpr Vec kCollar{0, 38};
constexpr Vec kShoulder{30, 56};
constexpr float kUpperArm = 72;
constexpr float kForearm = 78;

constexpr std::array kHollowDye{kVoid};

Color singe_of(const Wraith& wraith) { return tinted(kCoal, wraith.tint); }

struct Arm {
    Vec shoulder;
    Vec elbow;
    Vec cuff;
};

// The sleeve hangs from the arm like a wing, in folds that run toward the body.
void draw_sleeve(const Canvas& canvas, const Wraith& wraith, const Arm& arm, int seed, float seconds) {
    const Color singe = singe_of(wraith);
    const float bend = std::abs(arm.elbow.x - arm.shoulder.x);
    const float width = std::abs(arm.cuff.x - arm.shoulder.x);
    const int way = arm.cuff.x < arm.shoulder.x ? -1 : 1;
    for (int column = 0; column < whole(width); ++column) {
        const auto out = static_cast<float>(column);
        const float top = out < bend ? mix(arm.shoulder.y, arm.elbow.y, out / bend)
                                     : mix(arm.elbow.y, arm.cuff.y, progress(out, bend, width));
        const float along = out / (wraith.size * 9);
        const float tear = 0.6F * noise(along + 0.5F * wobble(seconds * 2 + along * 0.2F), seed) +
                           0.4F * noise(along * 3.3F, seed);
        const float drop = wraith.height * wraith.drape * mix(1.0F, 0.55F, out / width) *
                           mix(0.35F, 1.0F, progress(tear, 0.2F, 0.8F));
        const float crease = along * 0.4F + 1.1F * noise(along * 0.5F, seed + 1);
        const float slant = wobble(along * 0.6F + seconds * 0.8F, seed + 2);
        const int hem = whole(top + drop);
        const int singed = hem - whole(4 * scatter(column, seed) - 0.5F);
        canvas.shade({whole(arm.shoulder.x) + way * column, whole(top), 1, whole(drop)}, [&](int x, int y) {
            if (y >= singed || wraith.tint.a == 255) return singe;
            const float down = (static_cast<float>(y) - top) / (wraith.size * 100);
            const float fold = fraction(crease + down * (1.3F * out / width + 0.25F * slant));
            return tinted(tone(wraith.dye, fold * (3.3F - down * 0.7F) + 0.4F + 0.5F * dither(x, y)),
                          wraith.tint);
        });
    }
    const auto roll = [&](Vec lift, float radius, Color color) {
        const Vec by = lift * wraith.size;
        const float thick = radius * wraith.size;
        canvas.limb(arm.shoulder + by, arm.elbow + by, thick, thick * 0.75F, tinted(color, wraith.tint));
        canvas.limb(arm.elbow + by, arm.cuff + by, thick * 0.75F, thick * 0.7F, tinted(color, wraith.tint));
    };
    roll({0, 0}, 10, wraith.dye[3]);
    roll({1, 3}, 9, wraith.dye[2]);
    roll({2, 7}, 3, wraith.dye[1]);
}

// A humped shoulder that falls to the elbow, with tatters that lift off it like smoke.
void draw_hunch(const Canvas& canvas, const Wraith& wraith, const Arm& arm, int seed, float seconds) {
    constexpr int kTatters = 9;
    const Color color = tinted(wraith.dye[2], wraith.tint);
    const Vec nape = arm.shoulder - Vec{0, 22 * wraith.hunch * wraith.size};
    const Vec hump = mix(arm.shoulder, arm.elbow, 0.5F) - Vec{0, 52 * wraith.hunch * wraith.size};
    canvas.polygon({arm.shoulder, nape, mix(hump, arm.shoulder, 0.35F), arm.elbow}, color);
    canvas.curve(nape, hump, arm.elbow, 17 * wraith.size, 8 * wraith.size, color);
    for (int tatter = 0; tatter < kTatters; ++tatter) {
        const float along = (static_cast<float>(tatter) + scatter(tatter, seed)) / kTatters;
        const Vec root = mix(mix(nape, hump, along), mix(hump, arm.elbow, along), along);
        const float tall = mix(16, 36, scatter(tatter, seed, 1)) * wraith.hunch * wraith.size;
        const Vec tip =
            root +
            Vec{(arm.elbow.x - nape.x) * 0.2F + 0.3F * tall * wobble(seconds * 2, seed + tatter), -tall};
        canvas.curve(root, root - Vec{0, 0.6F * tall}, tip, 7 * wraith.size, 0.3F, color);
    }
}

void draw_arm(const Canvas& canvas, const Wraith& wraith, float way, float seconds) {
    const int seed = way < 0 ? 40 : 60;
    const float sway = 0.06F * wobble(seconds * 1.5F, seed);
    const float lift = mix(0.12F, 1.95F, wraith.reach) + sway;
    const Vec shoulder = wraith.head + Vec{way * kShoulder.x, kShoulder.y} * wraith.size;
    const float scale = wraith.size * wraith.span;
    const float crook = wraith.hunch * (way < 0 ? 0.24F : 0.15F);
    const Vec elbow = shoulder + rotated({0, kUpperArm * scale}, -way * lift * (0.82F - crook));
    const Vec wrist = elbow + rotated({0, kForearm * scale}, -way * lift * (1.12F + 0.7F * crook));
    const Skin skin{.tint = wraith.tint};

    stretch(canvas, long_bone(), elbow, wrist, 17 * wraith.size, skin);
    draw_sleeve(canvas, wraith, {shoulder, elbow, mix(elbow, wrist, 0.45F)}, seed, seconds);
    if (wraith.hunch > 0) draw_hunch(canvas, wraith, {shoulder, elbow, wrist}, seed, seconds);
    draw_hand(canvas,
              {.wrist = wrist,
               .toward = rotated(wrist - elbow, way * 0.7F * wraith.reach),
               .size = 22 * scale,
               .fingers = 2.2F,
               .spread = wraith.reach,
               .curl = 0.4F + 0.2F * wobble(seconds * 2.5F, seed + 1),
               .thumb = way},
              skin);
}

}  // namespace

void draw_wraith_body(const Canvas& canvas, const Wraith& wraith, float seconds) {
    for (const float way : {-1.0F, 1.0F}) draw_arm(canvas, wraith, way, seconds);
    Cloth cloak{.top = wraith.head + kCollar * wraith.size,
                .hem = wraith.head + Vec{0, wraith.height},
                .top_half = 44 * wraith.size,
                .hem_half = 64 * wraith.size,
                .torn = 0.2F,
                .flutter = 10 * wraith.size,
                .seed = 7,
                .dye = wraith.dye,
                .tint = wraith.tint,
                .singe = singe_of(wraith)};
    draw_cloth(canvas, cloak, seconds);

    // It hangs open on nothing.
    cloak.top_half = 2 * wraith.size;
    cloak.hem_half = mix(12, 40, wraith.reach) * wraith.size;
    cloak.dye = kHollowDye;
    cloak.singe = {};
    cloak.torn = 0.1F;
    draw_cloth(canvas, cloak, seconds);
}

void draw_wraith_hood(const Canvas& canvas, const Wraith& wraith) {
    const Sprite hood = wraith.size < kNearHoodFrom ? hood_middle() : hood_near();
    const float scale = wraith.size * static_cast<float>(hood_near().h) / static_cast<float>(hood.h);
    canvas.warp(wraith.hood != nullptr ? hood.with(*wraith.hood) : hood, wraith.head,
                {.pivot = Vec{hood.w, hood.h} * 0.5F,
                 .scale = {scale, scale},
                 .turn = wraith.turn,
                 .tint = wraith.tint});
}

}  // namespace firelight::view::deaths
