#include "firelight/sound/bank/later/later.hpp"
#include "firelight/sound/bank/later/winter.hpp"

// clang-format off
namespace firelight::sound {
namespace {

constexpr Sound kGrunt{
    {.source = Throat, .envelope = {0.01, 0.07, 0.15}, .hz = {165, 140, 95}, .rough = 0.5, .vowel = {kAh, kOo},
     .drive = 1},
    {.source = Noise, .db = 3, .envelope = {0.01, 0.08, 0.3}, .vowel = {kAh, kOh}},
};
constexpr Sound kNailDrawn{
    {.source = Throat, .envelope = {0.02, 0.4, 0.15}, .hz = {620, 1050, 960, 1380}, .rough = 0.25,
     .filter = {Band, {1700, 2600}, 1.5}, .drive = 3, .drift = {19, 0.06}, .gust = {31, 0.5}},
    {.source = Friction, .db = -17, .envelope = {0.01, 0.4, 0.2}, .hz = {90, 170}, .rough = 0.3,
     .body = &kIronJaw},
};
constexpr Sound kSawStroke{
    {.source = Friction, .envelope = {0.05, 0.1, 0.08}, .hz = {150, 310, 190}, .rough = 0.3, .body = &kJoint},
    {.source = Noise, .db = -9, .envelope = {0.06, 0.08, 0.08}, .filter = {Band, {1900, 3100, 2300}, 1.6},
     .gust = {70, 0.5}},
};
constexpr Sound kStitch{
    {.source = Noise, .db = -5, .envelope = {0.001, 0, 0.03}, .filter = {Band, {1500}, 2}},
    {.source = Noise, .db = -7, .at = 0.04, .envelope = {0.12, 0.02, 0.05}, .filter = {Band, {1600, 4200}, 4},
     .gust = {90, 0.5}},
};
constexpr Sound kSinking{
    {.source = Noise, .envelope = {0.25, 0.2, 1.2}, .filter = {Band, {1100, 520, 300, 200}, 3}},
    {.source = Throat, .db = 2, .envelope = {0.3, 0.3, 1.1}, .hz = {220, 196, 147}, .vowel = {kOh, kOo, kMm},
     .vibrato = {3, 0.015}},
};

}  // namespace

constinit const Cues kHouseCues{
    {.id = id(CueId::Teeth), .bus = kWorld, .db = -2, .place = kInThroat, .variation = kLoose, .hush = 0.3,
     .hits = {at(0, kChatter)}},
    {.id = id(CueId::IceHiss), .bus = kWorld, .db = -9, .place = kAtFire, .variation = kLoose, .hush = 0.3,
     .hits = {at(0, kHiss, {.pitch = 0.85, .stretch = 1.3}), at(0.2, kIceCrack, {.db = -3, .pitch = 1.2}),
              at(0.5, kSquelch, {.db = -3, .pitch = 2.2, .stretch = 3}),
              at(0.6, kThinNote, {.db = -20, .pitch = 1.4, .stretch = 0.5}),
              at(0.95, kIceCrack, {.db = -9, .pitch = 1.5})}},
    {.id = id(CueId::Stumble), .bus = kWorld, .db = -12, .place = {.room = 0, .distance = 0.1}, .hush = 0.3,
     .hits = {at(0, kSlide, {.pitch = 1.3, .stretch = 0.5}), at(0, kGasp, {.db = -6, .pitch = 0.55}),
              at(0.3, kSnowStep, {.pitch = 0.55, .stretch = 1.8}), at(0.32, kGrunt, {.db = -1}),
              at(1.1, kRustle, {.db = -8}), at(1.5, kBreathOut, {.db = -9, .stretch = 0.6})}},
    {.id = id(CueId::Doze), .bus = kWorld, .db = -24, .place = {.room = 0.1, .distance = 0.6},
     .hits = {at(0, kSinking), at(0.2, kBreathOut, {.db = -2, .stretch = 1.3})}},
    {.id = id(CueId::Wake), .bus = kWorld, .db = -16, .place = kInThroat, .variation = kLoose,
     .hits = {at(0.05, kGasp, {.pitch = 0.55}), at(0.1, kRustle, {.db = -3, .stretch = 0.5})}},
    // Dry, and closer than anything in the room.
    {.id = id(CueId::Whisper), .bus = kWorld, .db = -9, .place = {.room = 0.03}, .variation = kSpeech, .hush = 0.6,
     .hits = {at(0, kWhisperedSyllable, {.stretch = 1.3}), at(0.3, kWhisperedSyllable, {.db = -3, .stretch = 1.8}),
              at(0.95, kWhisperedSyllable, {.db = -1, .stretch = 0.7}), at(1.12, kWhisperedSyllable),
              at(1.35, kWhisperedSyllable, {.db = -2, .pitch = 0.8, .stretch = 2.4}),
              at(1.5, kWhispers, {.db = -17, .muffle = 0.3})}},
    // Only once it has gone does a phantom sound like one.
    {.id = id(CueId::Vanishing), .bus = kWorld, .db = -14, .place = {.room = 0.2, .distance = 0.7}, .hush = 0.6,
     .hits = {at(0, kBreathIn, {.pitch = 1.5, .stretch = 0.4}),
              at(0.4, kMusicBoxNote, {.db = -8, .pitch = kTritone, .pan = -0.4}),
              at(0.43, kMusicBoxNote, {.db = -10, .pitch = 1.45, .pan = 0.4})}},

    {.id = id(CueId::NailsShriek), .bus = kWorld, .db = -8, .place = kAtWindow, .hush = 0.5,
     .hits = {at(0, kNailDrawn), at(0, kCreak, {.db = -3}), at(0.2, kNailDrawn, {.db = -4, .pitch = 0.8}),
              at(0.75, kFloorThump, {.db = -2, .pitch = 1.1})}},
    {.id = id(CueId::Curtains), .bus = kWorld, .db = -9, .place = kAtWindow, .variation = kLoose,
     .hits = {at(0, kRustle, {.pitch = 0.7}), at(0.02, kChain, {.pitch = 0.75, .stretch = 0.5}),
              at(0.3, kRustle, {.db = -5, .pitch = 0.5, .stretch = 0.6})}},
    {.id = id(CueId::Slot), .bus = kWorld, .db = -9, .place = kAtDoor, .hush = 0.7,
     .hits = {at(0, kSawStroke, {.pitch = 0.6, .stretch = 1.3}), at(0.28, kLogKnock, {.db = -3, .pitch = 1.3}),
              at(0.3, kGust, {.db = -15, .pitch = 1.6}), at(0.4, kThinNote, {.db = -25, .stretch = 1.3})}},
    {.id = id(CueId::Snatch), .bus = kWorld, .db = -7, .place = kAtDoor, .variation = kLoose, .hush = 0.6,
     .hits = {at(0, kClaws, {.pitch = 0.7, .stretch = 0.8}), at(0, kBoom, {.db = -9, .pitch = 2}),
              at(0.1, kBoneSnap, {.db = -3}), at(0.2, kGasp, {.db = -6, .pitch = 0.55, .pan = -0.45}),
              at(0.55, kFloorThump, {.db = -2})}},
    {.id = id(CueId::AshSifts), .bus = kWorld, .db = 3, .place = kAtDoor, .hush = 0.8,
     .hits = {at(0, kSifting, {.stretch = 1.5}), at(0.9, kEmbersSettle, {.db = -6}),
              at(1.4, kBreathOut, {.db = -14, .pitch = 1.4, .muffle = 0.3, .stretch = 1.3})}},
    {.id = id(CueId::AshFalls), .bus = kWorld, .db = -10, .place = {.pan = 0.45, .room = 0.4, .distance = 0.3},
     .hush = 0.6,
     .hits = {at(0, kHiss), at(0.15, kWomansSyllable, {.db = -2, .pitch = 1.5, .stretch = 4}),
              at(0.8, kEmbersSettle, {.db = 2, .stretch = 1.5}), at(0.9, kSifting, {.db = 2})}},
    // It breathes on the wood, tries the latch, and goes.
    {.id = id(CueId::Lingering), .bus = kWorld, .db = -6, .place = {.pan = 0.45, .muffle = 0.3, .room = 0.4},
     .hush = 0.85,
     .hits = {at(0, kBreathOut, {.pitch = 0.4, .stretch = 1.2}), at(0, kSnarl, {.db = -13, .pitch = 0.6}),
              at(1.6, kBreathIn, {.db = -4, .pitch = 0.4, .stretch = 1.2}),
              at(2.8, kBreathOut, {.pitch = 0.35, .stretch = 1.3}), at(3.3, kLatch, {.db = -5, .pitch = 0.8}),
              at(3.9, kLatch, {.db = -9, .pitch = 0.75}), at(4.1, kCreak, {.db = -9, .pitch = 0.6}),
              at(5.2, kSnowStep, {.db = -3, .pitch = 0.5, .stretch = 1.8}),
              at(6.4, kSnowStep, {.db = -10, .pitch = 0.47, .pan = 0.4, .stretch = 1.8})}},
    {.id = id(CueId::EmptyNight), .bus = kWorld, .db = -18, .place = {.pan = 0.45, .distance = 0.7}, .hush = 0.7,
     .hits = {at(0, kGust, {.stretch = 1.8}), at(0.6, kBowedIron, {.db = -12, .pitch = 1.5, .stretch = 0.8})}},
    {.id = id(CueId::Sewing), .bus = kWorld, .db = -6, .place = kAtFire, .variation = kLoose,
     .hits = {at(0, kStitch), at(0, kRustle, {.db = -6, .pitch = 0.6}), at(0.27, kStitch, {.pitch = 1.1}),
              at(0.52, kStitch, {.db = -2, .pitch = 0.95})}},
    {.id = id(CueId::Sawing), .bus = kWorld, .db = -13, .place = kAtDoor, .variation = kLoose,
     .hits = {at(0, kSawStroke), at(0.22, kSawStroke, {.db = -3, .pitch = 0.8}), at(0.44, kSawStroke),
              at(0.75, kLogKnock, {.db = -3, .pitch = 1.5})}},
    {.id = id(CueId::StoveDoor), .bus = kWorld, .db = -16, .place = kAtFire,
     .hits = {at(0, kHinge, {.db = -3, .pitch = 1.7, .stretch = 0.7}), at(0.42, kClank, {.pitch = 0.6}),
              at(0.55, kFlare, {.db = -3, .pitch = 0.9, .muffle = 0.4, .stretch = 1.5})}},

    // She tells a story lower and slower than a lesson.
    {.id = id(CueId::StrangerTells), .bus = kWorld, .db = -14, .place = kAtSeat, .variation = kSpeech,
     .hits = {at(0, kBreathIn, {.db = -13, .pitch = 1.4, .stretch = 0.4}),
              at(0.4, kWomansSyllable, {.pitch = 0.97, .stretch = 1.3}), at(0.68, kWomansSyllable, {.db = -3, .pitch = 0.92}),
              at(0.9, kWomansSyllable, {.db = -1, .pitch = 1.02, .stretch = 1.7}),
              at(1.7, kWomansSyllable, {.db = -3, .pitch = 0.95, .stretch = 0.8}),
              at(1.88, kWomansSyllable, {.db = -2, .pitch = 0.9}),
              at(2.15, kWomansSyllable, {.db = -4, .pitch = 0.82, .stretch = 2.1}),
              at(2.4, kEmbersSettle, {.db = -9})}},
    {.id = id(CueId::StrangerWarns), .bus = kWorld, .db = -12, .place = kAtSeat, .variation = kSpeech, .hush = 0.4,
     .hits = {at(0, kWomansSyllable, {.pitch = 1.3, .stretch = 0.7}), at(0.16, kWomansSyllable, {.pitch = 1.42}),
              at(0.4, kWomansSyllable, {.db = -2, .pitch = 1.2, .stretch = 1.2}),
              at(0.95, kWhisperedSyllable, {.db = -5}), at(1.15, kWhisperedSyllable, {.db = -5, .stretch = 1.7})}},
    {.id = id(CueId::HerEmbers), .bus = kWorld, .db = -14, .place = kAtSeat, .variation = kInTune,
     .hits = {at(0, kEmbersSettle, {.stretch = 2}), at(0.1, kBreathOut, {.db = -9, .pitch = 1.5}),
              at(0.2, kFlare, {.db = -11, .pitch = 1.4, .stretch = 1.5})}},
};

}  // namespace firelight::sound
// clang-format on
