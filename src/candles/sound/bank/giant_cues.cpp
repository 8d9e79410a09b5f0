#include "candles/sound/bank/creature.hpp"

// clang-format off
namespace candles::sound {
namespace {

/// A lamp the size of a room, warming up. It lasts as long as the warning.
constexpr Sound kWarming{
    {.source = Saw, .db = -3, .envelope = {0.08, 1.45, 0.15}, .hz = {160, 260, 470, 880},
     .filter = {Band, {600, 1100, 2400}, 1.2}, .tremolo = {11, 0.5}},
    {.source = Sine, .db = -7, .envelope = {1.2, 0.35, 0.12}, .hz = {700, 1100, 1900, 3500}, .vibrato = {9, 0.01}},
    {.source = Grains, .envelope = {0.9, 0.65, 0.1}, .hz = {30, 500}, .filter = {Band, {3500}, 4}},
    {.source = Saw, .db = -9, .envelope = {0.6, 0.95, 0.12}, .hz = {35, 100}, .filter = {Low, {300}}},
};
/// Each is a grain of the hum, and overlaps the next.
constexpr Sound kHum{
    {.source = Saw, .envelope = {0.25, 0.15, 0.55}, .hz = {100}, .filter = {Band, {700}, 1.5}, .drive = 2},
    {.source = Noise, .db = -13, .envelope = {0.25, 0.15, 0.55}, .filter = {Band, {3520}, 25}},
    {.source = Grains, .db = -6, .envelope = {0.25, 0.15, 0.55}, .hz = {90}, .filter = {Band, {4000}, 3}},
};
constexpr Sound kCooling{
    {.source = Saw, .envelope = {0.01, 0.1, 0.9}, .hz = {440, 130, 60, 35}, .filter = {Band, {1500, 400}, 1.2}},
    {.source = Grains, .db = -3, .envelope = {0.1, 0.5, 0.8}, .hz = {25, 6}, .filter = {Band, {2600}, 60}},
};
/// The air that a hand pushes before it. It lasts as long as the shadow.
constexpr Sound kLooming{
    {.source = Throat, .envelope = {0.3, 1.85, 0.3}, .hz = {130, 92, 62, 44}, .rough = 0.5,
     .vowel = {kOo, kOh, kAh}, .mouth = 0.85, .filter = {High, {200}}, .drive = 3},
    {.source = Noise, .db = -4, .envelope = {1.9, 0.3, 0.25}, .filter = {Band, {1900, 900, 420}, 3},
     .tremolo = {7, 0.5}},
    {.source = Sine, .db = -9, .envelope = {1.6, 0.6, 0.25}, .hz = {62, 36}},
};
constexpr float kHandFalls = 0.35;

}  // namespace

constinit const Cues kGiantCues{
    {.id = id(CueId::GiantStoops), .bus = kWorld, .db = -13, .place = kOverhead,
     .hits = {at(0, kBoom, {.db = -2}), at(0.3, kCreak, {.pitch = 0.45, .stretch = 2}),
              at(0.7, kWetInhale, {.pitch = 0.4, .stretch = 2}), at(2.3, kKnuckle, {.db = -3, .pitch = 0.5}),
              at(2.5, kKnuckle, {.db = -5, .pitch = 0.42}), at(2.9, kRush, {.db = -4, .stretch = 3})}},
    {.id = id(CueId::Thump), .bus = kWorld, .db = -7, .place = kOverhead, .hush = 0.7,
     .hits = {at(0, kRush, {.db = -12, .pitch = 0.6, .stretch = 0.7}), at(0.2, kTableBlow),
              at(0.24, kCrockery, {.db = -2}), at(0.55, kSnarl, {.db = -7, .pitch = 0.55, .stretch = 1.4})}},
    {.id = id(CueId::LightSwells), .bus = kWorld, .db = -6, .place = {.distance = 0.25},
     .variation = {.pitch = 0.02}, .hush = 0.5,
     .hits = {at(0, kSquelch, {.db = -3, .pitch = 0.6}), at(0, kWarming)}},
    {.id = id(CueId::LightOn), .bus = kWorld, .db = -11, .place = kOverhead,
     .hits = {at(0, kClank, {.pitch = 0.5}), at(0, kFlare, {.db = -4, .stretch = 0.6})}},
    {.id = id(CueId::LightHum), .bus = kWorld, .db = -13, .place = {.distance = 0.15}, .variation = kInTune,
     .hits = {at(0, kHum)}},
    {.id = id(CueId::LightHit), .bus = kWorld, .db = -11, .place = kOverhead, .hush = 0.6,
     .hits = {at(0, kShriek, {.pitch = 1.7, .stretch = 0.8}), at(0, kHiss, {.db = -8, .stretch = 0.6}),
              at(0, kBoom, {.db = -4})}},
    {.id = id(CueId::LightOff), .bus = kWorld, .db = -14, .place = kOverhead,
     .hits = {at(0, kLatch, {.pitch = 0.5}), at(0, kCooling)}},
    {.id = id(CueId::HandLooms), .bus = kWorld, .db = -9, .place = {.distance = 0.3}, .hush = 0.6,
     .hits = {at(0, kBoneSnap, {.db = 2, .pitch = 0.6, .stretch = 1.4}), at(0, kLooming),
              at(0.16, kBoneSnap, {.pitch = 0.52}), at(0.38, kBoneSnap, {.db = 1, .pitch = 0.68}),
              at(0.52, kBoneSnap, {.pitch = 0.46})}},
    {.id = id(CueId::HandFalls), .bus = kWorld, .db = -7, .place = kThroughHouse, .variation = kOnTheBeat,
     .hush = 0.7,
     .hits = {at(0, kRush, {.db = -2, .stretch = 1.3}), at(kHandFalls, kTableBlow, {.pitch = 1.15}),
              at(kHandFalls, kWoodCrack), at(kHandFalls + 0.04, kCrockery, {.db = -4})}},
    {.id = id(CueId::HandGropes), .bus = kWorld, .db = -10, .place = kInHouse, .variation = kLoose,
     .hits = {at(0.15, kRake, {.pitch = 0.6, .stretch = 1.8}), at(0.5, kRake, {.pitch = 0.5, .stretch = 2})}},
    {.id = id(CueId::HandLifts), .bus = kWorld, .db = -14, .place = kOverhead, .variation = kLoose,
     .hits = {at(0, kCreak, {.pitch = 0.7}), at(0.1, kRush, {.db = -5, .pitch = 0.6, .stretch = 2}),
              at(0.3, kEmbersSettle), at(0.4, kGrunt, {.db = -2, .pitch = 0.5, .stretch = 2.5})}},
};

}  // namespace candles::sound
// clang-format on
