#include "candles/sound/bank/creature.hpp"

// clang-format off
namespace candles::sound {
namespace {

/// A mouth all around the ear. It is driven so hard that it fills the room under the limiter.
constexpr Sound kMaw{
    {.source = Throat, .envelope = {0.01, 0.55, 0.14}, .hz = {210, 400, 430, 380, 240}, .rough = 0.9,
     .vowel = {kEh, kAh, kAh, kOh}, .mouth = 1.1, .drive = 40, .drift = {19, 0.08}},
};
constexpr Sound kChuckle{
    {.source = Throat, .envelope = {0.04, 0.1, 0.25}, .hz = {66, 58, 42}, .rough = 0.7, .vowel = {kAh, kOh},
     .mouth = 0.7, .drive = 3},
    {.source = Noise, .db = 2, .envelope = {0.03, 0.08, 0.3}, .vowel = {kAh, kOh}, .mouth = 0.7},
};
/// The music box's tines, in tune for once.
constexpr Body kTrueTine{{659.3, 5, 0.8}, {1318.6, 1.6, 0.1}, {1978, 0.7, 0.04}, {4120, 0.2, 0.05}};
constexpr Sound kSoftNote{
    {.source = Strike, .envelope = {0, 2, 2.5}, .hz = {3000}, .body = &kTrueTine},
    {.source = Sine, .db = -15, .envelope = {0.25, 0.3, 3}, .hz = {329.6}},
};

}  // namespace

constinit const Cues kEndCues{
    {.id = id(CueId::Seized), .bus = kScene, .db = -8, .place = kThroughHouse, .variation = kOnTheBeat,
     .hits = {at(0, kMaw, {.db = 4}), at(0, kBoom, {.db = -5}), at(0, kRoar, {.db = -8, .stretch = 0.7}),
              at(0, kShriek, {.db = -4, .pitch = 1.15, .stretch = 0.75}), at(0, kWoodCrack, {.db = -6}),
              at(0.66, kBoneSnap, {.db = 3}), at(0.72, kRinging, {.db = -25, .stretch = 0.7})}},
    {.id = id(CueId::Crushed), .bus = kScene, .db = -6, .place = kThroughHouse, .variation = kOnTheBeat,
     .hits = {at(0, kTableBlow, {.db = -3, .stretch = 0.7}), at(0, kWoodCrack), at(0, kBoom, {.db = -9}),
              at(0.04, kCrockery, {.db = -4}), at(0.12, kMaw, {.db = 4, .pitch = 0.4, .stretch = 1.1}),
              at(0.85, kBoneSnap, {.pitch = 0.8}),
              at(0.9, kRinging, {.db = -27, .stretch = 0.7})}},
    // It has noticed who was holding the other controller.
    {.id = id(CueId::GiantTurns), .bus = kScene, .db = -10, .place = kOverhead,
     .hits = {at(1.1, kCreak, {.db = -3, .pitch = 0.5, .stretch = 1.3}), at(1.3, kKnuckle, {.db = -4, .pitch = 0.5}),
              at(1.5, kWetInhale, {.db = -2, .pitch = 0.5, .stretch = 1.2}), at(2.5, kChuckle),
              at(2.85, kChuckle, {.db = -1, .pitch = 0.93}),
              at(3.25, kChuckle, {.db = -2, .pitch = 0.82, .stretch = 2.2})}},
    {.id = id(CueId::LastNote), .bus = kScene, .db = -18, .place = {.distance = 0.5}, .variation = kInTune,
     .hits = {at(2.6, kSoftNote)}},
};

}  // namespace candles::sound
// clang-format on
