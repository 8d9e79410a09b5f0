#pragma once

#include "candles/sound/bank/notation.hpp"

// The monster's body, and the giant's, which is the same one played slower.
// clang-format off
namespace candles::sound {

/// A beast's throat with a doll's voice box caught in it.
inline constexpr Sound kRoar{
    {.source = Throat, .envelope = {0.06, 0.6, 0.55}, .hz = {70, 128, 140, 122, 58}, .rough = 1,
     .vowel = {kOh, kAh, kAh, kOh}, .mouth = 0.8, .drive = 6, .drift = {12, 0.05}, .tremolo = {33, 0.45}},
    {.source = Throat, .db = -4, .envelope = {0.12, 0.5, 0.5}, .hz = {190, 345, 372, 330, 170}, .rough = 0.55,
     .vowel = {kAh, kEh, kAh}, .drive = 5, .drift = {17, 0.06}, .tremolo = {52, 0.5}},
    {.source = Throat, .db = -11, .at = 0.1, .envelope = {0.15, 0.4, 0.5}, .hz = {700, 960, 990, 610},
     .rough = 0.08, .vowel = {kMm, kAh, kEh}, .mouth = 1.5, .drive = 2, .vibrato = {11, 0.04}},
    {.source = Noise, .db = 2, .envelope = {0.05, 0.6, 0.6}, .vowel = {kOh, kAh, kEh, kOh}, .gust = {40, 0.4}},
};
inline constexpr Sound kGrunt{
    {.source = Throat, .envelope = {0.02, 0.1, 0.22}, .hz = {105, 80, 50}, .rough = 0.95, .vowel = {kAh, kOh},
     .mouth = 0.85, .drive = 4},
    {.source = Noise, .db = 1, .envelope = {0.02, 0.08, 0.3}, .vowel = {kAh, kOh}, .mouth = 0.9},
};
inline constexpr Sound kWetInhale{
    {.source = Noise, .db = 8, .envelope = {0.5, 0.12, 0.15}, .vowel = {kOo, kOh, kAh}, .mouth = 0.9,
     .tremolo = {31, 0.6}},
    {.source = Grains, .db = -6, .envelope = {0.4, 0.2, 0.15}, .hz = {25, 90}, .filter = {Band, {900, 1500}, 14}},
    {.source = Noise, .db = -19, .envelope = {0.6, 0.05, 0.12}, .filter = {Band, {1250, 1700}, 28}},
};
inline constexpr Sound kWetExhale{
    {.source = Noise, .db = 7, .envelope = {0.08, 0.25, 0.75}, .vowel = {kAh, kOh, kOo}, .mouth = 0.8,
     .gust = {14, 0.3}},
    {.source = Throat, .db = -1, .envelope = {0.12, 0.3, 0.6}, .hz = {40, 31, 18}, .rough = 0.8,
     .vowel = {kAh, kOh}, .mouth = 0.85, .drive = 2},
};
inline constexpr Sound kKnuckle{
    {.source = Strike, .envelope = {0, 0.04, 0.04}, .hz = {5000}, .body = &kBone, .drive = 3},
    {.source = Friction, .db = -5, .envelope = {0.004, 0.04, 0.08}, .hz = {90, 35}, .rough = 0.8, .body = &kBone},
};
inline constexpr Sound kRake{
    {.source = Friction, .envelope = {0.015, 0.14, 0.1}, .hz = {90, 260, 130}, .rough = 0.8, .body = &kJoint,
     .drive = 3},
    {.source = Grains, .db = -3, .envelope = {0.015, 0.13, 0.1}, .hz = {1500, 600},
     .filter = {Band, {3300, 2100}, 5}, .drive = 3},
};
inline constexpr Sound kRush{
    {.source = Noise, .envelope = {0.2, 0.05, 0.2}, .filter = {Band, {350, 900, 2100, 600}, 1.2}},
    {.source = Noise, .db = -6, .envelope = {0.22, 0.05, 0.2}, .filter = {Low, {120, 300}}},
};

inline constexpr Body kTableTop{{49, 0.8, 0.6}, {83, 0.6, 0.6}, {147, 0.45, 0.5}, {246, 0.35, 0.5},
                                {371, 0.32, 0.7}, {512, 0.25, 0.7}, {745, 0.16, 0.6}, {1130, 0.1, 0.4}};
inline constexpr Sound kTableBlow{
    {.source = Strike, .envelope = {0, 0.4, 0.5}, .hz = {1300}, .body = &kTableTop, .drive = 4},
    {.source = Sine, .db = -5, .envelope = {0.004, 0.05, 0.8}, .hz = {95, 46, 38, 34}},
    {.source = Noise, .db = -4, .envelope = {0.002, 0.03, 0.55}, .filter = {Band, {1100, 480, 330}, 0.9},
     .drive = 1},
};
/// Every small thing in the house jumps, and comes down again.
inline constexpr Sound kCrockery{
    {.source = Grains, .envelope = {0.01, 0.25, 1.1}, .hz = {150, 60, 8}, .filter = {Band, {2900}, 150},
     .pan = -0.6},
    {.source = Grains, .envelope = {0.02, 0.2, 1}, .hz = {120, 45, 8}, .filter = {Band, {1500}, 50}, .pan = 0.6},
    {.source = Noise, .db = -25, .at = 0.2, .envelope = {0.3, 0.2, 1}, .filter = {Band, {4500}}, .gust = {30, 0.5}},
};

}  // namespace candles::sound
// clang-format on
