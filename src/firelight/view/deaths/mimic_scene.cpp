#include "firelight/rules/death_beats.hpp"
#include "firelight/view/deaths/art.hpp"
#include "firelight/view/deaths/mimic_body.hpp"
#include "firelight/view/deaths/scenes.hpp"
#include "firelight/view/people/figures.hpp"
#include "firelight/view/room/room.hpp"
#include "firelight/view/stagecraft/anatomy.hpp"
#include "firelight/view/stagecraft/staging.hpp"

// Four shots: the caller in the doorway, the face, the walk across the room, and the mouth.
namespace firelight::view::deaths {
namespace {

constexpr float kDoorOpen = beat(beats::Mimic::kDoorOpen);
constexpr float kGrows = beat(beats::Mimic::kGrows);
constexpr float kNeckSnaps = beat(beats::Mimic::kNeckSnaps);
constexpr float kFaceSplits = beat(beats::Mimic::kFaceSplits);
constexpr float kEnters = beat(beats::Mimic::kEnters);
constexpr float kLunges = beat(beats::Mimic::kLunges);
constexpr float kEnd = beat(beats::Mimic::kEnd);

constexpr float kFingersCreep = kDoorOpen + 0.3F;
constexpr float kSheds = kGrows + 0.5F;  // the light gutters, and the person is gone
constexpr float kCloseUp = kFaceSplits - 0.15F;
constexpr float kReaches = kLunges + 0.11F;
constexpr float kSwallows = kEnd - 0.22F;

constexpr Vec kDoorstep{kThreshold.x - 1, kFloorRow + 1};

constexpr Posture kSnapped = [] {
    Posture posture = kReared;
    posture.head = {-13, -73};
    posture.head_turn = -1.72F;
    posture.left.wrist = {-21, -25};
    posture.left.knuckles = {-23, -19};
    return posture;
}();

constexpr Posture kLeftStride{.hips = {2, -33},
                              .collar = {-2, -60},
                              .head = {-10, -66},
                              .head_turn = -1.45F,
                              .curl = 0.3F,
                              .left = {{-31, -64}, {-50, -52}, {-56, -48}, {-15, -20}, {-12, 2}},
                              .right = {{27, -52}, {47, -60}, {53, -62}, {12, -22}, {13, -3}}};

constexpr Posture kRightStride{.hips = {-2, -32},
                               .collar = {3, -58},
                               .head = {-5, -65},
                               .head_turn = -1.15F,
                               .curl = 0.1F,
                               .left = {{-27, -50}, {-47, -59}, {-53, -62}, {-13, -22}, {-13, -3}},
                               .right = {{32, -63}, {51, -53}, {57, -50}, {15, -19}, {12, 2}}};

// Drawn down and wide, before the spring.
constexpr Posture kCoiled{.hips = {0, -27},
                          .collar = {1, -52},
                          .head = {-3, -55},
                          .head_turn = -0.75F,
                          .curl = 0.55F,
                          .left = {{-29, -63}, {-48, -57}, {-53, -53}, {-18, -20}, {-13, 0}},
                          .right = {{30, -64}, {49, -57}, {54, -53}, {18, -20}, {13, 0}}};

struct Footfall {
    float when;
    Vec feet;
    float size;
    const Posture* posture;
};

// It is never seen to move much: it is simply nearer at each thump.
constexpr std::array kFootfalls{Footfall{kEnters, {238, 124}, 1.12F, &kLeftStride},
                                Footfall{kEnters + 0.4F, {214, 150}, 1.5F, &kRightStride},
                                Footfall{kEnters + 0.58F, {186, 192}, 2.05F, &kLeftStride}};

// The draught from the door flattens the fire.
Stage stage_at(const Sight& sight, float now) {
    Stage stage = stage_of(sight);
    stage.door_open = ease(progress(now, 0, kDoorOpen));
    stage.flame_lean = -0.7F * stage.door_open;
    stage.fire *= 1 - 0.45F * progress(now, kEnters, kLunges);
    return stage;
}

void draw_caller(Frame& frame, Person voice, float now) {
    const Figure figure = standing_figure(voice);
    const float grown = in_jerks(progress(now, kGrows, kSheds), 3);
    const float tall = mix(1.0F, (kDoorway.h + 3.0F) / figure.feet.y, grown);
    frame.lit(Mark::Rimmed)
        .clipped(kDoorway)
        .warp(figure.sprite, kThreshold - Vec{1, 1},
              {.pivot = figure.feet,
               .scale = {1 - 0.15F * grown, tall},
               .shear = 0.07F * wobble(grown * 5, 2) * grown,
               .tint = faded(kVoid, 0.6F * grown)});
}

// The one wrong detail: the caller's hands are in plain sight, and these are not them.
void draw_fingers_on_posts(const Canvas& glow, const Stage& stage, float now) {
    constexpr int kFingers = 4;
    const Skin skin{.tint = gloom(stage, gutter(now, kSheds))};
    for (const float way : {-1.0F, 1.0F}) {
        const Vec grip = way < 0 ? Vec{kDoorway.x, kDoorway.y + 5} : Vec{kDoorway.right(), kDoorway.y + 11};
        for (int finger = 0; finger < kFingers; ++finger) {
            const auto nth = static_cast<float>(finger);
            const float start = kFingersCreep + 0.07F * nth + (way < 0 ? 0 : 0.3F);
            const float out = ease_out(progress(now, start, start + 0.3F)) * mix(4.2F, 5.4F, arch(nth / 3));
            if (out <= 0) continue;
            const Vec root = grip + Vec{-way, nth * 2.3F};
            const Vec knuckle = root + Vec{way, 0.14F * (nth - 3)} * out;
            stretch(glow, finger_bone(), fine(root), fine(knuckle), 3.4F, skin);
            stretch(glow, fingertip(), fine(knuckle), fine(knuckle + Vec{way, 0.2F * nth} * out), 3.4F, skin);
        }
    }
}

void draw_unfolding(Frame& frame, Person voice, const Stage& stage, float now) {
    const float risen = in_jerks(progress(now, kSheds + 0.28F, kNeckSnaps - 0.06F), 2);
    const float snapped = overshoot(progress(now, kNeckSnaps, kNeckSnaps + 0.09F));
    const Mimic mimic{.feet = kDoorstep,
                      .posture = between(between(kFolded, kReared, risen), kSnapped, snapped),
                      .voice = voice,
                      .tint = gloom(stage, gutter(now, kSheds))};
    cast_mimic_shadow(frame, mimic);
    const Canvas glow = glow_in_shot(frame);
    draw_mimic_body(glow, mimic, now);
    MimicHead head = head_of(mimic);
    draw_mimic_head(glow, head, now);
    const float falling = std::max(0.0F, now - kNeckSnaps);
    head.at = head.at + Vec{-70, 620 * falling} * falling;
    head.turn -= 4 * falling;
    draw_mimic_hat(glow, head);
}

void shoot_doorway(Frame& frame, const Sight& sight, Person voice, float now) {
    const Stage stage = stage_at(sight, now);
    draw_backdrop(frame, sight, stage);
    const float near = ease(progress(now, 0, kDoorOpen + 0.3F));
    const float looks_up = ease(progress(now, kSheds + 0.15F, kNeckSnaps - 0.1F));
    const Vec focus = mix(kDoorway.centre() + Vec{-2, 0}, kDoorway.centre() + Vec{-4, -20}, looks_up);
    aim(frame, focus, mix(1.0F, 2.0F, near) + 0.35F * progress(now, kDoorOpen, kSheds) - 0.3F * looks_up);
    shake(frame, 5 * recoil(now - kNeckSnaps, 0.3F), now);

    if (now < kSheds) draw_caller(frame, voice, now);
    draw_furnishings(frame, sight, stage);
    if (now < kSheds) {
        draw_fingers_on_posts(frame.glow(), stage, now);
    } else {
        draw_unfolding(frame, voice, stage, now);
    }
    draw_room_front(frame, sight, stage);
    frame.add_light(
        {kDoorway.centre() + Vec{-6, 4}, 30, mix(kFrost, kSap, progress(stage.fire, 0, 2)), 0.55F * near});
    dim_lights(frame,
               (1 - 0.9F * gutter(now, kSheds)) * mix(1.0F, 0.6F, progress(now, kSheds - 0.1F, kSheds)));
    darken_edges(frame, 0.6F * near);
}

void shoot_face(Frame& frame, const Sight& sight, Person voice, float now) {
    const Stage stage = stage_at(sight, now);
    draw_backdrop(frame, sight, stage);
    draw_room_fittings(frame, sight, stage);
    dim_lights(frame, 0.55F);
    const float through = progress(now, kCloseUp, kEnters);
    aim(frame, kDoorway.centre() + Vec{-6, -22}, mix(3.1F, 2.8F, ease(through)));

    const float gape = 0.62F * in_jerks(progress(now, kFaceSplits + 0.25F, kEnters), 3);
    shake(frame, 2 * gape, now);
    const Canvas glow = glow_in_shot(frame);
    const Color tint = gloom(stage, 0);
    const Vec nape = fine(frame.effects.camera.focus) + Vec{33, -6};
    const float turn = -kPi / 2 + 1.1F * gape;
    glow.warp(broken_neck(), nape, {.pivot = {40, 14}, .scale = {1.25F, 1}, .tint = tint});
    draw_mimic_collar(glow, nape + Vec{15, 50}, voice, gloom(stage, 0.35F), now);
    draw_mimic_head(glow,
                    {.at = nape + rotated({0, -38}, turn) + Vec{0, 20 * gape},
                     .turn = turn,
                     .seam = progress(now, kFaceSplits, kFaceSplits + 0.22F),
                     .gape = gape * (1 + 0.05F * wobble(now * 30)),
                     .voice = voice,
                     .tint = tint},
                    now);
    darken_edges(frame, 0.6F);
}

Mimic striding(Person voice, const Stage& stage, float now) {
    constexpr float kStride = 0.11F;
    Mimic mimic{.feet = kDoorstep, .posture = kSnapped, .voice = voice, .seam = 1};
    for (const Footfall& step : kFootfalls) {
        const float taken = ease(progress(now, step.when - kStride, step.when));
        mimic.feet = mix(mimic.feet, step.feet, taken);
        mimic.size = mix(mimic.size, step.size, taken);
        mimic.posture = between(mimic.posture, *step.posture, taken);
        const Vec sag{0, 4 * arch(progress(now, step.when, step.when + 0.2F))};
        mimic.posture.collar = mimic.posture.collar + sag * 0.6F;
        mimic.posture.head = mimic.posture.head + sag;
    }
    // The face closes again, and smiles, while it waits.
    const float coiled = ease(progress(now, kFootfalls.back().when + 0.1F, kLunges - 0.1F));
    mimic.posture = between(mimic.posture, kCoiled, coiled);
    mimic.gape = (0.55F + 0.08F * wobble(now * 14)) * (1 - coiled);
    mimic.tint = gloom(stage, 0.15F * coiled);
    return mimic;
}

void shoot_entry(Frame& frame, const Sight& sight, Person voice, float now) {
    const Stage stage = stage_at(sight, now);
    const Mimic mimic = striding(voice, stage, now);
    const bool past_the_fire = mimic.feet.y > kFire.y;
    draw_backdrop(frame, sight, stage);
    draw_furnishings(frame, sight, stage);
    const float backed_away = ease(progress(now, kEnters, kFootfalls.back().when));
    aim(frame, mix(Vec{232, 84}, {184, 88}, backed_away), mix(1.6F, 1.12F, backed_away));
    for (const Footfall& step : kFootfalls) shake(frame, 2 * step.size * recoil(now - step.when, 0.25F), now);
    if (past_the_fire) draw_room_front(frame, sight, stage);
    cast_mimic_shadow(frame, mimic);
    draw_mimic_body(frame.glow(), mimic, now);
    draw_mimic_head(frame.glow(), head_of(mimic), now);
    if (!past_the_fire) draw_room_front(frame, sight, stage);
    dim_lights(frame, mix(0.7F, 0.45F, progress(now, kEnters, kLunges)));
    darken_edges(frame, mix(0.4F, 0.75F, progress(now, kEnters, kLunges)));
}

void shoot_lunge(Frame& frame, const Sight& sight, Person voice, float now) {
    const Stage stage = stage_at(sight, now);
    draw_backdrop(frame, sight, stage);
    dim_lights(frame, 0.2F);
    const float sprung = ease_out(progress(now, kLunges, kReaches));
    const float swallowed = ease_in(progress(now, kSwallows - 0.12F, kEnd - 0.06F));
    Mimic mimic = striding(voice, stage, kLunges);
    MimicHead head = head_of(mimic);
    aim(frame, head.at * (1.0F / kGlowScale),
        mix(1.3F, 2.7F, sprung) + 0.4F * progress(now, kReaches, kSwallows) + 4.5F * swallowed);
    shake(frame, 5 * (1 - swallowed), now);

    head.size = mix(head.size, 1.3F, sprung) + 0.6F * swallowed;
    head.turn = mix(head.turn, -0.36F, sprung) + 0.04F * wobble(now * 26);
    head.gape = sprung * (0.95F + 0.05F * wobble(now * 33));
    head.at.y -= 14 * head.size * swallowed;
    head.tint = faded(kVoid, swallowed);
    mimic.tint = faded(kVoid, mix(0.5F, 1.0F, progress(swallowed, 0, 0.1F)));
    const Canvas glow = glow_in_shot(frame);
    if (swallowed < 0.1F) draw_mimic_body(glow, mimic, now);
    draw_mimic_head(glow, head, now);
    darken_edges(frame, mix(0.5F, 2.0F, swallowed));
}

}  // namespace

void draw_mimic_scene(Frame& frame, const Sight& sight, Person voice, float now) {
    if (now < kCloseUp) {
        shoot_doorway(frame, sight, voice, now);
    } else if (now < kEnters) {
        shoot_face(frame, sight, voice, now);
    } else if (now < kLunges) {
        shoot_entry(frame, sight, voice, now);
    } else {
        shoot_lunge(frame, sight, voice, now);
    }
    frame.effects.bloom = mix(1.0F, 0.3F, progress(now, kDoorOpen, kGrows));
}

}  // namespace firelight::view::deaths
