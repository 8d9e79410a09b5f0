#include "engine/synth/stock/flesh.hpp"
#include "engine/synth/stock/materials.hpp"
#include "firelight/sound/bank/notation.hpp"

// clang-format off
namespace firelight::sound {
namespace {

constexpr Body kPhial{{1480, 0.25, 0.8}, {3310, 0.18, 0.5}, {5650, 0.1, 0.3}};
constexpr Sound kGlassSetDown{
    {.source = Strike, .envelope = {0, 0.15, 0.15}, .hz = {7000}, .body = &kPhial},
    {.source = Grains, .db = -3, .at = 0.04, .envelope = {0.03, 0.1, 0.2}, .hz = {45},
     .filter = {Band, {900, 1300}, 25}},
};
constexpr Sound kPour{
    {.source = Grains, .envelope = {0.08, 0.35, 0.3}, .hz = {900, 2600, 500}, .filter = {Band, {5200}, 3}},
    {.source = Noise, .db = -17, .envelope = {0.1, 0.3, 0.3}, .filter = {Band, {3500, 5000}, 1.5}},
};

constexpr Place kUnderfoot{.room = 0, .distance = 0.08};
constexpr Place kInTheWood{.pan = -0.2, .room = 0, .distance = 0.45};

}  // namespace

constinit const Cues kWorkCues{
    // The player's own steps are quick, central and soft, unlike a caller's.
    {.id = id(CueId::OwnStep), .bus = kWorld, .db = -14, .place = kUnderfoot, .variation = kLoose,
     .hits = {at(0, kSnowStep, {.pitch = 0.7, .muffle = 0.3, .stretch = 0.7})}},
    {.id = id(CueId::Run), .bus = kWorld, .db = -12, .place = kUnderfoot, .variation = kLoose,
     .hits = {at(0, kSnowStep, {.pitch = 0.8, .stretch = 0.5}),
              at(0.17, kSnowStep, {.pitch = 0.75, .stretch = 0.5}), at(0.36, kFloorThump),
              at(0.5, kBreathIn, {.db = -7, .stretch = 0.3}),
              at(0.85, kBreathOut, {.db = -6, .stretch = 0.3}),
              at(1.25, kBreathIn, {.db = -10, .stretch = 0.35}),
              at(1.65, kBreathOut, {.db = -9, .stretch = 0.5})}},
    {.id = id(CueId::Chop), .bus = kWorld, .db = -13, .place = kInTheWood, .variation = kLoose,
     .hits = {at(0, kWoodCrack, {.pitch = 1.2, .stretch = 0.6})}},
    {.id = id(CueId::Drag), .bus = kWorld, .db = -15, .place = {.pan = 0.4, .muffle = 0.2},
     .variation = kLoose,
     .hits = {at(0, kSlide)}},
    {.id = id(CueId::Logs), .bus = kWorld, .db = -11, .place = kAtPile, .variation = kLoose,
     .hits = {at(0, kLogKnock), at(0.09, kLogKnock, {.db = -4, .pitch = 1.25}),
              at(0.24, kLogKnock, {.db = -2, .pitch = 0.85}), at(0.31, kLogKnock, {.db = -9, .pitch = 1.1})}},
    {.id = id(CueId::Cabinet), .bus = kWorld, .db = -14, .place = {.pan = 0.8, .room = 0.4},
     .variation = kLoose,
     .hits = {at(0, kHinge, {.db = -4, .pitch = 1.5, .stretch = 0.45}), at(0.2, kLogKnock),
              at(0.29, kLogKnock, {.db = -5, .pitch = 1.2})}},
    // Iron on a nail, in a quick pair: nothing like knuckles.
    {.id = id(CueId::Hammer), .bus = kWorld, .db = -15, .place = {.room = 0.45}, .variation = kLoose,
     .hits = {at(0, kLatch, {.pitch = 2.1}), at(0, kLogKnock, {.db = -4, .pitch = 1.5}),
              at(0.2, kLatch, {.pitch = 2.3}), at(0.2, kLogKnock, {.db = -2, .pitch = 1.4})}},
    {.id = id(CueId::SaltPoured), .bus = kWorld, .db = -10, .place = kAtFire,
     .hits = {at(0, kPour)}},
    {.id = id(CueId::LanternLit), .bus = kWorld, .db = -15, .place = kAtDoor,
     .hits = {at(0, kGlassSetDown, {.db = -4, .pitch = 0.7}),
              at(0.1, kFlare, {.db = -3, .pitch = 1.8, .stretch = 0.5})}},
    {.id = id(CueId::LanternDies), .bus = kWorld, .db = -15, .place = kAtDoor,
     .hits = {at(0, kHiss, {.db = -5, .pitch = 0.7, .stretch = 0.3}),
              at(0.1, kBreathOut, {.db = -4, .stretch = 0.3}),
              at(0.55, kGlassSetDown, {.db = -13, .pitch = 1.4})}},

    {.id = id(CueId::Catch), .bus = kWorld, .db = -11, .place = kAtSeat, .variation = kLoose,
     .hits = {at(0, kWetSlap, {.pitch = 0.85}), at(0.08, kChain, {.db = -12, .stretch = 0.4})}},
    {.id = id(CueId::Vial), .bus = kWorld, .db = -11, .place = kAtSeat, .variation = kLoose,
     .hits = {at(0, kGlassSetDown)}},
    {.id = id(CueId::TrapSnaps), .bus = kWorld, .db = -12, .place = kAtDoor, .hush = 0.3,
     .hits = {at(0, kClank, {.pitch = 1.3, .stretch = 0.6}), at(0.02, kWoodCrack, {.db = -6, .pitch = 1.3}),
              at(0.12, kChain, {.db = -5, .stretch = 0.6})}},
    {.id = id(CueId::TrapClank), .bus = kWorld, .db = -9, .place = kAtDoor, .hush = 0.4,
     .hits = {at(0, kClank), at(0, kFloorThump, {.db = -6}), at(0.1, kChain, {.db = -2}),
              at(0.27, kClank, {.db = -7, .pitch = 1.19, .stretch = 0.7})}},
};

}  // namespace firelight::sound
// clang-format on
