#include <algorithm>

#include "firelight/rules/death_beats.hpp"
#include "firelight/view/deaths/art.hpp"
#include "firelight/view/deaths/scenes.hpp"
#include "firelight/view/deaths/wraith.hpp"
#include "firelight/view/people/figures.hpp"
#include "firelight/view/room/room.hpp"
#include "firelight/view/stagecraft/anatomy.hpp"
#include "firelight/view/stagecraft/staging.hpp"

// She only stands up. It is her shadow that moves.
namespace firelight::view::deaths {
namespace {

constexpr float kStands = beat(beats::FalseStranger::kStands);
constexpr float kShadowGrows = beat(beats::FalseStranger::kShadowGrows);
constexpr float kEyesOpen = beat(beats::FalseStranger::kEyesOpen);
constexpr float kStoops = beat(beats::FalseStranger::kStoops);
constexpr float kEnd = beat(beats::FalseStranger::kEnd);

constexpr float kGrown = kEyesOpen - 0.3F;
constexpr float kGrins = kEyesOpen + 0.5F;
constexpr float kArrives = kStoops + 0.2F;
constexpr float kBites = kEnd - 0.36F;

constexpr Vec kSmallHead{222, 76};
constexpr Vec kGreatHead{166, 36};
constexpr Vec kStoopedHead{166, 70};

// In the face's own pixels.
constexpr Vec kBetweenEyes{34, 36};
constexpr float kEyeOut = 13.5F;
constexpr int kLipRow = 52;
constexpr int kJawRow = 68;

float stooped(float now) { return ease_out(progress(now, kStoops, kArrives)); }
float bitten(float now) { return ease_in(progress(now, kBites - 0.15F, kEnd - 0.1F)); }

Wraith shadow_at(float now) {
    const float grown = ease(progress(now, kShadowGrows, kGrown));
    const float drawn_back = ease(progress(now, kGrins, kStoops));
    const Vec seated = Vec{0, 12} * (1 - ease(progress(now, kStands, kStands + 0.5F)));
    const Vec head = mix(kSmallHead + seated, kGreatHead, grown) - Vec{0, 4 * drawn_back};
    // The one wrong detail: it tilts its head before it grows, and she does not.
    const float curious = ease_out(progress(now, kShadowGrows - 0.35F, kShadowGrows - 0.2F));
    return {.head = head,
            .size = mix(0.19F, 0.56F, grown),
            .height = kFloorRow - head.y + mix(8, 34, grown),
            .turn = -0.5F * curious * (1 - grown) + 0.16F * drawn_back,
            .reach = 0.93F * ease(progress(now, kShadowGrows + 0.2F, kGrown - 0.3F)) + 0.1F * drawn_back,
            .span = mix(0.8F, 0.98F, grown),
            .drape = 0.55F,
            .hunch = grown,
            .tint = kVoid};
}

// It is gathered on a sheet of its own first, so that its overlapping parts are no darker than the rest.
void draw_shadow(Frame& frame, const Wraith& shadow, float now) {
    Surface sheet(kRoom.w, kRoom.h);
    const Canvas whole_sheet = Canvas(sheet).clipped(in_shot(frame));
    const Canvas wall = whole_sheet.clipped({0, 0, kRoom.w, kFloorRow});
    draw_wraith_body(wall, shadow, now);
    if (now < kStoops) draw_wraith_hood(wall, shadow);
    const Vec foot{shadow.head.x, kFloorRow};
    const Vec half{54 * shadow.size, 0};
    whole_sheet.polygon({kStrangerSeat - Vec{6, 0}, foot - half, foot + half, kStrangerSeat + Vec{6, 0}},
                        kVoid);

    // Fingers of it creep along the roof.
    constexpr int kTendrils = 14;
    const float crept = ease(progress(now, kGrown - 0.8F, kStoops));
    for (int tendril = 0; crept > 0 && tendril < kTendrils; ++tendril) {
        const float out = (tendril % 2 == 0 ? -crept : crept) * mix(60, 175, scatter(tendril, 1));
        const Vec tip{shadow.head.x + out, 22 * scatter(tendril, 2) + 4 * wobble(now * 1.5F, tendril)};
        wall.curve({shadow.head.x, 3}, {shadow.head.x + out * 0.6F, -3}, tip, 9 * crept, 0.3F, kVoid);
    }
    const float deep = mix(0.72F, 0.95F, progress(now, kShadowGrows, kEyesOpen));
    frame.lit().clipped(in_shot(frame)).faded(deep * progress(now, 0, kStands)).stamp(sheet, {});
}

void draw_her(Frame& frame, float now) {
    const float up = ease(progress(now, kStands, kStands + 0.5F));
    const Figure seated = seated_stranger();
    const Figure figure = up > 0 ? standing_figure(Person::Stranger) : seated;
    const float tall = mix(seated.feet.y / figure.feet.y, 1.0F, up);
    // Once the eyes have gone to the shadow she is only a cloak.
    const float emptied = progress(now, kEyesOpen - 0.25F, kEyesOpen);
    frame.lit(Mark::Rimmed)
        .warp(figure.sprite, kStrangerSeat,
              {.pivot = figure.feet, .scale = {1, tall}, .tint = faded(kVoid, 0.6F * emptied)});
    const Vec eyes = figure.eyes - figure.feet;
    if (emptied < 1) draw_red_eyes(frame, kStrangerSeat + Vec{eyes.x, eyes.y * tall}, 1 - emptied);
}

struct Face {
    Vec eyes;  // on the glow layer
    float scale;
    float turn;
    float gape;  // 0..1

