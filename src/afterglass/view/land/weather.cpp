#include <algorithm>

#include "afterglass/view/land/land.hpp"
#include "afterglass/view/land/stencil.hpp"
#include "afterglass/view/land/trees.hpp"

// What is in the air above the lake. The rooms are drawn over it.
namespace afterglass::view::land {
namespace {

using namespace engine;

constexpr int kWeatherSquare = 96;

void draw_rain(const Outlook& outlook) {
    const Color color = faded(outlook.hour.lit(kSnow), 0.45F);
    for (const int depth : {1, 2}) {
        const Vec drift = Vec{0.25F, 1} * (outlook.seconds() * static_cast<float>(50 + (45 * depth)));
        strew(outlook.plate.paint.box, kWeatherSquare, nearest(outlook.hour.rain * 44) / depth, drift, depth,
              [&](Vec at, int) {
                  outlook.brush.bright.line(at, at + (Vec{0.25F, 1} * static_cast<float>(1 + (2 * depth))),
                                            color);
              });
    }
}

void draw_snow(const Outlook& outlook) {
    const Color color = mix(outlook.hour.lit(kSnow), kSnow, 0.25F);
    const float thick =
        0.3F +
        (0.7F * std::max(outlook.hour.rain, outlook.sight.seen.long_night ? 1 - outlook.hour.daylight : 0));
    for (const int depth : {1, 2}) {
        const Vec drift = Vec{4, 7} * (outlook.seconds() * static_cast<float>(depth));
        strew(outlook.plate.paint.box, kWeatherSquare, nearest(thick * 44) / depth, drift, depth,
              [&](Vec at, int flake) {
                  const int size = depth == 2 && flake % 4 == 0 ? 2 : 1;
                  const int x = whole(at.x + (3 * wobble(outlook.seconds() * 0.6F, flake)));
                  outlook.brush.bright.fill({x, whole(at.y), size, size},
                                            faded(color, depth == 1 ? 0.6F : 1));
              });
    }
}

/// Petals or leaves, which turn over as they fall.
void draw_fallings(const Outlook& outlook) {
    const float seconds = outlook.seconds();
    strew(outlook.plate.paint.box, kWeatherSquare, 6, Vec{9, 6} * seconds, 3, [&](Vec at, int leaf) {
        const float turn = wave(seconds + (9 * scatter(leaf)), 0.4F + (0.4F * scatter(leaf, 1)));
        const Ramp tones = leaves_in(outlook.season(), outlook.season() == Season::Autumn && leaf % 2 == 0);
        at = at + Vec{4 * turn, -2 * turn * turn};
        if (at.y < -110 - (120 * scatter(leaf, 2))) return;
        outlook.brush.bright.plot(at, outlook.hour.lit(tones[3]));
        if (std::abs(turn) > 0.35F)
            outlook.brush.bright.plot(at + Vec{1, turn > 0 ? 0 : 1}, outlook.hour.lit(tones[2]));
    });
}

void draw_fireflies(const Outlook& outlook) {
    const float seconds = outlook.seconds();
    for (int fly = 0; fly < 22; ++fly) {
        const Vec at{(fly % 2 == 0 ? -130.0F : 116.0F) + ((fly % 2 == 0 ? 100.0F : 60.0F) * scatter(fly, 1)) +
                         (9 * wobble(seconds * 0.25F, fly)),
                     -4 + (20 * wobble(seconds * 0.17F, fly + 50))};
        outlook.brush.glow.plot(at, faded(kShoot, (1 - outlook.hour.daylight) *
                                                      progress(noise(seconds * 0.7F, fly + 99), 0.4F, 0.7F)));
    }
}

/// A skein crosses now and then.
void draw_birds(const Outlook& outlook) {
    constexpr float kRound = 60;
    const float seconds = outlook.seconds() + 24;
    const int flight = whole(seconds / kRound);
    const Vec leader{330 - (560 * fraction(seconds / kRound)), -78 - (40 * scatter(flight, 1))};
    const Color color = faded(mix(outlook.hour.middle, kInk, 0.7F),
                              outlook.hour.daylight * arch(fraction(seconds / kRound)) * 3);
    for (int bird = 0; bird < 7; ++bird) {
        const int rank = (bird + 1) / 2;
        const Vec at = leader + Vec{7 * rank, (bird % 2 == 0 ? 3 : -2) * rank} +
                       Vec{0, 2 * wobble(seconds * 0.4F, bird)};
        const int wings = wave(seconds + scatter(bird), 1.6F) > 0 ? -1 : 0;
        for (const Vec part :
             {Vec{0, 0}, Vec{-1, wings}, Vec{1, wings}, Vec{-2, 2 * wings + 1}, Vec{2, 2 * wings + 1}})
            outlook.brush.bright.plot(at + part, color);
    }
}

/// It lies on the water at dawn and at dusk, and comes for a keep that is left empty.
void draw_mist(const Outlook& outlook) {
    const Hour& hour = outlook.hour;
    const float early = std::max(progress(hour.clock, 0.3F, 0), progress(hour.clock, 1, 1.2F));
    const float thick = (outlook.season() == Season::Autumn ? 0.2F : 0.06F) + (0.18F * early) +
                        (0.3F * hour.beat(Loss::NobodyLeft, 1, kLastBreath));
    const Color color = faded(mix(hour.horizon, hour.lit(kSnow), 0.5F), thick * 0.6F);
    const Rect box = outlook.plate.paint.box;
    for (int y = kVeilRow - 9; y < kVeilRow; ++y) {
        const float drift = outlook.seconds() * (1.2F + (0.3F * static_cast<float>((y / 2) % 3)));
        constexpr int kPitch = 90;
        for (int slot = whole((static_cast<float>(box.x) - drift) / kPitch) - 1;
             slot * kPitch + whole(drift) < box.right(); ++slot) {
            const int length = whole((20 + 50 * scatter(slot, y / 2)) *
                                     progress(static_cast<float>(y), kVeilRow - 12, kVeilRow - 3));
            outlook.brush.bright.fill(
                {(slot * kPitch) + whole(drift + (50 * scatter(slot, y / 2, 1))) + (3 * (y % 2)), y, length,
                 1},
                color);
        }
    }
}

}  // namespace

void draw_weather(const Outlook& outlook) {
    const Season season = outlook.season();
    draw_mist(outlook);
    if (outlook.hour.loss != Loss::None || outlook.sight.less_motion) return;
    if (season != Season::Winter && outlook.hour.rain <= 0) draw_birds(outlook);
    if (season == Season::Winter) draw_snow(outlook);
    if (season != Season::Winter && outlook.hour.rain > 0) draw_rain(outlook);
    if (season == Season::Spring || season == Season::Autumn) draw_fallings(outlook);
    if (season == Season::Summer) draw_fireflies(outlook);
}

}  // namespace afterglass::view::land
