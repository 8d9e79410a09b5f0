#pragma once

#include "firelight/view/later/endings/take.hpp"

// What hangs and blows in the air.
namespace firelight::view::endings {

inline constexpr std::array kSparkTones{kBlood, kCoal, kEmber, kAmber, kAmber, kFlame};
inline constexpr std::array kAshTones{kIron, kStone, kStone, kAsh, kAsh, kBone};

// Sparks, ash or petals: each is born in `source`, blows away and cools down its ramp.
struct Motes {
    Rect source{};
    int count = 0;
    Vec wind{0, -20};  // pixels a second
    float life = 2;    // seconds
    float swirl = 8;   // pixels
    Ramp tones = kSparkTones;
};

void draw_motes(const Take& take, const Motes& motes);

// Three depths of snow; `thickness` is 0..1.
void draw_snow(const Take& take, float thickness, Vec wind = {-16, 20});

// Spokes of light about a sun or a flame.
void draw_rays(const Take& take, Vec from, float reach, Color color);

inline constexpr float kMoteLife = 1.9F;  // seconds, at most, for what comes off a crumbling thing

// A front that crosses a thing and leaves nothing of it but motes.
struct Crumble {
    Rect box{};  // holds the whole thing
    Vec from{};
    Vec to{};
    float since = 0;  // seconds since the front left `from`
    float lasts = 1;  // seconds that it takes to reach `to`
    Vec wind{0, -24};
    Ramp tones = kSparkTones;  // of its edge and its motes
    int motes = 500;           // places tried; those that miss the thing give none
};

// Crumbles whatever has been drawn in the box, on either layer, since the lit layer was `behind`.
void crumble_to(const Take& take, const Surface& behind, const Crumble& crumble);

void draw_crumbling(const Take& take, const Crumble& crumble, auto draw) {
    if (crumble.since <= 0) return draw();
    if (crumble.since > crumble.lasts + kMoteLife) return;
    const Surface behind = take.frame.lit_layer();
    draw();
    crumble_to(take, behind, crumble);
}

}  // namespace firelight::view::endings
