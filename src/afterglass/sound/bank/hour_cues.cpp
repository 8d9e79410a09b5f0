#include "afterglass/sound/bank/voices.hpp"

// The turns of the clock. The keep's bell marks each, and the Tain gives it back reversed.
// clang-format off
namespace afterglass::sound {
namespace {

constexpr Sound kSunSinks{
    {.source = Saw, .envelope = {0.7, 0.7, 1.9}, .hz = {220, 220, 218, 208},
     .filter = {Low, {1900, 900, 300}, 1.3}, .drift = {5, 0.004}, .pan = -0.5},
    {.source = Saw, .db = -2, .envelope = {0.9, 0.5, 1.9}, .hz = {330, 330, 326, 311},
     .filter = {Low, {2100, 1000, 330}, 1.3}, .drift = {4, 0.004}, .pan = 0.5},
};

}  // namespace

constinit const Cues kHourCues{
    {.id = id(CueId::Daybreak), .bus = kWorld, .db = -12, .place = kOverLake, .variation = kInTune,
     .hush = 0.2,
     .hits = {at(0, kBellStroke, {.db = -1, .pitch = 1.335, .pan = -0.2, .stretch = 0.6}),
              at(0.42, kBellStroke, {.pitch = 2, .pan = 0.2, .stretch = 0.7}),
              at(0.5, kGust, {.db = -12, .pitch = 1.6})}},
    {.id = id(CueId::Dusk), .bus = kWorld, .db = -12.5, .place = kOverLake, .variation = kInTune, .hush = 0.3,
     .hits = {at(0, kBellStroke, {.db = -1}), at(0.1, kSunSinks, {.db = -7}),
              at(0.85, kBellStroke, {.db = -2, .pitch = 0.891, .muffle = 0.2}),
              at(1.75, kBellStroke, {.db = -1, .pitch = 0.749, .muffle = 0.45})}},
    {.id = id(CueId::Crossing), .bus = kWorld, .db = -14, .place = kInTain, .variation = kScored, .hush = 0.4,
     .hits = {at(0, kChimeBackward, {.db = -5, .stretch = 0.4}), at(0.4, kPlunge, {.stretch = 1.5}),
              at(0.45, kSung, {.db = -9, .pitch = 0.749, .muffle = 0.6}),
              at(0.55, kBubbles, {.db = -4, .stretch = 1.5}),
              at(1, kSung, {.db = -9, .pitch = 0.5, .muffle = 0.7})}},
    {.id = id(CueId::Nightfall), .bus = kWorld, .db = -11, .place = kInTain, .variation = kScored,
     .hush = 0.4,
     .hits = {at(0, kWickDrowns, {.db = -9, .pitch = 0.6}),
              at(0, kBellBackward, {.db = 2, .pitch = 0.749, .stretch = 0.8}),
              at(1.2, kBoom, {.db = -8, .muffle = 0.4}),
              at(1.3, kWhispers, {.db = -14, .pitch = 0.7, .stretch = 1.7})}},
    {.id = id(CueId::Dawn), .bus = kWorld, .db = -13.5, .place = kOverLake, .variation = kInTune, .hush = 0.3,
     .hits = {at(0, kUndertow, {.db = -5, .pitch = 1.6, .stretch = 0.4}),
              at(0.55, kChime, {.pitch = 0.5, .pan = -0.4}), at(0.55, kSigh, {.db = -6}),
              at(0.85, kChime, {.db = -1, .pitch = 0.749}),
              at(1.15, kChime, {.db = -2, .pitch = 1.1225, .pan = 0.4}), at(1.2, kSung, {.db = -9}),
              at(1.6, kChime, {.db = -2, .pitch = kMajorThird})}},
    {.id = id(CueId::SeasonEnds), .bus = kWorld, .db = -13, .place = kOverLake, .variation = kInTune,
     .hush = 0.4,
     .hits = {at(0, kBellStroke, {.pitch = 2, .pan = 0.4, .stretch = 0.5}),
              at(0.4, kBellStroke, {.pitch = 1.682, .pan = 0.2, .stretch = 0.5}),
              at(0.8, kBellStroke, {.pitch = kFifth, .stretch = 0.5}),
              at(1.2, kBellStroke, {.pitch = 1.1225, .pan = -0.2, .stretch = 0.5}),
              at(1.8, kBellStroke, {.db = 1, .pan = -0.3}),
              at(1.8, kSung, {.db = -8, .pitch = 0.5, .stretch = 1.6}),
              at(2.1, kSung, {.db = -9, .pitch = 0.749, .stretch = 1.5}),
              // The Tain answers, a little flat.
              at(3.6, kBellBackward, {.db = -4, .pitch = 0.97, .muffle = 0.5})}},
    {.id = id(CueId::Eclipse), .bus = kWorld, .db = -11.5, .place = kOverLake, .variation = kScored,
     .hush = 0.7,
     .hits = {at(0, kCrackedStroke, {.pitch = 0.75}), at(0, kSunSinks, {.db = -2, .pitch = 1.414}),
              at(0.1, kDarkChoir, {.db = -3, .stretch = 0.65}), at(0.7, kBellBackward, {.pitch = 0.707}),
              at(2.25, kBoom, {.db = -2})}},
};

}  // namespace afterglass::sound
// clang-format on
