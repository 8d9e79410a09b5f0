#include "afterglass/sound/bank/voices.hpp"

// The living, their troubles and their Church.
// clang-format off
namespace afterglass::sound {
namespace {

constexpr Sound kHorn{
    {.source = Saw, .envelope = {0.09, 0.5, 0.35}, .hz = {196, 220, 221, 220, 219, 205},
     .filter = {Low, {600, 1900, 2100, 1500, 600}, 2.2}, .drive = 1.5, .drift = {13, 0.006}},
    {.source = Throat, .db = -6, .envelope = {0.12, 0.45, 0.35}, .hz = {198, 223, 223, 222, 222, 207},
     .rough = 0.15, .vowel = {kOh, kAh, kOh}, .drive = 2},
    {.source = Noise, .db = -17, .envelope = {0.04, 0.4, 0.3}, .filter = {Band, {1300}, 2}},
};
constexpr Sound kRam{
    {.source = Strike, .envelope = {0, 0.2, 0.2}, .hz = {1300}, .body = &kDoorPlanks, .drive = 3},
    {.source = Sine, .db = -4, .envelope = {0.003, 0.03, 0.35}, .hz = {120, 58, 46}},
    {.source = Grains, .db = -7, .at = 0.03, .envelope = {0.01, 0.08, 0.3}, .hz = {120, 30},
     .filter = {Band, {1700}, 50}, .drive = 1},
};
constexpr Sound kFireRoars{
    {.source = Noise, .envelope = {0.14, 0.45, 1.3}, .filter = {Band, {200, 900, 750, 520, 380}, 0.9},
     .gust = {23, 0.3}, .pan = -0.15},
    {.source = Noise, .db = -8, .envelope = {0.2, 0.3, 1}, .filter = {Band, {1200, 3200, 1800}},
     .gust = {29, 0.5}, .pan = 0.15},
    {.source = Grains, .db = 2, .envelope = {0.1, 0.9, 1.2}, .hz = {120, 70, 20}, .filter = {Band, {2700}, 5},
     .drive = 4},
};
constexpr Body kEmptyPot{{412, 0.5, 0.7}, {1013, 0.4, 0.8}, {1790, 0.3, 0.5}, {2730, 0.2, 0.3}};
constexpr Sound kSpoon{
    {.source = Strike, .db = -3, .envelope = {0, 0.2, 0.3}, .hz = {4000}, .body = &kEmptyPot, .drive = 2.5},
    {.source = Friction, .db = -14, .at = 0.04, .envelope = {0.06, 0.16, 0.12}, .hz = {90, 260, 150},
     .rough = 0.9, .body = &kEmptyPot},
};
constexpr Sound kBelly{
    {.source = Throat, .envelope = {0.2, 0.4, 0.4}, .hz = {34, 71, 46, 88, 40}, .rough = 0.5,
     .vowel = {kOo, kOh, kOo}, .babble = {9, 0.8}, .drive = 2, .gust = {12, 0.5}},
};
constexpr Sound kKnuckles{
    {.source = Strike, .envelope = {0, 0.1, 0.12}, .hz = {1900}, .body = &kDoorPlanks, .drive = 2},
};
constexpr Sound kStaff{
    {.source = Strike, .envelope = {0, 0.1, 0.15}, .hz = {3400}, .body = &kAshlar, .drive = 3},
    {.source = Strike, .db = -11, .envelope = {0, 0.2, 0.4}, .hz = {5000}, .body = &kIronJaw},
};

}  // namespace

constinit const Cues kDayCues{
    {.id = id(CueId::RaidHorn), .bus = kWorld, .db = -13, .place = kOverLake, .variation = kScored,
     .hush = 0.5,
     .hits = {at(0, kHorn, {.pan = -0.4, .stretch = 0.55}),
              at(0.45, kHorn, {.pitch = kTritone, .pan = -0.4, .stretch = 1.4}),
              at(1.5, kHorn, {.db = -8, .pitch = 1.335, .pan = 0.6, .muffle = 0.45, .stretch = 1.3})}},
    {.id = id(CueId::GateHolds), .bus = kWorld, .db = -9, .place = kInKeep, .hush = 0.4,
     .hits = {at(0, kRam), at(0.2, kClank, {.db = -12, .pitch = 1.7, .pan = -0.4}),
              at(0.5, kRam, {.db = -1, .pitch = 0.93}),
              at(0.72, kClank, {.db = -12, .pitch = 2.1, .pan = 0.4}),
              at(0.9, kCrowdShouts, {.db = -10, .muffle = 0.3}),
              at(1, kHorn, {.db = -9, .pitch = 2, .muffle = 0.3})}},
    {.id = id(CueId::GateFalls), .bus = kWorld, .db = -10, .place = kInKeep, .hush = 0.6,
     .hits = {at(0, kRam, {.db = -2}), at(0.4, kRam, {.pitch = 0.85}),
              at(0.42, kWoodCrack, {.pitch = 0.8, .stretch = 1.6}), at(0.55, kRubble, {.db = -4}),
              at(0.6, kCrowdShouts, {.db = -2, .pitch = 0.8, .stretch = 1.3}),
              at(0.95, kClank, {.db = -8, .pitch = 1.8, .pan = 0.5}),
              at(1.1, kScream, {.db = -11, .pan = -0.4, .muffle = 0.3})}},
    {.id = id(CueId::Fire), .bus = kWorld, .db = -8.5, .place = kInKeep, .variation = kScored, .hush = 0.4,
     .hits = {at(0, kWoodCrack, {.db = -7, .pitch = 1.2}), at(0.03, kFireRoars),
              at(0.7, kWoodCrack, {.db = -9, .pitch = 0.9})}},
    {.id = id(CueId::FireOut), .bus = kWorld, .db = -11, .place = kInKeep,
     .hits = {at(0, kPlunge, {.db = -2, .pitch = 1.7, .stretch = 0.4}),
              at(0.1, kHiss, {.db = -1, .pitch = 0.8}), at(0.9, kEmbersSettle, {.db = -2}),
              at(1.4, kDroplet, {.db = -10})}},
    {.id = id(CueId::Bell), .bus = kWorld, .db = -13, .place = kInKeep, .variation = kInTune,
     .hits = {at(0, kBellStroke, {.pitch = 1.782, .stretch = 0.25}),
              at(0.2, kBellStroke, {.db = -2, .pitch = 1.775, .stretch = 0.25}),
              at(0.44, kBellStroke, {.pitch = 1.782, .stretch = 0.25}),
              at(0.5, kCrowdShouts, {.db = -12, .muffle = 0.4}),
              at(0.64, kBellStroke, {.db = -2, .pitch = 1.775, .stretch = 0.5})}},
    {.id = id(CueId::Built), .bus = kWorld, .db = -5.5, .place = kInKeep,
     .hits = {at(0, kStoneGrinds, {.db = -3, .stretch = 0.6}), at(0.3, kStoneSet),
              at(0.6, kKnuckles, {.db = -7, .pitch = 1.8}), at(0.78, kKnuckles, {.db = -6, .pitch = 1.9}),
              at(0.96, kKnuckles, {.db = -5, .pitch = 2.1})}},
    {.id = id(CueId::Newcomer), .bus = kWorld, .db = -6.5, .place = kInKeep,
     .hits = {at(0, kKnuckles, {.pitch = 1.15}), at(0.21, kKnuckles, {.db = -1, .pitch = 1.15}),
              at(0.75, kLatch, {.db = -6}), at(0.85, kHinge, {.db = -9, .pitch = 0.8}),
              at(1.3, kWomansSyllable, {.db = -8, .muffle = 0.3}),
              at(1.52, kWomansSyllable, {.db = -9, .pitch = 1.15, .muffle = 0.3})}},
    {.id = id(CueId::Hunger), .bus = kWorld, .db = -6.5, .place = kAtHand, .variation = kScored,
     .hits = {at(0, kSpoon), at(0.45, kSpoon, {.db = -1, .pitch = 0.98}), at(0.9, kBelly, {.db = -5})}},
    {.id = id(CueId::Sickness), .bus = kWorld, .db = -14, .place = kInKeep, .variation = kSpeech,
     .hits = {at(0, kCough), at(0.27, kCough, {.db = -1, .pitch = 0.92}),
              at(0.55, kGasp, {.db = -6, .stretch = 1.2}), at(1.08, kCough, {.pitch = 0.85, .stretch = 1.3}),
              at(1.35, kRattle, {.db = -12, .stretch = 0.6})}},
    {.id = id(CueId::Knell), .bus = kWorld, .db = -6.5, .place = kOverLake, .variation = kInTune, .hush = 0.6,
     .hits = {at(0, kBellStroke, {.pitch = 0.667, .stretch = 1.3}),
              at(0, kCrackedStroke, {.db = -9, .pitch = 1.335}),
              at(0.35, kSigh, {.db = -7, .pitch = 0.8, .stretch = 1.5})}},

    {.id = id(CueId::Summons), .bus = kWorld, .db = -10, .place = kOverLake, .variation = kInTune,
     .hits = {at(0, kHandRing, {.db = -7, .pitch = kMinorSecond, .pan = 0.7, .muffle = 0.4}),
              at(0.1, kChain, {.db = -14, .pan = 0.6}),
              at(0.7, kHandRing, {.db = -3, .pitch = kMinorSecond, .pan = 0.5, .muffle = 0.2}),
              at(1.4, kHandRing, {.pitch = kMinorSecond, .pan = 0.3}),
              at(1.4, kChanted, {.db = -9, .muffle = 0.4})}},
    {.id = id(CueId::Blessed), .bus = kWorld, .db = -16, .place = kInTain, .variation = kInTune, .hush = 0.3,
     .hits = {at(0, kStaff, {.db = -5}), at(0.3, kChanted, {.db = -2, .pitch = 1.335, .stretch = 0.7}),
              at(1.05, kChanted, {.pitch = 2, .stretch = 1.3}),
              at(1.05, kSung, {.db = -7, .pitch = kMajorThird}), at(1.1, kHandRing, {.db = -9, .pitch = 2})}},
    {.id = id(CueId::Warned), .bus = kWorld, .db = -13, .place = kInTain, .variation = kInTune, .hush = 0.3,
     .hits = {at(0, kStaff, {.db = -3}), at(0.4, kStaff, {.db = -3}),
              at(0.7, kChanted, {.pitch = kFifth, .stretch = 0.7}), at(1.4, kChanted, {.pitch = kTritone}),
              at(1.45, kCrackedStroke, {.db = -9, .pitch = kTritone})}},
    {.id = id(CueId::Censured), .bus = kWorld, .db = -8.5, .place = kInTain, .variation = kScored,
     .hush = 0.6,
     .hits = {at(0, kStaff, {.db = -2}), at(0.33, kStaff, {.db = -1}), at(0.66, kStaff, {.pitch = 0.85}),
              at(0.95, kCrackedStroke, {.db = -1, .pitch = 0.75}),
              at(0.95, kChanted, {.db = -2, .pitch = 0.75, .stretch = 1.5}),
              at(1, kChanted, {.db = -3, .pitch = kMinorSecond, .stretch = 1.5}),
              at(2.3, kWickDrowns, {.db = -7})}},
};

}  // namespace afterglass::sound
// clang-format on
