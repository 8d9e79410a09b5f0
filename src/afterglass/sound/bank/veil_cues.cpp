#include "afterglass/sound/bank/voices.hpp"

// The Veil, and the two ways that a keep falls.
// clang-format off
namespace afterglass::sound {
namespace {

constexpr Sound kPaneGroans{
    {.source = Friction, .db = -17, .envelope = {0.25, 0.4, 0.5}, .hz = {21, 47, 33, 90, 140}, .rough = 0.3,
     .body = &kGreatPane, .gust = {13, 0.4}},
};
constexpr Sound kPaneScreams{
    {.source = Saw, .backward = true, .envelope = {0.02, 0.2, 1.5}, .hz = {1171, 1240, 1480},
     .filter = {Band, {2400}, 1}, .drift = {21, 0.015}, .pan = -0.5},
    {.source = Saw, .backward = true, .envelope = {0.02, 0.2, 1.5}, .hz = {1110, 1330, 1570},
     .filter = {Band, {2000}, 1}, .drift = {17, 0.015}, .pan = 0.5},
};
constexpr Sound kFlood{
    {.source = Noise, .envelope = {0.4, 1.1, 2.4}, .filter = {Low, {3600, 1900, 700, 330, 180}, 1.2},
     .gust = {11, 0.35}, .pan = -0.6},
    {.source = Noise, .envelope = {0.5, 1, 2.4}, .filter = {Low, {3000, 2100, 800, 300, 160}, 1.2},
     .gust = {13, 0.35}, .pan = 0.6},
};

}  // namespace

constinit const Cues kVeilCues{
    {.id = id(CueId::Crack), .bus = kWorld, .db = -8.5, .place = {.room = 0.3, .distance = 0.3},
     .variation = kScored, .hush = 0.9,
     .hits = {at(0, kPaneSnaps), at(0.05, kCrackRuns, {.db = -3, .pan = -0.3}),
              at(0.24, kCrackRuns, {.db = -4, .pitch = 0.75, .pan = 0.3}), at(0.3, kPaneGroans, {.db = -7}),
              at(0.5, kShards, {.db = -14, .pitch = 1.3}),
              at(0.7, kWhispers, {.db = -19, .pitch = 0.7, .stretch = 1.3})}},
    {.id = id(CueId::Mending), .bus = kWorld, .db = -16, .place = kInKeep, .variation = kInTune,
     .hits = {at(0, kPaneGroans, {.db = -5, .pitch = 1.6, .stretch = 0.6}),
              at(0, kChimeBackward, {.pitch = 2, .stretch = 0.7}),
              at(0.7, kChime, {.db = -3, .pitch = 2, .stretch = 0.5})}},

    {.id = id(CueId::VeilBreaks), .bus = kFall, .db = -13.5, .place = {.room = 0.3, .distance = 0.25},
     .variation = kScored, .hush = 1,
     .hits = {// The last crack runs, and does not stop.
              at(0, kPaneSnaps, {.pitch = 0.8}), at(0.05, kCrackRuns, {.db = -6}),
              at(0.4, kPaneGroans, {.db = -6, .pitch = 0.8, .stretch = 1.5}),
              at(0.48, kPaneScreams, {.db = -8}), at(0.7, kCrackRuns, {.db = -9, .pitch = 0.8, .pan = -0.7}),
              at(1.2, kCrackRuns, {.db = -8, .pan = 0.7}),
              at(1.55, kCrackRuns, {.db = -7, .pitch = 1.1, .pan = -0.4}),
              at(1.8, kCrackRuns, {.db = -6, .pitch = 1.3, .pan = 0.4, .stretch = 0.8}),
              // A silence, and it bursts.
              at(2.5, kPaneSnaps, {.pitch = 0.6, .stretch = 1.5}), at(2.5, kBoom, {.db = -4}),
              at(2.52, kShards, {.db = -2, .stretch = 1.5}),
              // The lake comes in, and closes over every voice.
              at(2.7, kFlood, {.db = -4}), at(3.2, kDrownedCry, {.db = -8, .pan = -0.5, .stretch = 1.3}),
              at(3.6, kDrownedCry, {.db = -9, .pitch = 0.6, .pan = 0.5, .stretch = 1.5}),
              at(4, kDepthGroans, {.db = -7}), at(4.2, kDrownedCry, {.db = -12, .pitch = 1.2, .muffle = 0.5}),
              at(4.7, kBubbles, {.db = -8, .stretch = 1.6}),
              at(6.3, kBellStroke, {.db = -4, .pitch = 0.667, .muffle = 0.8})}},
    {.id = id(CueId::LastBell), .bus = kFall, .db = -6.5, .place = kOverLake, .variation = kInTune, .hush = 1,
     // Nobody is left to pull the rope, so each stroke is weaker. The last comes from the Tain.
     .hits = {at(0, kBellStroke, {.pitch = 0.667}), at(0.4, kSigh, {.db = -7, .pitch = 0.8, .stretch = 1.5}),
              at(1.2, kCreak, {.db = -16, .pitch = 0.6}),
              at(2, kBellStroke, {.db = -4, .pitch = 0.667, .muffle = 0.25}),
              at(2.6, kGust, {.db = -11, .stretch = 2.5}), at(3.3, kCreak, {.db = -18, .pitch = 0.55}),
              at(4.2, kCrackedStroke, {.db = -7, .pitch = 0.667, .muffle = 0.4}),
              at(6, kWickDrowns, {.db = -9}),
              at(6.5, kBellBackward, {.db = -5, .pitch = 0.667, .muffle = 0.5})}},
};

}  // namespace afterglass::sound
// clang-format on