    [[nodiscard]] Vec at(Vec from_eyes) const { return eyes + rotated(from_eyes * scale, turn); }
};

void draw_eyes(const Canvas& glow, const Face& face, float open) {
    const Sprite eye = red_eye();
    for (const float way : {-1.0F, 1.0F}) {
        glow.warp(eye, face.at({way * kEyeOut, 0}),
                  {.pivot = Vec{eye.w, eye.h} * 0.5F,
                   .scale = Vec{1, open} * (0.85F * face.scale),
                   .turn = face.turn,
                   .flip = way < 0});
    }
}

// The jaw is squashed up under the teeth for a grin, and let down for the bite.
void draw_face(const Canvas& glow, const Face& face, int from_row) {
    const Sprite whole_face = shadow_face();
    const auto band = [&](int first, int last, float squash) {
        glow.warp(rows_of(whole_face, first, last), face.at({0, static_cast<float>(first) - kBetweenEyes.y}),
                  {.pivot = {kBetweenEyes.x, 0}, .scale = Vec{1, squash} * face.scale, .turn = face.turn});
    };
    band(kJawRow, whole_face.h, mix(0.4F, 1.1F, face.gape));
    band(from_row, kJawRow + 1, 1);
}

void draw_watching(const Canvas& glow, const Wraith& shadow, float now) {
    const Face face{fine(shadow.head) + Vec{0, 2}, 1, shadow.turn, 0};
    const int grin = nearest(kBetweenEyes.x * ease(progress(now, kGrins, kStoops - 0.2F)));
    const Rect widening{whole(face.at({0, 28}).x) - grin, 0, 2 * grin, kRoom.h * kGlowScale};
    draw_face(glow.clipped(widening).faded(0.8F * progress(now, kGrins, kStoops)), face, kLipRow);
    draw_eyes(glow, face, overshoot(progress(now, kEyesOpen, kEyesOpen + 0.16F)));
}

// The head comes off the wall and down, and the hands close in from either side.
void draw_stooping(Frame& frame, const Wraith& shadow, float now) {
    const float down = stooped(now);
    const Vec eyes = mix(shadow.head, kStoopedHead, down);
    const Canvas glow = glow_in_shot(frame);
    const Face face{fine(eyes), mix(1.0F, 1.3F, down),
                    mix(shadow.turn, -0.22F, down) + 0.03F * wobble(now * 21),
                    ease(progress(now, kStoops, kArrives + 0.25F))};
    draw_wraith_hood(glow, {.head = face.at({0, 10}),
                            .size = 1.25F * face.scale,
                            .turn = face.turn,
                            .tint = faded(kVoid, 0.8F)});
    draw_face(glow, face, 0);
    const float closing = ease(progress(now, kStoops + 0.1F, kBites));
    for (const float way : {-1.0F, 1.0F}) {
        draw_hand(glow,
                  {.wrist = face.eyes + Vec{way * mix(200, 128, closing), 50 - 14 * way},
                   .toward = {-way, -0.25F},
                   .size = 40,
                   .fingers = 1.3F,
                   .spread = 1,
                   .curl = 0.35F * closing,
                   .thumb = way},
                  {.palette = &kShadowPalette});
    }
    frame.effects.fade = faded(kVoid, bitten(now));
}

void aim_at(Frame& frame, const Wraith& shadow, float now) {
    if (now < kStoops) {
        const float drawn_back = ease(progress(now, kShadowGrows - 0.1F, kGrown - 0.6F));
        aim(frame, {200, 100}, mix(1.0F, 1.9F, ease(progress(now, 0, kStands + 0.3F)) * (1 - drawn_back)));
        return;
    }
    const float down = stooped(now);
    const Vec mouth = mix(shadow.head, kStoopedHead, down) + Vec{2, 12 + 14 * bitten(now)};
    aim(frame, mix(kRoom.centre(), mouth, down),
        mix(1.0F, 2.2F, down) + 0.4F * progress(now, kArrives, kBites) + 5 * bitten(now));
    shake(frame, 5 * down * (1 - bitten(now)), now);
}

}  // namespace

void draw_false_stranger_scene(Frame& frame, const Sight& sight, float now) {
    const Percept percept = without_stranger(sight.percept);
    const Sight alone = seeing(percept, sight);
    Stage stage = stage_of(sight);
    const bool at_dawn = percept.demise && percept.demise->at_dawn;
    if (at_dawn) stage.daylight = mix(stage.daylight, 1.0F, progress(now, 0, kGrown));
    stage.fire *= 1 - 0.5F * progress(now, kShadowGrows, kStoops);
    stage.away = 0;

    draw_backdrop(frame, alone, stage);
    draw_furnishings(frame, alone, stage);
    const Wraith shadow = shadow_at(now);
    aim_at(frame, shadow, now);
    draw_shadow(frame, shadow, now);
    draw_her(frame, now);
    draw_room_front(frame, alone, stage);

    // A shadow needs a bright wall: the sun's, the fire's or, failing both, the moon's.
    const float red = progress(now, kEyesOpen, kStoops);
    const Color glare = at_dawn ? kSap : mix(rgb(0x6f9cff), rgb(0xffb070), clamp01(stage.fire));
    const float strength =
        (at_dawn ? 0.35F : 1.15F) *
        mix(progress(now, 0, kStands), progress(now, kShadowGrows, kGrown), progress(stage.fire, 0, 2));
    dim_lights(frame, 1 - 0.55F * red);
    for (const int x : {86, 240}) frame.add_light({{x, 48}, 92, mix(glare, kGlare, 0.7F * red), strength});

    if (now < kStoops) {
        if (now >= kEyesOpen) draw_watching(frame.glow(), shadow, now);
    } else {
        draw_stooping(frame, shadow, now);
    }
    darken_edges(frame, 0.22F * progress(now, 0, 1) + 0.35F * progress(now, kStoops, kArrives));
}

}  // namespace firelight::view::deaths
