#include <algorithm>

#include "firelight/rules/death_beats.hpp"
#include "firelight/view/later/creatures/goblins.hpp"
#include "firelight/view/later/creatures/scenes.hpp"
#include "firelight/view/stagecraft/staging.hpp"

// They have been sitting there all along. They laugh, creep out, wait, and then come very fast.
namespace firelight::view::creatures {
namespace {

constexpr float kEyesWiden = beat(beats::Charge::kEyesWiden);
constexpr float kTitters = beat(beats::Charge::kTitters);
constexpr float kCreeps = beat(beats::Charge::kCreeps);
constexpr float kCharges = beat(beats::Charge::kCharges);
constexpr float kLeaps = beat(beats::Charge::kLeaps);
constexpr float kEnd = beat(beats::Charge::kEnd);

constexpr float kWaits = kCharges - 0.45F;
constexpr Vec kEyeLevel{160, 112};

// Where each ends up, from the player's eyes: the first in the middle, and one to either side.
struct Attack {
    float across;
    float size;
    float late;  // seconds
};
constexpr std::array kAttacks{Attack{0, 6.6F, 0}, Attack{-56, 4.6F, -0.1F}, Attack{56, 4.8F, -0.05F}};

struct Charger {
    Vec seat;
    Attack attack;
};

using Pack = FixedList<Charger, kMostGoblins>;

// In the order that they are drawn. None crosses another's path, and the one in the middle comes last.
Pack pack_of(Percept percept, bool alone) {
    const int count = alone ? 1 : kMostGoblins;
    while (percept.goblins.size() < count)
        percept.goblins.push_back({.corner = static_cast<Corner>(percept.goblins.size())});
    Pack pack;
    if (alone) {
        pack.push_back({seat_of(percept, 0), kAttacks[0]});
        return pack;
    }
    std::array seats{seat_of(percept, 0), seat_of(percept, 1), seat_of(percept, 2)};
    std::ranges::sort(seats, {}, &Vec::x);
    pack.push_back({seats[0], kAttacks[1]});
    pack.push_back({seats[2], kAttacks[2]});
    pack.push_back({seats[1], kAttacks[0]});
    return pack;
}

Goblin goblin_at(const Charger& charger, int seed, float now) {
    const Attack& attack = charger.attack;
    const float crept = in_jerks(progress(now + 2 * attack.late, kCreeps, kWaits), 3);
    const float run = progress(now, kCharges + attack.late, kLeaps);
    const float charged = run * run;
    const float leapt = ease_out(progress(now, kLeaps + attack.late, kLeaps + 0.26F));
    const float fed = ease_in(progress(now, kLeaps + 0.3F, kEnd));
    const float giggle =
        progress(now, kTitters, kTitters + 0.1F) * (1 - progress(now, kCreeps - 0.25F, kCreeps));
    const float side = charger.seat.x < kEyeLevel.x ? -1 : 1;

    Goblin goblin{
        .size = mix(mix(1.5F + 0.5F * crept, 3.1F, charged), attack.size, leapt) * (1 + 0.8F * fed),
        .stance = leapt > 0       ? Stance::Leap
                  : now < kCreeps ? Stance::Crouch
                                  : Stance::Prowl,
        .strides = 1.5F * crept + 4 * run + 0.1F,
        .leftward = attack.across > 0,
        .turn = leapt * (attack.across / -170 + 0.06F * wobble(now * 22, seed)),
        .tilt = side * (0.45F * overshoot(progress(now, kEyesWiden + 0.5F, kEyesWiden + 0.7F)) * (1 - crept) -
                        0.6F * overshoot(progress(now, kWaits + 0.1F, kWaits + 0.25F)) * (1 - run)),
        .bob = 1.3F * giggle * wave(now + attack.late, 7),
        .shrieks = run > 0.3F || (giggle > 0.5F && fraction((now + attack.late) * 3.5F) < 0.5F),
        .shade = {.light = 0.1F + 0.16F * progress(now, kEyesWiden, kTitters) +
                           0.24F * progress(now, kTitters, kTitters + 0.3F) + 0.15F * crept +
                           0.05F * attack.size * charged,
                  .eyes = mix(0.55F, 1.0F, progress(now, kEyesWiden, kEyesWiden + 0.15F))}};
    // Clear of the picture's edge, so that the camera can find it.
    const Vec seat = charger.seat - Vec{side * 9 * ease(progress(now, 0, kEyesWiden)), 0};
    const Vec lurks = mix(seat, {kEyeLevel.x + attack.across * 1.3F, 140}, 0.5F * crept);
    const Vec feet = mix(lurks, {kEyeLevel.x + attack.across * 0.8F, 160}, ease(run));
    const Vec face = kEyeLevel + Vec{attack.across, -9 - std::abs(attack.across) / 8 - 26 * fed};
    goblin.feet = mix(feet, face - neck_of(goblin), leapt);
    return goblin;
}

// A look at each in turn, then at all of them, then at what is coming.
void aim_at(Frame& frame, const Pack& pack, float now) {
    Vec low{kRoom.w, kRoom.h};
    Vec high{};
    for (int index = 0; index < pack.size(); ++index) {
        const Vec feet = goblin_at(pack[index], index, std::min(now, kCharges)).feet;
        low = {std::min(low.x, feet.x), std::min(low.y, feet.y)};
        high = {std::max(high.x, feet.x), std::max(high.y, feet.y)};
    }
    Vec focus = mix(low, high, 0.5F) - Vec{0, 18};
    float zoom =
        std::min(kRoom.w / (high.x - low.x + 70), mix(3.2F, 2.2F, ease(progress(now, kCreeps, kWaits))));
    if (pack.size() == 1) {
        const float found = ease(progress(now, 0, kTitters - 0.3F));
        focus = mix(kRoom.centre(), focus, ease_out(found));
        zoom = mix(1.0F, zoom, found);
    } else if (now >= kEyesWiden && now < kCreeps - 0.3F) {
        const float looks = progress(now, kEyesWiden, kCreeps - 0.3F) * kMostGoblins;
        focus = pack[whole(looks) % kMostGoblins].seat - Vec{0, 16};
        zoom = 2.8F + 0.2F * looks;
    } else if (now < kEyesWiden) {
        zoom = 1;
    }
    const float charged = ease(progress(now, kCharges, kLeaps));
    aim(frame,
        mix(focus, kEyeLevel + Vec{0, 14 * (1 - ease_out(progress(now, kLeaps - 0.05F, kLeaps + 0.2F)))},
            charged),
        mix(zoom, 2.0F, charged));
    shake(frame, 2 * charged + 6 * recoil(now - kLeaps - 0.15F, 0.7F), now);
}

}  // namespace

void draw_charge_scene(Frame& frame, const Sight& sight, bool alone, float now) {
    Stage stage = stage_of(sight);
    stage.fire *= 1 - 0.7F * ease(progress(now, kTitters, kCharges));
    stage.away = 0;
    draw_backdrop(frame, sight, stage);
    draw_indoors(frame, sight, stage);

    const Pack pack = pack_of(sight.percept, alone);
    aim_at(frame, pack, now);
    const Canvas glow = glow_in_shot(frame);
    const bool leaping = now > kLeaps;
    for (int index = 0; leaping && index < pack.size(); ++index)
        draw_goblin_body(glow, goblin_at(pack[index], index, now));
    for (int index = 0; index < pack.size(); ++index) {
        const Goblin goblin = goblin_at(pack[index], index, now);
        // Enough of the moon on the boards behind it to give it a shape.
        frame.add_light({goblin.feet - Vec{0, 16}, 46, rgb(0x6f9cff),
                         (alone ? 0.9F : 0.45F) * progress(now, 0, kTitters)});
        if (leaping) {
            draw_goblin_head(glow, goblin.feet + neck_of(goblin), goblin);
        } else {
            draw_goblin(glow, goblin);
        }
        if (now < kCharges) draw_eyeshine(glow, goblin, 0.6F * recoil(now - kEyesWiden, 2.5F));
    }
    frame.effects.bloom = 0.6F;
    darken_edges(frame, 0.25F + 1.75F * ease_in(progress(now, kLeaps + 0.25F, kEnd)));
}

}  // namespace firelight::view::creatures
