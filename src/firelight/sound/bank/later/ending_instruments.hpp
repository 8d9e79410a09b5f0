#pragma once

#include "engine/synth/stock/instruments.hpp"
#include "firelight/sound/bank/later/ending_notation.hpp"
#include "firelight/sound/bank/notation.hpp"

// The endings' orchestra. Few layers each, since a full chord must fit the synthesiser's voices. At 0 dB all
// are about equally loud.
// clang-format off
namespace firelight::sound::endings {

// Struck and plucked

/// The night's music box, whose tines disagree.
inline constexpr Instrument kSourBox{&kMusicBoxNote, 5};

inline constexpr Body kTrueTine{{880, 3.4, 1}, {1760, 1.2, 0.16}, {2640, 0.5, 0.06}, {5510, 0.25, 0.16}};
inline constexpr Sound kTrueBoxNote{
    {.source = Strike, .envelope = {0, 1, 1.4}, .hz = {9000}, .body = &kTrueTine},
};
/// The same box, mended.
inline constexpr Instrument kTrueBox{&kTrueBoxNote, 5};

inline constexpr Body kStump{{880, 0.07, 0.35}, {1310, 0.04, 0.5}, {2427, 0.05, 0.5}, {3900, 0.03, 0.3}};
inline constexpr Sound kStumpNote{
    {.source = Strike, .db = 3, .envelope = {0, 0.05, 0.08}, .hz = {7000}, .body = &kStump, .drive = 1.5},
    {.source = Noise, .db = -12, .envelope = {0.001, 0, 0.07}, .filter = {Band, {520}, 3}},
};
/// A pin that finds its tine snapped off.
inline constexpr Instrument kMissingTine{&kStumpNote, 5};

inline constexpr Body kGutString{{440, 2.6, 0.8}, {880.3, 1.7, 0.5}, {1321, 1.1, 0.26}, {1762, 0.7, 0.15},
                                 {2204, 0.5, 0.09}, {2647, 0.3, 0.06}};
inline constexpr Sound kHarpNote{
    {.source = Strike, .envelope = {0, 0.6, 1.1}, .hz = {3600}, .body = &kGutString},
};
inline constexpr Instrument kHarp{&kHarpNote};

/// Its third is major, where the church bell's is minor.
inline constexpr Body kBrightBell{{220, 5, 0.25}, {440, 4.5, 0.6}, {440.9, 4, 0.2}, {554.4, 2.2, 0.12},
                                  {880, 3.2, 0.55}, {1319, 2, 0.35}, {1764, 1.3, 0.25}, {2380, 0.6, 0.16}};
inline constexpr Sound kBellNote{
    {.source = Strike, .envelope = {0, 1.4, 2}, .hz = {5000}, .body = &kBrightBell},
};
inline constexpr Instrument kBell{&kBellNote};
inline constexpr Instrument kKnell{&kToll, 3};

inline constexpr Body kDrumSkin{{110, 1.4, 0.7}, {165, 1.1, 0.45}, {219, 0.9, 0.4}, {272, 0.6, 0.3},
                                {329, 0.5, 0.45}, {437, 0.35, 0.45}, {590, 0.2, 0.35}};
inline constexpr Sound kDrumNote{
    {.source = Strike, .envelope = {0, 0.3, 0.7}, .hz = {1100}, .body = &kDrumSkin, .drive = 1},
    {.source = Noise, .db = -9, .envelope = {0.002, 0.01, 0.25}, .filter = {Band, {900, 350}}},
};
inline constexpr Instrument kDrum{&kDrumNote, 2};

/// A rolled cymbal, at its loudest after one second.
inline constexpr Sound kCymbal{
    {.source = Noise, .db = -8, .envelope = {1, 0, 2.2}, .filter = {Band, {3000, 6500, 5500, 4500}, 1.2},
     .gust = {31, 0.15}},
};
inline constexpr Sound kCrash{
    {.source = Noise, .db = -8, .envelope = {0.004, 0.05, 2.4}, .filter = {Band, {4000, 6000, 5000}, 1},
     .gust = {31, 0.15}},
};

// Bowed

/// One player. The second layer is the same string, heard through the wood.
inline constexpr Sound kViolNote{
    {.source = Saw, .db = -2, .envelope = {0.14, 0.82, 0.4}, .hz = {436, 440, 440, 440, 440, 440, 440, 440},
     .filter = {Low, {900, 2300, 2500, 1900, 900}}, .vibrato = {5.6, 0.006}, .gust = {3, 0.1}},
    {.source = Saw, .db = -9, .envelope = {0.25, 0.65, 0.4}, .hz = {436, 440, 440, 440, 440, 440, 440, 440},
     .vowel = {kEh}, .filter = {High, {1100}}, .vibrato = {5.6, 0.006}},
    {.source = Noise, .db = -33, .envelope = {0.05, 0.3, 0.8}, .filter = {Band, {2800}, 1.5}},
};
inline constexpr Instrument kViol{&kViolNote, 4, true};

inline constexpr Sound kStringsNote{
    {.source = Saw, .db = -4, .envelope = {0.16, 0.82, 0.5}, .hz = {439.3},
     .filter = {Low, {1500, 2900, 2600, 1300}},
     .vibrato = {5.1, 0.0035}, .drift = {2.3, 0.002}, .pan = -0.3},
    {.source = Saw, .db = -7, .envelope = {0.2, 0.78, 0.5}, .hz = {441.2},
     .filter = {Low, {1300, 2400, 3100, 1300}},
     .vibrato = {6.1, 0.004}, .drift = {3.1, 0.002}, .pan = 0.3},
};
inline constexpr Instrument kStrings{&kStringsNote, 4, true};

inline constexpr Sound kMutedNote{
    {.source = Saw, .db = -2, .envelope = {0.25, 0.7, 0.55}, .hz = {440},
     .filter = {Low, {700, 1400, 1200, 600}},
     .vibrato = {4.8, 0.002}, .drift = {1.7, 0.002}, .gust = {1.5, 0.12}},
};
inline constexpr Instrument kMutedStrings{&kMutedNote, 4, true};

/// Bright enough that a phone plays the harmonics, from which the ear supplies the note.
inline constexpr Sound kBassNote{
    {.source = Saw, .db = -2, .envelope = {0.1, 0.86, 0.4}, .hz = {110},
     .filter = {Low, {700, 1300, 1100, 500}, 1.3},
     .vibrato = {4.6, 0.002}, .drift = {2, 0.002}},
};
inline constexpr Instrument kBasses{&kBassNote, 2, true};

inline constexpr Sound kChopNote{
    {.source = Saw, .db = 3, .envelope = {0.012, 0.05, 0.26}, .hz = {440}, .filter = {Low, {4200, 2000, 900},
     1.1},
     .drift = {19, 0.004}},
};
inline constexpr Instrument kShortBows{&kChopNote};

/// The bow lets go of the note, and it slides away.
inline constexpr Sound kSlipNote{
    {.source = Saw, .db = -2, .envelope = {0.1, 0.4, 0.7}, .hz = {440, 438, 415, 370, 311},
     .filter = {Low, {1900, 1300, 500}}, .drift = {6, 0.006}, .tremolo = {11, 0.45}},
};
inline constexpr Instrument kSlippingStrings{&kSlipNote, 4, true};

inline constexpr Sound kGlassNote{
    {.source = Sine, .db = -6, .envelope = {0.25, 0.65, 0.6}, .hz = {880}, .tremolo = {3.7, 0.25}},
    {.source = Sine, .db = -22, .envelope = {0.4, 0.5, 0.5}, .hz = {1762}, .gust = {5, 0.4}},
};
inline constexpr Instrument kGlass{&kGlassNote, 5, true};

// Sung and blown

inline constexpr Sound kChoirAh{
    {.source = Throat, .db = -6, .envelope = {0.14, 0.84, 0.45}, .hz = {438.8},
     .vowel = {kOh, kAh, kAh, kAh, kOh},
     .mouth = 1.12, .vibrato = {5.3, 0.007}, .drift = {3.3, 0.004}, .pan = -0.35},
    {.source = Throat, .db = -7, .envelope = {0.18, 0.8, 0.45}, .hz = {441.3}, .vowel = {kOh, 2.6, 2.7, kOh},
     .mouth = 1.02, .vibrato = {6, 0.008}, .drift = {4.1, 0.004}, .pan = 0.35},
};
inline constexpr Instrument kChoir{&kChoirAh, 4, true};

inline constexpr Sound kHerNote{
    {.source = Throat, .db = -4, .envelope = {0.2, 0.74, 0.45},
     .hz = {433, 440, 440, 440, 440, 440, 440, 438},
     .vowel = {kOo, 1.5, 1.5, kOo}, .mouth = 1.2, .filter = {Low, {2600}}, .vibrato = {5.2, 0.008},
     .drift = {4, 0.002}},
    {.source = Noise, .db = -17, .envelope = {0.15, 0.5, 0.6}, .vowel = {kOh, kOo}, .mouth = 1.2},
};
/// The stranger, with no words left.
inline constexpr Instrument kHerVoice{&kHerNote, 4, true};

inline constexpr Sound kHornNote{
    {.source = Saw, .db = -4, .envelope = {0.07, 0.87, 0.35}, .hz = {434, 440, 440, 440, 440, 440, 440, 440},
     .filter = {Low, {700, 2600, 2100, 2000, 1800, 700}, 1.2}, .drive = 0.8, .drift = {7, 0.002}},
};
inline constexpr Instrument kHorns{&kHornNote, 4, true};

inline constexpr Sound kFluteNote{
    {.source = Saw, .db = 0, .envelope = {0.12, 0.8, 0.35}, .hz = {880}, .filter = {Low, {900, 1250, 1100},
     0.8},
     .vibrato = {5, 0.004}, .tremolo = {5, 0.15}},
    {.source = Noise, .db = -27, .envelope = {0.04, 0.2, 0.9}, .filter = {Band, {1760}, 3}},
};
inline constexpr Instrument kFlute{&kFluteNote, 5, true};

}  // namespace firelight::sound::endings
// clang-format on
