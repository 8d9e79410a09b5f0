#include "firelight/sound/bank/later/later.hpp"
#include "firelight/sound/bank/later/winter.hpp"

// The later nights' sights, for a player who goes by ear.
// clang-format off
namespace firelight::sound {
namespace {

constexpr Place kAtTheSlot{.pan = 0.15, .room = 0.1};

/// Every face breathes alike, and one small thing follows the breath, as a flaw is a patch on a true face.
constexpr Hit kIn = at(0, kBreathIn, {.db = -3, .stretch = 0.7});
constexpr Hit kOut = at(0.8, kBreathOut, {.stretch = 0.7});

}  // namespace

constinit const Cues kLaterSightCues{
    {.id = id(CueId::FaceBreathes), .bus = kWorld, .db = -12, .place = kAtTheSlot, .hush = 0.6, .hits = {kIn, kOut}},
    {.id = id(CueId::WrongEyes), .bus = kWorld, .db = -12, .place = kAtTheSlot, .hush = 0.6,
     .hits = {kIn, kOut, at(1.7, kSquelch, {.db = 4, .pitch = 1.8, .stretch = 0.5}),
              at(2.0, kSquelch, {.db = 4, .pitch = 2.1, .stretch = 0.5})}},
    {.id = id(CueId::WrongMouth), .bus = kWorld, .db = -12, .place = kAtTheSlot, .hush = 0.6,
     .hits = {kIn, kOut, at(1.6, kSquelch, {.pitch = 0.7, .stretch = 2}), at(1.8, kClicking, {.db = 2, .stretch = 0.7})}},
    {.id = id(CueId::WrongNeck), .bus = kWorld, .db = -12, .place = kAtTheSlot, .hush = 0.6,
     .hits = {kIn, kOut, at(1.6, kBoneSnap, {.db = -2, .pitch = 0.8}), at(1.85, kBoneSnap, {.db = -3, .pan = 0.25}),
              at(2.05, kBoneSnap, {.db = -4, .pitch = 1.2, .pan = 0.5})}},
    {.id = id(CueId::WrongSkin), .bus = kWorld, .db = -12, .place = kAtTheSlot, .hush = 0.6,
     .hits = {kIn, kOut, at(1.6, kIceCrack, {.db = -2, .pitch = 1.4}), at(1.7, kSifting, {.stretch = 0.4})}},
    {.id = id(CueId::HoodSmoulders), .bus = kWorld, .db = -10, .place = kAtTheSlot, .hush = 0.6,
     .hits = {at(0, kEmbersSettle), at(0.2, kSifting, {.db = -3})}},
    // Her rattle, and its echo adrift beside her.
    {.id = id(CueId::DoubleDrifts), .bus = kWorld, .db = -14, .place = {.pan = -0.6, .room = 0.2, .distance = 0.6},
     .hush = 0.3,
     .hits = {at(0, kRattle, {.pan = -0.3, .stretch = 0.5}), at(0.25, kRattle, {.pitch = 1.06, .pan = 0.5, .stretch = 0.5}),
              at(0.25, kThinNote, {.db = -10, .pitch = kTritone, .pan = 0.5, .stretch = 0.4})}},
    {.id = id(CueId::GoblinGnashes), .bus = kWorld, .db = -8, .place = kInTheRoom, .variation = kLoose, .hush = 0.3,
     .hits = {at(0, kChatter, {.pitch = 1.5, .stretch = 0.25}), at(0.05, kSnarl, {.db = -8, .pitch = 4, .stretch = 0.2})}},
    {.id = id(CueId::Draught), .bus = kWorld, .db = -9, .place = kInTheRoom, .variation = kLoose, .hush = 0.3,
     .hits = {at(0, kBlast, {.pitch = 1.8, .stretch = 0.25}), at(0.05, kClaws, {.db = -4, .stretch = 0.5})}},
};

}  // namespace firelight::sound
// clang-format on
