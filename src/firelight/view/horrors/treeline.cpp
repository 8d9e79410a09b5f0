#include "firelight/view/horrors/treeline.hpp"

#include "firelight/view/horrors/art/art.hpp"
#include "firelight/view/room/outdoors.hpp"

namespace firelight::view::horrors {
namespace {

constexpr float kArrives = 1.4F;
constexpr float kLeaves = 1.6F;
constexpr float kSpearFlies = 0.14F;
constexpr float kSpearedFor = 1.7F;
constexpr Vec kCarcassAt{112, 142};

// It never blinks: whenever it is near, its eyes show.
Hunter watching(const Sight& sight) {
    const TreelineSeen& treeline = sight.percept.treeline;
    const float seconds = sight.moment.seconds;
    const float presence = hunter_presence(sight);
    const auto grin = static_cast<float>(treeline.grin / kMeterFull);
    Hunter hunter{.head = kInTheTrees,
                  .body = presence,
                  .lit = kHalfSeen + 0.25F * grin,
                  .gaze = sight.percept.outside() ? 0.7F : 0.5F * wobble(seconds * 0.4F, 3),
                  .grin = grin};
    hunter.head.at.y += std::round(0.7F * wave(seconds, 0.22F));
    if (treeline.eyes) {
        hunter.eyes = mix(0.3F, 1, overshoot(progress(sight.since(EventKind::Howl), 0, 0.6F)));
    } else {
        // The grin is the last of it to go, and stays where it can be read.
        const float gone = 1 - presence;
        hunter.eyes = presence;
        if (grin <= 0)
            hunter.head = {hunter.head.at + Vec{-34, 6} * gone, kInTheTrees.scale * (1 - 0.4F * gone)};
    }
    return hunter;
}

// Firs and snow in front of it, so that it reads as far off and vast. They keep clear of the grin.
void draw_nearer_things(Frame& frame, float presence, float seconds) {
    const Canvas canvas = frame.glow().clipped(fine(kWindow)).faded(presence);
    for (const Vec tip :
         {Vec{88, 120}, Vec{98, 130}, Vec{108, 138}, Vec{173, 137}, Vec{183, 128}, Vec{193, 121}})
        draw_fir(canvas, tip, 2 * kTreelineRow + 6 - tip.y, kNight, kSlate);
    draw_snowfall(canvas, fine(kWindow), {.flakes = 22, .drift = {12, 18}, .color = kSlate}, seconds);
}

void draw_spear(const Canvas& canvas, Vec point, Vec butt) {
    const Vec neck = mix(point, butt, 0.25F);
    canvas.limb(neck, butt, 1.2F, 1.8F, kWood);
    canvas.line(neck - Vec{0, 1}, butt - Vec{0, 1}, kPine);
    canvas.limb(point, neck, 0.5F, 2.4F, kBone);
    canvas.limb(neck, mix(neck, butt, 0.08F), 2, 2, kBlood);
}

// F-HUNT-7: the spear takes it in the eye, and it reels back into the trees.
void draw_spearing(const Canvas& canvas, float since) {
    const float hit = since - kSpearFlies;
    const float struck = ease_out(progress(hit, 0, 0.15F));
    const float gone = ease_in(progress(hit, 0.3F, kSpearedFor - kSpearFlies));
    const Hunter hunter{.head = {.at = kInTheTrees.at + Vec{-6 * struck - 30 * gone, 0},
                                 .scale = mix(0.6F, 0.46F, struck) * (1 - 0.5F * gone),
                                 .turn = struck * (-0.28F + 0.12F * wave(hit, 2.5F))},
                        .lit = 0.55F,
                        .eyes = 1 - 0.5F * struck,
                        .grin = 1,
                        .gape = 0.5F * struck,
                        .rage = 1};
    const Canvas fading = canvas.faded(1 - gone);
    draw_hunter(fading, hunter);

    const Vec wound = hunter.head(kHunterRightEye);
    const Vec shaft = rotated({70, 40}, hunter.head.turn) * hunter.head.scale * 1.6F;
    const Vec point = wound + shaft * (1 - progress(since, 0, kSpearFlies));
    if (hit > 0) fading.ellipse(wound, Vec{17, 10} * hunter.head.scale, kClot);
    draw_spear(fading, point, point + shaft);
    for (int drop = 0; drop < 26 && hit > 0; ++drop) {
        const float age = hit - 0.5F * scatter(drop, 3);
        const Vec thrown{90 * scatter(drop, 1) - 30, -70 * scatter(drop, 2)};
        if (age > 0) fading.ellipse(wound + thrown * age + Vec{0, 130 * age * age}, {1.2F, 1.2F}, kGlare);
    }
}

}  // namespace

float hunter_presence(const Sight& sight) {
    if (sight.percept.treeline.eyes) return ease(progress(sight.since(EventKind::Howl), 0, kArrives));
    if (sight.since(EventKind::SpearSpent) < kSpearedFor) return 0;
    return 1 - ease(progress(sight.since(EventKind::FallingHowl), 0, kLeaves));
}

void draw_treeline(Frame& frame, const Sight& sight, const Stage& stage) {
    const Canvas canvas = frame.glow().clipped(fine(kWindow));
    const float speared = sight.since(EventKind::SpearSpent);
    // F-COLD-5 counts in light, and a screen's values go by about its square root.
    const float clarity = std::sqrt(static_cast<float>(sight.percept.treeline.clarity));
    const Canvas by_night =
        canvas.clipped(fine(Rect{0, 0, kRoom.w, kTreelineRow + 2})).faded(clarity * (1 - stage.daylight));
    if (speared < kSpearedFor) {
        draw_spearing(canvas, speared);
    } else if (stage.daylight < 1 && clarity > 0) {
        const Hunter hunter = watching(sight);
        draw_hunter(by_night, hunter);
        if (hunter.body > 0 && sight.percept.sky == Sky::Clear)
            draw_nearer_things(frame, hunter.body * (1 - stage.daylight), sight.moment.seconds);
    }
    if (sight.percept.treeline.carcass) {
        canvas.haze(kCarcassAt + Vec{23, 11}, {40, 11}, kFrost);
        canvas.blit(carcass(), kCarcassAt);
    }
}

}  // namespace firelight::view::horrors
