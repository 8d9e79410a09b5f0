#include "firelight/sound/bank/later/later.hpp"
#include "firelight/sound/bank/later/winter.hpp"

// clang-format off
namespace firelight::sound {
namespace {

// An arm with too many elbows, opening one at a time.
constexpr Sound kUnfolding{
    {.source = Friction, .envelope = {0.004, 0.4, 0.15}, .hz = {11, 19, 30}, .rough = 0.5, .body = &kBone,
     .drive = 2},
    {.source = Noise, .db = -11, .envelope = {0.25, 0.1, 0.2}, .filter = {Band, {500, 1500}, 2},
     .gust = {30, 0.5}},
};

constexpr Place kUnderTheFloor{.pan = 0.1, .muffle = 0.2, .room = 0.6, .distance = 0.15};

}  // namespace

constinit const Cues kCellarCues{
    // The dust jumps four times, and between the blows a weight comes up the steps.
    {.id = id(CueId::HatchCreaks), .bus = kWorld, .db = -5, .place = kUnderTheFloor, .hush = 0.6,
     .hits = {at(0, kLidBlow, {.db = -7, .muffle = 0.3}), at(0, kLidGroan, {.pitch = 0.9}),
              at(0.875, kLidBlow, {.db = -7, .muffle = 0.25}), at(0.95, kCreak, {.db = -3, .pitch = 0.65}),
              at(1.75, kLidBlow, {.db = -5, .muffle = 0.15}), at(1.8, kLidGroan, {.stretch = 0.9}),
              at(2.625, kLidBlow, {.db = -3}), at(2.7, kClicking, {.db = -3, .stretch = 0.7})}},
    {.id = id(CueId::HatchLifts), .bus = kWorld, .db = -7, .place = kAtHatch, .hush = 0.6,
     .hits = {at(0, kLatch, {.db = -3, .pitch = 0.6}), at(0, kLidGroan, {.pitch = 1.15}),
              at(0.05, kHinge, {.db = -1, .pitch = 0.75, .stretch = 1.5}),
              at(0.3, kBreathOut, {.db = -6, .pitch = 0.5}), at(0.5, kClicking, {.db = -2}),
              at(0.7, kSwell, {.db = -14, .pitch = 0.75})}},
    {.id = id(CueId::HatchStrains), .bus = kWorld, .db = -9, .place = kAtHatch, .variation = kLoose, .hush = 0.5,
     .hits = {at(0, kLidGroan, {.stretch = 0.6}), at(0.2, kClaws, {.db = -9, .pitch = 0.7, .stretch = 0.4})}},
    // Something falls a long way.
    {.id = id(CueId::HatchSlams), .bus = kWorld, .db = -5, .place = {.pan = 0.1, .room = 0.6, .distance = 0.25},
     .hush = 0.5,
     .hits = {at(0, kLidBlow), at(0.01, kWoodCrack, {.db = -7, .pitch = 0.8}), at(0.05, kBoneSnap, {.db = -3}),
              at(0.12, kRattle, {.db = -6, .pitch = 1.6, .muffle = 0.45, .stretch = 0.5}),
              at(0.55, kFloorThump, {.db = -5, .pitch = 0.95, .muffle = 0.45}),
              at(0.9, kFloorThump, {.db = -9, .pitch = 0.87, .muffle = 0.55}),
              at(1.6, kWetSlap, {.db = -10, .pitch = 0.7, .muffle = 0.55})}},
    {.id = id(CueId::HatchSinks), .bus = kWorld, .db = -11, .place = kUnderTheFloor, .variation = kLoose,
     .hits = {at(0.15, kLidGroan, {.db = -3, .pitch = 0.8, .stretch = 0.7}), at(0.75, kLidBlow),
              at(1, kClicking, {.db = -5, .pitch = 0.8, .muffle = 0.4})}},
    {.id = id(CueId::BeamBreaks), .bus = kWorld, .db = -4, .place = kAtHatch, .hush = 0.5,
     .hits = {at(0, kLidBlow, {.db = -3}), at(0, kWoodCrack, {.pitch = 0.7, .stretch = 1.4}),
              at(0.11, kWoodCrack, {.db = -2, .pitch = 0.95}), at(0.4, kLogKnock, {.db = -4, .pitch = 0.7, .pan = -0.3}),
              at(0.52, kLogKnock, {.db = -7, .pitch = 0.85, .pan = 0.3})}},
    {.id = id(CueId::ArmRobs), .bus = kWorld, .db = -6, .place = kAtHatch, .hush = 0.5,
     .hits = {at(0, kUnfolding), at(0, kChain, {.db = -5, .stretch = 0.5}), at(0.45, kChain, {.db = 2}),
              at(0.86, kSquelch, {.pitch = 0.8, .stretch = 1.5}), at(0.9, kClank, {.db = -9, .pitch = 1.7}),
              at(1.05, kUnfolding, {.db = -2, .pitch = 0.75, .stretch = 1.8}), at(2.3, kLidBlow, {.db = -3}),
              at(2.9, kBite, {.db = -5, .pitch = 0.6, .muffle = 0.45}),
              at(3.3, kBite, {.db = -7, .pitch = 0.55, .muffle = 0.45})}},
    // She has time for one breath.
    {.id = id(CueId::ArmTakesHer), .bus = kWorld, .db = -9, .place = kAtSeat, .variation = kOnTheBeat, .hush = 0.9,
     .hits = {at(0, kUnfolding, {.db = -4}), at(0.5, kGasp, {.db = 3}), at(1.05, kRustle, {.stretch = 0.6}),
              at(1.1, kSlide, {.db = -3, .pitch = 1.3, .stretch = 0.8}),
              at(1.75, kFloorThump, {.db = -8, .pitch = 0.75, .muffle = 0.5}), at(2.45, kLidBlow, {.db = -4}),
              at(2.9, kMusicBoxNote, {.db = -22, .pitch = kMinorSecond})}},
};

}  // namespace firelight::sound
// clang-format on
