#include "firelight/view/horrors/woman.hpp"

#include <string_view>

#include "firelight/view/horrors/art/art.hpp"

namespace firelight::view::horrors {
namespace {

// In the far head's pixels.
constexpr Vec kHeadPivot{22, 22};
constexpr int kCheekRow = 40;  // this row and the next few stretch as her jaw drops
constexpr int kCheekRows = 7;
constexpr Vec kEye{-6, 0.3F};
constexpr Vec kShoulder{14, 6};
constexpr Vec kTorsoPivot{23, 7};
constexpr float kHipRow = 48;
constexpr float kCloseFrom = 1.45F;

Joint blend(const Joint& from, const Joint& to, float share) {
    return {mix(from.at, to.at, share), mix(from.scale, to.scale, share), mix(from.turn, to.turn, share)};
}

Arm blend(const Arm& from, const Arm& to, float share) {
    return {mix(from.elbow, to.elbow, share),
            {blend(from.claw.wrist, to.claw.wrist, share), mix(from.claw.spread, to.claw.spread, share),
             mix(from.claw.curl, to.claw.curl, share)}};
}

// Shadow takes her skin and teeth, and leaves the rim and the eye.
Palette palette_of(const Woman& woman) {
    constexpr std::string_view kSkinRamp = "123456";
    Palette palette = kDrowned;
    for (std::size_t step = 0; step + 1 < kSkinRamp.size(); ++step) {
        const char glyph = kSkinRamp[step];
        palette = palette.with({{glyph, mix(kDrowned[glyph], kDrowned[kSkinRamp[step + 1]], woman.pallor)}});
    }
    for (const char glyph : std::string_view{"123456tT"})
        palette = palette.with({{glyph, mix(kVoid, palette[glyph], woman.lit)}});
    // Crouched, her shift is in her own shadow.
    for (const char glyph : std::string_view{"ghijk"})
        palette =
            palette.with({{glyph, mix(kVoid, palette[glyph], woman.lit * mix(0.45F, 1, woman.stretched))}});
    return palette;
}

Hide hide_of(const Woman& woman) {
    return {.rim = mix(kBlood, kGlare, 0.35F),
            .shade = mix(kVoid, mix(kDrowned['0'], kDrowned['2'], woman.pallor), woman.lit),
            .light = mix(kInk, mix(kDrowned['3'], kDrowned['5'], woman.pallor), woman.lit),
            .nail = kDrowned['T']};
}

void draw_face(const Canvas& canvas, const Woman& woman) {
    const Joint& head = woman.head;
    const Palette palette = palette_of(woman);
    const Sprite whole_head = head.scale < kCloseFrom ? woman_head() : woman_head_close();
    const int detail = whole_head.w / woman_head().w;
    const float scale = head.scale / static_cast<float>(detail);
    const auto draw_rows = [&](int first, int rows, float dropped, float stretch) {
        const Sprite band{whole_head.w, rows * detail,
                          whole_head.glyphs + std::ptrdiff_t{first} * detail * whole_head.w, &palette};
        canvas.warp(band, head(Vec{0, static_cast<float>(first) + dropped} - kHeadPivot),
                    {.scale = {scale, scale * stretch}, .turn = head.turn});
    };
    constexpr int kChinRow = kCheekRow + kCheekRows;
    constexpr float kOverlap = 0.1F;
    draw_rows(kCheekRow, kCheekRows, -kOverlap, 1 + (woman.jaw + 2 * kOverlap) / kCheekRows);
    draw_rows(0, kCheekRow, 0, 1);
    draw_rows(kChinRow, woman_head().h - kChinRow, woman.jaw, 1);
}

void draw_iris(const Canvas& canvas, const Woman& woman) {
    const float size = woman.head.scale;
    const Vec at = woman.head(kEye) + woman.gaze * (2.4F * size);
    const auto disc = [&](Vec off, float radius, Color color) {
        canvas.ellipse(at + off * size, Vec{radius, radius} * size, color);
    };
    if (size >= kCloseFrom) {
        disc({}, 2.7F, kIron);
        disc({0, 0.1F}, 2.3F, rgb(0x74848c));
        disc({0.1F, 0.3F}, 1.7F, rgb(0x98a8a4));
        disc({}, 0.8F, kVoid);
        disc({1.3F, 1.4F}, 0.45F, kFlame);
    } else {
        disc({}, 2.6F, rgb(0x74848c));
        disc({}, 1.35F, kVoid);
    }
}

// Wet locks that hang straight down however her head is turned, and drip.
void draw_loose_hair(const Canvas& canvas, const Woman& woman, float seconds) {
    constexpr int kLocks = 6;
    const Joint& head = woman.head;
    const float upended = clamp01(-std::cos(head.turn));
    for (int lock = 0; lock < kLocks; ++lock) {
        const float side = lock % 2 == 0 ? 1 : -1;
        const float out = mix(17, 4 + 13 * scatter(lock, 5), upended);
        const Vec root = head({side * out, mix(-4 + 14 * scatter(lock, 1), -16, upended)});
        const float fall = (26 + 20 * scatter(lock, 2)) * head.scale;
        const float sway = 3 * head.scale * wobble(seconds * 0.9F, lock);
        const Vec bend = root + Vec{sway * 0.3F + side * head.scale, fall * 0.5F};
        const Vec tip = root + Vec{sway, fall};
        canvas.limb(root, bend, 1.5F * head.scale, head.scale, kVoid);
        canvas.limb(bend, tip, head.scale, 0.3F, kVoid);
        canvas.line(bend + Vec{side * head.scale, 0}, tip, lock < 2 ? kBlood : kDrowned['b']);
        const float drip = fraction(seconds * 0.8F + scatter(lock, 3));
        canvas.plot(tip + Vec{0, 30 * drip * drip * head.scale}, faded(kFrost, 1 - drip));
    }
}

// Hair over the face. It parts first where the eye is.
void draw_veil(const Canvas& canvas, const Woman& woman) {
    const Joint& head = woman.head;
    for (int lock = -7; lock <= 7; ++lock) {
        const float x = static_cast<float>(lock) * 2;
        const float kept = clamp01(woman.bowed * 2.2F - 1.2F + std::abs(x - kEye.x) / 18);
        const Vec brow = head({x, -6});
        const Vec tip = head({x * 0.85F, mix(-6, 32 + 8 * scatter(lock, 4), kept)});
        if (kept <= 0) continue;
        canvas.limb(head({x * 0.4F, -17}), brow, 1.6F * head.scale, 1.7F * head.scale, kVoid);
        canvas.limb(brow, tip, 1.7F * head.scale, kept * head.scale, kVoid);
        canvas.line(brow, mix(brow, tip, scatter(lock, 6)), kDrowned[lock % 3 == 0 ? 'c' : 'b']);
    }
}

// Crouched, her knees are above her hips. At full length one leg trails and the other is drawn up.
void draw_legs(const Canvas& canvas, const Woman& woman) {
    const Joint& chest = woman.chest;
    const Hide hide = hide_of(woman);
    for (const float side : {-1.0F, 1.0F}) {
        const Vec knee = mix(Vec{side * 30, 52}, side < 0 ? Vec{-6, 74} : Vec{24, 66}, woman.stretched);
        const Vec heel = mix(Vec{side * 36, 14}, side < 0 ? Vec{-16, 100} : Vec{12, 90}, woman.stretched);
        const Joint ankle{chest(heel), chest.scale * mix(0.9F, 1.2F, woman.stretched),
                          chest.turn + (kPi - side * 0.5F) * (1 - woman.stretched)};
        draw_arm(canvas, chest({side * 6, 32}), chest(knee), ankle, hide);
        canvas.limb(ankle.at, ankle({side, 8}), 1.8F * ankle.scale, 2.2F * ankle.scale, hide.light);
        canvas.limb(ankle({side, 8}), ankle({3 * side, 13}), 2 * ankle.scale, 0.6F, hide.light);
    }
}

// Strips of her shift, which hang straight down once she is off the ground.
void draw_rags(const Canvas& canvas, const Woman& woman, float seconds) {
    for (int rag = 0; rag < 9; ++rag) {
        const Vec root = woman.chest({4, 26 + 4 * static_cast<float>(rag)});
        const float fall = (8 + 30 * scatter(rag, 7)) * woman.stretched;
        canvas.curve(root, root + Vec{-4, fall / 2}, root + Vec{3 * wobble(seconds, rag), fall},
                     4 * woman.stretched, 0.7F, mix(kVoid, kDrowned[rag % 3 == 0 ? 'h' : 'i'], woman.lit));
    }
}

// The whole wet weight of her hair, in two curtains either side of her face.
void draw_long_hair(const Canvas& canvas, const Woman& woman, float seconds) {
    const Joint& head = woman.head;
    for (int lock = 0; lock < 14; ++lock) {
        const float side = lock % 2 == 0 ? 1 : -1;
        const Vec root = head({side * (17 - 0.8F * static_cast<float>(lock)), 2});
        const float fall = (54 + 28 * scatter(lock, 8)) * head.scale * woman.stretched;
        const Vec tip = root + Vec{3 * wobble(seconds * 0.9F, lock), fall};
        canvas.limb(root, tip, 3 * head.scale, 0.4F, kVoid);
        const float glint = 0.3F + 0.4F * scatter(lock, 9);
        canvas.line(root + Vec{2 * side, 0}, tip, lock < 2 ? kMeat : kDrowned['c']);
        canvas.line(mix(root, tip, glint), mix(root, tip, glint + 0.12F), kSlate);
    }
}

}  // namespace

Woman blend(const Woman& from, const Woman& to, float share) {
    return {.head = blend(from.head, to.head, share),
            .chest = blend(from.chest, to.chest, share),
            .left = blend(from.left, to.left, share),
            .right = blend(from.right, to.right, share),
            .jaw = mix(from.jaw, to.jaw, share),
            .gaze = mix(from.gaze, to.gaze, share),
            .lit = mix(from.lit, to.lit, share),
            .bowed = mix(from.bowed, to.bowed, share),
            .pallor = mix(from.pallor, to.pallor, share),
            .stretched = mix(from.stretched, to.stretched, share)};
}

Woman shifted(Woman woman, Vec by) {
    for (Vec* place : {&woman.head.at, &woman.chest.at, &woman.left.elbow, &woman.left.claw.wrist.at,
                       &woman.right.elbow, &woman.right.claw.wrist.at}) {
        *place = *place + by;
    }
    return woman;
}

void draw_torso(const Canvas& canvas, const Woman& woman) {
    const Joint& chest = woman.chest;
    const Palette palette = palette_of(woman);
    // Crouched, her hips hide the skirt.
    Sprite torso = woman_torso().with(palette);
    torso.h = whole(mix(kHipRow, static_cast<float>(torso.h), clamp01(2 * woman.stretched)));
    const float hips = 9 * chest.scale * (1 - woman.stretched);
    canvas.limb(chest({-3, 27}), chest({3, 27}), hips, hips, palette['i']);
    canvas.warp(torso, chest.at,
                {.pivot = kTorsoPivot,
                 .scale = Vec{1, mix(0.7F, 1, woman.stretched)} * chest.scale,
                 .turn = chest.turn});
    canvas.limb(chest.at, woman.head({0, 8}), 3.4F * chest.scale, 3 * woman.head.scale, palette['1']);
}

void draw_arms(const Canvas& canvas, const Woman& woman) {
    // Each arm starts from whichever shoulder is on its side, however her body is turned.
    const float side = std::cos(woman.chest.turn) < 0 ? -1 : 1;
    const Hide hide = hide_of(woman);
    draw_arm(canvas, woman.chest({-side * kShoulder.x, kShoulder.y}), woman.left.elbow, woman.left.claw.wrist,
             hide);
    draw_arm(canvas, woman.chest({side * kShoulder.x, kShoulder.y}), woman.right.elbow,
             woman.right.claw.wrist, hide);
}

void draw_head(const Canvas& canvas, const Woman& woman, float seconds) {
    draw_loose_hair(canvas, woman, seconds);
    draw_face(canvas, woman);
    draw_iris(canvas, woman);
    if (woman.bowed > 0) draw_veil(canvas, woman);
}

void draw_hands(const Canvas& canvas, const Woman& woman) {
    // Her hands are nearer the fire than the rest of her, and outlined to show against the wood.
    const Hide hide{.rim = kVoid,
                    .shade = kDrowned['1'],
                    .light = mix(kDrowned['3'], kDrowned['5'], woman.lit),
                    .nail = kDrowned['6']};
    for (const Arm* arm : {&woman.left, &woman.right}) {
        // Thumbs point inward, whether the fingers point up or down.
        Claw claw = arm->claw;
        claw.mirrored = (claw.wrist.at.x < woman.head.at.x) == (std::cos(claw.wrist.turn) > 0);
        draw_claw(canvas, claw, hide);
    }
}

void draw_woman(const Canvas& canvas, const Woman& woman, float seconds) {
    draw_legs(canvas, woman);
    if (woman.stretched > 0) draw_rags(canvas, woman, seconds);
    draw_torso(canvas, woman);
    draw_arms(canvas, woman);
    if (woman.stretched > 0) draw_long_hair(canvas, woman, seconds);
    draw_head(canvas, woman, seconds);
    draw_hands(canvas, woman);
}

}  // namespace firelight::view::horrors
