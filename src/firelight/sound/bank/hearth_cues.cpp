#include "engine/synth/stock/flesh.hpp"
#include "engine/synth/stock/instruments.hpp"
#include "engine/synth/stock/materials.hpp"
#include "firelight/sound/bank/notation.hpp"

// clang-format off
namespace firelight::sound {
namespace {

constexpr Sound kFlint{
    {.source = Noise, .db = -4, .envelope = {0.001, 0.02, 0.07}, .filter = {Band, {3600, 6200}, 2},
     .gust = {120, 0.6}},
    {.source = Strike, .db = -6, .envelope = {0, 0, 0.05}, .hz = {8000}, .body = &kSmallBrass},
    {.source = Grains, .db = -5, .at = 0.03, .envelope = {0.005, 0.03, 0.15}, .hz = {300, 40},
     .filter = {Band, {6000}, 6}},
};
constexpr Sound kFly{
    {.source = Saw, .envelope = {0.3, 0.7, 0.6}, .hz = {190, 225, 205, 240, 185},
     .filter = {Band, {1500}, 1.2}, .drift = {9, 0.07}, .gust = {6, 0.6}, .pan = -0.2},
    {.source = Saw, .db = -4, .at = 0.3, .envelope = {0.3, 0.5, 0.6}, .hz = {260, 235, 275},
     .filter = {Band, {2100}, 1.2}, .drift = {12, 0.07}, .gust = {8, 0.7}, .pan = 0.3},
};

}  // namespace

constinit const Cues kHearthCues{
    {.id = id(CueId::Ignite), .bus = kWorld, .db = -12, .place = kAtFire,
     .hits = {at(0, kFlint), at(0.06, kFlare, {.stretch = 1.6}), at(0.1, kBoom, {.db = -16, .muffle = 0.7})}},
    {.id = id(CueId::Stoke), .bus = kWorld, .db = -13, .place = kAtFire, .variation = kLoose,
     .hits = {at(0, kLogKnock, {.db = -3, .pitch = 0.8}), at(0.03, kEmbersSettle, {.db = -3}),
              at(0.08, kFlare, {.db = -3})}},
    {.id = id(CueId::FireSinks), .bus = kWorld, .db = -14, .place = kAtFire, .variation = kLoose,
     .hits = {at(0, kEmbersSettle)}},
    {.id = id(CueId::FireDies), .bus = kWorld, .db = -11, .place = {.room = 0.3, .distance = 0.5},
     .hush = 0.6,
     .hits = {at(0, kEmbersSettle, {.stretch = 1.5}), at(0, kBoom, {.db = -5, .pitch = 0.94, .muffle = 0.6}),
              at(0.05, kBreathOut, {.db = -4, .pitch = 0.7}), at(0.6, kThinNote, {.db = -24})}},
    {.id = id(CueId::SaltFlare), .bus = kWorld, .db = -12, .place = {.room = 0.3, .distance = 0.5},
     .hush = 0.5,
     .hits = {at(0, kHiss), at(0.03, kFlare, {.pitch = 1.5, .stretch = 1.4}),
              at(0.1, kThinNote, {.db = -12, .pitch = kFifth / 2})}},
    {.id = id(CueId::MeatOnFire), .bus = kWorld, .db = -18, .place = kAtFire,
     .hits = {at(0, kWetSlap, {.db = -3}), at(0.03, kHiss, {.db = -4, .pitch = 1.25})}},
    {.id = id(CueId::MeatDone), .bus = kWorld, .db = -16, .place = kAtFire,
     .hits = {at(0, kHiss, {.db = -6, .pitch = 1.3, .stretch = 0.3}),
              at(0.12, kLatch, {.db = -4, .pitch = 1.4, .pan = 0.2}),
              at(0.2, kMusicBoxNote, {.db = -8, .pitch = kFifth, .stretch = 0.3})}},
    {.id = id(CueId::Flies), .bus = kWorld, .db = -13, .place = kAtSeat, .variation = kLoose,
     .hits = {at(0, kSquelch, {.db = -5, .pitch = 0.7}), at(0.1, kFly)}},

    // F-WOOD-3: it groans for the three seconds of the lean.
    {.id = id(CueId::PileCreak), .bus = kWorld, .db = -4, .place = kAtPile, .hush = 0.4,
     .hits = {at(0, kCreak, {.pitch = 0.75, .stretch = 1.3}), at(0, kLogKnock, {.db = -7}),
              at(1.1, kCreak, {.pitch = 0.9, .stretch = 1.1}), at(1.85, kLogKnock, {.db = -7, .pitch = 1.1}),
              at(2, kCreak, {.db = 1, .pitch = 1.1, .stretch = 1.2})}},
    {.id = id(CueId::PileCrash), .bus = kWorld, .db = -7, .place = kAtPile, .variation = kLoose, .hush = 0.4,
     .hits = {at(0, kWoodCrack), at(0.05, kLogKnock, {.pitch = 0.8}), at(0.13, kFloorThump),
              at(0.2, kLogKnock, {.pitch = 1.1, .pan = 0.1}),
              at(0.29, kLogKnock, {.pitch = 0.65, .pan = 0.2}),
              at(0.4, kFloorThump, {.pitch = 0.8, .pan = 0.3}),
              at(0.45, kFlare, {.pitch = 0.9, .pan = 0.5, .stretch = 2}),
              at(0.55, kLogKnock, {.db = -2, .pitch = 0.9, .pan = 0.4}),
              at(0.76, kLogKnock, {.db = -5, .pitch = 0.75, .pan = 0.6}),
              at(1.05, kLogKnock, {.db = -9, .pan = 0.7})}},
    {.id = id(CueId::Douse), .bus = kWorld, .db = -14, .place = kAtFire, .hush = 0.4,
     .hits = {at(0, kWetSlap), at(0.03, kSquelch, {.stretch = 1.5}),
              at(0.08, kHiss, {.pitch = 0.75, .stretch = 1.5})}},
};

}  // namespace firelight::sound
// clang-format on
