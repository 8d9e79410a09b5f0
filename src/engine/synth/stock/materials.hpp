#pragma once

#include "engine/synth/stock/notation.hpp"

// The sounds of things, which many cues share: wood, iron, glass, snow and fire.
// clang-format off
namespace engine::synth::stock {

// Wood

inline constexpr Body kDoorPlanks{{104, 0.2, 0.5}, {183, 0.15, 0.55}, {329, 0.15, 0.8}, {418, 0.13, 0.9},
                                  {547, 0.11, 0.85}, {731, 0.085, 0.75}, {1060, 0.06, 0.6},
     {1590, 0.04, 0.55}};
inline constexpr Body kLoosePlank{{142, 0.16, 0.5}, {352, 0.15, 0.9}, {507, 0.12, 0.8}, {735, 0.1, 0.7},
                                  {1080, 0.07, 0.5}, {1570, 0.05, 0.4}, {2350, 0.03, 0.3}};
inline constexpr Body kDryLog{{288, 0.09, 0.6}, {612, 0.12, 1}, {1045, 0.08, 0.7}, {1630, 0.05, 0.5},
                              {2480, 0.03, 0.3}};
inline constexpr Body kJoint{{310, 0.05, 0.25}, {545, 0.06, 0.4}, {870, 0.05, 0.4}, {1320, 0.04, 0.3},
                             {2050, 0.025, 0.2}, {3100, 0.015, 0.12}};

inline constexpr Sound kLogKnock{
    {.source = Strike, .envelope = {0, 0.1, 0.1}, .hz = {2200}, .body = &kDryLog, .drive = 0.6},
    {.source = Noise, .db = -9, .envelope = {0.002, 0, 0.12}, .filter = {Low, {160}}},
    {.source = Grains, .db = -9, .envelope = {0.003, 0.02, 0.14}, .hz = {700, 150},
     .filter = {Band, {2800}, 3}},
};
inline constexpr Sound kFloorThump{
    {.source = Strike, .envelope = {0, 0.15, 0.15}, .hz = {900}, .body = &kLoosePlank, .drive = 1},
    {.source = Sine, .db = -7, .envelope = {0.004, 0.02, 0.25}, .hz = {105, 62, 50, 46}},
    {.source = Noise, .db = -9, .envelope = {0.003, 0.01, 0.14}, .filter = {Band, {900, 420}}},
};
inline constexpr Sound kCreak{
    {.source = Friction, .envelope = {0.08, 0.45, 0.3}, .hz = {22, 48, 95, 70, 120, 40}, .rough = 0.12,
     .body = &kJoint, .drift = {9, 0.18}, .gust = {11, 0.35}},
    {.source = Friction, .db = -8, .at = 0.12, .envelope = {0.15, 0.2, 0.3}, .hz = {190, 310, 270, 350},
     .rough = 0.04, .body = &kJoint, .drift = {14, 0.06}, .gust = {17, 0.5}},
};
inline constexpr Sound kWoodCrack{
    {.source = Noise, .db = -3, .envelope = {0.001, 0.004, 0.07}, .filter = {Band, {2600, 1300}, 0.6}},
    {.source = Strike, .db = -2, .envelope = {0, 0.1, 0.1}, .hz = {3200}, .body = &kLoosePlank, .drive = 1},
    {.source = Grains, .db = 2, .envelope = {0.002, 0.09, 0.35}, .hz = {1500, 420, 70},
     .filter = {Band, {2300, 1500}, 5}, .drive = 2, .gust = {40, 0.5}},
};

// Iron and glass

inline constexpr Body kIronJaw{{347, 0.5, 0.6}, {593, 0.7, 0.8}, {968, 0.55, 0.8}, {1433, 0.6, 0.7},
                               {2107, 0.4, 0.5}, {2871, 0.3, 0.5}, {3940, 0.2, 0.4}};
inline constexpr Body kSmallBrass{{2093, 0.8, 0.8}, {2127, 0.7, 0.5}, {3410, 0.55, 0.6}, {5230, 0.35, 0.4},
                                  {7020, 0.2, 0.3}};

inline constexpr Sound kClank{
    {.source = Strike, .envelope = {0, 0.4, 0.4}, .hz = {5000}, .body = &kIronJaw, .drive = 0.5},
    {.source = Noise, .db = -5, .envelope = {0.001, 0, 0.05}, .filter = {Band, {3000}}},
};
inline constexpr Sound kLatch{
    {.source = Strike, .envelope = {0, 0.005, 0.11}, .hz = {5000}, .body = &kIronJaw},
    {.source = Grains, .db = -4, .envelope = {0.002, 0.03, 0.08}, .hz = {160}, .filter = {Band, {2700}, 25}},
};
inline constexpr Sound kClink{
    {.source = Strike, .envelope = {0, 0.5, 0.4}, .hz = {9000}, .body = &kSmallBrass},
    {.source = Noise, .db = -14, .envelope = {0.001, 0, 0.02}, .filter = {Band, {5000}}},
};
inline constexpr Sound kChain{
    {.source = Grains, .envelope = {0.02, 0.3, 0.5}, .hz = {130, 80, 25}, .filter = {Band, {2900}, 110}},
    {.source = Grains, .db = -3, .envelope = {0.02, 0.2, 0.5}, .hz = {90, 30}, .filter = {Band, {1300}, 40}},
};
inline constexpr Sound kHinge{
    {.source = Friction, .envelope = {0.07, 0.25, 0.25}, .hz = {210, 390, 520, 470, 610}, .rough = 0.03,
     .body = &kJoint, .drift = {16, 0.05}, .gust = {21, 0.4}},
    {.source = Friction, .db = -2, .envelope = {0.04, 0.3, 0.25}, .hz = {25, 70, 45}, .rough = 0.2,
     .body = &kJoint},
};

// Snow and cloth

/// Cold snow under a boot: the heel breaks the crust, the sole packs it with a squeak, the toe grinds off.
inline constexpr Body kPackedSnow{{520, 0.012, 0.6}, {830, 0.011, 0.8}, {1290, 0.009, 0.8},
                                  {2050, 0.007, 0.6}, {3100, 0.005, 0.4}};
inline constexpr Sound kSnowStep{
    {.source = Noise, .db = -10, .envelope = {0.01, 0.02, 0.12}, .filter = {Low, {230, 110}}},
    {.source = Grains, .db = -1, .envelope = {0.008, 0.04, 0.11}, .hz = {2400, 1100, 500},
     .filter = {Band, {3000, 1700}, 2.5}, .drive = 3},
    {.source = Friction, .db = -3, .at = 0.02, .envelope = {0.025, 0.06, 0.1}, .hz = {260, 150, 80},
     .rough = 0.9, .body = &kPackedSnow, .drive = 2},
    {.source = Grains, .db = -3, .at = 0.15, .envelope = {0.02, 0.06, 0.13}, .hz = {1100, 600, 180},
     .filter = {Band, {1100, 1500, 2400}, 5}, .drive = 3},
    {.source = Friction, .db = -8, .at = 0.16, .envelope = {0.02, 0.04, 0.08}, .hz = {110, 55}, .rough = 0.7,
     .body = &kPackedSnow},
};
inline constexpr Sound kSlide{
    {.source = Noise, .db = -7, .envelope = {0.15, 0.2, 0.3}, .filter = {Band, {500, 950, 600}},
     .gust = {18, 0.4}},
    {.source = Grains, .envelope = {0.12, 0.25, 0.25}, .hz = {500, 1100, 300}, .filter = {Band, {1100}, 3}},
    {.source = Noise, .db = -9, .envelope = {0.1, 0.2, 0.3}, .filter = {Low, {150}}},
};
inline constexpr Sound kRustle{
    {.source = Noise, .db = -5, .envelope = {0.1, 0.1, 0.35}, .filter = {Band, {1300, 2600, 1500}},
     .gust = {24, 0.6}},
    {.source = Grains, .db = -5, .envelope = {0.08, 0.1, 0.3}, .hz = {500}, .filter = {Band, {3400}, 1.5}},
};
inline constexpr Sound kGust{
    {.source = Noise, .envelope = {0.25, 0.15, 0.9}, .filter = {Band, {350, 850, 600, 380}, 1.8},
     .gust = {7, 0.3}},
    {.source = Noise, .db = -11, .envelope = {0.3, 0.1, 0.7}, .filter = {Band, {1800, 3000, 1700}},
     .pan = -0.4},
};

// Fire

inline constexpr Sound kFlare{
    {.source = Noise, .envelope = {0.09, 0.08, 0.8}, .filter = {Low, {160, 950, 520, 240}, 1.1},
     .gust = {19, 0.35}},
    {.source = Noise, .db = -13, .envelope = {0.12, 0.05, 0.6}, .filter = {Band, {900, 2800, 1400}}},
    {.source = Grains, .db = 3, .envelope = {0.06, 0.4, 0.9}, .hz = {150, 70, 15},
     .filter = {Band, {3000}, 4}},
};
inline constexpr Sound kHiss{
    {.source = Noise, .envelope = {0.015, 0.3, 1.2}, .filter = {Band, {5200, 4300, 3000}, 1.3},
     .gust = {28, 0.25}},
    {.source = Grains, .db = 1, .envelope = {0.01, 0.4, 1.1}, .hz = {1600, 500, 80},
     .filter = {Band, {4000}, 4}},
    {.source = Noise, .db = -9, .envelope = {0.01, 0.05, 0.5}, .filter = {Band, {1500, 800}}},
};

inline constexpr Sound kEmbersSettle{
    {.source = Grains, .envelope = {0.01, 0.15, 0.5}, .hz = {260, 90, 20},
     .filter = {Band, {2100, 1500}, 12}},
    {.source = Noise, .db = -11, .envelope = {0.05, 0.05, 0.7}, .filter = {Low, {600, 160}}},
};

}  // namespace engine::synth::stock
// clang-format on
