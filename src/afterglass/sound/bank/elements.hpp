#pragma once

#include "afterglass/sound/bank/notation.hpp"

// What the keep is made of: glass, bells, water, wax and stone. Whatever has a note is written on A.
// clang-format off
namespace afterglass::sound {

// Glass

inline constexpr Body kGoblet{{880, 3, 0.8}, {882.3, 2.5, 0.4}, {2041, 1.4, 0.3}, {3740, 0.7, 0.16},
                              {5834, 0.3, 0.08}};
/// A body that never dies away keeps its note for a layer that runs backward.
inline constexpr Body kLastingGoblet{{880, 40, 0.8}, {882.3, 40, 0.3}, {2041, 40, 0.3}, {3740, 40, 0.14}};
inline constexpr Body kGreatPane{{187, 1.6, 0.4}, {419, 1.5, 0.6}, {743, 1.3, 0.7}, {1171, 1.2, 0.8},
                                 {1693, 1, 0.8}, {2389, 0.9, 0.8}, {3167, 0.7, 0.7}, {4513, 0.5, 0.5}};

inline constexpr Sound kChime{
    {.source = Strike, .envelope = {0, 0.9, 1.6}, .hz = {7000}, .body = &kGoblet},
    {.source = Noise, .db = -20, .envelope = {0.001, 0, 0.02}, .filter = {Band, {6000}}},
};
inline constexpr Sound kChimeBackward{
    {.source = Strike, .backward = true, .envelope = {0.03, 0, 0.97}, .hz = {7000}, .body = &kLastingGoblet},
    {.source = Noise, .backward = true, .db = -18, .at = 0.6, .envelope = {0.02, 0, 0.38},
     .filter = {Band, {2500, 6000}, 2}},
};
/// A wet finger round a rim.
inline constexpr Sound kRim{
    {.source = Sine, .envelope = {0.3, 0.35, 1.3}, .hz = {876, 880, 880, 879}, .drive = 0.25,
     .tremolo = {4.3, 0.35}},
    {.source = Sine, .db = -10, .envelope = {0.4, 0.2, 1.1}, .hz = {1757, 1763}, .tremolo = {3.1, 0.6},
     .pan = 0.3},
    {.source = Noise, .db = -19, .envelope = {0.2, 0.3, 0.9}, .filter = {Band, {2641}, 90}, .pan = -0.3},
};
inline constexpr Sound kShards{
    {.source = Grains, .envelope = {0.004, 0.25, 1.3}, .hz = {420, 110, 30, 8}, .filter = {Band, {4200}, 260},
     .drive = 1, .pan = -0.45},
    {.source = Grains, .db = -1, .envelope = {0.004, 0.2, 1.2}, .hz = {260, 70, 22, 6},
     .filter = {Band, {2300}, 150}, .drive = 1, .pan = 0.45},
};
/// It has no warning, and it is brightest where the ear is keenest.
inline constexpr Sound kPaneSnaps{
    {.source = Noise, .db = 3, .envelope = {0.0005, 0.035, 0.16}, .filter = {Band, {3600, 2400}, 0.5},
     .drive = 3},
    {.source = Strike, .db = -6, .envelope = {0, 0.25, 1}, .hz = {9000}, .body = &kGreatPane, .drive = 1.5},
    {.source = Sine, .db = -3, .envelope = {0.001, 0.02, 0.4}, .hz = {210, 64, 48, 42}, .drive = 1},
};
/// A crack that runs, with the falling whistle of a frozen lake.
inline constexpr Sound kCrackRuns{
    {.source = Grains, .db = 6, .envelope = {0.003, 0.12, 0.3}, .hz = {900, 240, 40},
     .filter = {Band, {4600, 2800}, 9}, .drive = 4, .gust = {45, 0.6}},
    {.source = Sine, .db = -9, .envelope = {0.002, 0.05, 0.4}, .hz = {5200, 1700, 820, 480, 340, 280}},
};

// Bells

inline constexpr Body kKeepBell{{220, 6, 0.45}, {440, 4.5, 0.6}, {441.4, 4.5, 0.3}, {523, 4, 0.65},
                                {661, 2.4, 0.3}, {881, 3, 0.85}, {1322, 1.7, 0.45}, {1815, 0.9, 0.3}};
/// The brief upper partials, which tell the ear that it is bronze.
inline constexpr Body kClang{{1107, 1.6, 0.5}, {1174, 1.4, 0.4}, {1489, 1.2, 0.4}, {2391, 0.9, 0.5},
                             {2402, 0.8, 0.3}, {3006, 0.6, 0.4}, {3652, 0.45, 0.35}, {4410, 0.3, 0.25}};
inline constexpr Body kLastingBell{{220, 40, 0.45}, {440, 40, 0.6}, {441.4, 40, 0.3}, {523, 40, 0.65},
                                   {661, 40, 0.3}, {881, 40, 0.7}, {1322, 40, 0.3}, {1815, 40, 0.15}};
inline constexpr Body kLeadBell{{214, 1.2, 0.4}, {437, 1, 0.6}, {462, 0.9, 0.55}, {617, 0.8, 0.6},
                                {853, 0.7, 0.7}, {907, 0.6, 0.5}, {1391, 0.4, 0.4}, {1960, 0.2, 0.3}};
inline constexpr Body kHandbell{{880, 2.2, 0.8}, {883, 2, 0.3}, {2637, 1.1, 0.5}, {3105, 0.5, 0.2},
                                {4790, 0.4, 0.2}};

inline constexpr Sound kBellStroke{
    {.source = Strike, .db = -4, .envelope = {0, 1.4, 2.2}, .hz = {3000}, .body = &kKeepBell},
    {.source = Strike, .db = -7, .envelope = {0, 0.3, 1}, .hz = {7000}, .body = &kClang},
    {.source = Noise, .db = -14, .envelope = {0.001, 0, 0.09}, .filter = {Band, {2300}, 2}},
};
inline constexpr Sound kBellBackward{
    {.source = Strike, .backward = true, .db = -4, .envelope = {0.03, 0, 1.47}, .hz = {3000},
     .body = &kLastingBell, .filter = {Low, {350, 700, 3000}}, .drive = 0.7},
    {.source = Noise, .backward = true, .db = -11, .at = 0.9, .envelope = {0.02, 0, 0.58},
     .filter = {Band, {700, 2600}, 1.5}},
};
inline constexpr Sound kCrackedStroke{
    {.source = Strike, .db = -5, .envelope = {0, 0.6, 0.7}, .hz = {3000}, .body = &kLeadBell, .drive = 1},
    {.source = Noise, .db = -19, .envelope = {0.002, 0.1, 0.6}, .filter = {Band, {2700}, 6},
     .tremolo = {43, 0.9}},
};
inline constexpr Sound kHandRing{
    {.source = Strike, .envelope = {0, 0.6, 1}, .hz = {8000}, .body = &kHandbell},
};

// Water

inline constexpr Sound kDroplet{
    {.source = Sine, .envelope = {0.002, 0.008, 0.1}, .hz = {690, 980, 1750}},
    {.source = Noise, .db = -16, .envelope = {0.001, 0, 0.012}, .filter = {Band, {3600}}},
};
/// It leaves the pool, and falls up.
inline constexpr Sound kDropletBackward{
    {.source = Sine, .backward = true, .envelope = {0.006, 0.008, 0.16}, .hz = {1750, 980, 640}},
    {.source = Noise, .backward = true, .db = -13, .envelope = {0.004, 0, 0.17},
     .filter = {Band, {1400, 3200}, 3}},
};
inline constexpr Sound kBubbles{
    {.source = Grains, .db = 5, .envelope = {0.05, 0.35, 0.8}, .hz = {110, 60, 16},
     .filter = {Band, {480, 800, 1250}, 34}, .drive = 1.5, .pan = -0.3},
    {.source = Grains, .db = 3, .envelope = {0.08, 0.3, 0.8}, .hz = {60, 80, 12},
     .filter = {Band, {330, 620}, 24}, .drive = 1.5, .pan = 0.3},
};
inline constexpr Sound kPlunge{
    {.source = Noise, .envelope = {0.012, 0.05, 1.1}, .filter = {Low, {4200, 1100, 480, 300, 220}, 1.3},
     .gust = {22, 0.35}},
    {.source = Sine, .db = -4, .envelope = {0.01, 0.04, 0.3}, .hz = {330, 130, 95, 150}, .drive = 1},
};
/// A wave that draws back into itself.
inline constexpr Sound kUndertow{
    {.source = Noise, .backward = true, .envelope = {0.12, 0.08, 1.3},
     .filter = {Band, {240, 420, 1100}, 1.3}, .gust = {15, 0.35}, .pan = -0.45},
    {.source = Noise, .backward = true, .db = -4, .envelope = {0.12, 0.08, 1.3},
     .filter = {Band, {500, 900, 2600}, 1.1}, .gust = {21, 0.45}, .pan = 0.45},
};

// Wax and stone

inline constexpr Sound kWickCatches{
    {.source = Grains, .db = -1, .envelope = {0.006, 0.03, 0.06}, .hz = {2200, 700},
     .filter = {Band, {2600, 4200}, 3}},
    {.source = Noise, .db = -4, .at = 0.04, .envelope = {0.05, 0.05, 0.4},
     .filter = {Band, {300, 820, 520, 400}, 1.6}, .gust = {22, 0.4}},
};
inline constexpr Sound kWickDrowns{
    {.source = Noise, .envelope = {0.03, 0.2, 0.08}, .filter = {Band, {620, 480, 330}, 2},
     .tremolo = {17, 0.9}},
    {.source = Noise, .db = -6, .at = 0.3, .envelope = {0.004, 0.04, 0.55},
     .filter = {Band, {5200, 3600}, 2.5}, .gust = {40, 0.4}},
    {.source = Sine, .db = -5, .at = 0.3, .envelope = {0.003, 0.01, 0.1}, .hz = {620, 260, 190}},
};
inline constexpr Body kAshlar{{176, 0.13, 0.5}, {387, 0.11, 0.8}, {603, 0.09, 0.9}, {941, 0.07, 0.8},
                              {1480, 0.05, 0.6}, {2260, 0.03, 0.5}};
inline constexpr Sound kStoneSet{
    {.source = Strike, .db = -3, .envelope = {0, 0.1, 0.12}, .hz = {2600}, .body = &kAshlar, .drive = 2.5},
    {.source = Sine, .db = -6, .envelope = {0.003, 0.02, 0.25}, .hz = {130, 70, 55}},
    {.source = Grains, .db = -4, .envelope = {0.004, 0.06, 0.4}, .hz = {700, 160, 30},
     .filter = {Band, {1900}, 4}, .drive = 2},
};
inline constexpr Sound kStoneGrinds{
    {.source = Friction, .db = -8, .envelope = {0.1, 0.3, 0.25}, .hz = {45, 110, 60}, .rough = 1,
     .body = &kAshlar, .drive = 1},
    {.source = Noise, .db = -9, .envelope = {0.1, 0.3, 0.25}, .filter = {Band, {700, 1200}},
     .gust = {35, 0.5}},
};
inline constexpr Sound kRubble{
    {.source = Grains, .db = 2, .envelope = {0.01, 0.5, 1.3}, .hz = {300, 110, 14},
     .filter = {Band, {750, 520}, 9}, .drive = 4, .pan = -0.3},
    {.source = Grains, .db = -3, .envelope = {0.02, 0.4, 1.5}, .hz = {1100, 300, 40},
     .filter = {Band, {2000}, 3}, .drive = 2, .pan = 0.3},
    {.source = Noise, .db = -6, .envelope = {0.01, 0.2, 1.4}, .filter = {Low, {600, 190, 110}},
     .gust = {16, 0.4}},
};

}  // namespace afterglass::sound
// clang-format on
