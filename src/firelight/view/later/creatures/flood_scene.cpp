#include <algorithm>

#include "firelight/rules/death_beats.hpp"
#include "firelight/view/later/creatures/debris.hpp"
#include "firelight/view/later/creatures/goblin.hpp"
#include "firelight/view/later/creatures/lid.hpp"
#include "firelight/view/later/creatures/scenes.hpp"
#include "firelight/view/later/creatures/swarm.hpp"
#include "firelight/view/stagecraft/staging.hpp"

// One looks in. The rest come after it, cover the room and put the fire out. Only then do they notice you.
namespace firelight::view::creatures {
namespace {

constexpr float kFirstLooksIn = beat(beats::Flood::kFirstLooksIn);
constexpr float kPour = beat(beats::Flood::kPour);
constexpr float kFireSmothered = beat(beats::Flood::kFireSmothered);
constexpr float kAllTurn = beat(beats::Flood::kAllTurn);
constexpr float kLeap = beat(beats::Flood::kLeap);
constexpr float kEnd = beat(beats::Flood::kEnd);

constexpr int kOnWalls = 24;
constexpr int kOnFloor = 25;
constexpr std::array kHeaps{kStrangerSeat + Vec{1, -14}, kStrangerSeat + Vec{-6, 0}, kFire + Vec{-14, 1},
                            kFire + Vec{-2, -3},         kFire + Vec{12, 2},         kFire + Vec{0, 8}};
constexpr int kFlood = kOnWalls + kOnFloor + static_cast<int>(kHeaps.size());
constexpr Color kBloodDark = rgb(0x14040a);
constexpr Vec kEyeLevel{160, 104};

// Where those that leap end up, from the player's eyes, and how large.
struct Leaper {
    Vec at;
    float size;
};
constexpr std::array kLeapers{Leaper{{-58, -26}, 3.2F}, Leaper{{60, -28}, 3.3F}, Leaper{{-52, 16}, 4.0F},
                              Leaper{{54, 14}, 4.2F}, Leaper{{0, -8}, 5.6F}};

Rect opening_of(Way way) {
    switch (way) {
        case Way::Door: return {kDoorway.x, kDoorway.y, kDoorway.w - 7, kDoorway.h};
        case Way::Window: return kWindow;
        case Way::Cabinet: return kCabinet.grown(-2);
        default: return kHatch;
    }
}

Vec mouth_of(Way way) { return {opening_of(way).centre().x, opening_of(way).bottom()}; }

// Far to near: the walls, the floor in three ranks, and last those that heap themselves on her seat and the
// fire.
Vec perch_of(int index) {
    const Vec jitter{wobble(0, index), wobble(1, index)};
    if (index < kOnWalls) {
        const int rank = index / 8;
        return Vec{18 + index % 8 * 38 + rank % 2 * 18, 46 + rank * 27} + Vec{15 * jitter.x, 13 * jitter.y};
    }
    if (const int seat = index - kOnWalls; seat < kOnFloor) {
        const int rank = seat / 9;
        return Vec{14 + seat % 9 * 35 + rank % 2 * 16, 120 + rank * 25} + Vec{13 * jitter.x, 9 * jitter.y};
    }
    return kHeaps[static_cast<std::size_t>(index - kOnWalls - kOnFloor)];
}

float light_of(float now) {
    return mix(0.85F, 0.2F, progress(now, kFireSmothered - 0.3F, kFireSmothered + 0.1F)) +
           0.25F * progress(now, kAllTurn, kLeap);
}

void draw_one_of_many(const Canvas& glow, int index, Vec mouth, float now) {
    const bool smothers = index >= kOnWalls + kOnFloor;
    const Vec perch = perch_of(index);
    const float takes = 0.45F + length(perch - mouth) / 330;
    const float arrives = smothers ? kFireSmothered - 0.25F * scatter(index, 3)
                                   : mix(kPour + takes, kFireSmothered + 0.2F, scatter(index, 3));
    if (now < arrives - takes) return;
    const float share = progress(now, arrives - takes, arrives);
    const bool on_wall = index < kOnWalls;
    const float nearness = perch.y > 158 ? 1 : 0;
    const float turned = progress(now, kAllTurn + 0.1F * scatter(index, 5), kAllTurn + 0.2F);
    Goblin goblin{
        .feet = mix(mouth, perch, share) - Vec{0, 16 * arch(progress(share, 0, 0.4F))},
        .size = 1 + 0.5F * nearness * share,
        .stance = Stance::Run,
        .strides = std::min(now, arrives) * 5 + scatter(index, 6),
        .leftward = perch.x < mouth.x,
        .shade = {.light = light_of(now) * mix(0.65F, 1.0F, scatter(index, 7)), .dark = kBloodDark}};
    if (share < 0.25F || (smothers && share > 0.7F && share < 1)) {
        goblin.stance = Stance::Leap;
        goblin.shrieks = true;
    } else if (on_wall && share > 0.6F) {
        goblin.stance = Stance::Climb;
    } else if (share >= 1) {
        goblin.stance = index % 2 == 0 ? Stance::Crouch : Stance::Prowl;
    }
    // With the fire out, the eyes go too, until they all open on you.
    goblin.shade.eyes = std::max(turned, 1 - progress(now, kFireSmothered - 0.1F, kFireSmothered + 0.2F));
    if (index % 3 == 0) goblin.tilt = 0.6F * wobble(2, index) * turned;
    goblin.shrieks = goblin.shrieks || now > kLeap - 0.2F * scatter(index, 8);
    draw_goblin(glow, goblin);
    if (turned > 0 && now < kLeap) draw_eyeshine(glow, goblin, 0.6F * turned);
}

void draw_leapers(const Canvas& glow, float now) {
    float start = kLeap - 0.1F;
    for (const Leaper& leaper : kLeapers) {
        const float flown = ease_out(progress(now, start, start + 0.34F));
        start += 0.05F;
        if (flown <= 0) continue;
        Goblin goblin{
            .size = mix(1.5F, leaper.size, flown) * (1 + 0.4F * ease_in(progress(now, kLeap, kEnd))),
            .stance = Stance::Leap,
            .leftward = leaper.at.x > 0,
            .turn = leaper.at.x / -160 + 0.07F * wobble(now * 20, whole(leaper.at.x)),
            .shrieks = true,
            .shade = {.light = mix(0.4F, leaper.size / 6, flown), .dark = kBloodDark}};
        const Vec head = kEyeLevel + leaper.at + Vec{0, 30 * (1 - flown)};
        goblin.feet = head - neck_of(goblin);
        if (flown < 0.8F) {
            draw_goblin(glow, goblin);
        } else {
            draw_goblin_head(glow, head, goblin);
        }
    }
}

void draw_first(const Canvas& glow, Way way, float now) {
    const Rect opening = opening_of(way);
    const float peered = ease(progress(now, kFirstLooksIn, kFirstLooksIn + 0.45F));
    Goblin goblin{
        .feet = mouth_of(way) + Vec{0, 5 * peered - 3},
        .size = 1.5F,
        .stance = Stance::Prowl,
        .strides = 1.4F * peered,
        .tilt = 0.45F * overshoot(progress(now, kPour - 0.65F, kPour - 0.5F)),
        .shrieks = now > kPour - 0.2F,
        .shade = {.light = 0.85F * peered, .dark = kBloodDark, .eyes = progress(now, 0.2F, kFirstLooksIn)}};
    if (way == Way::Door || way == Way::Cabinet) {
        if (now > kFirstLooksIn / 2) draw_goblin(glow, goblin);
        return;
    }
    const Canvas over_sill = glow.clipped(fine(Rect{0, 0, kRoom.w, opening.bottom()}));
    draw_goblin_head(over_sill, mouth_of(way) + Vec{0, 13 - 24 * peered}, goblin);
    for (const float side : {-1.0F, 1.0F})
        draw_fingers(glow, kGoblinPalette, mouth_of(way) + Vec{side * 9, -1},
                     progress(now, 0.15F, kFirstLooksIn));
}

void draw_opening(Frame& frame, Way way, float now) {
    const Rect opening = opening_of(way);
    if (way == Way::Hatch) {
        draw_flung_lid(frame, now);
        draw_hole(frame);
    }
    frame.glow().fill(fine(opening), faded(kBloodDark, (way == Way::Hatch ? 0.3F : 0.9F) *
                                                           progress(now, 0.1F, kFirstLooksIn)));
    if (now < kPour) {
        // The eyes behind the first, opening pair by pair.
        for (int pair = 0; pair < opening.w * opening.h / 90; ++pair) {
            const Rect within = opening.grown(-3);
            const Vec at = within.corner() + Vec{scatter(pair, 1) * static_cast<float>(within.w),
                                                 scatter(pair, 2) * static_cast<float>(within.h)};
            const float opens = mix(kPour - 0.6F, kPour - 0.15F, scatter(pair, 3));
            draw_glints(frame.glow(), at, 0.8F * progress(now, opens, opens + 0.1F));
        }
    } else if (now < kFireSmothered) {
        draw_press_of_faces(frame, opening, 1 - progress(now, kFireSmothered - 0.6F, kFireSmothered),
                            now * 4);
    }
    draw_burst(frame.glow(), {.from = opening, .speed = {70, 40}, .motes = 60, .color = kPine}, now - kPour);
}

}  // namespace

void draw_flood_scene(Frame& frame, const Sight& sight, Way way, float now) {
    Percept percept = sight.percept;
    percept.sky = Sky::BloodMoon;  // the rest fall silent and leave off prying
    percept.hatch = {};
    percept.open_ways = {};
    if (way == Way::Window) percept.window = {.glass_broken = true};
    if (now > kFireSmothered) {
        percept.door.lantern_lit = false;
        for (const Corner corner :
             {Corner::BackLeft, Corner::BackRight, Corner::FrontLeft, Corner::FrontRight}) {
            if (percept.torches[corner] == Torch::Lit) percept.torches[corner] = Torch::Out;
        }
    }
    if (way == Way::Cabinet) percept.gear[Gear::Plank] = false;
    if (way == Way::Hatch) percept.gear[Gear::Beam] = false;
    Sight room = seeing(percept, sight);
    if (way == Way::Cabinet) room.moment.cabinet_look = std::min(now, 1.0F);
    Stage stage = stage_of(sight);
    stage.fire *= 1 - progress(now, kFireSmothered - 0.3F, kFireSmothered);
    stage.away = 0;
    stage.door_open = way == Way::Door ? ease_out(progress(now, 0, kFirstLooksIn)) : 0;
    draw_backdrop(frame, room, stage);
    draw_indoors(frame, room, stage);
    frame.add_light(
        {kRoom.centre(), 150, rgb(0xff3020), 0.7F * progress(now, kFireSmothered - 0.3F, kAllTurn)});

    const float close =
        ease(progress(now, 0, kFirstLooksIn + 0.3F)) - ease(progress(now, kPour, kPour + 0.7F));
    const float pressed =
        0.12F * progress(now, kAllTurn, kLeap) + 0.88F * ease_out(progress(now, kLeap - 0.1F, kLeap + 0.2F));
    aim(frame, mix(mix(kRoom.centre(), mouth_of(way) - Vec{0, 16}, close), kEyeLevel, pressed),
        1 + 1.7F * close + pressed);
    shake(frame, 3 * arch(progress(now, kPour - 0.3F, kFireSmothered)) + 6 * recoil(now - kLeap, 1), now);

    draw_opening(frame, way, now);
    const Canvas glow = glow_in_shot(frame);
    if (now < kPour) draw_first(glow, way, now);
    const int seen = now < kLeap + 0.4F ? kFlood : kOnWalls;  // the leapers hide the floor
    for (int index = 0; index < seen; ++index) draw_one_of_many(glow, index, mouth_of(way), now);
    draw_burst(glow,
               {.from = box_around(kFire - Vec{12, 8}, kFire + Vec{12, 0}),
                .speed = {40, 60},
                .motes = 60,
                .color = kEmber},
               now - kFireSmothered + 0.15F);
    draw_leapers(glow, now);
    frame.effects.cast = faded(frame.effects.cast, 0.5F);
    frame.effects.bloom = 0.8F;
    darken_edges(frame, 0.3F + 1.7F * ease_in(progress(now, kLeap + 0.3F, kEnd)));
}

}  // namespace firelight::view::creatures
