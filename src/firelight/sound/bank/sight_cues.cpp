#include "firelight/sound/bank/notation.hpp"

// The first night's sights, for a player who goes by ear.
// clang-format off
namespace firelight::sound {

constinit const Cues kSightCues{
    // One weight on the doorstep's boards. It is short, and not snow, so that it is counted and is no footstep.
    {.id = id(CueId::FootShifts), .bus = kWorld, .db = -3, .place = {.pan = 0.45, .room = 0.2}, .hush = 0.6,
     .hits = {at(0, kFloorThump, {.db = -5, .pitch = 0.9}), at(0.02, kCreak, {.pitch = 0.8, .stretch = 0.3})}},
    {.id = id(CueId::TreesBreathe), .bus = kWorld, .db = -14,
     .place = {.pan = -0.7, .muffle = 0.15, .room = 0.1, .distance = 0.4}, .variation = kLoose, .hush = 0.3,
     .hits = {at(0, kBreathOut, {.pitch = 0.55, .stretch = 0.5}),
              at(0.05, kSnarl, {.db = -6, .pitch = 0.8, .stretch = 0.55})}},
    {.id = id(CueId::DarkWhispers), .bus = kWorld, .db = -17, .place = kAllAround, .variation = kLoose, .hush = 0.3,
     .hits = {at(0, kWhispers), at(0.5, kSquelch, {.db = -10, .pitch = 2, .stretch = 0.4})}},
    {.id = id(CueId::StrangerShivers), .bus = kWorld, .db = -15, .place = kAtSeat, .variation = kLoose, .hush = 0.3,
     .hits = {at(0, kBreathIn, {.pitch = 1.5, .stretch = 0.15}), at(0.2, kBreathIn, {.pitch = 1.6, .stretch = 0.15}),
              at(0.3, kRustle, {.db = -6}), at(0.45, kBreathOut, {.db = -2, .pitch = 1.4, .stretch = 0.7})}},
    // No breath at all: a held note, as steady as her eyes, over a throat that ticks.
    {.id = id(CueId::StrangerStares), .bus = kWorld, .db = -15, .place = kAtSeat, .hush = 0.4,
     .hits = {at(0, kThinNote, {.db = -6, .pitch = 0.5}), at(0.4, kRattle, {.db = -2, .pitch = 0.6, .stretch = 1.2})}},
};

}  // namespace firelight::sound
// clang-format on
