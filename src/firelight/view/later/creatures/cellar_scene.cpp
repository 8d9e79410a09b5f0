#include <algorithm>

#include "firelight/rules/death_beats.hpp"
#include "firelight/view/later/creatures/debris.hpp"
#include "firelight/view/later/creatures/grub.hpp"
#include "firelight/view/later/creatures/lid.hpp"
#include "firelight/view/later/creatures/scenes.hpp"
#include "firelight/view/room/room.hpp"
#include "firelight/view/stagecraft/staging.hpp"

// The lid goes, and for a while there is only the hole. It climbs out hand by hand, and takes you back with
// it.
namespace firelight::view::creatures {
namespace {

constexpr float kLidFlung = beat(beats::Cellar::kLidFlung);
constexpr auto kHandfalls = beats::Cellar::kHandfalls;
constexpr float kSeizes = beat(beats::Cellar::kSeizes);
constexpr float kDrags = beat(beats::Cellar::kDrags);
constexpr float kLidShuts = beat(beats::Cellar::kLidShuts);
constexpr float kEnd = beat(beats::Cellar::kEnd);

constexpr float kRises = beat(kHandfalls.back());
constexpr float kBelow = kDrags + 0.35F;
constexpr Vec kWatched = kHatchMouth + Vec{0, -6};
constexpr Color kCellarLight = rgb(0x9fd8d4);

constexpr std::array kRoofLight{kOak, kPine, kSap, kFlame};

struct Handfall {
    Vec at;  // from the hatch's mouth
    float size;
    float elbow;  // how high it stands
};

constexpr std::array kFalls{Handfall{{34, 4}, 1.1F, 30}, Handfall{{-38, 6}, 1.2F, 34},
                            Handfall{{60, 15}, 1.9F, 46}, Handfall{{-62, 16}, 2.0F, 48}};

void draw_arms(const Canvas& glow, float now) {
    const Palette skin = shaded(kGrubPalette, {.light = 0.85F});
    for (std::size_t arm = 0; arm < kFalls.size(); ++arm) {
        const Handfall& fall = kFalls[arm];
        const float lands = beat(kHandfalls[arm]);
        const float rising = arm == 0 ? 0.75F : 0.4F;
        if (now < lands - rising) continue;
        // It rises straight out of the hole, hangs there, and comes down hard.
        const float up = ease_out(progress(now, lands - rising, lands - 0.12F));
        const float down = ease_in(progress(now, lands - 0.14F, lands));
        const float side = fall.at.x < 0 ? -1 : 1;
        const Vec shoulder = kHatchMouth + Vec{side * (4 + 4 * fall.size), -2};
        const Vec aloft = shoulder + Vec{side * 6 * up, 14 - (fall.elbow + 4) * up};
        const Vec strain{0, 1.5F * wobble(now * 3, static_cast<int>(arm))};
        draw_long_arm(down > 0 ? glow : above_rim(glow),
                      {.shoulder = shoulder + Vec{0, 16 * (1 - up)},
                       .wrist = mix(aloft, kHatchMouth + fall.at, down),
                       .bow = mix(Vec{side * 4 * up, 0}, Vec{side * 3, -fall.elbow} + strain, down),
                       .size = mix(1.0F, fall.size, down),
                       .curl = 0.15F + 0.12F * wobble(now * 7, static_cast<int>(arm)),
                       .toward = rotated({0, -1}, side * 2.6F * down)},
                      skin);
        const Vec palm = kHatchMouth + fall.at + Vec{0, 7};
        draw_burst(glow, {.from = box_around(palm - Vec{8, 2}, palm + Vec{8, 2}), .speed = {34, 16}},
                   now - lands);
    }
}

void draw_head(const Canvas& glow, float now) {
    const float peering = ease(progress(now, beat(kHandfalls[1]), kRises));
    const float risen = ease_out(progress(now, kRises, kRises + 0.4F));
    const float lunged = ease_out(progress(now, kSeizes - 0.1F, kSeizes + 0.1F));
    draw_grub(lunged > 0 ? glow : above_rim(glow),
              {.at = kHatchMouth + Vec{0, 10 - 19 * peering - 11 * risen},
               .size = 1.35F + 0.6F * risen + 0.7F * lunged,
               .turn = 0.3F * in_jerks(progress(now, kRises + 0.3F, kSeizes), 2) * (1 - lunged) +
                       0.05F * lunged * wobble(now * 25),
               .gapes = lunged > 0,
               .shade = {.light = 0.3F * peering + 0.65F * risen}});
}

// Two more hands, from either side of your head.
void draw_seizing(Frame& frame, const Canvas& glow, float now) {
    const float closed = overshoot(progress(now, kSeizes - 0.08F, kSeizes + 0.14F));
    if (now < kSeizes - 0.08F) return;
    const float squeeze = 16 * progress(now, kSeizes, kBelow);
    for (const float side : {-1.0F, 1.0F}) {
        const Vec on_screen{160 + side * (mix(270, 168, closed) - squeeze), 128};
        draw_palm(glow, under(frame, on_screen), 2.5F / frame.effects.camera.zoom, -side * 0.95F,
                  {.light = 0.6F});
    }
}

void aim_at(Frame& frame, bool away, float now) {
    const float found = ease(progress(now, away ? 0.25F : 0, kLidFlung));
    const Vec first = away ? kDoorway.centre() + Vec{0, 6} : kRoom.centre();
    const float backed = ease(progress(now, beat(kHandfalls[1]), kRises));
    const float dragged = ease_in(progress(now, kDrags - 0.1F, kBelow));
    const float zoom = mix(away ? 2.0F : 1.0F, 2.3F, found) +
                       0.5F * progress(now, kLidFlung, beat(kHandfalls[1])) - 0.8F * backed;
    aim(frame, mix(first, kWatched, found) + Vec{0, 2 * dragged}, zoom + 7 * dragged);
    frame.effects.camera.tilt = 0.5F * dragged;
    shake(frame, 6 * recoil(now - kLidFlung, 0.5F) + 6 * recoil(now - kSeizes, 0.8F), now);
    for (const double fall : kHandfalls) shake(frame, 3 * recoil(now - beat(fall), 0.22F), now);
}

void draw_above(Frame& frame, const Sight& sight, bool away, float now) {
    const bool flung = now >= kLidFlung;
    Percept percept = sight.percept;
    // At home you watch it strain at the lid. Coming back, you find the room as you left it.
    percept.hatch = {flung || away ? HatchPhase::Idle : HatchPhase::Lift,
                     {.left = 1, .length = core::to_ticks(3)}};
    percept.trip = {};
    const Sight room = seeing(percept, sight);
    Stage stage = stage_of(sight);
    const float blown = ease_out(progress(now, kLidFlung, kLidFlung + 0.6F));
    stage.fire = mix(stage.fire, std::min(stage.fire, 0.6F), blown);
    stage.flame_lean = -blown;
    stage.away = away ? 1 - blown : 0;
    stage.door_open = away ? 1 - ease_in(progress(now, kLidFlung - 0.25F, kLidFlung)) : 0;

    draw_backdrop(frame, room, stage);
    draw_furnishings(frame, room, stage);
    aim_at(frame, away, now);
    if (flung) draw_flung_lid(frame, now - kLidFlung);
    draw_room_front(frame, room, stage);
    if (!flung) return;
    draw_hole(frame);
    frame.add_light({kWatched, 52, kCellarLight, blown * (0.7F + 0.3F * progress(now, 2, kRises))});
    const Canvas glow = glow_in_shot(frame);
    if (now < kSeizes - 0.1F) draw_head(glow, now);
    draw_arms(glow, now);
    // Whatever is still down the hole is lost in its dark.
    const Rect depths = fine(Rect{kHatch.x, kHatch.y + 3, kHatch.w, kHatch.h - 3});
    for (int row = 0; row < depths.h; ++row)
        glow.fill({depths.x, depths.y + row, depths.w, 1}, faded(kVoid, static_cast<float>(row) / 14));
    if (now >= kSeizes - 0.1F) draw_head(glow, now);
    draw_seizing(frame, glow, now);
    frame.effects.fade = faded(kVoid, progress(now, kBelow - 0.15F, kBelow));
}

// Looking up the shaft at the hatch, which is farther off every moment.
void draw_shaft(const Canvas& canvas, Vec mouth, float half, float open, float now) {
    canvas.shade(canvas.area(), [&](int x, int y) {
        const Vec out = Vec{x, y} - mouth;
        const float ring = std::max(std::abs(out.x), std::abs(out.y) * 1.3F) / half;
        if (ring < 1) {
            if (out.y * 1.3F / half < 1 - 2 * open) {
                const bool chink = y % 4 == 0 && noise(out.x / 4, y) > 0.35F;
                return chink ? (x % 3 == 0 ? kCoal : kBlood) : kVoid;
            }
            const bool rafter = fraction((out.x + 0.3F * out.y) / half * 1.2F + 0.3F) < 0.25F;
            return rafter ? kWood : tone(kRoofLight, 1.4F + 2 * out.y / half + dither(x, y));
        }
        const float depth = 9 / ring + now * 7;
        const float along = (std::abs(out.x) > std::abs(out.y) * 1.3F ? out.y : out.x) / (ring * half);
        const bool ladder = out.y * 1.3F > std::abs(out.x) && std::abs(along) < 0.3F &&
                            (std::abs(along) > 0.24F || fraction(depth * 1.5F) < 0.22F);
        if (ladder) return open > 0.3F ? tone(kWoodRamp, open * 11 / (1 + 0.6F * ring)) : kVoid;
        const int course = whole(depth + 0.25F * noise(along * 9));
        const float across = along * 3 + scatter(course);
        const float stone = fraction(depth) < 0.2F || fraction(across) < 0.1F
                                ? 0.3F
                                : 0.6F + 0.5F * scatter(course, whole(across));
        const float light =
            open * 6 * stone / (0.8F + 0.55F * ring) + 0.35F * dither(x, y) + 0.3F * scatter(x, y);
        return light < 0.7F ? kVoid : tone(kWoodRamp, light - 0.7F);
    });
}

void draw_below(Frame& frame, float now) {
    const float fallen = ease_out(progress(now, kBelow, kLidShuts + 0.3F));
    const float open = 1 - ease_in(progress(now, kLidShuts - 0.22F, kLidShuts));
    aim(frame, kRoom.centre(), 2);
    shake(frame, 3 * open + 5 * recoil(now - kLidShuts, 0.3F), now);
    draw_shaft(frame.lit(Mark::SelfLit).clipped(in_shot(frame)), kRoom.centre() + Vec{-30, -14},
               mix(30, 9, fallen), open, now);
    const float leaned = ease_out(progress(now, kBelow + 0.1F, kLidShuts - 0.15F));
    const float closing = ease_in(progress(now, kLidShuts + 0.15F, kEnd));
    const Canvas glow = glow_in_shot(frame);
    const Palette skin = shaded(kGrubPalette, {.light = 0.06F + 0.4F * open});
    // It hangs from the walls, and one arm goes back up for the lid.
    const Vec body = kRoom.centre() + Vec{mix(130, 44, leaned), 10};
    draw_long_arm(glow,
                  {.shoulder = body,
                   .wrist = body + Vec{-64, -42} * leaned,
                   .bow = {4, -26},
                   .size = 1.2F,
                   .curl = 1 - open},
                  skin);
    draw_long_arm(glow,
                  {.shoulder = body,
                   .wrist = body + Vec{-84, 22} * leaned,
                   .bow = {-6, 18},
                   .size = 2.2F,
                   .curl = 0.2F},
                  skin);
    draw_grub(glow, {.at = kRoom.centre() + Vec{mix(130, 34, leaned) - 34 * closing, -4},
                     .size = 4 + 3 * closing,
                     .turn = mix(-0.9F, -0.3F, leaned) * (1 - closing),
                     .gapes = now > kLidShuts,
                     .shade = {.light = 0.12F + 0.55F * open}});
    frame.effects.fade =
        faded(kVoid, std::max(recoil(now - kBelow, 0.15F), progress(now, kEnd - 0.15F, kEnd)));
}

}  // namespace

void draw_cellar_scene(Frame& frame, const Sight& sight, bool away, float now) {
    if (now < kBelow) {
        draw_above(frame, sight, away, now);
    } else {
        draw_below(frame, now);
    }
    frame.effects.bloom = 0.4F;
    darken_edges(frame, 0.5F * progress(now, 0, kLidFlung));
}

}  // namespace firelight::view::creatures
