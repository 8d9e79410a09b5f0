#include <algorithm>

#include "firelight/rules/death_beats.hpp"
#include "firelight/view/horrors/art/art.hpp"
#include "firelight/view/horrors/scenes.hpp"
#include "firelight/view/horrors/watchers.hpp"
#include "firelight/view/room/room.hpp"

// A ring of eyes closes on the last ember, nearer after each shared blink. Then one pair opens.
namespace firelight::view::horrors {
namespace {

using Beats = beats::Dark;

struct Ring {
    int pairs;
    Vec radii;
    float scale;
    float bodies;  // how far the ember shows what the eyes belong to
    int rows;      // of each body, from the top
    float zoom;
};

constexpr std::array<Ring, Beats::kBlinks.size() + 1> kRings{
    Ring{19, {270, 118}, 1.0F, 0, 0, 1},
    Ring{11, {205, 84}, 1.05F, 0.45F, 96, 1.15F},
    Ring{7, {150, 54}, 1.15F, 0.8F, 126, 1.5F},
    Ring{5, {112, 26}, 1.45F, 1, 180, 2.3F},
};
constexpr float kEyeRow = 38;
constexpr Vec kBrowPivot{0, 49};
constexpr float kBlinkHalf = 0.2F;

// One of the ring. No two have the same build.
struct Lurker {
    Joint face;
    float width;  // of the skull, 1 as drawn
    float jaw;    // 0 is teeth together, 1 as drawn
};

// The last ring is placed by hand, far ones first, so that no face hides another.
constexpr std::array kNearest{
    Lurker{{{54, -50}, 0.85F, 0.6F}, 1.1F, 0.1F},   Lurker{{{-56, -42}, 1, -0.42F}, 0.85F, 1.5F},
    Lurker{{{0, -26}, 1.15F, 0.1F}, 1, 0.6F},       Lurker{{{96, -4}, 1.5F, -0.3F}, 0.95F, 1.9F},
    Lurker{{{-92, 22}, 1.9F, 0.34F}, 1.15F, 0.05F},
};
static_assert(std::ssize(kNearest) == kRings.back().pairs);

// From the far side round to the near, which stays open for you to see the ember.
Lurker lurker_in(const Ring& ring, int place, int seed) {
    if (&ring == &kRings.back()) return kNearest.at(static_cast<std::size_t>(place));
    const int step = (place + 1) / 2 * (place % 2 == 0 ? 1 : -1);
    const float bearing = 1.55F * kPi * (static_cast<float>(step) + 0.4F * scatter(seed, 1) - 0.2F) /
                          static_cast<float>(ring.pairs);
    const Vec out{std::sin(bearing), -std::cos(bearing)};
    return {{Vec{out.x * ring.radii.x, out.y * ring.radii.y} * mix(0.85F, 1.1F, scatter(seed, 2)),
             ring.scale * (1 + 0.3F * out.y) * mix(0.8F, 1.2F, scatter(seed, 5)),
             0.9F * scatter(seed, 3) - 0.45F - 0.15F * out.x},
            mix(0.85F, 1.15F, scatter(seed, 6)),
            2.2F * scatter(seed, 7)};
}

// In three bands, of which the one between the teeth stretches.
void draw_lurker(const Canvas& canvas, const Lurker& lurker, const Ring& ring) {
    constexpr int kGapeRow = 64;
    constexpr int kGapeRows = 12;
    const Sprite half = half_lurker();
    const Joint& face = lurker.face;
    const auto draw_rows = [&](int first, int rows, float dropped, float stretch) {
        const Sprite band{half.w, std::min(rows, half.h - first),
                          half.glyphs + std::ptrdiff_t{first} * half.w, half.palette};
        for (const bool flip : {false, true}) {
            canvas.warp(band, face({0, (static_cast<float>(first) + dropped - kEyeRow) / 2}),
                        {.pivot = {0.05F, 0},
                         .scale = Vec{lurker.width, stretch} * (face.scale / 2),
                         .turn = face.turn,
                         .flip = flip,
                         .tint = faded(kPitch, 1 - ring.bodies)});
        }
    };
    constexpr int kJawRow = kGapeRow + kGapeRows;
    draw_rows(kGapeRow, kGapeRows, -0.5F, lurker.jaw + 0.1F);
    draw_rows(kJawRow, ring.rows - kJawRow, kGapeRows * (lurker.jaw - 1), 1);
    draw_rows(0, kGapeRow, 0, 1);
}

// A split coal, black outside and still alive in its cracks, under a thread of smoke.
void draw_ember(Frame& frame, float life, float now) {
    const Vec at = fine(kFire) + Vec{0, -2};
    const float breath = life * (0.85F + 0.15F * wave(now, 0.9F));
    const Sprite coal = last_ember();
    frame.lit().ellipse(kFire + Vec{0, -1}, {18, 6}, kInk);  // ash over the other coals
    const Canvas canvas = frame.glow();
    canvas.haze(at, {26, 10}, faded(kCoal, 0.4F * breath));
    canvas.blit(coal, at - Vec{coal.w / 2, coal.h - 3}, {.tint = faded(kVoid, 1 - breath)});
    for (int row = 0; row < 26; ++row) {
        const auto up = static_cast<float>(row);
        canvas.plot(at + Vec{0.25F * up * std::sin(up * 0.35F - 3 * now), -9 - up},
                    faded(kStone, 0.4F * life * arch(up / 26)));
    }
    for (int spark = 0; spark < 3; ++spark) {
        const float age = fraction(now * 0.6F + scatter(spark, 1));
        canvas.plot(at + Vec{9 * age * wobble(now, spark), -7 - 24 * age}, faded(kAmber, life * (1 - age)));
    }
    frame.add_light({kFire, 24, kEmber, 0.9F * breath});
}

void draw_ring(const Canvas& canvas, const Ring& ring, Vec centre, float now, float open) {
    for (int place = 0; place < ring.pairs; ++place) {
        const int seed = place + ring.pairs * 20;
        Lurker lurker = lurker_in(ring, place, seed);
        lurker.face.at = lurker.face.at + centre + Vec{0, wobble(now * 1.5F, seed)};
        lurker.jaw *= 1 + 0.15F * wobble(now * 3, seed);
        if (ring.bodies > 0) draw_lurker(canvas.faded(open), lurker, ring);
        Eye eye = kWatcherEye;
        eye.at.x = 6 * lurker.width;
        eye.radii = mix(eye.radii, Vec{4, 1.25F + 0.25F * lurker.jaw}, ring.bodies);
        eye.gaze = -(lurker.face.at.x - centre.x) / 300;
        eye.open = open * progress(now - 0.6F * scatter(seed, 4), beat(Beats::kEyesOpen),
                                   beat(Beats::kEyesOpen) + 0.2F);
        draw_eyes(canvas, lurker.face, eye, kWatcherIris);
    }
}

void draw_closing_ring(Frame& frame, const Sight& sight, float now) {
    std::size_t blinks = 0;
    float open = 1 - progress(now, beat(Beats::kAllShut) - 0.12F, beat(Beats::kAllShut));
    for (const double at : Beats::kBlinks) {
        if (now >= beat(at)) ++blinks;
        open = std::min(open, blink(now - beat(at), kBlinkHalf));
    }
    const Ring& ring = kRings.at(blinks);

    Stage stage = stage_of(sight);
    const float dying = progress(now, 0, beat(Beats::kAllShut) + 0.5F);
    stage.fire = mix(std::min(stage.fire, 1.0F), 0.45F, progress(now, 0, 0.8F)) * (1 - ease_in(dying));
    stage.fire *= mix(1, 0.3F, progress(now, 0.8F, beat(Beats::kBlinks.front())));
    stage.moonlight = 1 - progress(now, 0, 1.2F);
    stage.door_open = 0;
    draw_room_back(frame, sight, stage);
    draw_indoors(frame, sight, stage);
    frame.lit().fill(kWindow, faded(kPitch, 1 - stage.moonlight));

    const Vec centre = mix(kRoom.centre(), kFire + Vec{0, -27}, static_cast<float>(blinks) / 3);
    draw_ring(shoot(frame, centre + Vec{0, 4}, ring.zoom + 0.02F * now), ring, fine(centre), now, open);
    if (blinks > 0) draw_ember(frame, 1 - progress(dying, 0.85F, 1), now);
    frame.effects.vignettes.push_back({kPitch, 0.3F});
    frame.effects.fade = faded(kPitch, progress(now, beat(Beats::kAllShut), beat(Beats::kAllShut) + 0.5F));
}

// The pupils narrow on you, hold, and then swell as it springs.
void draw_huge_pair(Frame& frame, float since) {
    constexpr float kLasts = beat(Beats::kEnd - Beats::kHugePair);
    const float open = overshoot(progress(since, 0, 0.16F));
    const float pounce = ease_in(progress(since, kLasts - 0.35F, kLasts));
    const Canvas canvas = shoot(frame, kRoom.centre(), 2.25F + 0.25F * since + 1.2F * pounce);
    const Joint face{fine(kRoom.centre()), 1, 0};
    draw_halves(canvas.faded(open), half_brow(), kBrowPivot, {face.at, 1 / 0.7F, 0});
    draw_eyes(canvas, face,
              {.at = {70, 0},
               .radii = {55, 28},
               .slant = -0.24F,
               .open = open,
               .pupil = mix(0.3F, 0.06F, ease_out(progress(since, 0.1F, 0.35F))) + 0.9F * pounce},
              kWatcherIris);
    for (const float side : {-1.0F, 1.0F}) {
        const Vec glint = face({side * 70 - 17, -11 + side * 4});
        canvas.faded(progress(open, 0.8F, 1)).limb(glint, glint + Vec{6, -3}, 2.2F, 1.2F, kSnow);
    }
    rattle(frame, 2.5F * recoil(since, 0.4F), since);
    frame.effects.bloom = 0.45F;
    frame.effects.fade = faded(kVoid, progress(since, kLasts - 0.08F, kLasts));
}

}  // namespace

void draw_death_by_dark(Frame& frame, const Sight& sight) {
    const float now = sight.moment.scene_seconds;
    if (now < beat(Beats::kHugePair)) {
        draw_closing_ring(frame, sight, now);
    } else {
        frame.lit(Mark::SelfLit).fill(kRoom, kPitch);
        draw_huge_pair(frame, now - beat(Beats::kHugePair));
    }
}

}  // namespace firelight::view::horrors
