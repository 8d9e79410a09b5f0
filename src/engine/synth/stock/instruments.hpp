#pragma once

#include "engine/synth/stock/notation.hpp"

// Instruments, all written on A.
// clang-format off
namespace engine::synth::stock {

/// Ratios from A.
inline constexpr float kMinorSecond = 1.0595, kMinorThird = 1.1892, kMajorThird = 1.2599,
                       kTritone = 1.4142, kFifth = 1.4983;

/// Two steel tines that no longer agree, so the note beats.
inline constexpr Body kTines{{880, 3.2, 0.7}, {884.5, 2.6, 0.4}, {1763, 0.9, 0.1}, {2427, 0.6, 0.14},
                             {5510, 0.25, 0.16}};
inline constexpr Sound kMusicBoxNote{
    {.source = Strike, .envelope = {0, 1.2, 1.4}, .hz = {9000}, .body = &kTines},
    {.source = Noise, .db = -22, .envelope = {0.001, 0, 0.06}, .filter = {Band, {520}, 3}},
};

inline constexpr Body kChurchBell{{110, 6, 0.5}, {220, 5, 0.6}, {221.1, 5, 0.3}, {262, 4, 0.6}, {331, 3, 0.4},
                                  {441, 3.5, 0.8}, {663, 2.2, 0.5}, {905, 1.3, 0.35}};
inline constexpr Sound kToll{
    {.source = Strike, .envelope = {0, 2, 2.5}, .hz = {2500}, .body = &kChurchBell},
    {.source = Noise, .db = -16, .envelope = {0.002, 0, 0.15}, .filter = {Band, {1300}, 2}},
};

/// Bows dragged near the bridge, a semitone apart, rising. It ends at its loudest, two seconds on.
inline constexpr Sound kSwell{
    {.source = Saw, .envelope = {1.9, 0.05, 0.12}, .hz = {415, 440, 494},
     .filter = {Band, {900, 1500, 3000}, 0.9}, .drift = {9, 0.012}, .gust = {23, 0.3}, .pan = -0.5},
    {.source = Saw, .envelope = {1.9, 0.05, 0.12}, .hz = {440, 470, 554},
     .filter = {Band, {800, 1700, 2700}, 0.9}, .drift = {11, 0.012}, .gust = {19, 0.3}, .pan = 0.5},
    {.source = Saw, .db = -2, .envelope = {1.9, 0.05, 0.12}, .hz = {622, 640, 784},
     .filter = {Band, {1200, 3400}, 0.9}, .drift = {7, 0.015}, .tremolo = {13, 0.6}},
    {.source = Saw, .db = -4, .envelope = {1.8, 0.15, 0.12}, .hz = {55, 58, 65},
     .filter = {Low, {120, 600}, 1.5}},
};
/// One thin note, like a wet finger on a glass.
inline constexpr Sound kThinNote{
    {.source = Sine, .envelope = {0.8, 0.4, 1.2}, .hz = {1760, 1752}, .drift = {5, 0.002}, .pan = -0.3},
    {.source = Sine, .db = -4, .envelope = {1, 0.3, 1.1}, .hz = {1865, 1835}, .tremolo = {6.3, 0.5},
     .pan = 0.3},
    {.source = Noise, .db = -10, .envelope = {0.9, 0.3, 1.2}, .filter = {Band, {2640}, 40}},
};
inline constexpr Body kBassStrings{{55, 2.4, 0.7}, {116.5, 2, 0.5}, {165, 1.8, 0.4}, {233, 1.8, 0.5},
                                   {311, 1.6, 0.6}, {441, 1.4, 0.5}, {468, 1.3, 0.45}, {659, 1, 0.35}};
/// A fist on the low end of a piano.
inline constexpr Sound kBoom{
    {.source = Strike, .db = -3, .envelope = {0, 0.8, 1.4}, .hz = {1500}, .body = &kBassStrings, .drive = 1},
    {.source = Sine, .db = -2, .envelope = {0.004, 0.05, 1.1}, .hz = {120, 52, 42, 38, 36}},
    {.source = Noise, .db = -5, .envelope = {0.002, 0.01, 0.5}, .filter = {Low, {2400, 500, 200, 120}}},
};

inline constexpr Sound kRinging{
    {.source = Sine, .envelope = {1, 2.6, 1.8}, .hz = {3150, 3050}, .pan = -0.4},
    {.source = Sine, .db = -3, .envelope = {1.4, 2.2, 1.8}, .hz = {3157, 3020}, .pan = 0.4},
};
inline constexpr Sound kDarkChoir{
    {.source = Throat, .envelope = {2.4, 0.8, 0.15}, .hz = {110, 104, 98}, .rough = 0.15,
     .vowel = {kMm, kOo, kOh, kAh},
     .mouth = 0.85, .drift = {4, 0.01}, .pan = -0.5},
    {.source = Throat, .envelope = {2.6, 0.6, 0.15}, .hz = {155, 156, 165}, .rough = 0.1,
     .vowel = {kOo, kOh, kAh},
     .drift = {5, 0.01}, .pan = 0.5},
    {.source = Throat, .db = -3, .envelope = {3, 0.2, 0.15}, .hz = {440, 466, 523}, .vowel = {kOo, kAh, kEh},
     .mouth = 1.2,
     .vibrato = {6, 0.015}},
    {.source = Saw, .db = -3, .envelope = {2, 1.2, 0.15}, .hz = {55, 49}, .filter = {Low, {160, 420}}},
};

inline constexpr Place kAllAround{.room = 0.4, .distance = 0.25};
inline constexpr Variation kOnTheBeat{.pitch = 0.03, .timing = 0};

/// A swell that stops a breath short of `beat`: the silence before a blow is half of it.
constexpr Hit swell_until(double beat, double seconds, Hit hit) {
    constexpr double kSwellSeconds = 2.07;
    constexpr double kBreath = 0.22;
    hit.stretch = static_cast<float>(seconds / kSwellSeconds);
    return at(beat - kBreath - seconds, kSwell, hit);
}

}  // namespace engine::synth::stock
// clang-format on
