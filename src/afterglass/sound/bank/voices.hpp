#pragma once

#include "afterglass/sound/bank/elements.hpp"

// The throats of the living and of the dead, which several groups of cues share.
// clang-format off
namespace afterglass::sound {

/// Two of the dead on one note.
inline constexpr Sound kSung{
    {.source = Throat, .envelope = {0.45, 0.6, 1.4}, .hz = {434, 440, 440, 440},
     .vowel = {kOo, kAh, kOh, kOo}, .mouth = 1.17, .filter = {Low, {2600}}, .vibrato = {5.1, 0.007},
     .pan = -0.3},
    {.source = Throat, .db = -2, .envelope = {0.55, 0.5, 1.4}, .hz = {442, 441}, .vowel = {kOo, kOh, kOo},
     .mouth = 1.25, .filter = {Low, {2600}}, .vibrato = {5.7, 0.006}, .drift = {3, 0.005}, .pan = 0.3},
};
/// The Church's men, a fifth apart.
inline constexpr Sound kChanted{
    {.source = Throat, .envelope = {0.12, 0.7, 0.8}, .hz = {108, 110, 110, 110}, .rough = 0.06,
     .vowel = {kOh, kAh, kEh, kMm}, .drive = 1, .drift = {4, 0.006}, .pan = -0.3},
    {.source = Throat, .db = -2, .envelope = {0.16, 0.66, 0.8}, .hz = {163, 165, 165}, .rough = 0.04,
     .vowel = {kOh, kAh, kEh, kMm}, .mouth = 1.05, .drift = {5, 0.006}, .pan = 0.3},
};
inline constexpr Sound kSigh{
    {.source = Noise, .db = 3, .envelope = {0.1, 0.2, 1}, .vowel = {kAh, kOh, kOo}, .mouth = 1.15,
     .filter = {Low, {4200, 1400}}},
    {.source = Throat, .db = -14, .envelope = {0.1, 0.1, 0.7}, .hz = {270, 215, 190}, .rough = 0.1,
     .vowel = {kAh, kOo}, .mouth = 1.15},
};
inline constexpr Sound kGasp{
    {.source = Noise, .backward = true, .db = 8, .envelope = {0.025, 0.09, 0.3}, .vowel = {kOh, kAh, kEh},
     .mouth = 1.25, .filter = {High, {500}}},
    {.source = Throat, .backward = true, .db = -13, .envelope = {0.02, 0.04, 0.35}, .hz = {300, 380, 520},
     .rough = 0.4, .vowel = {kAh, kEh}, .mouth = 1.2},
};
/// A cry with water in its mouth.
inline constexpr Sound kDrownedCry{
    {.source = Throat, .envelope = {0.03, 0.4, 0.55}, .hz = {400, 590, 560, 470, 300}, .rough = 0.2,
     .vowel = {kEh, kAh, kOh, kOo}, .mouth = 1.15, .filter = {Low, {4200, 2200, 800, 450}, 1.6}, .drive = 2,
     .drift = {19, 0.05}, .tremolo = {14, 0.55}},
    {.source = Grains, .db = -3, .at = 0.25, .envelope = {0.1, 0.3, 0.5}, .hz = {70, 30},
     .filter = {Band, {520, 900}, 28}, .drive = 1},
};
inline constexpr Sound kCrowdShouts{
    {.source = Throat, .envelope = {0.12, 0.5, 0.7}, .hz = {170, 235, 225, 160}, .rough = 0.6, .vowel = {kAh},
     .babble = {5, 1}, .drive = 2, .drift = {7, 0.1}, .gust = {8, 0.4}, .pan = -0.5},
    {.source = Throat, .envelope = {0.2, 0.45, 0.7}, .hz = {215, 300, 270, 205}, .rough = 0.5,
     .vowel = {kEh, kAh}, .babble = {6, 1}, .drive = 2, .drift = {8, 0.1}, .gust = {7, 0.4}, .pan = 0.5},
    {.source = Noise, .db = 4, .envelope = {0.15, 0.5, 0.8}, .vowel = {kAh, kOh}, .babble = {7, 0.8}},
};
/// The floor of the lake moves.
inline constexpr Sound kDepthGroans{
    {.source = Throat, .envelope = {0.25, 0.8, 1.5}, .hz = {82, 74, 58, 44}, .rough = 0.35,
     .vowel = {kOh, kAh, kOh, kOo}, .mouth = 0.8, .drive = 2, .drift = {5, 0.03}},
    {.source = Sine, .db = -7, .envelope = {0.05, 0.6, 1.8}, .hz = {62, 46, 37}},
};

}  // namespace afterglass::sound
// clang-format on
