#include "firelight/sound/bank/later/later.hpp"
#include "firelight/sound/bank/later/winter.hpp"

// clang-format off
namespace firelight::sound {
namespace {

constexpr Sound kSqueak{
    {.source = Throat, .envelope = {0.008, 0.04, 0.05}, .hz = {2700, 3700, 3100}, .rough = 0.1,
     .filter = {Band, {3400}, 1}, .drift = {40, 0.06}},
    {.source = Noise, .db = -20, .envelope = {0.005, 0.03, 0.05}, .filter = {Band, {5200}, 3}},
};
constexpr Sound kSwish{
    {.source = Noise, .envelope = {0.03, 0.01, 0.08}, .filter = {Band, {700, 2300, 1100}, 2}},
};

}  // namespace

constinit const Cues kGoblinCues{
    {.id = id(CueId::Scuttle), .bus = kWorld, .db = -4, .place = kInTheRoom, .variation = kLoose, .hush = 0.4,
     .hits = {at(0, kPatter), at(0.03, kPatter, {.db = -4, .pitch = 1.25, .stretch = 0.8}),
              at(0.1, kRustle, {.db = -11, .pitch = 1.4, .stretch = 0.7})}},
    {.id = id(CueId::GoblinEnters), .bus = kWorld, .db = -8, .place = kInTheRoom, .variation = kLoose, .hush = 0.6,
     .hits = {at(0, kFloorThump, {.db = -4, .pitch = 1.5}), at(0.04, kPatter, {.pitch = 1.1}),
              at(0.25, kTitter, {.db = -1})}},
    {.id = id(CueId::GoblinBalks), .bus = kWorld, .db = -11, .place = kInTheRoom, .variation = kLoose, .hush = 0.5,
     .hits = {at(0, kHiss, {.db = -5, .pitch = 1.15, .stretch = 0.7}), at(0.25, kSqueal, {.stretch = 0.6}),
              at(0.5, kPatter, {.db = -8, .muffle = 0.4})}},
    {.id = id(CueId::PlankThumps), .bus = kWorld, .db = -6, .place = {.pan = 0.8, .muffle = 0.15, .room = 0.5},
     .variation = kLoose, .hush = 0.4,
     .hits = {at(0, kFloorThump, {.pitch = 1.3}), at(0.1, kClaws), at(0.6, kFloorThump, {.db = -1, .pitch = 1.35}),
              at(0.7, kClaws, {.pitch = 0.85, .stretch = 1.3}), at(0.78, kFloorThump, {.db = -3, .pitch = 1.25}),
              at(1.5, kSnarl, {.db = -10, .pitch = 4, .muffle = 0.3, .stretch = 0.45})}},
    {.id = id(CueId::GoblinChews), .bus = kWorld, .db = -5, .place = kAtSeat, .variation = kLoose,
     .hits = {at(0, kChain, {.db = -2, .stretch = 0.5}), at(0.05, kSquelch, {.db = -2, .pitch = 1.2}),
              at(1.1, kBite, {.pitch = 1.7}), at(1.25, kBite, {.db = -2, .pitch = 1.5}),
              at(1.3, kSquelch, {.db = -6, .pitch = 1.7}), at(1.42, kBite, {.pitch = 1.8}),
              at(1.58, kBite, {.db = -3, .pitch = 1.5}), at(1.9, kGulp, {.db = -11, .pitch = 2.2})}},
    {.id = id(CueId::GoblinDrinks), .bus = kWorld, .db = -12, .place = kAtSeat, .variation = kLoose,
     .hits = {at(0, kClink, {.db = -3, .pitch = 0.8, .stretch = 0.4}), at(1.1, kGulp, {.db = -4, .pitch = 2}),
              at(1.3, kGulp, {.db = -4, .pitch = 2.2}), at(1.5, kGulp, {.db = -4, .pitch = 2.4}),
              at(1.8, kBreathOut, {.db = -3, .pitch = 4, .stretch = 0.4})}},
    // Up one side of the rack, a slip, across, and up the other.
    {.id = id(CueId::GoblinClimbs), .bus = kWorld, .db = -2, .place = kInTheRoom, .hush = 0.5,
     .hits = {at(0, kClaws, {.db = -5, .stretch = 0.5}), at(0.45, kClaws, {.pan = -0.15, .stretch = 0.9}),
              at(0.9, kSqueal, {.db = -12, .stretch = 0.25}), at(1.08, kFloorThump, {.db = -6, .pitch = 1.5}),
              at(1.15, kPatter, {.db = -3, .stretch = 0.6}), at(1.55, kClaws, {.pitch = 1.15, .pan = 0.25}),
              at(2.15, kPatter, {.db = -5, .stretch = 0.7})}},
    {.id = id(CueId::GoblinShrieks), .bus = kWorld, .db = -10, .place = {.room = 0.45, .distance = 0.25},
     .variation = kLoose, .hush = 0.5,
     .hits = {at(0, kSqueal), at(0.28, kPatter, {.db = -3, .pitch = 1.2, .pan = 0.3}),
              at(0.75, kSqueal, {.db = -10, .pitch = 0.9, .pan = 0.6, .muffle = 0.3}),
              at(1.4, kSqueal, {.db = -21, .pitch = 0.8, .pan = 0.9, .muffle = 0.5})}},
    {.id = id(CueId::Swat), .bus = kWorld, .db = -6, .place = kAtFire, .variation = kLoose,
     .hits = {at(0, kSwish, {.db = -5}), at(0.04, kWetSlap), at(0.25, kFloorThump, {.db = -3, .pitch = 1.3})}},
    {.id = id(CueId::GuestStirs), .bus = kWorld, .db = -7, .place = kInTheRoom, .hush = 0.8,
     .hits = {at(0, kPatter), at(0, kBoom, {.db = -9, .pitch = kTritone}),
              at(0.35, kTitter, {.db = -2, .pitch = 0.7, .stretch = 1.4}), at(0.8, kSwell, {.db = -13})}},
    {.id = id(CueId::Snicker), .bus = kWorld, .db = -22, .place = kInTheRoom, .variation = kLoose,
     .hits = {at(0, kClaws, {.db = -6, .stretch = 0.4}), at(0.3, kTitter, {.pitch = 0.85, .stretch = 0.6})}},

    {.id = id(CueId::TorchTakes), .bus = kWorld, .db = -16, .place = kInTheRoom, .variation = kLoose,
     .hits = {at(0, kSwish, {.db = -6}), at(0.04, kFlare, {.pitch = 1.6, .stretch = 0.8})}},
    {.id = id(CueId::TorchSnuffed), .bus = kWorld, .db = -7, .place = kInTheRoom, .variation = kLoose, .hush = 0.4,
     .hits = {at(0, kWetSlap, {.db = -5, .pitch = 1.6}), at(0.02, kHiss, {.pitch = 0.8, .stretch = 0.4}),
              at(0.45, kTitter, {.db = -7, .pitch = 1.1, .stretch = 0.5})}},
    {.id = id(CueId::TorchBlownOut), .bus = kWorld, .db = -16, .place = kInTheRoom, .variation = kLoose,
     .hush = 0.3,
     .hits = {at(0, kBlast, {.pitch = 1.4, .pan = -0.5, .stretch = 0.4}), at(0.1, kFlare, {.pitch = 2, .stretch = 0.3}),
              at(0.4, kHiss, {.db = -12, .pitch = 0.7, .stretch = 0.4})}},
    {.id = id(CueId::Rat), .bus = kWorld, .db = -8, .place = kInTheRoom, .variation = kLoose,
     .hits = {at(0, kSqueak), at(0.13, kSqueak, {.db = -2, .pitch = 1.1}),
              at(0.2, kPatter, {.db = -11, .pitch = 2}), at(0.5, kSqueak, {.db = -6, .pitch = 0.92})}},
};

}  // namespace firelight::sound
// clang-format on
