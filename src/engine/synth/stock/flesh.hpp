#pragma once

#include "engine/synth/stock/notation.hpp"

// The sounds of living things, and of things that were, which many cues share.
// clang-format off
namespace engine::synth::stock {

/// The chest's upper modes are what a phone's speaker can play of a heart.
inline constexpr Body kChest{{58, 0.22, 0.55}, {96, 0.16, 0.4}, {178, 0.11, 0.3}, {345, 0.15, 0.8},
                             {425, 0.11, 0.7}, {560, 0.06, 0.4}};
inline constexpr Sound kPulse{
    {.source = Strike, .envelope = {0, 0.1, 0.15}, .hz = {480}, .body = &kChest, .drive = 2.5},
    {.source = Noise, .db = -8, .envelope = {0.008, 0.04, 0.11}, .filter = {Low, {440, 330}, 4}},
    {.source = Strike, .db = -2, .at = 0.19, .envelope = {0, 0.06, 0.13}, .hz = {620}, .body = &kChest,
     .drive = 2.5},
    {.source = Noise, .db = -10, .at = 0.19, .envelope = {0.006, 0.03, 0.09}, .filter = {Low, {520, 400}, 4}},
};

inline constexpr Sound kBreathIn{
    {.source = Noise, .db = 8, .envelope = {0.6, 0.15, 0.25}, .vowel = {kOh, kAh, kEh}, .mouth = 1.15,
     .filter = {High, {500}}, .gust = {13, 0.2}},
    {.source = Noise, .db = -24, .envelope = {0.7, 0.05, 0.2}, .filter = {Band, {2400, 3300}, 9}},
};
inline constexpr Sound kBreathOut{
    {.source = Noise, .db = 8, .envelope = {0.12, 0.25, 1.1}, .vowel = {kAh, kOh, kOo},
     .filter = {Low, {3500, 1500}}, .gust = {9, 0.2}},
    {.source = Noise, .db = -18, .envelope = {0.1, 0.1, 0.8}, .filter = {Low, {220}}},
};
/// A throat too dry to make a note.
inline constexpr Sound kRattle{
    {.source = Throat, .db = 2, .envelope = {0.15, 0.8, 0.5}, .hz = {17, 29, 41, 26, 15}, .rough = 0.7,
     .vowel = {kOh, kAh, kAh, kEh}, .mouth = 1.2, .filter = {High, {350}}, .drive = 3},
    {.source = Noise, .db = -4, .envelope = {0.4, 0.5, 0.5}, .vowel = {kOh, kAh, kEh}, .mouth = 1.2,
     .gust = {25, 0.5}},
};
inline constexpr Sound kSnarl{
    {.source = Throat, .envelope = {0.12, 0.6, 0.6}, .hz = {52, 78, 70, 48}, .rough = 0.95,
     .vowel = {kOh, kAh, kOh}, .mouth = 0.72, .drive = 4, .tremolo = {23, 0.55}},
    {.source = Noise, .db = 1, .envelope = {0.2, 0.5, 0.6}, .vowel = {kOh, kAh, kEh}, .tremolo = {27, 0.7}},
};
inline constexpr Sound kScream{
    {.source = Throat, .envelope = {0.04, 0.75, 0.4}, .hz = {380, 620, 660, 640, 560, 330}, .rough = 0.2,
     .vowel = {kEh, kAh, kAh, kOh}, .mouth = 1.15, .drive = 3, .vibrato = {7.5, 0.02}, .drift = {11, 0.04},
     .tremolo = {61, 0.4}},
    {.source = Noise, .db = -1, .envelope = {0.03, 0.7, 0.45}, .vowel = {kEh, kAh, kOh}, .mouth = 1.2},
};
/// Three throats that do not agree.
inline constexpr Sound kShriek{
    {.source = Throat, .db = -2, .envelope = {0.03, 0.5, 0.6}, .hz = {620, 1040, 1120, 980, 640},
     .rough = 0.18, .vowel = {kEh, kAh, kEe}, .mouth = 1.35, .drive = 4, .drift = {13, 0.05},
     .tremolo = {47, 0.5}, .pan = -0.2},
    {.source = Throat, .db = -4, .envelope = {0.06, 0.45, 0.6}, .hz = {480, 750, 790, 730, 420}, .rough = 0.3,
     .vowel = {kAh, kEh, kAh}, .mouth = 1.2, .drive = 4, .drift = {9, 0.06}, .pan = 0.2},
    {.source = Throat, .db = -7, .envelope = {0.05, 0.4, 0.6}, .hz = {130, 175, 120}, .rough = 1,
     .vowel = {kAh}, .mouth = 0.8, .drive = 4},
    {.source = Noise, .db = -12, .envelope = {0.02, 0.4, 0.6}, .filter = {Band, {3200, 4200, 2600}, 2}},
};

inline constexpr Body kBone{{740, 0.03, 0.7}, {1380, 0.035, 1}, {2290, 0.025, 0.9}, {3650, 0.015, 0.6}};
inline constexpr Sound kBoneSnap{
    {.source = Strike, .envelope = {0, 0.04, 0.04}, .hz = {6000}, .body = &kBone, .drive = 2},
    {.source = Friction, .db = -3, .at = 0.01, .envelope = {0.002, 0.07, 0.12}, .hz = {140, 45}, .rough = 0.9,
     .body = &kBone, .drive = 1},
    {.source = Sine, .db = -5, .envelope = {0.002, 0.01, 0.12}, .hz = {190, 90, 70}},
};
inline constexpr Sound kSquelch{
    {.source = Grains, .envelope = {0.015, 0.08, 0.2}, .hz = {420, 260, 70},
     .filter = {Band, {700, 1500, 900}, 14}, .drive = 1},
    {.source = Noise, .db = -11, .envelope = {0.02, 0.05, 0.2}, .filter = {Band, {500, 1700, 700}, 4},
     .drift = {35, 0.3}, .gust = {45, 0.7}},
};
inline constexpr Sound kWetSlap{
    {.source = Noise, .db = -3, .envelope = {0.001, 0.006, 0.09}, .filter = {Band, {1900, 800}, 0.9}},
    {.source = Sine, .db = -4, .envelope = {0.002, 0.01, 0.14}, .hz = {170, 85, 66}},
    {.source = Grains, .db = -3, .at = 0.02, .envelope = {0.01, 0.04, 0.2}, .hz = {300, 50},
     .filter = {Band, {1700}, 16}},
};

inline constexpr Sound kWhispers{
    {.source = Noise, .db = 8, .envelope = {0.35, 0.4, 0.25}, .vowel = {kEh}, .mouth = 1.25,
     .babble = {11, 2},
     .filter = {High, {700}}, .gust = {12, 0.85}, .pan = -0.8},
    {.source = Noise, .db = 8, .envelope = {0.3, 0.45, 0.25}, .vowel = {kAh}, .babble = {9, 2},
     .filter = {High, {500}},
     .gust = {10, 0.85}, .pan = 0.8},
    {.source = Noise, .db = -11, .envelope = {0.3, 0.4, 0.25}, .filter = {Band, {5500}, 2}, .gust = {9, 1}},
};
inline constexpr Sound kCough{
    {.source = Noise, .db = 9, .envelope = {0.008, 0.05, 0.25}, .vowel = {kAh, kOh}, .drive = 1},
    {.source = Throat, .db = -3, .at = 0.03, .envelope = {0.02, 0.05, 0.15}, .hz = {190, 110}, .rough = 0.8,
     .vowel = {kAh, kOo}},
};
/// A person's hum sinks until it is no person's.
inline constexpr Sound kVoiceSinks{
    {.source = Throat, .envelope = {0.15, 0.9, 0.2}, .hz = {200, 185, 120, 70, 46}, .rough = 0.4,
     .vowel = {kMm, kOh, kAh, kAh}, .mouth = 0.9, .drive = 2, .tremolo = {9, 0.4}},
    {.source = Friction, .db = -5, .envelope = {0.4, 0.65, 0.2}, .hz = {12, 30, 75}, .rough = 0.5,
     .body = &kBone},
};

/// A syllable is a consonant's puff, then a vowel that wanders, so that no two lines say the same.
inline constexpr Sound kWomansSyllable{
    {.source = Throat, .envelope = {0.04, 0.08, 0.13}, .hz = {205, 222, 198}, .rough = 0.05,
     .vowel = {kOo, kAh, kOh}, .mouth = 1.17, .babble = {7, 1.7}, .filter = {Low, {2400}},
     .vibrato = {8, 0.02}},
    {.source = Noise, .db = -7, .envelope = {0.02, 0.08, 0.16}, .vowel = {kEh, kAh}, .mouth = 1.2,
     .babble = {7, 1.5}},
};
inline constexpr Sound kWhisperedSyllable{
    {.source = Noise, .db = 8, .envelope = {0.04, 0.07, 0.14}, .vowel = {kAh, kEh}, .mouth = 1.2,
     .babble = {8, 1.8}, .filter = {High, {600}}},
    {.source = Noise, .db = -14, .envelope = {0.02, 0.03, 0.06}, .filter = {Band, {5200}, 2},
     .drift = {2, 0.35}},
};

inline constexpr Sound kBite{
    {.source = Grains, .envelope = {0.01, 0.05, 0.12}, .hz = {1100, 300}, .filter = {Band, {1500, 800}, 3}},
    {.source = Noise, .db = -12, .envelope = {0.01, 0.03, 0.12}, .filter = {Low, {380, 200}}},
};
inline constexpr Sound kGulp{
    {.source = Sine, .envelope = {0.02, 0.05, 0.1}, .hz = {340, 170, 140, 260}, .drive = 1},
    {.source = Grains, .db = -2, .envelope = {0.01, 0.05, 0.1}, .hz = {120}, .filter = {Band, {650}, 12}},
};

}  // namespace engine::synth::stock
// clang-format on
