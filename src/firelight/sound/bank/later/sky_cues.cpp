#include "firelight/sound/bank/later/later.hpp"
#include "firelight/sound/bank/later/winter.hpp"

// clang-format off
namespace firelight::sound {
namespace {

constexpr Sound kDrip{
    {.source = Sine, .envelope = {0.002, 0.004, 0.07}, .hz = {900, 1300, 2100}},
    {.source = Noise, .db = -11, .envelope = {0.001, 0, 0.02}, .filter = {Band, {3000}}},
};
// Too low and too level for the howl.
constexpr Sound kLowing{
    {.source = Throat, .envelope = {1.4, 0.8, 1.8}, .hz = {82, 87, 84, 73}, .rough = 0.35,
     .vowel = {kMm, kOh, kAh, kOo}, .drive = 1, .drift = {3, 0.015}},
    {.source = Throat, .db = -4, .at = 0.5, .envelope = {1.2, 0.6, 1.7}, .hz = {123, 117, 110}, .rough = 0.2,
     .vowel = {kOo, kAh, kOo}, .pan = 0.4},
};
// All the air is drawn out of the night, and then there is none.
constexpr Sound kAirLeaves{
    {.source = Noise, .envelope = {0.08, 0.5, 0.5}, .filter = {Band, {700, 1100, 1900, 3600}, 2.2},
     .gust = {9, 0.25}},
    {.source = Noise, .db = -4, .envelope = {0.08, 0.4, 0.6}, .filter = {Low, {420, 90}}},
};
constexpr Sound kMoonGoesOut{
    {.source = Saw, .envelope = {0.1, 2.2, 3}, .hz = {220, 185, 130, 82, 58, 55},
     .filter = {Low, {2600, 1100, 420}, 2}, .drive = 1, .drift = {5, 0.01}, .pan = -0.5},
    {.source = Throat, .db = 3, .envelope = {0.4, 2, 3}, .hz = {311, 277, 190, 116, 80, 78}, .rough = 0.3,
     .vowel = {kEh, kAh, kOh, kOo}, .drift = {4, 0.015}, .pan = 0.5},
};

constexpr Place kOnTheRoof{.muffle = 0.35, .room = 0.5};
constexpr Place kInTheWall{.muffle = 0.25, .room = 0.4};

}  // namespace

constinit const Cues kSkyCues{
    // Strays. They are part of the background, so a tell hushes them.
    {.id = id(CueId::TreeCracks), .bus = kAmbience, .db = -21, .place = kFarOff, .variation = kLoose,
     .hits = {at(0, kIceCrack, {.pitch = 0.7}), at(0.42, kIceCrack, {.db = -13, .pitch = 0.7, .pan = 0.6})}},
    {.id = id(CueId::WaterBelow), .bus = kAmbience, .db = -16,
     .place = {.muffle = 0.5, .room = 0.3, .distance = 1.2}, .variation = kLoose,
     .hits = {at(0, kDrip, {.pitch = 0.55}), at(1.3, kDrip, {.db = -3, .pitch = 0.48}),
              at(1.55, kDrip, {.db = -8, .pitch = 0.62})}},
    {.id = id(CueId::Squall), .bus = kAmbience, .db = -26, .place = kInTheWall, .variation = kLoose,
     .hits = {at(0, kBlast, {.stretch = 1.4}), at(0.9, kGust, {.db = -6, .pitch = 1.5, .pan = 0.6})}},
    {.id = id(CueId::SnowSlides), .bus = kAmbience, .db = -21, .place = kOnTheRoof, .variation = kLoose,
     .hits = {at(0, kSlide, {.stretch = 2.4}), at(1.3, kSifting, {.db = -3, .pitch = 0.6, .stretch = 0.6})}},
    {.id = id(CueId::Thunder), .bus = kAmbience, .db = -21, .place = kFarOff, .variation = kLoose,
     .hits = {at(0, kRumble), at(1.2, kRumble, {.db = -5, .pitch = 0.8, .pan = 0.6})}},
    {.id = id(CueId::SnowSettles), .bus = kAmbience, .db = -15, .place = kOutdoors, .variation = kLoose,
     .hits = {at(0, kSifting, {.pitch = 1.3, .stretch = 0.5}), at(0.5, kEmbersSettle, {.db = -6, .pitch = 1.4})}},
    {.id = id(CueId::FarTitter), .bus = kAmbience, .db = -26, .place = kFarOff, .variation = kLoose,
     .hits = {at(0, kTitter), at(1.2, kTitter, {.db = -6, .pitch = 1.15, .pan = 0.7, .stretch = 0.7})}},
    {.id = id(CueId::Crows), .bus = kAmbience, .db = -23, .place = kFarOff, .variation = kLoose,
     .hits = {at(0, kCaw), at(0.52, kCaw, {.db = -1, .pitch = 0.97}),
              at(1.7, kCaw, {.db = -8, .pitch = 1.1, .pan = 0.6, .stretch = 1.3})}},
    {.id = id(CueId::Moan), .bus = kAmbience, .db = -26, .place = kFarOff, .variation = kLoose,
     .hits = {at(0, kLowing)}},
    {.id = id(CueId::VastBreath), .bus = kAmbience, .db = -22, .place = {.muffle = 0.3, .distance = 0.5},
     .variation = kLoose,
     .hits = {at(0, kBreathIn, {.db = -3, .pitch = 0.3, .stretch = 1.8}),
              at(2, kBreathOut, {.pitch = 0.3, .stretch = 2}),
              at(2.1, kSnarl, {.db = -14, .pitch = 0.6, .stretch = 1.7})}},
    {.id = id(CueId::RoofPatter), .bus = kAmbience, .db = -17, .place = kOnTheRoof, .variation = kLoose,
     .hits = {at(0, kPatter, {.pitch = 0.75, .pan = -0.5}), at(0.4, kPatter, {.pitch = 0.8}),
              at(0.85, kPatter, {.db = -3, .pitch = 0.7, .pan = 0.5})}},
    {.id = id(CueId::WallScratch), .bus = kAmbience, .db = -17, .place = kInTheWall, .variation = kLoose,
     .hits = {at(0, kClaws, {.pitch = 0.8, .stretch = 1.3}), at(0.85, kClaws, {.db = -2, .pitch = 0.7})}},
    {.id = id(CueId::SwarmTitter), .bus = kAmbience, .db = -24, .place = kInTheWall, .variation = kLoose,
     .hits = {at(0, kTitter), at(0.23, kTitter, {.db = -3, .pitch = 1.25, .pan = 0.5, .stretch = 0.8}),
              at(0.6, kTitter, {.db = -4, .pitch = 0.85, .pan = -0.5})}},
    {.id = id(CueId::SwarmPries), .bus = kAmbience, .db = -20, .place = kInTheWall, .variation = kLoose,
     .hits = {at(0, kClaws, {.db = -3, .stretch = 0.6}), at(0.2, kHinge, {.pitch = 1.4, .stretch = 0.9}),
              at(0.75, kChain, {.db = -2, .pitch = 0.7, .stretch = 0.5})}},
    {.id = id(CueId::EavesDrip), .bus = kAmbience, .db = -18, .place = {.room = 0.5, .distance = 0.2},
     .variation = kLoose,
     .hits = {at(0, kDrip), at(0.7, kDrip, {.db = -4, .pitch = 1.2}), at(1.9, kDrip, {.db = -2, .pitch = 0.9})}},
    {.id = id(CueId::Shutter), .bus = kAmbience, .db = -24,
     .place = {.muffle = 0.2, .room = 0, .distance = 0.7}, .variation = kLoose,
     .hits = {at(0, kHinge, {.pitch = 1.15, .stretch = 1.7}), at(1, kLogKnock, {.db = -2, .pitch = 0.8}),
              at(1.16, kLogKnock, {.db = -11, .pitch = 0.8})}},

    // The sky turns.
    {.id = id(CueId::Nightfall), .bus = kWorld, .db = -10, .place = {.room = 0.3, .distance = 0.6},
     .variation = kInTune, .hush = 0.3,
     .hits = {at(0, kFloorThump, {.pitch = 0.8, .pan = 0.45}), at(0.05, kBoom, {.db = -3, .muffle = 0.4}),
              at(0.3, kLatch, {.db = -2, .pitch = 0.75, .pan = 0.45}), at(0.5, kBowedIron, {.db = -14}),
              at(0.6, kFlare, {.db = -10})}},
    {.id = id(CueId::StormEnters), .bus = kAmbience, .db = -16, .place = kAtDoor, .variation = kLoose,
     .hits = {at(0, kBlast, {.pitch = 1.3, .stretch = 0.55})}},
    {.id = id(CueId::WindDrops), .bus = kWorld, .db = -14, .place = kOutdoors, .hush = 0.7,
     .hits = {at(0, kAirLeaves), at(1.5, kThinNote, {.db = -20, .stretch = 1.6}),
              at(2.4, kSifting, {.db = -12, .pan = -0.6})}},
    {.id = id(CueId::WindRises), .bus = kWorld, .db = -13, .place = kOutdoors,
     .hits = {at(0, kGust, {.db = -5, .pan = -0.7}), at(0.3, kBlast, {.stretch = 1.6}),
              at(0.6, kRumble, {.db = -3, .pan = 0.4})}},
    // F-MOON-2: three strokes for three o'clock, from a bell that has no rope.
    {.id = id(CueId::BloodHourFalls), .bus = kWorld, .db = -12, .place = {.room = 0.2, .distance = 0.7},
     .variation = kInTune, .hush = 0.8,
     .hits = {at(0, kBoom), at(0, kToll, {.db = -2, .pitch = kTritone}), at(0, kAirLeaves, {.db = -9}),
              at(0.1, kMoonGoesOut, {.db = -9}), at(1.7, kToll, {.db = -4, .pitch = 1.37, .pan = -0.4}),
              at(3.4, kToll, {.db = -6, .pitch = 1.3, .pan = 0.4})}},
    {.id = id(CueId::BloodHourLifts), .bus = kWorld, .db = -17, .place = kFarOff, .variation = kInTune,
     .hits = {at(0, kBreathOut, {.pitch = 0.4, .stretch = 2}), at(0.2, kGust, {.db = -6, .stretch = 2}),
              at(0.5, kThinNote, {.db = -14, .pitch = kFifth / 4, .stretch = 1.4}),
              at(1.6, kCaw, {.db = -5, .pan = -0.7})}},
    {.id = id(CueId::SwarmStirs), .bus = kWorld, .db = -11,
     .place = {.pan = -0.3, .muffle = 0.3, .room = 0.1, .distance = 0.7}, .hush = 0.6,
     .hits = {at(0, kPatter, {.db = -4}), at(0, kRumble, {.db = -12}), at(0.1, kThrong, {.stretch = 1.6}),
              at(1.4, kTitter, {.db = -9, .pan = -0.5}), at(2, kTitter, {.db = -11, .pitch = 1.2, .pan = 0.9})}},
    {.id = id(CueId::SwarmArrives), .bus = kWorld, .db = -8, .place = kAllAround, .hush = 0.4,
     .hits = {at(0, kBoom, {.db = -4}), at(0, kPatter, {.pan = -0.8}), at(0, kThrong, {.stretch = 1.3}),
              at(0.3, kSqueal, {.db = -7, .pan = -0.7, .muffle = 0.2}), at(0.5, kPatter, {.pitch = 0.75}),
              at(0.8, kFloorThump, {.db = -3, .pan = 0.8}),
              at(0.9, kSqueal, {.db = -7, .pitch = 0.8, .pan = 0.7, .muffle = 0.2}),
              at(1.2, kLidBlow, {.db = -6}), at(1.5, kClaws, {.pan = -0.6}),
              at(1.9, kTitter, {.db = -4, .pan = 0.5}), at(2.2, kTitter, {.db = -5, .pitch = 1.2, .pan = -0.5})}},
};

}  // namespace firelight::sound
// clang-format on
