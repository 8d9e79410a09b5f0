#include "engine/synth/stock/flesh.hpp"
#include "engine/synth/stock/instruments.hpp"
#include "engine/synth/stock/materials.hpp"
#include "firelight/sound/bank/notation.hpp"

// clang-format off
namespace firelight::sound {
namespace {

constexpr Sound kKnuckles{
    {.source = Strike, .envelope = {0, 0.2, 0.12}, .hz = {1700}, .body = &kDoorPlanks, .drive = 6},
    // The planks' countless lesser modes, which keep the rap from sounding like a note.
    {.source = Noise, .db = -8, .envelope = {0.001, 0.015, 0.15}, .filter = {Band, {760, 480, 380}, 1.3},
     .drive = 2},
    {.source = Noise, .db = -11, .envelope = {0.001, 0.002, 0.03}, .filter = {Band, {2100, 1300}, 0.9},
     .drive = 2},
    // The latch chatters in its keeper.
    {.source = Grains, .db = -12, .at = 0.025, .envelope = {0.004, 0.03, 0.1}, .hz = {170, 60},
     .filter = {Band, {2900}, 22}},
};

constexpr Place kBeyondTheDoor{.pan = 0.45, .muffle = 0.12, .room = 0.25, .distance = 0.06};
constexpr Variation kGait{.pitch = 0.05, .db = 1, .timing = 0.018};

}  // namespace

constinit const Cues kDoorCues{
    // F-DOOR-6: six steps close in from the right and stop, half a second before the knock.
    {.id = id(CueId::StepsComing), .bus = kWorld, .db = 0, .place = kBeyondTheDoor, .variation = kGait,
     .hush = 0.6,
     .hits = {at(0.00, kSnowStep, {.db = -5, .pan = 0.45, .muffle = 0.26}),
              at(0.50, kSnowStep, {.db = -4, .pitch = 0.9, .pan = 0.38, .muffle = 0.21}),
              at(1.00, kSnowStep, {.db = -3, .pan = 0.3, .muffle = 0.16}),
              at(1.50, kSnowStep, {.db = -2, .pitch = 0.9, .pan = 0.2, .muffle = 0.1}),
              at(2.00, kSnowStep, {.db = -1, .pan = 0.1, .muffle = 0.05}),
              at(2.48, kSnowStep, {.pitch = 0.88, .stretch = 1.1})}},
    {.id = id(CueId::StepsLeaving), .bus = kWorld, .db = -2, .place = kBeyondTheDoor, .variation = kGait,
     .hush = 0.5,
     .hits = {at(0.00, kSnowStep, {.pitch = 0.9, .stretch = 1.1}),
              at(0.58, kSnowStep, {.db = -2, .pan = 0.1, .muffle = 0.06}),
              at(1.12, kSnowStep, {.db = -5, .pitch = 0.9, .pan = 0.2, .muffle = 0.14}),
              at(1.66, kSnowStep, {.db = -8, .pan = 0.3, .muffle = 0.22}),
              at(2.20, kSnowStep, {.db = -12, .pitch = 0.9, .pan = 0.38, .muffle = 0.3}),
              at(2.74, kSnowStep, {.db = -16, .pan = 0.45, .muffle = 0.38}),
              at(3.28, kSnowStep, {.db = -21, .pitch = 0.9, .pan = 0.5, .muffle = 0.46})}},
    {.id = id(CueId::Knock), .bus = kWorld, .db = -7, .place = kAtDoor, .variation = {.pitch = 0.025},
     .hush = 0.6,
     .hits = {at(0, kKnuckles, {.db = -1}), at(0.34, kKnuckles, {.db = -1.5}), at(0.68, kKnuckles)}},
    {.id = id(CueId::TraderKnock), .bus = kWorld, .db = -5, .place = kAtDoor, .variation = {.pitch = 0.025},
     .hush = 0.6,
     .hits = {at(0, kKnuckles), at(0.7, kKnuckles), at(1.3, kClink, {.db = -9}),
              at(1.39, kClink, {.db = -13, .pitch = 1.13})}},
    // The room holds its breath for steps that never come.
    {.id = id(CueId::NobodyLeaves), .bus = kWorld, .db = -23,
     .place = {.pan = 0.45, .room = 0.3, .distance = 0.5}, .hush = 0.85,
     .hits = {at(0, kThinNote, {.db = -10, .stretch = 1.5}),
              at(1.9, kBreathOut, {.pitch = 0.6, .muffle = 0.5, .stretch = 1.3})}},
    {.id = id(CueId::DoorSwings), .bus = kWorld, .db = -13, .place = kAtDoor, .variation = kLoose,
     .hits = {at(0, kLatch, {.db = -8}), at(0.03, kHinge, {.db = -3}), at(0.05, kGust, {.db = -18})}},
    {.id = id(CueId::DoorShuts), .bus = kWorld, .db = -16, .place = kAtDoor, .variation = kLoose,
     .hits = {at(0, kFloorThump, {.pitch = 0.85, .muffle = 0.3}), at(0.04, kLatch, {.db = -3, .pitch = 0.9})}},
    {.id = id(CueId::Boots), .bus = kWorld, .db = -12, .place = kAtDoor, .variation = kLoose,
     .hits = {at(0, kRustle, {.db = -8}), at(0.3, kFloorThump, {.pitch = 0.8}),
              at(0.85, kFloorThump, {.db = -2, .pitch = 0.72, .pan = -0.1}),
              at(0.9, kCreak, {.db = -9, .pan = -0.1, .stretch = 0.5})}},
};

}  // namespace firelight::sound
// clang-format on
