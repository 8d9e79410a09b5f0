#include <algorithm>

#include "firelight/rules/death_beats.hpp"
#include "firelight/view/deaths/art.hpp"
#include "firelight/view/deaths/scenes.hpp"
#include "firelight/view/deaths/wraith.hpp"
#include "firelight/view/people/figures.hpp"
#include "firelight/view/room/room.hpp"
#include "firelight/view/stagecraft/anatomy.hpp"
#include "firelight/view/stagecraft/staging.hpp"

// She was a fire. The body is hauled upright, breathes the hearth in, and her face falls away as ash.
namespace firelight::view::deaths {
namespace {

constexpr auto kJerks = beats::Risen::kJerks;
constexpr float kUpright = beat(kJerks.back());
constexpr float kGrows = beat(beats::Risen::kGrows);
constexpr float kAdvances = beat(beats::Risen::kAdvances);
constexpr float kLunges = beat(beats::Risen::kLunges);
constexpr float kEnd = beat(beats::Risen::kEnd);

constexpr float kFireOut = kAdvances - 0.3F;
constexpr float kLooms = kAdvances + 0.7F;
constexpr float kHollow = kLunges - 0.22F;  // the last of the face is gone

constexpr Vec kRisesAt = kStrangerSeat + Vec{10, 0};
constexpr Vec kCloseHead{196, 66};

// The lean of legs, trunk and head: lying, and then after each jerk. The head always comes last.
using Leans = std::array<float, 3>;
constexpr std::array kLeans{Leans{-1.57F, -1.57F, -1.57F}, Leans{-1.1F, -1.4F, -1.95F},
                            Leans{-0.55F, -0.8F, -1.4F}, Leans{0.03F, -0.05F, -0.45F}};

// Her arm hangs straight down from wherever the shoulder is, and swings after each jerk.
void draw_dangling_arm(Frame& frame, Vec shoulder, float now) {
    float swing = 0;
    for (const double jerk : kJerks) swing += recoil(now - beat(jerk), 0.9F) * wave(now - beat(jerk), 1.8F);
    const float drop = std::min(15.0F, kStrangerSeat.y - 4 - shoulder.y);
    const Vec wrist = shoulder + rotated({drop - 15, drop}, 0.5F * swing);
    const Canvas glow = frame.glow();
    stretch(glow, long_bone(), fine(shoulder), fine(wrist), 6, {});
    draw_hand(glow,
              {.wrist = fine(wrist),
               .toward = wrist - shoulder,
               .size = 6,
               .fingers = 1.4F,
               .spread = 0.6F,
               .curl = 0.3F},
              {});
    draw_cloth(glow,
               {.top = fine(shoulder - Vec{0, 2}),
                .hem = fine(mix(shoulder, wrist, 0.7F)),
                .top_half = 4,
                .hem_half = 6,
                .dye = kCloakDye},
               now);
}

void draw_hauled_body(Frame& frame, Color tint, float now) {
    constexpr Vec kPulledThin{0.8F, 1.15F};
    constexpr std::size_t kTrunk = 1;
    const Canvas canvas = frame.standing(kStrangerSeat.y);
    Vec shoulder;
    constexpr std::array kCuts{1.0F, 0.63F, 0.34F, 0.0F};  // feet, hips, neck and crown, down the sprite
    constexpr int kOverlap = 3;
    const Figure figure = standing_figure(Person::Stranger);
    const auto row_at = [&](std::size_t cut) { return nearest(kCuts.at(cut) * figure.feet.y); };
    const float lifted = progress(now, beat(kJerks.front()), kUpright);
    Vec joint = kRisesAt + Vec{17 * (1 - lifted), -3};
    for (std::size_t part = 0; part < Leans{}.size(); ++part) {
        float lean = kLeans.front().at(part);
        for (std::size_t jerk = 0; jerk < kJerks.size(); ++jerk) {
            const float since = now - beat(kJerks.at(jerk));
            const float swing = 0.12F * static_cast<float>(part) * recoil(since, 0.5F) * wave(since, 4);
            lean = mix(lean, kLeans.at(jerk + 1).at(part), overshoot(progress(since, 0, 0.12F))) + swing;
        }
        const int rows = row_at(part) - row_at(part + 1);
        canvas.warp(rows_of(figure.sprite, row_at(part + 1), row_at(part) + kOverlap), joint,
                    {.pivot = {figure.feet.x, rows}, .scale = kPulledThin, .turn = lean, .tint = tint});
        joint = joint + rotated({0, -rows}, lean) * kPulledThin.y;
        if (part == kTrunk) shoulder = joint + rotated({-4, 3}, lean);
    }
    draw_dangling_arm(frame, shoulder, now);
}

// By moonlight she is the colour of the floor, so she is drawn as a dark shape on it.
void draw_body(Frame& frame, const Stage& stage, float now) {
    const Color tint = faded(kInk, mix(0.7F, 0.2F, progress(stage.fire, 0, 1.5F)) * progress(now, 0, 0.5F));
    if (now >= beat(kJerks.front())) {
        draw_hauled_body(frame, tint, now);
        return;
    }
    const Figure corpse = stranger_corpse();
    frame.standing(kStrangerSeat.y).warp(corpse.sprite, kStrangerSeat, {.pivot = corpse.feet, .tint = tint});
}

Wraith wraith_at(float now) {
    const float grown = ease(progress(now, kGrows, kFireOut));
    const float nearer = ease_out(progress(now, kAdvances - 0.05F, kAdvances + 0.3F));
    const float looming = ease_out(progress(now, kLooms - 0.1F, kLooms + 0.1F));
    const Vec risen = mix(kRisesAt - Vec{2, 41}, kRisesAt - Vec{3, 88}, grown);
    const Vec head = mix(mix(risen, {200, 54}, nearer), kCloseHead, looming);
    const float hem = mix(kRisesAt.y, 176, nearer) + 40 * looming;
    return {.head = fine(head + Vec{0, 0.8F * wave(now, 0.7F)}),
            .size = mix(mix(mix(0.3F, 0.44F, grown), 0.66F, nearer), 1.0F, looming),
            .height = (hem - head.y) * kGlowScale,
            .turn = mix(mix(-0.6F, -0.25F, grown), 0.2F, nearer) * (1 - looming),
            .reach = 0.45F * ease(progress(now, kGrows + 0.4F, kFireOut)) + 0.35F * nearer,
            .span = mix(0.6F, 1.15F, grown),
            .tint = faded(kVoid, gutter(now, kGrows))};
}

struct Crumbling {
    Sprite face;
    Vec at;
    float scale;
    float turn;
    float gone;  // 0..1
    Color tint;
};

// When each part of a face falls, 0..1: it burns like paper, from the upper right.
float holds_until(Vec share) {
    return 0.5F * noise(share * 7, 3) + 0.12F * noise(share * 23, 4) + 0.2F * share.y + 0.18F * (1 - share.x);
}

void draw_crumbling(const Canvas& glow, const Crumbling& mask) {
    constexpr float kEmberEdge = 0.05F;
    const Vec size{mask.face.w, mask.face.h};
    const Vec to_across = rotated({1 / mask.scale, 0}, mask.turn);
    const Vec to_down = rotated({0, 1 / mask.scale}, mask.turn);
    const Vec half = Vec{size.x + size.y * std::abs(mask.turn), size.y + 4} * (0.5F * mask.scale);
    const float front = mix(0.1F, 0.9F, mask.gone);
    glow.shade(box_around(mask.at - half, mask.at + half), [&](int x, int y) {
        const Vec out = Vec{x, y} - mask.at;
        const int column = whole(dot(out, to_across) + size.x / 2);
        const int row = whole(dot(out, to_down) + size.y / 2);
        if (!Rect{0, 0, mask.face.w, mask.face.h}.contains(column, row)) return Color{};
        const Color color = mask.face.at(column, row);
        if (color.a == 0 || mask.gone <= 0) return tinted(color, mask.tint);
        const Vec cell{column, row};
        const float spare = holds_until({cell.x / size.x, cell.y / size.y}) - front;
        if (spare < 0) return Color{};
        if (spare < kEmberEdge) return tone(std::array{kEmber, kCoal, kClot, kInk}, 4 * spare / kEmberEdge);
        return tinted(color, mask.tint);
    });
}

// Flakes leave the hood as embers and cool to ash.
void draw_flakes(const Canvas& glow, const Wraith& wraith, int count, float now) {
    for (int flake = 0; flake < count; ++flake) {
        const float age = fraction(now * mix(0.5F, 1.1F, scatter(flake, 1)) + scatter(flake, 2));
        const Vec from{22 * wobble(0, flake), 34 * wobble(1, flake)};
        const Vec drift{mix(20, 130, scatter(flake, 3)) + 20 * wobble(age * 4, flake),
                        -70 * scatter(flake, 4)};
        const Vec at = wraith.head + (from + drift * age) * wraith.size;
        const Color color = tone(std::array{kAmber, kCoal, kAsh, kStone, kIron}, age * 5);
        glow.fill({whole(at.x), whole(at.y), 1 + flake % 3 / 2, 1}, color);
    }
}

void draw_face(const Canvas& glow, const Wraith& wraith, float now) {
    if (now < kLunges) {
        const Sprite face = wraith.size < 0.6F ? ash_face_middle() : ash_face_near();
        const float scale = wraith.size * static_cast<float>(ash_face_near().h) / static_cast<float>(face.h);
        const float gone =
            0.22F * progress(now, kAdvances, kLooms) + 0.78F * progress(now, kLooms + 0.1F, kHollow + 0.08F);
        const Vec at = wraith.head + rotated({0, 4 * wraith.size}, wraith.turn);
        const Color shade = faded(kVoid, std::max(0.22F, gutter(now, kGrows)));
        if (gone < 1) draw_crumbling(glow, {face, at, scale, wraith.turn, gone, shade});
        draw_flakes(glow, wraith, whole(90 * progress(now, kFireOut, kLooms) * (1 - ease_in(gone))), now);
        return;
    }
    const float thrust = ease_out(progress(now, kLunges, kLunges + 0.12F));
    const float gone = progress(now, kLunges + 0.34F, kEnd - 0.06F);
    if (gone >= 1) return;
    draw_crumbling(glow, {cinder_skull(), wraith.head + Vec{0, 3}, mix(0.7F, 0.92F, thrust) * wraith.size,
                          wraith.turn + 0.05F * wobble(now * 24), gone, faded(kVoid, gone)});
    draw_flakes(glow, wraith, whole(120 * (1 - gone)), now * 2);
}

// The fire leaves the hearth in a stream, into the hood.
void draw_stolen_fire(const Canvas& glow, Vec mouth, float strength, float now) {
    constexpr int kSparks = 150;
    for (int spark = 0; spark < whole(kSparks * strength); ++spark) {
        const float age = fraction(now * mix(1.0F, 1.8F, scatter(spark, 1)) + scatter(spark, 2));
        const Vec from = fine(kFire) + Vec{22 * wobble(0, spark), -8};
        const Vec bend{from.x + 30 * wobble(1, spark), mouth.y + 30 * wobble(2, spark) + 20};
        const auto along = [&](float share) {
            return mix(mix(from, bend, share), mix(bend, mouth, share), share);
        };
        glow.line(along(age * 0.94F), along(age),
                  tone(kFireRamp, 4.6F * (1 - age) + scatter(spark, 3) - 0.4F));
    }
}

void aim_at(Frame& frame, float now) {
    const float close = ease(progress(now, 0, beat(kJerks.front())));
    const float wide = ease(progress(now, kGrows, kFireOut));
    const float looming = ease_out(progress(now, kLooms - 0.1F, kLooms + 0.1F));
    const float lunged = ease_out(progress(now, kLunges, kLunges + 0.12F));
    const Vec focus = mix(mix(kRoom.centre(), kStrangerSeat - Vec{8, 20}, close), {190, 86}, wide);
    const float zoom = mix(mix(1.0F, 2.3F, close), 1.35F, wide);
    aim(frame, mix(focus, kCloseHead + Vec{0, 2}, looming),
        mix(zoom, 2.7F, looming) + 0.3F * progress(now, kLooms, kLunges) + 1.0F * lunged);
    for (const double jerk : kJerks) shake(frame, 3 * recoil(now - beat(jerk), 0.2F), now);
    for (const float thump : {kAdvances, kLooms}) shake(frame, 4 * recoil(now - thump, 0.3F), now);
    shake(frame, 6 * recoil(now - kLunges, kEnd - kLunges), now);
}

}  // namespace

void draw_risen_scene(Frame& frame, const Sight& sight, float now) {
    const Percept percept = without_stranger(sight.percept);
    const Sight alone = seeing(percept, sight);
    Stage stage = stage_of(sight);
    const float inhaling = progress(now, kUpright, kUpright + 0.3F);
    const float drained = progress(now, kUpright + 0.2F, kFireOut);
    const float stream = clamp01(stage.fire) * inhaling * (1 - ease_in(drained));
    stage.flame_lean = inhaling;
    stage.fire *= 1 - drained;
    stage.away = 0;

    draw_backdrop(frame, alone, stage);
    draw_furnishings(frame, alone, stage);
    aim_at(frame, now);
    if (now < kGrows) draw_body(frame, stage, now);
    draw_room_front(frame, alone, stage);

    // The moon on the wall behind her keeps her shape when the fire has gone.
    const float ending = progress(now, kLunges + 0.2F, kEnd - 0.1F);
    frame.add_light({kRisesAt - Vec{8, 50}, 88, rgb(0x6f9cff),
                     1.6F * progress(now, 0, 0.6F) * (1 - progress(stage.fire, 0, 2.2F))});
    dim_lights(frame, (1 - 0.85F * gutter(now, kGrows)) * (1 - progress(now, kLunges - 0.1F, kEnd - 0.2F)));

    Wraith wraith = wraith_at(now);
    const Canvas glow = glow_in_shot(frame);
    if (now >= kGrows) {
        wraith.size *= 1 + 0.1F * progress(now, kLunges, kLunges + 0.1F) + 0.4F * ending;
        if (ending > 0) wraith.tint = faded(kVoid, ending);
        draw_wraith_body(glow, wraith, now);
        draw_wraith_hood(glow, wraith);
        draw_face(glow, wraith, now);
    }
    draw_stolen_fire(glow, wraith.head + Vec{0, 20 * wraith.size}, stream, now);
    frame.effects.bloom = now < kLunges ? 0.6F : 1.2F;
    darken_edges(frame, 0.55F * progress(now, 0, 1) + 1.45F * ease_in(ending));
}

}  // namespace firelight::view::deaths
