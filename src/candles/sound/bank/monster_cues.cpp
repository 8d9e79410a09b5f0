#include "candles/sound/bank/creature.hpp"

// clang-format off
namespace candles::sound {
namespace {

constexpr Body kJoists{{62, 0.25, 0.5}, {118, 0.2, 0.45}, {214, 0.16, 0.4}, {338, 0.18, 0.8}, {452, 0.15, 0.8},
                       {655, 0.1, 0.55}, {980, 0.06, 0.3}};
constexpr Sound kFootfall{
    {.source = Strike, .envelope = {0, 0.14, 0.18}, .hz = {760}, .body = &kJoists, .drive = 5},
    {.source = Noise, .db = -7, .envelope = {0.006, 0.03, 0.2}, .filter = {Band, {560, 340}, 1.4}},
    // The claws come down after the heel.
    {.source = Friction, .db = -7, .at = 0.06, .envelope = {0.002, 0.06, 0.05}, .hz = {45}, .rough = 0.6,
     .body = &kBone},
};
constexpr Body kDuct{{131, 0.5, 0.4}, {317, 0.45, 0.6}, {409, 0.5, 0.7}, {587, 0.4, 0.7}, {873, 0.3, 0.6},
                     {1240, 0.25, 0.5}, {1810, 0.15, 0.35}};
constexpr Sound kDuctBuckles{
    {.source = Strike, .envelope = {0, 0.25, 0.3}, .hz = {1500}, .body = &kDuct, .drive = 3},
    {.source = Friction, .db = -14, .at = 0.12, .envelope = {0.1, 0.15, 0.2}, .hz = {60, 170, 90}, .rough = 0.7,
     .body = &kDuct},
};

/// C-VIEW-10: a crouch lasts a quarter of a second, so this is at full strength in a tenth of that. Nothing
/// else in the game rolls and rises as it does.
constexpr Sound kGrowl{
    {.source = Throat, .envelope = {0.015, 0.4, 0.18}, .hz = {62, 90, 136, 120}, .rough = 1,
     .vowel = {kOh, kAh, kEh}, .filter = {High, {380}}, .drive = 24, .tremolo = {27, 0.5}},
    {.source = Throat, .db = -12, .envelope = {0.03, 0.37, 0.18}, .hz = {150, 225, 335, 300}, .rough = 0.8,
     .vowel = {kAh, kEh}, .mouth = 1.1, .drive = 12, .tremolo = {27, 0.6}},
    {.source = Noise, .db = -19, .envelope = {0.012, 0.38, 0.18}, .filter = {Band, {1500, 2300, 3200}, 2},
     .drive = 4, .tremolo = {27, 0.9}},
    {.source = Saw, .db = -13, .envelope = {0.015, 0.4, 0.18}, .hz = {41, 60}, .filter = {Low, {170}}},
};
constexpr Sound kSniff{
    {.source = Noise, .envelope = {0.06, 0.04, 0.04}, .filter = {Band, {1500, 2600, 3400}, 3}, .drive = 1},
    {.source = Noise, .db = 5, .envelope = {0.06, 0.03, 0.05}, .vowel = {kOh, kEh}, .tremolo = {48, 0.7}},
};
constexpr Sound kFistOnDoor{
    {.source = Strike, .envelope = {0, 0.18, 0.14}, .hz = {1100}, .body = &kDoorPlanks, .drive = 7},
    {.source = Noise, .db = -7, .envelope = {0.002, 0.02, 0.18}, .filter = {Band, {900, 420}}, .drive = 2},
    {.source = Grains, .db = -8, .at = 0.02, .envelope = {0.004, 0.04, 0.12}, .hz = {200, 60},
     .filter = {Band, {2700}, 22}},
};
/// Every string of a piano, struck from inside.
constexpr Sound kStab{
    {.source = Saw, .envelope = {0.006, 0.12, 1}, .hz = {1245, 1230, 1130}, .filter = {Band, {3000, 1600}},
     .drift = {14, 0.012}, .pan = -0.5},
    {.source = Saw, .envelope = {0.006, 0.12, 1}, .hz = {1319, 1310, 1170}, .filter = {Band, {2800, 1500}},
     .drift = {17, 0.012}, .pan = 0.5},
    {.source = Strike, .envelope = {0, 0.4, 0.9}, .hz = {2500}, .body = &kBassStrings, .drive = 2},
};

}  // namespace

constinit const Cues kMonsterCues{
    {.id = id(CueId::Wakes), .bus = kWorld, .db = -8, .place = kThroughHouse, .hush = 0.4,
     .hits = {at(0, kKnuckle, {.db = -4}), at(0.05, kWetInhale), at(0.2, kKnuckle, {.db = -6, .pitch = 0.8}),
              at(0.75, kSnarl, {.pitch = 0.8, .stretch = 1.4}), at(0.9, kRattle, {.db = -5, .stretch = 1.2})}},
    {.id = id(CueId::Tread), .bus = kWorld, .db = -3, .place = kInHouse, .variation = kLoose,
     .hits = {at(0, kFootfall)}},
    {.id = id(CueId::TreadInVent), .bus = kWorld, .db = -7, .place = kInHouse, .variation = kLoose,
     .hits = {at(0, kDuctBuckles), at(0.33, kDuctBuckles, {.db = -6, .pitch = 1.17, .stretch = 0.6})}},
    {.id = id(CueId::MonsterBreath), .bus = kWorld, .db = -15, .place = kClose, .variation = kLoose,
     .hits = {at(0, kWetInhale, {.stretch = 0.8}), at(0.65, kWetExhale)}},
    {.id = id(CueId::Clawing), .bus = kWorld, .db = -8, .place = kInHouse, .variation = kLoose, .hush = 0.3,
     .hits = {at(0, kRake), at(0.05, kGrunt, {.db = -7}), at(0.21, kRake, {.pitch = 0.84})}},
    {.id = id(CueId::Handle), .bus = kWorld, .db = -7, .place = kInHouse, .variation = kLoose, .hush = 0.4,
     .hits = {at(0, kLatch), at(0.09, kLatch, {.db = -2, .pitch = 1.1}),
              at(0.12, kHinge, {.db = -3, .pitch = 1.6, .stretch = 0.8}), at(0.3, kLatch, {.pitch = 0.9})}},
    {.id = id(CueId::Battering), .bus = kWorld, .db = -7, .place = kThroughHouse, .hush = 0.5,
     .hits = {at(0, kFistOnDoor), at(0.02, kGrunt, {.db = -7}), at(0.3, kFistOnDoor, {.pitch = 0.93}),
              at(0.58, kFistOnDoor, {.db = 1, .pitch = 0.87}), at(0.6, kWoodCrack, {.db = -7})}},
    {.id = id(CueId::DoorBursts), .bus = kWorld, .db = -7, .place = kThroughHouse, .variation = kLoose,
     .hush = 0.6,
     .hits = {at(0, kFistOnDoor, {.pitch = 0.8}), at(0, kWoodCrack, {.db = 2, .stretch = 1.5}),
              at(0.05, kClank, {.db = -9}), at(0.2, kFloorThump), at(0.42, kLogKnock, {.db = -7, .pitch = 1.3}),
              at(0.6, kLogKnock, {.db = -12, .pitch = 1.6})}},
    {.id = id(CueId::Sniffing), .bus = kWorld, .db = -9, .place = kClose, .variation = kLoose, .hush = 0.7,
     .hits = {at(0, kSniff), at(0.02, kRake, {.db = -10, .stretch = 2.5}), at(0.16, kSniff, {.pitch = 1.1}),
              at(0.33, kSniff, {.pitch = 1.2, .stretch = 2})}},
    {.id = id(CueId::WardrobeFlung), .bus = kWorld, .db = -7, .place = kInHouse, .variation = kLoose,
     .hush = 0.4,
     .hits = {at(0, kFistOnDoor, {.pitch = 1.2}), at(0.07, kFloorThump, {.pitch = 1.1}),
              at(0.08, kChain, {.db = -4}), at(0.4, kGrunt, {.db = -3, .stretch = 1.5})}},
    {.id = id(CueId::Yell), .bus = kWorld, .db = -9, .place = kThroughHouse, .variation = kLoose, .hush = 0.6,
     .hits = {at(0, kRoar)}},
    {.id = id(CueId::Growl), .bus = kWorld, .db = -2, .place = kClose, .variation = {.pitch = 0.05},
     .hush = 0.8, .hits = {at(0, kGrowl)}},
    {.id = id(CueId::Lunge), .bus = kWorld, .db = -12, .place = kInHouse, .variation = kLoose, .hush = 0.5,
     .hits = {at(0, kRush), at(0, kRake, {.db = -4}), at(0.04, kRoar, {.db = -3, .pitch = 1.4, .stretch = 0.35})}},
    {.id = id(CueId::Sprawl), .bus = kWorld, .db = -8, .place = kInHouse, .variation = kLoose, .hush = 0.3,
     .hits = {at(0, kKnuckle, {.pitch = 1.2}), at(0.03, kFootfall, {.pitch = 0.85}), at(0.08, kSlide),
              at(0.16, kFloorThump, {.db = -3}), at(0.45, kSnarl, {.db = -7, .stretch = 0.8})}},
    {.id = id(CueId::Spotted), .bus = kWorld, .db = -13, .place = kThroughHouse, .hush = 0.4,
     .hits = {at(0, kStab, {.db = -2}), at(0.02, kShriek, {.pitch = 0.85, .stretch = 0.65})}},
};

}  // namespace candles::sound
// clang-format on
