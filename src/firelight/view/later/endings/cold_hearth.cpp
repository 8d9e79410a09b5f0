#include "firelight/rules/ending_beats.hpp"
#include "firelight/view/later/endings/air.hpp"
#include "firelight/view/later/endings/beasts.hpp"
#include "firelight/view/later/endings/films.hpp"
#include "firelight/view/later/endings/landscape.hpp"
#include "firelight/view/later/endings/moods.hpp"
#include "firelight/view/later/endings/sets.hpp"
#include "firelight/view/people/figures.hpp"
#include "firelight/view/room/flame.hpp"
#include "firelight/view/room/room.hpp"

namespace firelight::view::endings {
namespace {

using Beats = beats::ColdHearth;

void shoot_room(const Take& take) {
    const Percept percept = emptied(take.sight.percept);
    const Sight sight = seeing(percept, take.sight);
    const float died = ease(take.between(0.6, Beats::kFireDies));
    const Stage stage{.fire = 2.2F * (1 - died), .daylight = 0.75F};
    draw_empty_room(take.frame, sight, stage);
    take.frame.add_light({kStrangerSeat + Vec{0, -4}, 34, kSnow, 1.3F});
    // Who might have sat there goes with the fire.
    const Figure her = seated_stranger();
    take.canvas()
        .faded(0.5F * arch(take.between(0.3, Beats::kFireDies + 1.6)))
        .blit(her.sprite, kStrangerSeat - her.feet, {.tint = faded(kSnow, 0.35F)});
    draw_smoke(take.canvas(), kFire + Vec{0, -4}, 0.8F * died, take.seconds);
    take.frame.effects.cast = faded(rgb(0xb4d0ff), mix(0.2F, 0.85F, died));
    const float push = ease(take.between(0, Beats::kShotTracks));
    aim(take.frame, mix(Vec{160, 100}, Vec{182, 124}, push), mix(1.2F, 2.4F, push));
}

// They fill from the far end, so that the last to go is at your feet.
void draw_tracks(const Canvas& canvas, float buried) {
    constexpr int kSteps = 15;
    for (int step = 0; step < kSteps; ++step) {
        const float out = (static_cast<float>(step) + 1) / kSteps;
        const float size = mix(1.0F, 0.14F, out * (2 - out));
        const Vec at = on_the_path(out) + Vec{(step % 2 == 0 ? -9 : 9) * size, 0};
        const Canvas print = canvas.dithered(progress(buried, 1.0F - 0.6F * out, 0.6F - 0.6F * out));
        const auto sole = [&](Vec by, float grown, float tone) {
            print.limb(at + by + Vec{1.5F * size, -3 * size}, at + by + Vec{0, 2 * size}, 3.6F * size + grown,
                       2.4F * size + grown, kColdMorning[stuff::kGround(tone)]);
        };
        sole({0, 1}, 0.8F, 7);
        sole({}, 0.3F, 2);
        sole({0, 1.5F * size}, -0.5F * size, 3);
    }
}

Dye whitened(float share) {
    const Dye blind = kColdMorning.with(stuff::kSky, {0x7890a8, 0xa8bccc})
                          .with(stuff::kCloud, {0x7088a0, 0x9cb0c4})
                          .with(stuff::kPeak, {0x94a8bc, 0xa8bccc})
                          .with(stuff::kTree, {0x303e5a, 0x94a8c0})
                          .with(stuff::kGround, {0x4b6286, 0x9cb4cc, 0xd7e5ee});
    return kColdMorning.toward(blind, share);
}

void shoot_tracks(const Take& take) {
    const float through = take.between(Beats::kShotTracks, Beats::kShotTrees);
    const float snowing = take.over(Beats::kSnowReturns, 2.4);
    const Grade grade(whitened(0.3F + 0.6F * snowing));
    draw_sky(take, grade);
    draw_land(take, grade);
    draw_tracks(take.canvas(), take.between(Beats::kSnowReturns + 0.4, Beats::kBuried));
    draw_snow(take, snowing, {-26, 24});
    draw_doorway(take, Grade(kColdMorning.with(stuff::kTimber, {0x06050b, 0x0c0a14, 0x181828, 0x303850})),
                 70 + nearest(14 * through));
    aim(take.frame, {160, 130}, mix(1.02F, 1.3F, ease(through)));
}

void shoot_trees(const Take& take) {
    const float through = take.between(Beats::kShotTrees, Beats::kShotClearing);
    const float pan = mix(-14, 14, through);
    const float awake = take.over(Beats::kEyesOpen, 1.8);
    const Grade grade(kColdMorning.toward(kBeforeDawn.with(stuff::kSky, {0x0e0e24, 0x2d3a5c, 0x60789a}),
                                          0.7F * ease(through)));
    draw_deep_wood(take, grade, pan);
    draw_watching(take, {.box = {whole(pan * 0.4F), 120, 320, 14}, .pairs = 13, .awake = awake, .scale = 1});
    draw_wood_floor(take, grade, pan);
    draw_standing_woman(take, {mix(146, 182, ease(take.over(Beats::kEyesOpen, 2.4))) + pan, 146}, 0.55F, 0);
    draw_near_wood(take, grade, pan);
    draw_snow(take, 0.9F, {-26, 24});
    aim(take.frame, {170, 100}, mix(1.02F, 1.18F, through));
}

// They come over the ridge one by one, and drum on the snow, as on the title screen.
void draw_fingers(const Take& take, float crept) {
    for (int finger = 0; finger < 4; ++finger) {
        const auto across = static_cast<float>(finger);
        const float out = ease(progress(crept, across * 0.12F, 0.6F + across * 0.12F));
        if (out <= 0) continue;
        const float lift = 3 * arch(progress(fraction(take.seconds / 3) - across * 0.05F, 0, 0.16F));
        const Vec root{213 + across * 7, 96 - across * 0.7F};
        const Vec knuckle = root + Vec{3 + across, -5 - lift} * out;
        const Vec joint = knuckle + Vec{5 + across, 14} * out;
        const Canvas canvas = take.canvas();
        canvas.limb(root, knuckle, 1.8F, 2.2F, kInk);
        canvas.limb(knuckle, joint, 1.8F, 1.5F, kInk);
        canvas.limb(joint, joint + Vec{1 + across, 14} * out, 1.6F, 0.3F, kVoid);
    }
}

void shoot_clearing(const Take& take) {
    const float settled = ease(take.between(Beats::kShotClearing, Beats::kEnd - 2));
    const float risen = ease(take.between(Beats::kShotClearing + 0.6, Beats::kHunterWakes + 1.2));
    const Vec pan{-14, 8};
    const Grade grade(kColdMorning);
    draw_sky(take, grade, pan);
    draw_clouds(take, grade, pan);
    draw_peaks(take, grade, pan);
    const StandingHunter hunter{.head = {206, mix(132, 66, risen)},
                                .scale = 1.6F,
                                .turn = -0.12F * ease(take.over(Beats::kHunterWakes + 1, 1.6)),
                                .lit = 0.3F,
                                .eyes = 0.8F * ease(take.over(Beats::kHunterWakes, 0.5)),
                                .grin = 0.92F * ease(take.over(Beats::kHunterWakes + 0.6, 2.4))};
    draw_hunter_body(take, hunter);
    draw_distant_hunter_head(take, hunter);
    for (int row = 0; row < 132; ++row) {
        const auto down = static_cast<float>(row);
        take.canvas().fill({0, row, kRoom.w, 1},
                           faded(rgb(0x4b6286), 0.34F + 0.5F * ease(progress(down, 70, 128))));
    }
    draw_treeline(take, treeline_plate(), grade, pan);
    draw_watching(take, {.box = {20, 120, 150, 9}, .pairs = 9, .scale = 0.45F});
    draw_field(take, grade, pan);
    draw_cabin(take, grade, 0, pan + Vec{-14, 4});
    draw_fingers(take, take.over(Beats::kHunterWakes + 0.8, 1.8));
    draw_near_firs(take, grade, {0, 8});
    draw_snow(take, 1, {-26, 24});
    aim(take.frame, {206, mix(124, 90, risen)}, mix(1.9F, 1, settled));
}

}  // namespace

void play_cold_hearth(const Take& take) {
    if (take.before(Beats::kShotTracks)) return shoot_room(take);

    if (take.before(Beats::kShotTrees)) return shoot_tracks(take);
    if (take.before(Beats::kShotClearing)) return shoot_trees(take);
    shoot_clearing(take);
}

}  // namespace firelight::view::endings
