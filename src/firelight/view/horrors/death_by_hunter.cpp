#include <algorithm>

#include "firelight/rules/death_beats.hpp"
#include "firelight/view/horrors/art/art.hpp"
#include "firelight/view/horrors/scenes.hpp"
#include "firelight/view/horrors/treeline.hpp"
#include "firelight/view/room/outdoors.hpp"
#include "firelight/view/room/room.hpp"

// The grin gapes and comes for you. What is left is hauled past the window, and then it tries the door.
namespace firelight::view::horrors {
namespace {

using Beats = beats::Hunter;

constexpr float kBites = beat(Beats::kScream) + 0.62F;
constexpr float kWindowZoom = 2.9F;
constexpr int kBankRow = 59;
constexpr float kAnkleRow = 120;
constexpr Hide kAgainstSnow{.rim = kNight, .shade = kVoid, .light = kInk, .nail = kVoid};
constexpr Hide kPelt{.rim = kSlate, .shade = kVoid, .light = kDusk, .nail = kAsh};

void draw_gaping(Frame& frame, const Sight& sight, float now) {
    const Stage stage = stage_of(sight);
    const float gaping = ease(progress(now, beat(Beats::kGapes), beat(Beats::kScream) - 0.2F));
    Hunter hunter{.head = kInTheTrees,
                  .lit = mix(0.55F, 0.8F, gaping),
                  .grin = 1,
                  .gape = 0.45F * gaping,
                  .rage = gaping};
    hunter.head.at.y -= 6 * gaping;
    hunter.head.turn = 0.14F * gaping;
    draw_room_back(frame, sight, stage);
    draw_hunter(frame.glow().clipped(fine(kWindow)), hunter);
    draw_indoors(frame, sight, stage);
    shoot(frame, kWindow.centre(), mix(1, kWindowZoom, gaping));
}

void draw_spray(const Canvas& canvas, Vec from, float since) {
    for (int drop = 0; drop < 70; ++drop) {
        const Vec way = rotated({1, 0}, 2 * kPi * scatter(drop, 1));
        const Vec at = from + Vec{way.x * 1.6F, way.y} *
                                  ((14 + 80 * scatter(drop, 2)) * ease_out(progress(since, 0, 0.14F)));
        const float radius = 0.6F + 4 * ease_in(scatter(drop, 3));
        canvas.limb(at - way * (radius * 3), at, 0.4F, radius, drop % 3 == 0 ? kMeat : kBlood);
    }
}

// Its shoulders shut out the sky, and its arms come round you.
void draw_bulk(Frame& frame, const Canvas& canvas, const Joint& head) {
    constexpr int kLocks = 81;
    std::array<Vec, kLocks + 2> outline{};
    for (int lock = 0; lock < kLocks; ++lock) {
        const float out = 2 * static_cast<float>(lock) / (kLocks - 1) - 1;
        const float shag = lock % 2 == 0 ? 1 : 1.04F + 0.14F * scatter(lock);
        const Vec edge = Vec{140 * std::sin(out * kPi / 2), -105 * std::cos(out * kPi / 2)} * shag;
        outline.at(static_cast<std::size_t>(lock)) = head(edge + Vec{0, 62}) * (1.0F / kGlowScale);
    }
    outline.at(kLocks) = head({110, 260}) * (1.0F / kGlowScale);
    outline.at(kLocks + 1) = head({-110, 260}) * (1.0F / kGlowScale);
    frame.lit(Mark::SelfLit).polygon(outline, kVoid);
    for (const float side : {-1.0F, 1.0F})
        draw_claw(canvas,
                  {.wrist = {head({side * 132, 118}), 3.4F * head.scale, kPi - side * 0.15F},
                   .curl = -side * 0.5F,
                   .mirrored = side > 0},
                  kPelt);
}

// Out in the snow, through your own eyes.
void draw_rush(Frame& frame, const Sight& sight, float now) {
    const float since = now - beat(Beats::kScream);
    const float near = ease_out(progress(since, 0, 0.3F));
    const float bite = progress(now, kBites - 0.07F, kBites);
    const Vec focus{160, 52};
    frame.lit(Mark::SelfLit).fill(kRoom, kVoid);
    draw_outdoors(frame, {66, 0, 188, kFloorRow}, sight, Stage{});
    const Canvas canvas =
        shoot(frame, focus, 1.85F + 0.3F * progress(now, beat(Beats::kScream), kBites) + 0.5F * bite);
    const Hunter hunter{.head = {fine(focus) + Vec{0, mix(-44 * near, -18, bite)}, mix(0.5F, 1, near),
                                 0.1F * wobble(since * 5, 2)},
                        .grin = 1,
                        .gape = mix(0.45F, 1, near) * (1 - bite),
                        .rage = 1,
                        .gore = bite};
    draw_bulk(frame, canvas, hunter.head);
    draw_hunter(canvas, hunter);
    if (now > kBites) draw_spray(canvas, hunter.head({0, 44}), now - kBites);
    rattle(frame, 1.5F + 3 * recoil(now - kBites, 0.3F), now);
    frame.effects.bloom = 0.6F;
    frame.effects.vignettes.push_back(
        {faded(kClot, 0.9F), 0.25F + 1.75F * progress(now, kBites + 0.1F, kBites + 0.35F)});
    frame.effects.fade = faded(kVoid, progress(now, kBites + 0.2F, beat(Beats::kHauledFrom)));
}

// The drift against the cabin wall, bright enough to show blood.
void draw_bank(Frame& frame, Sky sky, Rect opening, int top) {
    constexpr std::array kRedSnow{kVoid, kInk, kClot, kBlood, rgb(0x8c3c4c), rgb(0xc07078), rgb(0xdc9c98)};
    const Ramp snow = is_bloody(sky) ? Ramp{kRedSnow} : Ramp{kNightRamp};
    frame.lit(Mark::SelfLit).shade(opening, [&](int x, int y) {
        const float down = static_cast<float>(y - top) + 2 * wobble(static_cast<float>(x) / 13, 3);
        if (down < 0) return Color{};
        return tone(snow, 4.2F + progress(down, 0, 5) + 0.6F * noise(Vec{x, y * 4} * 0.12F, 5) - 0.5F +
                              0.6F * dither(x, y));
    });
}

// `off_centre` is the distance from the middle of the trail, as a share of its half width.
Color trail_color(int x, int y, float off_centre, float streak) {
    const float thickness = 1.25F - std::abs(off_centre) - 0.75F * streak;
    if (thickness > 0) return tone(kBloodRamp, 3.5F - 2.2F * thickness);
    return std::abs(off_centre) < 2 && scatter(x, y) > 0.96F ? kMeat : Color{};
}

// What the fingers leave behind them, with a crumb of snow heaped against each.
void draw_furrows(const Canvas& canvas, Vec ankle) {
    constexpr std::array kFingertips{Vec{-92, 30}, Vec{-93, 33}, Vec{-90, 35}, Vec{-91, 11}, Vec{-88, 14}};
    for (const Vec finger : kFingertips) {
        const Vec tip{ankle.x + finger.x, kAnkleRow + finger.y};
        canvas.shade(box_around({0, tip.y - 2}, tip + Vec{0, 3}), [&](int x, int y) {
            const int down = y - whole(tip.y + wobble(static_cast<float>(x) / 11, 4));
            if (down == 0) return kDusk;
            return down == 1 && scatter(x, y) > 0.35F ? kSnow : Color{};
        });
        canvas.ellipse(tip + Vec{2, 1}, {2, 1}, kSnow);
    }
}

// It goes by in three pulls, held by the ankle.
void draw_hauling(Frame& frame, Sky sky, float now) {
    constexpr float kPulls = 3;
    const Rect window = fine(kWindow);
    const Canvas canvas = frame.glow().clipped(window);
    const float pulls = kPulls * progress(now, beat(Beats::kHauledFrom), beat(Beats::kHauledTo));
    const float pull = ease(progress(fraction(pulls), 0.25F, 1));
    const std::array<float, 5> stops{160, 190, 212, 310, 310};
    const auto done = static_cast<std::size_t>(pulls);
    const Vec ankle{mix(stops.at(done), stops.at(done + 1), pull), kAnkleRow - arch(pull)};

    draw_bank(frame, sky, kWindow, kBankRow);
    canvas.shade({window.x, 132, whole(ankle.x) - 38 - window.x, 24}, [](int x, int y) {
        const float middle = 145 + 1.5F * wobble(static_cast<float>(x) / 17, 1);
        return trail_color(x, y, (static_cast<float>(y) - middle) / 5, noise(Vec{x, y * 9} * 0.08F, 2));
    });
    draw_furrows(canvas, ankle);
    canvas.blit(hauled_body(), ankle - Vec{101, 6});
    const Claw claw{.wrist = {ankle + Vec{-5, -15}, 1.25F, 0.2F}, .spread = 0.8F, .curl = -0.6F};
    draw_arm(canvas, ankle + Vec{60, -150}, ankle + Vec{22, -84}, {claw.wrist.at, 2.6F}, kAgainstSnow);
    draw_claw(canvas, claw, kAgainstSnow);
}

// The trail comes up to the door. Its head only fits the doorway sideways.
Hunter draw_doorstep(Frame& frame, Sky sky, float now) {
    const Rect doorway = fine(kDoorway);
    const Canvas canvas = frame.glow().clipped(doorway);
    draw_bank(frame, sky, kDoorway, kTreelineRow + 4);
    canvas.shade({doorway.x, 158, doorway.w, 60}, [&](int x, int y) {
        const float near = progress(static_cast<float>(y), 158, 216);
        const float middle = static_cast<float>(doorway.x) + 34 * ease_out(near);
        const float off = (static_cast<float>(x) - middle) / mix(5, 13, near);
        return trail_color(x, y, off, noise(Vec{off * 4, near * 3}, 2));
    });
    const float peering = ease(progress(now, beat(Beats::kFireSinks), beat(Beats::kFireSinks) + 0.6F));
    const float lunge = ease_in(progress(now, beat(Beats::kEnd) - 0.42F, beat(Beats::kEnd) - 0.1F));
    return {.head = {doorway.centre() + Vec{mix(-70, -14, peering), 0}, mix(0.58F, 1.05F, lunge),
                     -kPi / 2 + 0.9F * lunge},
            .lit = 0.8F,
            .grin = 1,
            .gape = 0.06F + 0.8F * lunge,
            .rage = 1,
            .gore = 1};
}

void draw_aftermath(Frame& frame, const Sight& sight, float now) {
    // The boards have gone with the blow, so that nothing hides what passes.
    Percept percept = sight.percept;
    percept.window.boards = 0;
    const Sight bare = seeing(percept, sight);
    Stage stage = stage_of(bare);
    const float sunk = ease(progress(now, beat(Beats::kFireSinks), beat(Beats::kFireSinks) + 0.7F));
    stage.away = 0;
    stage.door_open = ease(progress(now, beat(Beats::kDoorDrifts), beat(Beats::kFireSinks) + 0.2F));
    stage.fire *= 1 - 0.85F * sunk;
    stage.flame_lean = -stage.door_open;

    draw_room_back(frame, bare, stage);
    draw_hauling(frame, percept.sky, now);
    const Hunter hunter =
        stage.door_open > 0 ? draw_doorstep(frame, percept.sky, now) : Hunter{.body = 0, .eyes = 0};
    const bool indoors = hunter.head.scale > 0.6F && hunter.body > 0;
    if (!indoors) draw_hunter(frame.glow().clipped(fine(kDoorway)), hunter);
    draw_indoors(frame, bare, stage);

    const float panned = ease(progress(now, beat(Beats::kHauledTo) - 0.1F, beat(Beats::kDoorDrifts) + 0.5F));
    const float zoom = mix(kWindowZoom, 1.45F, panned) +
                       1.1F * ease(progress(now, beat(Beats::kFireSinks), beat(Beats::kEnd) - 0.5F));
    const Vec door = kDoorway.centre() + Vec{0, 14 * (1 - sunk)};
    const Canvas in_view = shoot(frame, mix(kWindow.centre() + Vec{0, 3}, door, panned), zoom);
    if (indoors) draw_hunter(in_view, hunter);
    frame.add_light({kDoorway.centre(), 44, kGlare, 0.5F * sunk});
    frame.effects.bloom = 0.7F;
    frame.effects.fade = faded(kVoid, std::max(recoil(now - beat(Beats::kHauledFrom), 0.3F),
                                               progress(now, beat(Beats::kEnd) - 0.1F, beat(Beats::kEnd))));
}

}  // namespace

void draw_death_by_hunter(Frame& frame, const Sight& sight) {
    const float now = sight.moment.scene_seconds;
    if (now < beat(Beats::kScream)) {
        draw_gaping(frame, sight, now);
    } else if (now < beat(Beats::kHauledFrom)) {
        draw_rush(frame, sight, now);
    } else {
        draw_aftermath(frame, sight, now);
    }
}

}  // namespace firelight::view::horrors
