#include "firelight/sound/bank/later/later.hpp"
#include "firelight/sound/bank/later/winter.hpp"

// clang-format off
namespace firelight::sound {
namespace {

constexpr Sound kSpade{
    {.source = Grains, .envelope = {0.008, 0.1, 0.15}, .hz = {2200, 700}, .filter = {Band, {1900, 900}, 4},
     .drive = 2},
    {.source = Strike, .db = -14, .envelope = {0, 0.02, 0.15}, .hz = {3000}, .body = &kIronJaw},
    // The earth lands.
    {.source = Noise, .db = -9, .at = 0.5, .envelope = {0.02, 0.03, 0.25}, .filter = {Low, {800, 250}},
     .gust = {50, 0.6}},
};
constexpr Sound kBowstring{
    {.source = Saw, .envelope = {0.002, 0.01, 0.3}, .hz = {175, 148, 145}, .filter = {Low, {2600, 500}, 2}},
    {.source = Noise, .db = -7, .at = 0.03, .envelope = {0.05, 0.03, 0.25}, .filter = {Band, {3300, 1300}, 4}},
};
constexpr Sound kLullaby{
    {.source = Throat, .envelope = {0.3, 0.3, 0.7}, .hz = {430, 440, 438}, .vowel = {kMm, kOo, kMm}, .mouth = 1.4,
     .vibrato = {5, 0.007}},
    {.source = Noise, .db = -10, .envelope = {0.2, 0.3, 0.7}, .vowel = {kOo}, .mouth = 1.3},
};
// A bare foot, so hot that the snow goes from under it.
constexpr Sound kMeltingStep{
    {.source = Grains, .envelope = {0.01, 0.04, 0.12}, .hz = {1300, 400}, .filter = {Band, {1300, 800}, 4},
     .drive = 2},
    {.source = Noise, .db = -13, .at = 0.03, .envelope = {0.04, 0.08, 0.45}, .filter = {Band, {4800, 3300}, 1.6},
     .gust = {35, 0.4}},
};
constexpr Sound kStoneGrinds{
    {.source = Friction, .envelope = {0.3, 1.6, 0.6}, .hz = {25, 60, 45, 80, 30}, .rough = 0.9, .body = &kJoint,
     .gust = {7, 0.5}},
    {.source = Noise, .db = -14, .envelope = {0.4, 1.5, 0.6}, .filter = {Band, {380, 520}, 2}, .gust = {27, 0.6}},
};
constexpr Sound kFrozenNeck{
    {.source = Friction, .envelope = {0.02, 0.3, 0.2}, .hz = {18, 55, 24}, .rough = 0.7, .body = &kBone},
    {.source = Grains, .db = -2, .at = 0.1, .envelope = {0.05, 0.2, 0.6}, .hz = {300, 30},
     .filter = {Band, {4400}, 40}},
};
constexpr Sound kHonk{
    {.source = Throat, .envelope = {0.015, 0.13, 0.07}, .hz = {300, 455, 470, 410}, .rough = 0.25,
     .vowel = {kAh, kEh}, .mouth = 1.3, .filter = {Band, {1250}, 1.2}, .drive = 6},
    {.source = Noise, .db = -5, .envelope = {0.01, 0.05, 0.1}, .vowel = {kEh}, .mouth = 1.4},
};

constexpr Place kInTheNave{.room = 0.4, .distance = 0.8};

}  // namespace

constinit const Cues kDayCues{
    {.id = id(CueId::Morning), .bus = kWorld, .db = -15, .place = {.pan = 0.45, .room = 0.3, .distance = 0.3},
     .hits = {at(0, kLatch, {.db = -5}), at(0.1, kHinge, {.pitch = 0.9, .stretch = 1.8}),
              at(0.5, kGust, {.db = -13, .pitch = 1.4, .stretch = 1.5}),
              at(0.9, kEmbersSettle, {.db = -3, .pan = -0.45})}},
    {.id = id(CueId::CharmCrumbles), .bus = kWorld, .db = -10, .place = kInThroat,
     .hits = {at(0, kBoneSnap, {.db = -4, .pitch = 1.8}), at(0.06, kSifting, {.stretch = 0.5})}},
    // Each blow is answered, far off.
    {.id = id(CueId::Felling), .bus = kWorld, .db = -10, .place = kOutdoors, .variation = kLoose,
     .hits = {at(0, kWoodCrack, {.pitch = 1.2, .stretch = 0.6}), at(0.5, kWoodCrack, {.pitch = 1.1, .stretch = 0.6}),
              at(0.75, kCreak, {.db = -2, .pitch = 0.7}), at(1.45, kWoodCrack, {.pitch = 0.6, .stretch = 1.6}),
              at(1.5, kSlide, {.db = -3}), at(2.6, kWoodCrack, {.db = -17, .pan = -0.9, .muffle = 0.5}),
              at(3.1, kWoodCrack, {.db = -17, .pan = -0.9, .muffle = 0.5})}},
    {.id = id(CueId::Hunting), .bus = kWorld, .db = -11, .place = kOutdoors, .variation = kLoose,
     .hits = {at(0, kCreak, {.db = -5, .pitch = 1.5, .stretch = 0.6}), at(0.55, kBowstring),
              at(0.9, kWetSlap, {.db = -3, .pan = -0.5}), at(1.1, kCaw, {.db = -7, .pan = -0.8, .muffle = 0.2}),
              at(1.4, kSlide, {.db = -6, .pan = -0.4}), at(1.55, kCaw, {.db = -11, .pan = -0.9, .muffle = 0.3})}},
    {.id = id(CueId::Trudge), .bus = kWorld, .db = -7, .place = kOutdoors, .variation = kLoose,
     .hits = {at(0, kSnowStep, {.pitch = 0.72, .pan = -0.1, .stretch = 0.8}),
              at(0.42, kSnowStep, {.db = -1, .pitch = 0.66, .pan = 0.1, .stretch = 0.8}),
              at(0.84, kSnowStep, {.db = -4, .pitch = 0.72, .pan = -0.1, .stretch = 0.8}),
              at(1.26, kSnowStep, {.db = -8, .pitch = 0.66, .pan = 0.1, .stretch = 0.8})}},
    {.id = id(CueId::NailsFound), .bus = kWorld, .db = -12, .place = kInThroat, .variation = kLoose,
     .hits = {at(0, kChain, {.pitch = 1.3, .stretch = 0.6}), at(0.05, kClink, {.db = -8, .pitch = 1.2}),
              at(0.19, kClink, {.db = -11, .pitch = 1.45})}},
    {.id = id(CueId::Boarding), .bus = kWorld, .db = -15, .place = kAtWindow, .variation = kLoose,
     .hits = {at(0, kFloorThump, {.db = -3, .pitch = 1.2}), at(0.35, kLatch, {.pitch = 2}),
              at(0.35, kLogKnock, {.db = -3, .pitch = 1.4}), at(0.58, kLatch, {.pitch = 2.2}),
              at(0.58, kLogKnock, {.db = -2, .pitch = 1.35}), at(1.1, kLatch, {.pitch = 2.1}),
              at(1.1, kLogKnock, {.db = -2, .pitch = 1.5}), at(1.32, kLatch, {.pitch = 2.4}),
              at(1.32, kLogKnock, {.pitch = 1.3})}},
    {.id = id(CueId::Burial), .bus = kWorld, .db = -10, .place = kOutdoors, .variation = kLoose,
     .hits = {at(0, kSpade), at(0.95, kSpade, {.pitch = 0.9}), at(1.9, kSpade, {.db = -3}),
              at(2.7, kToll, {.db = -17, .pan = 0.7, .muffle = 0.4})}},
    // Someone stands by the bed, and hums.
    {.id = id(CueId::Sleeping), .bus = kWorld, .db = -17, .place = {.room = 0.3, .distance = 0.4}, .hush = 0.7,
     .hits = {at(0, kRustle, {.pitch = 0.6, .stretch = 1.4}), at(0.5, kBreathOut, {.db = -2, .stretch = 1.3}),
              at(1.7, kLullaby, {.db = -7, .pitch = kMinorThird, .pan = 0.7}),
              at(2.5, kLullaby, {.db = -8, .pan = 0.7, .stretch = 1.4})}},

    {.id = id(CueId::Threshold), .bus = kWorld, .db = -11, .place = {.room = 0.4, .distance = 0.3},
     .variation = kLoose,
     .hits = {at(0, kSnowStep, {.pitch = 0.7, .stretch = 0.8}), at(0.42, kSnowStep, {.db = -2, .pitch = 0.65}),
              at(0.5, kBowedIron, {.db = -19, .pitch = 0.75})}},
    // Each place's wrong detail, from the moment that it begins.
    {.id = id(CueId::GateSteps), .bus = kScene, .db = -7, .place = kOutdoors, .hush = 0.6,
     .hits = {at(0, kMeltingStep, {.db = -14, .pan = 0.8, .muffle = 0.4}),
              at(0.75, kMeltingStep, {.db = -12, .pan = 0.8, .muffle = 0.35}),
              at(1.5, kMeltingStep, {.db = -10, .pan = 0.75, .muffle = 0.3}),
              at(2.25, kMeltingStep, {.db = -8, .pan = 0.75, .muffle = 0.25}),
              at(3, kMeltingStep, {.db = -6, .pan = 0.7, .muffle = 0.2}),
              at(3.75, kMeltingStep, {.db = -4.5, .pan = 0.7, .muffle = 0.15}),
              at(4.5, kMeltingStep, {.db = -3, .pan = 0.65, .muffle = 0.1}),
              at(5.25, kMeltingStep, {.db = -1.5, .pan = 0.6}), at(6, kMeltingStep, {.pan = 0.55}),
              at(6.7, kBreathOut, {.db = -14, .pitch = 1.4, .pan = 0.5})}},
    {.id = id(CueId::WellLid), .bus = kScene, .db = -11, .place = kOutdoors, .hush = 0.6,
     .hits = {at(0, kStoneGrinds), at(0.4, kChain, {.db = -2, .pitch = 0.7, .stretch = 1.5}),
              at(1.5, kChain, {.pitch = 0.8}), at(2.4, kClank, {.db = -8, .pitch = 0.7}),
              at(2.6, kSquelch, {.db = -9, .pitch = 1.8, .pan = -0.15, .stretch = 0.4}),
              at(3.3, kSquelch, {.db = -9, .pitch = 1.6, .stretch = 0.4}),
              at(4, kSquelch, {.db = -9, .pitch = 2, .pan = 0.15, .stretch = 0.4}),
              at(4.6, kTitter, {.db = -9, .muffle = 0.4})}},
    {.id = id(CueId::Bellows), .bus = kScene, .db = -17, .place = kInTheRoom, .hush = 0.4,
     .hits = {at(0, kBreathIn, {.db = -3, .pitch = 0.45, .stretch = 2.4}),
              at(0.2, kCreak, {.db = -1, .pitch = 1.2, .stretch = 2.2}), at(2.85, kBreathOut, {.pitch = 0.5}),
              at(2.9, kRattle, {.db = -9, .stretch = 0.7}), at(3, kSifting, {.db = -5, .stretch = 0.5})}},
    {.id = id(CueId::Cradle), .bus = kScene, .db = -13, .place = kInTheRoom, .hush = 0.4,
     .hits = {at(0.2, kCreak, {.pitch = 1.35, .stretch = 0.7}),
              at(0.55, kLullaby, {.db = -9, .pitch = kFifth / 2, .muffle = 0.4}),
              at(1.31, kCreak, {.db = -3, .pitch = 1.1, .stretch = 0.7})}},
    // It stands on three legs.
    {.id = id(CueId::InnShadow), .bus = kScene, .db = -10, .place = kInTheRoom, .hush = 0.8,
     .hits = {at(0, kBowedIron, {.db = -20, .pitch = 0.6, .stretch = 1.3}),
              at(1, kCreak, {.db = -2, .pitch = 0.7, .stretch = 0.5}),
              at(1.8, kCreak, {.pitch = 0.6, .stretch = 0.5}),
              at(2.2, kCreak, {.db = 1, .pitch = 0.8, .stretch = 0.5}), at(4.5, kBoneSnap),
              at(4.62, kBoneSnap, {.db = -5, .pitch = 0.8})}},
    {.id = id(CueId::MournerTurns), .bus = kScene, .db = -13, .place = kInTheNave, .hush = 0.8,
     .hits = {at(0, kFrozenNeck, {.db = -3}), at(0.6, kWhispers, {.db = -19, .stretch = 1.6}),
              at(2.5, kFrozenNeck, {.pitch = 0.85}), at(2.55, kToll, {.db = -15, .pitch = kTritone, .muffle = 0.3})}},
    {.id = id(CueId::EmberWakes), .bus = kScene, .db = -20, .place = kInTheNave, .variation = kInTune, .hush = 0.7,
     .hits = {at(0, kEmbersSettle, {.stretch = 2}), at(0.6, kBreathIn, {.db = -9, .pitch = 1.4, .stretch = 2}),
              at(1.6, kPulse, {.db = -6}), at(2.6, kFlare, {.db = -5, .stretch = 3}), at(3, kPulse, {.db = -3}),
              at(3.4, kLullaby, {.db = -3}), at(4.2, kLullaby, {.db = -3, .pitch = kMinorThird}),
              at(5, kLullaby, {.db = -4, .pitch = kFifth, .stretch = 2})}},

    {.id = id(CueId::GooseWalks), .bus = kWorld, .db = -10, .place = kAtDoor, .variation = kLoose,
     .hits = {at(0, kWetSlap, {.pitch = 1.5, .stretch = 0.5}), at(0.26, kWetSlap, {.pitch = 1.35, .stretch = 0.5}),
              at(0.52, kWetSlap, {.pitch = 1.5, .pan = -0.15, .stretch = 0.5}),
              at(0.78, kWetSlap, {.pitch = 1.35, .pan = -0.3, .stretch = 0.5}),
              at(1.1, kHonk, {.db = -6, .pitch = 0.85, .pan = -0.3, .stretch = 0.7})}},
    {.id = id(CueId::Honk), .bus = kWorld, .db = -13, .place = kInTheRoom, .variation = kLoose, .hush = 0.5,
     .hits = {at(0, kRustle, {.db = -3, .pitch = 0.6, .stretch = 0.7}), at(0.4, kHonk),
              at(0.75, kHonk, {.pitch = 1.06}), at(1.05, kHonk, {.db = -1, .stretch = 0.8}),
              at(1.4, kHonk, {.pitch = 1.12, .stretch = 1.8})}},
    {.id = id(CueId::Marshmallow), .bus = kWorld, .db = -12, .place = kAtFire,
     .hits = {at(0, kSquelch, {.db = -6, .pitch = 1.5}), at(0.8, kHiss, {.db = -17, .pitch = 1.3, .stretch = 1.6}),
              at(3, kFlare, {.db = -3, .pitch = 2.2}), at(4.35, kBreathOut, {.pitch = 1.3, .stretch = 0.25}),
              at(5.6, kBite, {.pitch = 1.2}), at(5.7, kSquelch, {.db = -7, .stretch = 1.5}),
              at(6.1, kLullaby, {.db = -5, .pitch = 0.4, .stretch = 0.6})}},
};

}  // namespace firelight::sound
// clang-format on
