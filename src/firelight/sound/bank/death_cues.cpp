#include "engine/synth/stock/flesh.hpp"
#include "engine/synth/stock/instruments.hpp"
#include "engine/synth/stock/materials.hpp"
#include "firelight/rules/death_beats.hpp"
#include "firelight/sound/bank/notation.hpp"

// clang-format off
namespace firelight::sound {
namespace {

using beats::Burn;
using beats::Dark;
using beats::FalseStranger;
using beats::Hand;
using beats::Hunter;
using beats::Mimic;
using beats::Risen;
using beats::Starve;

constexpr Sound kFirestorm{
    {.source = Noise, .envelope = {0.7, 1.3, 1.6}, .filter = {Low, {220, 700, 1100, 500}}, .drift = {7, 0.3},
     .gust = {14, 0.35}},
    {.source = Grains, .db = 7, .envelope = {0.4, 1.8, 1.4}, .hz = {120, 380, 200},
     .filter = {Band, {2200}, 4}},
};

}  // namespace

constinit const Cues kDeathCues{
    {.id = id(CueId::DeathDark), .bus = kScene, .db = -5, .place = kAllAround, .variation = kOnTheBeat,
     .hush = 0.9,
     .hits = {at(0, kPulse, {.db = -4}), at(Dark::kEyesOpen, kWhispers, {.db = -19, .muffle = 0.3}),
              at(Dark::kBlinks[0], kSquelch, {.db = -12, .pitch = 1.6, .stretch = 0.5}),
              at(Dark::kBlinks[0], kPulse, {.db = -3}),
              at(Dark::kBlinks[0] + 0.1, kWhispers, {.db = -14, .stretch = 0.9}),
              swell_until(Dark::kAllShut + 0.2, 2, {.db = -13}),
              at(Dark::kBlinks[1], kSquelch, {.db = -8, .pitch = 1.3, .stretch = 0.5}),
              at(Dark::kBlinks[1], kPulse, {.db = -2}),
              at(Dark::kBlinks[1] + 0.1, kWhispers, {.db = -9, .stretch = 0.7}),
              at(Dark::kBlinks[2], kSquelch, {.db = -4, .stretch = 0.5}), at(Dark::kBlinks[2], kPulse),
              at(Dark::kBlinks[2] + 0.1, kWhispers, {.db = -4, .stretch = 0.5}),
              at(Dark::kHugePair, kBoom, {.db = -4}), at(Dark::kHugePair, kSnarl, {.db = -3, .pitch = 0.8})}},

    {.id = id(CueId::DeathStarve), .bus = kScene, .db = -7, .place = kAllAround, .variation = kOnTheBeat,
     .hush = 0.8,
     .hits = {at(0, kRinging, {.db = -33}), at(Starve::kPulses[0], kPulse),
              at(Starve::kTips, kBreathOut, {.db = -7}),
              at(Starve::kPulses[1], kPulse, {.db = -1, .pitch = 0.95}),
              at(Starve::kHitsFloor, kFloorThump, {.db = 3, .pitch = 0.8}),
              at(Starve::kHitsFloor, kBoom, {.db = -9, .muffle = 0.7}),
              at(Starve::kPulses[2], kPulse, {.db = -3, .pitch = 0.9}),
              at(Starve::kPulses[3], kPulse, {.db = -5, .pitch = 0.85, .stretch = 1.2}),
              at(Starve::kRedEyes, kSnarl, {.db = -13, .pan = 0.4, .muffle = 0.55, .stretch = 1.6}),
              at(Starve::kPulses[4], kPulse, {.db = -9, .pitch = 0.78, .stretch = 1.5}),
              at(Starve::kPulses[4] + 0.1, kRattle, {.db = -12, .pitch = 0.7, .stretch = 0.7})}},

    {.id = id(CueId::DeathBurn), .bus = kScene, .db = -8, .place = kAllAround, .variation = kOnTheBeat,
     .hush = 0.8,
     .hits = {at(Burn::kCrossesFloor, kFlare, {.db = -3, .pan = -0.4, .stretch = 1.5}),
              at(Burn::kCrossesFloor, kFirestorm, {.db = -10}),
              at(Burn::kClimbsWalls, kFlare, {.db = -2, .pitch = 1.3, .pan = 0.5}),
              at(Burn::kClimbsWalls, kFirestorm, {.db = -7, .pan = 0.7}),
              at(Burn::kClimbsWalls + 0.3, kFirestorm, {.db = -7, .pitch = 1.2, .pan = -0.7}),
              at(Burn::kSmokeLowers, kCough, {.db = -2}),
              at(Burn::kSmokeLowers + 0.3, kCough, {.db = -4, .pitch = 0.9}),
              at(Burn::kSmokeLowers + 0.65, kBreathIn, {.db = -3, .stretch = 0.5}),
              at(Burn::kBeamCracks, kWoodCrack, {.pitch = 0.7}),
              at(Burn::kBeamCracks + 0.05, kCreak, {.db = 2, .pitch = 0.55}),
              at(Burn::kBeamLands, kBoom, {.db = -4}),
              at(Burn::kBeamLands, kWoodCrack, {.db = -2, .pitch = 0.55, .stretch = 1.6}),
              at(Burn::kBeamLands + 0.05, kFlare, {.db = -3, .stretch = 1.3})}},

    {.id = id(CueId::DeathMimic), .bus = kScene, .db = -9, .place = kAllAround, .variation = kOnTheBeat,
     .hush = 0.9,
     .hits = {at(0, kLatch, {.db = -11, .pan = 0.45}),
              at(0.03, kHinge, {.db = -8, .pitch = 0.8, .pan = 0.45}),
              at(Mimic::kDoorOpen, kThinNote, {.db = -29, .stretch = 0.8}),
              at(Mimic::kGrows, kVoiceSinks, {.db = -8, .pan = 0.45, .stretch = 0.85}),
              at(Mimic::kNeckSnaps, kBoneSnap, {.db = 3, .pan = 0.4}),
              at(Mimic::kFaceSplits, kSquelch, {.db = -1, .pitch = 0.8, .pan = 0.4, .stretch = 2.6}),
              swell_until(Mimic::kLunges, 1.6, {.db = -9}),
              at(Mimic::kFaceSplits + 0.1, kRattle, {.db = -4, .pitch = 0.8, .pan = 0.4}),
              at(Mimic::kEnters, kFloorThump, {.db = -4, .pitch = 0.7, .pan = 0.3}),
              at(Mimic::kEnters + 0.4, kFloorThump, {.db = -2, .pitch = 0.65, .pan = 0.15}),
              at(Mimic::kEnters + 0.58, kFloorThump, {.db = -1, .pitch = 0.6}),
              at(Mimic::kLunges, kBoom, {.db = -4}), at(Mimic::kLunges, kShriek, {.db = -3, .pitch = 0.66})}},

    {.id = id(CueId::DeathHand), .bus = kScene, .db = -9, .place = kAllAround, .variation = kOnTheBeat,
     .hush = 0.9,
     .hits = {at(0, kGust, {.db = -14, .pan = -0.6}),
              at(Hand::kThrough, kSlide, {.db = -6, .pan = -0.6, .stretch = 1.8}),
              at(Hand::kThrough + 0.5, kBoneSnap, {.db = -10, .pan = -0.6}),
              at(Hand::kDrops, kFloorThump, {.pitch = 0.8, .pan = -0.5}),
              at(Hand::kDrops, kWetSlap, {.pitch = 0.7, .pan = -0.5}),
              at(Hand::kHeadLifts, kBoneSnap, {.db = -8, .pitch = 1.2, .pan = -0.5}),
              at(Hand::kHeadLifts, kRattle, {.db = -5, .pan = -0.5, .stretch = 1.5}),
              swell_until(Hand::kLunges, 1.9, {.db = -10}),
              at(Hand::kHandfalls[0], kWetSlap, {.db = -5, .pan = -0.5}),
              at(Hand::kHandfalls[1], kWetSlap, {.db = -3, .pitch = 0.9, .pan = -0.3}),
              at(Hand::kHandfalls[2], kWetSlap, {.db = -1, .pan = -0.3}),
              at(Hand::kHandfalls[3], kWetSlap, {.db = 1, .pitch = 0.9, .pan = -0.1}),
              at(Hand::kHandfalls[4], kWetSlap, {.db = 2}),
              at(Hand::kLunges, kBoom, {.db = -5}), at(Hand::kLunges, kShriek, {.db = -3})}},

    {.id = id(CueId::DeathHunter), .bus = kScene, .db = -7, .place = {.room = 0.25, .distance = 0.45},
     .variation = kOnTheBeat, .hush = 0.7,
     .hits = {at(Hunter::kGapes, kSnarl, {.db = -4, .pan = -0.5, .stretch = 0.85}),
              swell_until(Hunter::kScream, 0.9, {.db = -11}),
              at(Hunter::kScream, kBoom, {.db = -6}),
              at(Hunter::kScream, kScream, {.db = -4, .pan = -0.5, .stretch = 0.75}),
              at(Hunter::kScream + 0.7, kBoneSnap, {.db = 1, .pan = -0.5}),
              at(Hunter::kScream + 0.72, kSquelch, {.db = -2, .pitch = 0.7, .pan = -0.5}),
              at(Hunter::kHauledFrom, kSlide, {.db = -7, .pan = -0.3, .muffle = 0.2}),
              at((Hunter::kHauledFrom + Hunter::kHauledTo) / 2 - 0.3, kSlide,
                 {.db = -8, .pan = -0.6, .muffle = 0.3}),
              at(Hunter::kHauledTo - 0.6, kSlide, {.db = -12, .pan = -0.9, .muffle = 0.4}),
              at(Hunter::kDoorDrifts, kLatch, {.db = -15, .pan = 0.45}),
              at(Hunter::kDoorDrifts, kHinge, {.db = -10, .pitch = 0.7, .pan = 0.45, .stretch = 2.6}),
              at(Hunter::kFireSinks - 0.3, kGust, {.db = -11, .pan = 0.3, .stretch = 1.4}),
              at(Hunter::kFireSinks, kHiss, {.db = -24, .pitch = 0.6})}},

    {.id = id(CueId::DeathRisen), .bus = kScene, .db = -7, .place = kAllAround, .variation = kOnTheBeat,
     .hush = 0.9,
     .hits = {at(0, kRustle, {.db = -14, .pan = 0.2}),
              at(Risen::kJerks[0], kBoneSnap, {.db = -4, .pan = 0.2}),
              at(Risen::kJerks[1], kBoneSnap, {.db = -1, .pitch = 0.85, .pan = 0.2}),
              at(Risen::kJerks[2], kBoneSnap, {.db = 2, .pitch = 0.7, .pan = 0.2}),
              at(Risen::kJerks[2] + 0.05, kBreathIn, {.db = -6, .pitch = 0.7, .pan = 0.2, .stretch = 0.6}),
              at(Risen::kGrows, kVoiceSinks, {.db = -7, .pitch = 1.2, .pan = 0.2, .stretch = 1.1}),
              swell_until(Risen::kLunges, 2, {.db = -10, .pitch = 0.75}),
              at(Risen::kAdvances, kFloorThump, {.db = -3, .pitch = 0.7, .pan = 0.2}),
              at(Risen::kAdvances + 0.1, kSlide, {.db = -7, .pan = 0.1}),
              at(Risen::kAdvances + 0.7, kFloorThump, {.pitch = 0.62}),
              at(Risen::kLunges, kBoom, {.db = -4}), at(Risen::kLunges, kShriek, {.db = -6, .pitch = 0.5}),
              at(Risen::kLunges, kSnarl, {.db = -7, .pitch = 1.2})}},

    {.id = id(CueId::DeathFalseStranger), .bus = kScene, .db = -8, .place = {.room = 0.3, .distance = 0.4},
     .variation = kOnTheBeat, .hush = 0.9,
     .hits = {at(0, kMusicBoxNote, {.db = -17, .pitch = kTritone}),
              at(FalseStranger::kStands, kRustle, {.db = -9, .pan = 0.2}),
              at(FalseStranger::kShadowGrows, kDarkChoir, {.db = -9, .stretch = 0.92}),
              at(FalseStranger::kShadowGrows + 0.6, kCreak, {.db = -10, .pitch = 0.6, .stretch = 2}),
              at(FalseStranger::kEyesOpen, kBoom, {.db = -10, .pitch = kTritone}),
              at(FalseStranger::kEyesOpen, kWhispers, {.db = -6}),
              at(FalseStranger::kStoops, kFlare, {.db = -6, .pitch = 0.7}),
              at(FalseStranger::kStoops, kBoom, {.db = -5}),
              at(FalseStranger::kStoops + 0.05, kShriek, {.db = -4, .pitch = 0.8, .stretch = 1.2})}},
};

}  // namespace firelight::sound
// clang-format on
