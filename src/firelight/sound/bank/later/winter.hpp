#pragma once

#include "engine/synth/stock/flesh.hpp"
#include "engine/synth/stock/instruments.hpp"
#include "engine/synth/stock/materials.hpp"
#include "firelight/sound/bank/notation.hpp"

// The sounds that several groups of later cues share: weather, ice, ash, and what lives under and in the
// walls.
// clang-format off
namespace firelight::sound {

// Weather and ice

/// A wall of wind with snow in it.
inline constexpr Sound kBlast{
    {.source = Noise, .envelope = {0.5, 0.5, 1.6}, .filter = {Band, {420, 1050, 800, 460}, 1.6},
     .drift = {3, 0.12}, .gust = {8, 0.3}, .pan = -0.3},
    {.source = Noise, .db = -6, .envelope = {0.35, 0.5, 1.4}, .filter = {Low, {150, 300, 140}},
     .gust = {13, 0.45}},
    {.source = Grains, .db = 5, .envelope = {0.5, 0.6, 1.3}, .hz = {900, 3000, 500},
     .filter = {Band, {3600}, 2}, .gust = {6, 0.4}, .pan = 0.3},
};
inline constexpr Sound kRumble{
    {.source = Noise, .envelope = {0.5, 0.9, 3.2}, .filter = {Low, {330, 190, 110, 80}}, .gust = {9, 0.55}},
    {.source = Noise, .db = -8, .envelope = {0.25, 0.5, 2.6}, .filter = {Band, {750, 430, 330}},
     .gust = {17, 0.7}},
};
/// A crack runs through ice, and its high notes arrive first.
inline constexpr Sound kIceCrack{
    {.source = Noise, .envelope = {0.001, 0.003, 0.05}, .filter = {Band, {3600, 1900}, 0.8}},
    {.source = Noise, .db = -7, .envelope = {0.003, 0.02, 0.5}, .filter = {Band, {3900, 1200, 620, 400, 330}, 22}},
    {.source = Grains, .db = 3, .envelope = {0.003, 0.05, 0.3}, .hz = {900, 200, 30}, .filter = {Band, {4200}, 30}},
};
inline constexpr Sound kFrostGrows{
    {.source = Grains, .envelope = {1.2, 0.6, 0.8}, .hz = {25, 90, 260, 140}, .filter = {Band, {4600}, 70},
     .gust = {6, 0.5}},
    {.source = Grains, .db = -2, .envelope = {1.5, 0.5, 0.6}, .hz = {60, 500, 900}, .filter = {Band, {2400}, 6},
     .gust = {9, 0.6}},
};
inline constexpr Sound kSifting{
    {.source = Grains, .envelope = {0.06, 0.8, 1.2}, .hz = {2600, 1500, 1900, 250},
     .filter = {Band, {2900, 2000}, 1.6}, .gust = {5, 0.45}},
    {.source = Noise, .db = -19, .envelope = {0.3, 0.6, 1.2}, .filter = {Band, {1100, 700}, 1.5},
     .gust = {11, 0.4}},
};
/// A bow across the edge of a cymbal.
inline constexpr Body kSheetIron{{417, 1.3, 0.02}, {663, 1.1, 0.025}, {1009, 1, 0.03}, {1427, 0.8, 0.03},
                                 {1961, 0.7, 0.03}, {2633, 0.5, 0.025}, {3511, 0.4, 0.02}};
inline constexpr Sound kBowedIron{
    {.source = Noise, .envelope = {0.9, 0.5, 1.8}, .body = &kSheetIron, .gust = {4, 0.3}},
    {.source = Saw, .db = -14, .envelope = {1.1, 0.3, 1.6}, .hz = {209, 203}, .filter = {Band, {830}, 3},
     .drift = {7, 0.008}},
};

// The body

inline constexpr Body kTooth{{1150, 0.02, 0.7}, {2150, 0.018, 1}, {3350, 0.012, 0.7}};
inline constexpr Sound kChatter{
    {.source = Friction, .envelope = {0.004, 0.6, 0.45}, .hz = {14, 17, 15, 12}, .rough = 0.14, .body = &kTooth,
     .drive = 3},
    {.source = Noise, .db = -1, .envelope = {0.06, 0.5, 0.5}, .vowel = {kEe, kEh, kOo}, .filter = {High, {450}},
     .tremolo = {8, 0.85}},
};
inline constexpr Sound kGasp{
    {.source = Noise, .db = 8, .envelope = {0.05, 0.17, 0.05}, .vowel = {kOh, kAh, kEh}, .mouth = 1.22,
     .filter = {High, {500}}},
    {.source = Throat, .db = -5, .at = 0.08, .envelope = {0.08, 0.07, 0.04}, .hz = {330, 430, 560}, .rough = 0.45,
     .vowel = {kAh, kEh}, .mouth = 1.2},
};

// Under the floor

/// The lid is wide, and there is a long way down under it.
inline constexpr Body kLid{{83, 0.3, 0.45}, {161, 0.24, 0.45}, {318, 0.2, 0.8}, {389, 0.19, 0.9},
                           {502, 0.15, 0.8}, {688, 0.11, 0.7}, {960, 0.08, 0.5}, {1410, 0.05, 0.35}};
inline constexpr Sound kLidBlow{
    {.source = Strike, .envelope = {0, 0.2, 0.2}, .hz = {1100}, .body = &kLid, .drive = 3},
    {.source = Sine, .db = -7, .envelope = {0.004, 0.03, 0.35}, .hz = {92, 54, 44}},
    {.source = Noise, .db = -9, .envelope = {0.002, 0.02, 0.2}, .filter = {Band, {1100, 450}}},
    // Its iron ring jumps.
    {.source = Grains, .db = -6, .at = 0.04, .envelope = {0.004, 0.06, 0.2}, .hz = {70, 30},
     .filter = {Band, {1500}, 45}},
};
inline constexpr Sound kLidGroan{
    {.source = Friction, .db = -5, .envelope = {0.04, 0.5, 0.3}, .hz = {16, 27, 52, 44, 71, 33}, .rough = 0.1,
     .body = &kLid, .drive = 1, .drift = {8, 0.15}, .gust = {9, 0.3}},
    {.source = Friction, .db = -3, .at = 0.1, .envelope = {0.15, 0.3, 0.3}, .hz = {120, 175, 160, 215},
     .rough = 0.03, .body = &kJoint, .drift = {12, 0.05}, .gust = {15, 0.5}},
};
/// It has no voice, only a wet clicking.
inline constexpr Sound kClicking{
    {.source = Friction, .envelope = {0.1, 0.5, 0.5}, .hz = {9, 22, 34, 14}, .rough = 0.2, .body = &kBone,
     .filter = {Band, {900, 1500, 800}, 1.5}, .drive = 3},
    {.source = Noise, .db = -2, .envelope = {0.4, 0.2, 0.6}, .vowel = {kOo, kAh, kOh}, .mouth = 0.7,
     .gust = {30, 0.6}},
};

// Goblins

inline constexpr Body kSmallFoot{{470, 0.035, 0.6}, {790, 0.03, 0.8}, {1260, 0.022, 0.7}, {2140, 0.014, 0.5}};
inline constexpr Sound kPatter{
    {.source = Friction, .envelope = {0.003, 0.4, 0.3}, .hz = {17, 23, 21, 14}, .rough = 0.3, .body = &kSmallFoot,
     .drive = 4},
    {.source = Grains, .db = -1, .envelope = {0.01, 0.4, 0.3}, .hz = {260}, .filter = {Band, {3300}, 7},
     .drive = 3, .tremolo = {19, 0.8}},
};
inline constexpr Sound kThrong{
    {.source = Friction, .envelope = {0.7, 0.9, 0.9}, .hz = {20, 75, 110, 50}, .rough = 1, .body = &kSmallFoot,
     .pan = -0.5},
    {.source = Friction, .envelope = {0.9, 0.8, 0.8}, .hz = {14, 60, 95, 70}, .rough = 1, .body = &kDryLog,
     .filter = {High, {400}}, .pan = 0.5},
    {.source = Grains, .db = 3, .envelope = {0.8, 0.9, 0.8}, .hz = {200, 1100, 500}, .filter = {Band, {3000}, 6}},
};
inline constexpr Sound kClaws{
    {.source = Grains, .envelope = {0.01, 0.35, 0.2}, .hz = {1500, 900}, .filter = {Band, {2000, 3100}, 5},
     .drive = 3, .tremolo = {9, 0.95}},
    {.source = Friction, .db = -6, .envelope = {0.01, 0.35, 0.2}, .hz = {130, 210}, .rough = 0.7, .body = &kJoint,
     .tremolo = {9, 0.9}},
};
/// A child's laugh from a head the size of a fist.
inline constexpr Sound kTitter{
    {.source = Throat, .envelope = {0.03, 0.45, 0.35}, .hz = {690, 880, 800, 700, 560}, .rough = 0.3,
     .vowel = {kEe, kEh, kEe}, .mouth = 1.6, .drive = 3, .vibrato = {9.5, 0.09}, .drift = {6, 0.05},
     .tremolo = {9.5, 1}},
    {.source = Noise, .db = -2, .envelope = {0.02, 0.45, 0.4}, .vowel = {kEh, kEe}, .mouth = 1.5,
     .filter = {High, {1200}}, .tremolo = {9.5, 0.8}},
};
inline constexpr Sound kSqueal{
    {.source = Throat, .envelope = {0.015, 0.35, 0.3}, .hz = {900, 1650, 1750, 1500, 1020}, .rough = 0.35,
     .vowel = {kEh, kEe, kAh}, .mouth = 1.7, .drive = 4, .drift = {21, 0.07}, .tremolo = {53, 0.5}},
    {.source = Throat, .db = -5, .envelope = {0.02, 0.3, 0.3}, .hz = {420, 610, 380}, .rough = 0.9,
     .vowel = {kAh, kEh}, .mouth = 1.4, .drive = 4},
    {.source = Noise, .db = -14, .envelope = {0.01, 0.25, 0.3}, .filter = {Band, {3800, 2700}, 2}},
};

// By day

inline constexpr Sound kCaw{
    {.source = Throat, .envelope = {0.03, 0.16, 0.16}, .hz = {390, 470, 440, 330}, .rough = 0.75,
     .vowel = {kEh, kAh, kAh}, .mouth = 1.55, .filter = {Band, {1500}, 0.9}, .drive = 4, .tremolo = {68, 0.6}},
    {.source = Noise, .db = -5, .envelope = {0.02, 0.14, 0.18}, .vowel = {kAh}, .mouth = 1.5},
};

inline constexpr Place kFarOff{.muffle = 0.25, .room = 0.05, .distance = 0.9};
inline constexpr Place kOutdoors{.room = 0, .distance = 0.35};
/// For a cue that the director places.
inline constexpr Place kInTheRoom{.room = 0.45};

}  // namespace firelight::sound
// clang-format on
