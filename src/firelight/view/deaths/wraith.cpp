#include "firelight/view/deaths/wraith.hpp"

#include "firelight/view/deaths/anatomy.hpp"

namespace firelight::view::deaths {
namespace {

// Lengths are in pixels of the near hood.
constexpr float kNearHoodFrom = 0.6F;
constexpr Vec kCollar{0, 38};
constexpr Vec kShoulder{34, 56};
constexpr float kUpperArm = 72;
constexpr float kForearm = 78;
constexpr int kSleeveStrips = 5;

constexpr std::array kHollowDye{kVoid};
constexpr std::array kAshenDye{kVoid, kInk, kInk, kWardrobe['D'], kWardrobe['E']};

Color singe_of(const Wraith& wraith) { return tinted(kCoal, wraith.tint); }

void draw_arm(const Canvas& canvas, const Wraith& wraith, float way, float seconds) {
    const int seed = way < 0 ? 40 : 60;
    const float sway = 0.06F * wobble(seconds * 1.5F, seed);
    const float lift = mix(0.12F, 1.95F, wraith.reach) + sway;
    const Vec shoulder = wraith.head + Vec{way * kShoulder.x, kShoulder.y} * wraith.size;
    const float scale = wraith.size * wraith.span;
    const Vec elbow = shoulder + rotated({0, kUpperArm * scale}, -way * lift * 0.72F);
    const Vec wrist = elbow + rotated({0, kForearm * scale}, -way * lift * 1.12F);
    const Skin skin{.tint = wraith.tint};

    stretch(canvas, long_bone(), elbow, wrist, 15 * wraith.size, skin);
    for (int strip = kSleeveStrips - 1; strip >= 0; --strip) {
        const float along = static_cast<float>(strip) / (kSleeveStrips - 1);
        const Vec top = mix(mix(shoulder, elbow, along * 1.5F), mix(elbow, wrist, 0.3F), along * along);
        const float drop = wraith.height * mix(0.7F, 0.4F, along);
        draw_cloth(canvas,
                   {.top = top - Vec{0, 10 * wraith.size},
                    .hem = top + Vec{-way * 8 * wraith.size, drop},
                    .top_half = 16 * scale,
                    .hem_half = 15 * scale,
                    .torn = 0.55F,
                    .flutter = 14 * wraith.size,
                    .seed = seed + strip * 5,
                    .dye = kAshenDye,
                    .tint = wraith.tint,
                    .singe = singe_of(wraith)},
                   seconds);
    }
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
                .dye = kCloakDye,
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
    canvas.warp(hood, wraith.head,
                {.pivot = Vec{hood.w, hood.h} * 0.5F,
                 .scale = {scale, scale},
                 .turn = wraith.turn,
                 .tint = wraith.tint});
}

}  // namespace firelight::view::deaths
