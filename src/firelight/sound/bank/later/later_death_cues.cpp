#include "firelight/rules/death_beats.hpp"
#include "firelight/sound/bank/later/later.hpp"
#include "firelight/sound/bank/later/winter.hpp"

// clang-format off
namespace firelight::sound {
namespace {

using beats::Ash;
using beats::BloodHour;
using beats::Cellar;
using beats::Charge;
using beats::Flood;
using beats::Freeze;
using beats::Lost;
using beats::Sleep;

constexpr Sound kCall{
    {.source = Throat, .envelope = {0.06, 0.5, 0.4}, .hz = {250, 330, 320, 262, 235}, .rough = 0.25,
     .vowel = {kEh, kEh, kOh, kOo}, .drive = 2, .vibrato = {7, 0.015}},
    {.source = Noise, .db = -3, .envelope = {0.03, 0.4, 0.4}, .vowel = {kEh, kOh}},
};
constexpr Sound kHush{
    {.source = Noise, .envelope = {0.25, 0.7, 0.6}, .filter = {Band, {2500, 2900, 2300}, 3}},
    {.source = Noise, .db = -5, .envelope = {0.3, 0.6, 0.6}, .filter = {Band, {4300}, 2}},
};

constexpr Hit step_away(double seconds, float db) {
    return at(seconds, kSnowStep, {.db = db + 3, .pitch = 0.7, .muffle = -db / 50, .stretch = 0.8});
}

}  // namespace

constinit const Cues kLaterDeathCues{
    {.id = id(CueId::DeathCellar), .bus = kScene, .db = -8, .place = kAllAround, .variation = kOnTheBeat,
     .hush = 0.9,
     .hits = {at(0, kLidGroan, {.db = -8, .stretch = 0.6}), at(Cellar::kLidFlung, kLidBlow),
              at(Cellar::kLidFlung, kWoodCrack, {.db = -2, .pitch = 0.7}),
              at(Cellar::kLidFlung + 0.4, kFloorThump, {.db = -5, .pan = 0.6}),
              at(Cellar::kLidFlung + 0.5, kBreathOut, {.db = -8, .pitch = 0.4}),
              at(Cellar::kHandfalls[0], kWetSlap, {.db = -3, .pitch = 0.8, .pan = -0.4}),
              swell_until(Cellar::kSeizes, 1.7, {.db = -10, .pitch = 0.75}),
              at(Cellar::kHandfalls[1], kWetSlap, {.db = -2, .pitch = 0.7, .pan = 0.5}),
              at(Cellar::kHandfalls[2], kWetSlap, {.pitch = 0.85, .pan = -0.7}),
              at(Cellar::kHandfalls[2], kClicking, {.db = -2, .stretch = 0.8}),
              at(Cellar::kHandfalls[3], kWetSlap, {.db = 2, .pitch = 0.75, .pan = 0.7}),
              at(Cellar::kSeizes, kBoom, {.db = -4}), at(Cellar::kSeizes, kWetSlap, {.db = 2}),
              at(Cellar::kSeizes, kRattle, {.db = 2, .pitch = 2.2, .stretch = 0.5}),
              at(Cellar::kDrags, kClaws, {.db = 2, .pitch = 0.6, .stretch = 1.3}),
              at(Cellar::kDrags, kScream, {.db = -6, .pitch = 0.8, .stretch = 0.9}),
              at(Cellar::kDrags + 0.4, kFloorThump, {.db = -3, .pitch = 0.8, .muffle = 0.3}),
              at(Cellar::kDrags + 0.7, kFloorThump, {.db = -6, .pitch = 0.7, .muffle = 0.5}),
              at(Cellar::kLidShuts, kLidBlow, {.db = 1, .pitch = 0.85, .muffle = 0.3}),
              at(Cellar::kLidShuts, kBoom, {.db = -7, .muffle = 0.6})}},

    {.id = id(CueId::DeathFreeze), .bus = kScene, .db = -7, .place = {.room = 0.3, .distance = 0.5},
     .variation = kOnTheBeat, .hush = 0.8,
     .hits = {at(0, kChatter, {.db = -3}), at(Freeze::kBreaths[0], kBreathOut, {.db = -4, .stretch = 0.7}),
              at(Freeze::kFernsGrow, kFrostGrows, {.db = -4, .pan = -0.8}),
              at(Freeze::kFernsGrow + 0.6, kChatter, {.db = -9, .pitch = 0.7}),
              at(Freeze::kBreaths[1], kBreathOut, {.db = -7, .stretch = 0.8}),
              at(Freeze::kBreaths[1], kFrostGrows, {.db = -2, .pitch = 0.85, .pan = 0.8}),
              at(Freeze::kFireRecedes, kFlare, {.db = -13, .pitch = 0.8, .muffle = 0.4, .stretch = 2}),
              at(Freeze::kFireRecedes, kBowedIron, {.db = -20, .pitch = 1.5}),
              at(Freeze::kFireRecedes + 0.3, kPulse, {.db = -5, .pitch = 0.9}),
              at(Freeze::kBreaths[2] - 0.2, kFrostGrows, {.pitch = 0.7, .stretch = 0.9}),
              at(Freeze::kBreaths[2], kBreathOut, {.db = -11, .stretch = 0.8}),
              at(Freeze::kBreaths[2] + 0.9, kPulse, {.db = -9, .pitch = 0.8, .stretch = 1.3}),
              at(Freeze::kBreaths[3], kBreathOut, {.db = -18, .stretch = 0.35}),
              at(Freeze::kIceCloses, kIceCrack, {.db = 1, .stretch = 1.6}),
              at(Freeze::kIceCloses, kBoom, {.db = -8, .pitch = 2}),
              at(Freeze::kIceCloses + 0.13, kIceCrack, {.db = -3, .pitch = 0.7, .pan = -0.7, .stretch = 1.6}),
              at(Freeze::kIceCloses + 0.3, kIceCrack, {.db = -6, .pitch = 1.3, .pan = 0.7})}},

    // No blow ends this one: the steps only get farther away.
    {.id = id(CueId::DeathLost), .bus = kScene, .db = -9, .place = {.room = 0, .distance = 0.45},
     .variation = kOnTheBeat, .hush = 0.8,
     .hits = {at(Lost::kWhitens, kBlast, {.db = -14, .pan = -0.5, .stretch = 1.2}), step_away(0, -2),
              step_away(0.42, -2), step_away(0.84, -3), at(1, kBlast, {.db = -11, .pitch = 1.3, .pan = 0.5}),
              step_away(1.26, -3), step_away(1.68, -4), at(Lost::kCabinGone, kBoom, {.db = -11, .muffle = 0.5}),
              at(Lost::kCabinGone, kThinNote, {.db = -25, .stretch = 1.8}),
              at(Lost::kTurns - 0.2, kCall, {.db = -7, .muffle = 0.2}), step_away(Lost::kWalksOff, -6),
              // Something repeats it, from the way that the figure goes.
              at(Lost::kWalksOff + 0.3, kCall, {.db = -17, .pitch = 0.84, .pan = 0.8, .muffle = 0.4, .stretch = 1.3}),
              step_away(Lost::kWalksOff + 0.42, -8), at(Lost::kWalksOff + 0.6, kBlast, {.db = -17, .stretch = 1.2}),
              step_away(Lost::kWalksOff + 0.84, -10), step_away(Lost::kWalksOff + 1.26, -13),
              step_away(Lost::kWalksOff + 1.68, -16), step_away(Lost::kWalksOff + 2.1, -20),
              at(Lost::kWalksOff + 2.2, kMusicBoxNote, {.db = -19, .pitch = kMinorSecond}),
              step_away(Lost::kWalksOff + 2.52, -24)}},

    {.id = id(CueId::DeathGuest), .bus = kScene, .db = -9, .place = kAllAround, .variation = kOnTheBeat,
     .hush = 0.95,
     .hits = {at(0, kEmbersSettle, {.db = -6}), at(Charge::kEyesWiden, kSquelch, {.db = -7, .pitch = 1.7}),
              at(Charge::kEyesWiden, kThinNote, {.db = -25}), at(Charge::kEyesWiden + 0.4, kPulse, {.db = -3}),
              at(Charge::kTitters, kTitter, {.db = -4, .pitch = 0.8, .stretch = 1.2}),
              swell_until(Charge::kLeaps, 1.9, {.db = -11, .pitch = kFifth}),
              at(Charge::kCreeps, kPatter, {.db = -9, .pitch = 0.45, .stretch = 1.2}),
              at(Charge::kCharges, kPatter, {.db = -1, .pitch = 1.2, .stretch = 0.85}),
              at(Charge::kLeaps, kBoom, {.db = -4}), at(Charge::kLeaps, kSqueal, {.db = -1, .pitch = 0.8}),
              at(Charge::kLeaps + 0.4, kBite, {.db = 4}), at(Charge::kLeaps + 0.42, kBoneSnap)}},
    {.id = id(CueId::DeathGoblins), .bus = kScene, .db = -10, .place = kAllAround, .variation = kOnTheBeat,
     .hush = 0.95,
     .hits = {at(0, kPatter, {.db = -7, .pan = 0.5, .stretch = 0.7}),
              at(Charge::kEyesWiden, kSquelch, {.db = -7, .pitch = 1.7, .pan = -0.8}),
              at(Charge::kEyesWiden, kBowedIron, {.db = -17, .pitch = 1.5, .stretch = 0.7}),
              at(Charge::kEyesWiden + 0.2, kSquelch, {.db = -7, .pitch = 1.4, .pan = 0.8}),
              at(Charge::kTitters, kTitter, {.db = -6, .pan = -0.9}),
              at(Charge::kTitters + 0.2, kTitter, {.db = -6, .pitch = 1.25, .pan = 0.9}),
              at(Charge::kTitters + 0.45, kTitter, {.db = -5, .pitch = 0.75, .pan = -0.2}),
              swell_until(Charge::kLeaps, 1.9, {.db = -11, .pitch = kFifth}),
              at(Charge::kCreeps, kPatter, {.db = -10, .pitch = 0.45, .pan = -0.7, .stretch = 1.2}),
              at(Charge::kCreeps + 0.1, kPatter, {.db = -10, .pitch = 0.55, .pan = 0.7, .stretch = 1.1}),
              at(Charge::kCharges, kPatter, {.db = -4, .pitch = 1.2, .pan = -0.5, .stretch = 0.85}),
              at(Charge::kCharges + 0.04, kPatter, {.db = -4, .pan = 0.5, .stretch = 0.8}),
              at(Charge::kLeaps, kBoom, {.db = -4}), at(Charge::kLeaps, kSqueal, {.db = -4, .pan = -0.7}),
              at(Charge::kLeaps + 0.06, kSqueal, {.db = -4, .pitch = 1.2, .pan = 0.7}),
              at(Charge::kLeaps + 0.12, kSqueal, {.db = -4, .pitch = 0.75}),
              at(Charge::kLeaps + 0.42, kBoneSnap), at(Charge::kLeaps + 0.48, kSquelch, {.db = 1})}},

    {.id = id(CueId::DeathBloodHour), .bus = kScene, .db = -8, .place = kAllAround, .variation = kOnTheBeat,
     .hush = 0.9,
     .hits = {at(0, kLatch, {.db = -9, .pan = 0.45}), at(0.03, kHinge, {.db = -6, .pitch = 0.7, .pan = 0.45}),
              at(BloodHour::kDoorOpen, kBreathOut, {.db = -5, .pitch = 0.3, .pan = 0.45}),
              at(BloodHour::kFaceLowers, kCreak, {.db = 2, .pitch = 0.6, .pan = 0.45, .stretch = 1.5}),
              at(BloodHour::kFaceLowers, kDarkChoir, {.db = -10, .pitch = 0.75}),
              at(BloodHour::kGrins, kSquelch, {.db = -1, .pitch = 0.6, .pan = 0.4, .stretch = 3}),
              at(BloodHour::kGrins, kSnarl, {.db = -5, .pitch = 0.7, .pan = 0.4, .stretch = 1.2}),
              at(BloodHour::kArmReaches, kSlide, {.db = -4, .pitch = 0.7, .pan = 0.2, .stretch = 1.6}),
              swell_until(BloodHour::kGrips, 1.1, {.db = -10}), at(BloodHour::kGrips, kBoom, {.db = -3}),
              at(BloodHour::kGrips, kBoneSnap, {.db = 1}),
              at(BloodHour::kGrips + 0.2, kShriek, {.db = -3, .pitch = 0.4}),
              at(BloodHour::kGrips + 0.65, kBoneSnap, {.db = 3, .pitch = 0.6})}},
    // Whoever only looked has the door broken in.
    {.id = id(CueId::DeathBloodHourSlot), .bus = kScene, .db = -8, .place = kAllAround, .variation = kOnTheBeat,
     .hush = 0.9,
     .hits = {at(0, kSlide, {.db = -9, .pitch = 1.6, .pan = 0.45, .stretch = 0.45}),
              at(BloodHour::kDoorOpen, kWoodCrack, {.db = 2, .pitch = 0.6, .pan = 0.45, .stretch = 1.6}),
              at(BloodHour::kDoorOpen, kLidBlow, {.pan = 0.45}),
              at(BloodHour::kDoorOpen, kBreathOut, {.db = -5, .pitch = 0.3, .pan = 0.45}),
              at(BloodHour::kFaceLowers, kCreak, {.db = 2, .pitch = 0.6, .pan = 0.45, .stretch = 1.5}),
              at(BloodHour::kFaceLowers, kDarkChoir, {.db = -10, .pitch = 0.75}),
              at(BloodHour::kGrins, kSquelch, {.db = -1, .pitch = 0.6, .pan = 0.4, .stretch = 3}),
              at(BloodHour::kGrins, kSnarl, {.db = -5, .pitch = 0.7, .pan = 0.4, .stretch = 1.2}),
              at(BloodHour::kArmReaches, kSlide, {.db = -4, .pitch = 0.7, .pan = 0.2, .stretch = 1.6}),
              swell_until(BloodHour::kGrips, 1.1, {.db = -10}), at(BloodHour::kGrips, kBoom, {.db = -3}),
              at(BloodHour::kGrips, kBoneSnap, {.db = 1}),
              at(BloodHour::kGrips + 0.2, kShriek, {.db = -3, .pitch = 0.4}),
              at(BloodHour::kGrips + 0.65, kBoneSnap, {.db = 3, .pitch = 0.6})}},

    {.id = id(CueId::DeathFlood), .bus = kScene, .db = -9, .place = kAllAround, .variation = kOnTheBeat,
     .hush = 0.95,
     .hits = {at(0, kCreak, {.db = -9, .stretch = 0.5}),
              at(Flood::kFirstLooksIn + 0.2, kTitter, {.db = -9, .pitch = 1.2, .stretch = 0.6}),
              at(Flood::kPour - 0.4, kThrong, {.db = -2}), at(Flood::kPour, kWoodCrack, {.db = -2}),
              at(Flood::kPour, kPatter, {.db = -2}), at(Flood::kPour, kRumble, {.db = -13, .stretch = 0.6}),
              at(Flood::kPour + 0.2, kSqueal, {.db = -10, .pan = -0.8}),
              at(Flood::kPour + 0.4, kThrong, {.db = -2, .pitch = 1.25, .stretch = 0.88}),
              at(Flood::kPour + 0.7, kTitter, {.db = -5, .pan = 0.8}),
              at(Flood::kPour + 1, kChain, {.db = -3, .pan = 0.2}),
              at(Flood::kPour + 1.2, kSqueal, {.db = -9, .pitch = 1.2, .pan = 0.6}),
              at(Flood::kPour + 1.4, kTitter, {.db = -5, .pitch = 0.8, .pan = -0.7}),
              at(Flood::kFireSmothered, kHiss, {.db = -8, .pitch = 0.7, .stretch = 0.4}),
              // They all stop, and all turn.
              at(Flood::kAllTurn, kRustle, {.db = -9, .pitch = 1.4, .stretch = 0.3}),
              at(Flood::kAllTurn, kThinNote, {.db = -24, .stretch = 0.3}), at(Flood::kLeap, kBoom, {.db = -4}),
              at(Flood::kLeap, kShriek, {.db = -7, .pitch = 1.3}), at(Flood::kLeap, kSqueal, {.db = -5, .pan = -0.9}),
              at(Flood::kLeap + 0.05, kSqueal, {.db = -5, .pitch = 0.8, .pan = 0.9}),
              at(Flood::kLeap + 0.1, kThrong, {.db = -3, .stretch = 0.3})}},

    {.id = id(CueId::DeathAsh), .bus = kScene, .db = -8, .place = kAllAround, .variation = kOnTheBeat,
     .hush = 0.9,
     .hits = {at(0, kLatch, {.db = -11, .pan = 0.45}), at(0.03, kHinge, {.db = -8, .pitch = 0.8, .pan = 0.45}),
              at(Ash::kDoorOpen, kSifting, {.db = -6, .pan = 0.45}),
              at(Ash::kDoorOpen + 0.1, kWomansSyllable, {.db = -11, .pitch = 1.2, .pan = 0.45, .stretch = 2}),
              at(Ash::kJerks[0], kWoodCrack, {.db = -7, .pitch = 1.5, .pan = 0.45, .stretch = 0.5}),
              at(Ash::kJerks[1], kWoodCrack, {.db = -4, .pitch = 1.3, .pan = 0.45, .stretch = 0.5}),
              at(Ash::kJerks[2], kBoneSnap, {.db = 1, .pitch = 0.8, .pan = 0.45}),
              at(Ash::kKindles, kFlare, {.db = -6, .pan = 0.4, .stretch = 1.6}),
              at(Ash::kKindles, kVoiceSinks, {.db = -7, .pitch = 1.4, .pan = 0.4}),
              swell_until(Ash::kLunges, 1.9, {.db = -10}),
              at(Ash::kAdvances, kFloorThump, {.db = -4, .pitch = 0.75, .pan = 0.3}),
              at(Ash::kAdvances, kEmbersSettle, {.pan = 0.3}),
              at(Ash::kAdvances + 0.7, kFloorThump, {.db = -1, .pitch = 0.65, .pan = 0.1}),
              at(Ash::kLunges, kBoom, {.db = -4}), at(Ash::kLunges, kFlare, {.db = -3, .pitch = 1.3}),
              at(Ash::kLunges, kShriek, {.db = -4, .pitch = 0.75})}},

    // The music box runs down, and a board gives a little nearer after each blink.
    {.id = id(CueId::DeathSleep), .bus = kScene, .db = -7, .place = {.room = 0.3, .distance = 0.5},
     .variation = kOnTheBeat, .hush = 0.9,
     .hits = {at(0, kMusicBoxNote, {.db = -13, .pitch = kFifth}), at(0, kRinging, {.db = -36}),
              at(0.55, kMusicBoxNote, {.db = -14, .pitch = kMinorThird}),
              at(Sleep::kBlinks[0], kPulse, {.db = -5}), at(1.25, kMusicBoxNote, {.db = -14, .pitch = 0.99}),
              at(Sleep::kBlinks[0] + 0.3, kCreak, {.db = -5, .pan = 0.6, .muffle = 0.3, .stretch = 0.6}),
              at(2.1, kMusicBoxNote, {.db = -15, .pitch = 0.77, .muffle = 0.3}),
              at(Sleep::kBlinks[1], kPulse, {.db = -5, .pitch = 0.92}),
              at(Sleep::kBlinks[1] + 0.3, kCreak, {.db = 1, .pitch = 0.8, .pan = 0.3, .stretch = 0.7}),
              at(3.2, kMusicBoxNote, {.db = -15, .pitch = 0.68, .muffle = 0.5}),
              at(Sleep::kBlinks[2], kPulse, {.db = -5, .pitch = 0.84, .stretch = 1.2}),
              at(Sleep::kBlinks[2] + 0.3, kHush, {.db = -18}),
              at(Sleep::kShut, kBoom, {.db = -6, .muffle = 0.6}),
              at(Sleep::kShut + 0.1, kWetSlap, {.db = -9, .pitch = 0.6, .muffle = 0.4}),
              at(Sleep::kShut + 0.15, kBreathOut, {.db = -7, .pitch = 0.5, .stretch = 0.6})}},
};

}  // namespace firelight::sound
// clang-format on
