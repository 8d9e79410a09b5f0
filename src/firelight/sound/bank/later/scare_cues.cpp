#include "firelight/sound/bank/later/later.hpp"
#include "firelight/sound/bank/later/winter.hpp"

// clang-format off
namespace firelight::sound {
namespace {

// Iron dragged over iron, with a throat in it. The director bends it upward.
constexpr Sound kGrinding{
    {.source = Saw, .envelope = {0.15}, .hz = {932}, .filter = {Band, {2300}, 1.2}, .drive = 3,
     .drift = {19, 0.02}, .gust = {37, 0.4}, .pan = -0.6},
    {.source = Throat, .db = -1, .envelope = {0.15}, .hz = {1319}, .rough = 0.45, .filter = {Band, {2700}, 1},
     .drive = 3, .drift = {13, 0.03}, .tremolo = {29, 0.5}, .pan = 0.6},
    {.source = Throat, .db = 2, .envelope = {0.15}, .hz = {92}, .rough = 1, .vowel = {kAh}, .babble = {5, 1},
     .drive = 5, .tremolo = {17, 0.5}},
    {.source = Grains, .db = 4, .envelope = {0.15}, .hz = {700}, .filter = {Band, {1700}, 14}, .drive = 2,
     .gust = {11, 0.5}},
};
// Every string at once. A scare lasts a third of a second, so nothing in it may take time to start.
constexpr Sound kStab{
    {.source = Saw, .envelope = {0.003, 0.22, 0.5}, .hz = {1245, 1319, 1290}, .filter = {Band, {2600}, 0.7},
     .drive = 2, .drift = {30, 0.02}, .pan = -0.7},
    {.source = Saw, .envelope = {0.003, 0.22, 0.5}, .hz = {880, 932, 900}, .filter = {Band, {2000}, 0.7},
     .drive = 2, .drift = {27, 0.02}, .pan = 0.7},
    {.source = Noise, .db = -4, .envelope = {0.001, 0.03, 0.3}, .filter = {Band, {3200, 1200}, 0.6}},
};

constexpr Place kInTheFace{.room = 0.3, .distance = 0.2};

}  // namespace

constinit const Cues kScareCues{
    {.id = id(CueId::Screech), .bus = kAmbience, .db = -18, .place = kAllAround, .held = true,
     .hits = {at(0, kGrinding)}},
    {.id = id(CueId::ScareFlash), .bus = kScene, .db = -5, .place = kInTheFace, .hush = 0.9,
     .hits = {at(0, kBoom), at(0, kStab, {.db = -2, .pitch = kFifth}), at(0, kIceCrack),
              at(0, kRinging, {.db = -22, .stretch = 0.3})}},
    {.id = id(CueId::ScareDark), .bus = kScene, .db = -6, .place = kInTheFace, .hush = 0.9,
     .hits = {at(0, kBoom), at(0, kStab, {.db = -5, .pitch = 0.5}), at(0, kWhispers, {.db = 2, .stretch = 0.4}),
              at(0, kSnarl, {.pitch = 1.3, .stretch = 0.45})}},
    {.id = id(CueId::ScareMimic), .bus = kScene, .db = -7, .place = kInTheFace, .hush = 0.9,
     .hits = {at(0, kBoom), at(0, kStab, {.db = -5}), at(0, kBoneSnap), at(0, kScream, {.stretch = 0.5}),
              at(0.02, kScream, {.db = -2, .pitch = 0.35, .stretch = 0.5})}},
    {.id = id(CueId::ScareWoman), .bus = kScene, .db = -6, .place = kInTheFace, .hush = 0.9,
     .hits = {at(0, kBoom, {.db = -2}), at(0, kStab, {.db = -5}), at(0, kWetSlap),
              at(0, kShriek, {.pitch = 1.2, .stretch = 0.55})}},
    {.id = id(CueId::ScareBeast), .bus = kScene, .db = -6, .place = kInTheFace, .hush = 0.9,
     .hits = {at(0, kBoom), at(0, kStab, {.db = -6, .pitch = 0.7}), at(0, kSnarl, {.pitch = 1.5, .stretch = 0.5}),
              at(0, kShriek, {.pitch = 0.42, .stretch = 0.55}), at(0.28, kBoneSnap)}},
    {.id = id(CueId::ScareCorpse), .bus = kScene, .db = -6, .place = kInTheFace, .hush = 0.9,
     .hits = {at(0, kBoom), at(0, kStab, {.db = -5, .pitch = 0.84}), at(0, kFlare, {.db = -3, .stretch = 0.5}),
              at(0, kShriek, {.pitch = 0.7, .stretch = 0.55})}},
    {.id = id(CueId::ScareCellar), .bus = kScene, .db = -6, .place = kInTheFace, .hush = 0.9,
     .hits = {at(0, kBoom), at(0, kLidBlow), at(0, kStab, {.db = -3, .pitch = 0.6}),
              at(0, kRattle, {.db = 4, .pitch = 3, .stretch = 0.35})}},
    {.id = id(CueId::ScareGoblin), .bus = kScene, .db = -7, .place = kInTheFace, .hush = 0.9,
     .hits = {at(0, kBoom, {.db = -2}), at(0, kStab, {.db = -5, .pitch = 1.26}), at(0, kSqueal, {.pan = -0.3}),
              at(0.02, kSqueal, {.db = -2, .pitch = 0.72, .pan = 0.3})}},
    // It hits the wall a step behind you.
    {.id = id(CueId::ScareWindow), .bus = kWorld, .db = -5, .place = {.pan = -0.4, .room = 0.4, .distance = 0.2},
     .hush = 0.8,
     .hits = {at(0, kBoom), at(0, kFloorThump), at(0, kStab, {.db = -4, .pitch = 0.7}),
              at(0, kSnarl, {.pitch = 1.4, .stretch = 0.45}), at(0.6, kPulse, {.db = -3, .pan = 0.4}),
              at(1.05, kPulse, {.db = -6, .pan = 0.4})}},
};

}  // namespace firelight::sound
// clang-format on
