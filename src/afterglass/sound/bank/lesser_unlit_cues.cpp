#include "afterglass/sound/bank/voices.hpp"

// Creepers click and are wet. A Wraith is a scream played backward. A Weeper has a woman's voice.
// clang-format off
namespace afterglass::sound {
namespace {

constexpr Sound kChitter{
    {.source = Friction, .envelope = {0.06, 0.14, 0.1}, .hz = {19, 44, 62, 28}, .rough = 0.35, .body = &kBone,
     .drive = 4},
    {.source = Noise, .backward = true, .db = -12, .envelope = {0.02, 0, 0.28},
     .filter = {Band, {600, 1900}, 5}, .gust = {40, 0.6}},
};
constexpr Sound kManyLegs{
    {.source = Friction, .envelope = {0.5, 0.5, 0.9}, .hz = {14, 55, 70, 30}, .rough = 1, .body = &kBone,
     .drive = 3, .pan = -0.6},
    {.source = Grains, .db = 1, .envelope = {0.4, 0.6, 0.9}, .hz = {30, 120, 90, 25},
     .filter = {Band, {2100}, 14}, .drive = 3, .pan = 0.6},
};
constexpr Sound kSniff{
    {.source = Noise, .backward = true, .envelope = {0.015, 0.02, 0.08}, .filter = {Band, {1500, 3300}, 3.5}},
    {.source = Noise, .backward = true, .db = -7, .envelope = {0.015, 0.02, 0.08},
     .filter = {Band, {700, 1100}, 6}},
};
constexpr Sound kNibble{
    {.source = Grains, .envelope = {0.004, 0.035, 0.05}, .hz = {1500, 400}, .filter = {Band, {1900, 1100}, 5},
     .drive = 5},
    {.source = Friction, .db = -7, .envelope = {0.01, 0.03, 0.04}, .hz = {420, 260}, .rough = 0.15,
     .body = &kBone},
};
constexpr Sound kFrizzles{
    {.source = Throat, .envelope = {0.008, 0.07, 0.16}, .hz = {900, 1650, 1300, 620}, .rough = 0.5,
     .vowel = {kEe, kEh}, .mouth = 1.5, .drive = 3, .tremolo = {55, 0.6}},
    {.source = Noise, .db = -6, .envelope = {0.01, 0.05, 0.4}, .filter = {Band, {5600, 3600}, 1.6},
     .gust = {45, 0.5}},
    {.source = Sine, .db = -6, .at = 0.15, .envelope = {0.002, 0.005, 0.08}, .hz = {380, 620, 1200}},
};
constexpr Sound kSnatch{
    {.source = Friction, .envelope = {0.004, 0.12, 0.15}, .hz = {130, 60, 25}, .rough = 0.6, .body = &kBone,
     .drive = 5},
    {.source = Noise, .db = -2, .envelope = {0.002, 0.02, 0.14}, .filter = {Band, {2400, 700}, 1.2},
     .drive = 1},
    {.source = Sine, .db = -5, .envelope = {0.002, 0.02, 0.2}, .hz = {200, 85, 60}},
};

constexpr Sound kScreamBackward{
    {.source = Throat, .backward = true, .envelope = {0.025, 0.25, 1.1}, .hz = {330, 520, 760, 930, 990, 700},
     .rough = 0.22, .vowel = {kOo, kOh, kAh, kEe}, .mouth = 1.3, .drive = 4, .drift = {13, 0.035},
     .tremolo = {58, 0.45}, .pan = -0.25},
    {.source = Throat, .backward = true, .db = -3, .envelope = {0.025, 0.25, 1.1},
     .hz = {250, 370, 545, 660, 700, 500}, .rough = 0.4, .vowel = {kOh, kAh, kEh}, .mouth = 1.1, .drive = 4,
     .drift = {9, 0.05}, .pan = 0.25},
    {.source = Noise, .backward = true, .db = 3, .envelope = {0.025, 0.15, 1.2}, .vowel = {kOo, kAh, kEe},
     .mouth = 1.3},
};
constexpr Sound kNailsOnGlass{
    {.source = Friction, .db = -24, .envelope = {0.03, 0.3, 0.3}, .hz = {1130, 1210, 1650, 1720, 1190},
     .rough = 0.1, .body = &kGreatPane, .filter = {High, {900}}, .drift = {23, 0.05}, .gust = {31, 0.5}},
};

/// One catch of the breath. Three or four make a sob.
constexpr Sound kWhimper{
    {.source = Throat, .envelope = {0.025, 0.05, 0.13}, .hz = {440, 490, 415}, .rough = 0.1,
     .vowel = {kAh, kOh, kOo}, .mouth = 1.22, .filter = {Low, {2800}}, .vibrato = {11, 0.03}},
    {.source = Noise, .db = -4, .envelope = {0.012, 0.04, 0.15}, .vowel = {kEh, kOh}, .mouth = 1.25},
};
constexpr Sound kWail{
    {.source = Throat, .envelope = {0.2, 0.7, 0.7}, .hz = {392, 560, 600, 587, 523, 440, 370}, .rough = 0.07,
     .vowel = {kOo, kAh, kAh, kOh, kMm}, .mouth = 1.22, .filter = {Low, {3000}}, .vibrato = {6.8, 0.028},
     .drift = {9, 0.015}, .tremolo = {6.8, 0.4}},
    {.source = Noise, .db = -5, .envelope = {0.15, 0.6, 0.8}, .vowel = {kOh, kAh, kOo}, .mouth = 1.25},
};

}  // namespace

constinit const Cues kLesserUnlitCues{
    {.id = id(CueId::Tide), .bus = kWorld, .db = -12, .place = kInTain, .hush = 0.3,
     .hits = {at(0, kUndertow, {.stretch = 0.8}), at(0.5, kManyLegs, {.db = -3}),
              at(1.1, kPlunge, {.db = -4, .pitch = 0.7}),
              at(1.1, kDepthGroans, {.db = -10, .stretch = 0.6})}},
    {.id = id(CueId::CreeperRises), .bus = kCrowd, .db = -14, .place = kInTain, .variation = kLoose,
     .hits = {at(0, kSquelch, {.db = -2, .pitch = 0.8}), at(0.1, kChitter)}},
    {.id = id(CueId::Seep), .bus = kWorld, .db = -9.5, .place = kInTain, .variation = kLoose,
     .hits = {at(0, kDropletBackward, {.db = -2}), at(0.24, kDropletBackward, {.db = -1, .pitch = 0.85}),
              at(0.41, kDropletBackward, {.pitch = 0.7}), at(0.52, kDropletBackward, {.pitch = 0.55}),
              at(0.65, kSquelch, {.pitch = 0.7, .stretch = 1.4}), at(0.8, kChitter, {.db = -3})}},
    {.id = id(CueId::Sensed), .bus = kCrowd, .db = -15, .place = kInKeep, .variation = kLoose,
     .hits = {at(0, kSniff), at(0.15, kSniff, {.pitch = 1.1}),
              at(0.34, kChitter, {.db = -4, .pitch = 1.3, .stretch = 0.7})}},
    {.id = id(CueId::Gnaw), .bus = kCrowd, .db = -14.5, .place = kInKeep, .variation = kLoose,
     .hits = {at(0, kNibble), at(0.12, kNibble, {.db = -2, .pitch = 0.85}),
              at(0.25, kNibble, {.pitch = 1.1})}},
    {.id = id(CueId::Grip), .bus = kWorld, .db = -9.5, .place = kInTain, .hush = 0.6,
     .hits = {at(0, kSnatch), at(0.03, kSquelch, {.db = -2}), at(0.08, kDrownedCry),
              at(0.5, kChitter, {.db = -6})}},
    {.id = id(CueId::CreeperDies), .bus = kCrowd, .db = -13, .place = kInTain, .variation = kLoose,
     .hits = {at(0, kFrizzles)}},

    {.id = id(CueId::WraithRises), .bus = kWorld, .db = -13, .place = kInTain, .variation = kScored,
     .hush = 0.6,
     .hits = {at(0, kWhispers, {.db = -8}), at(0, kScreamBackward),
              at(1.4, kCrackedStroke, {.db = -6, .pitch = 1.5}), at(1.45, kChain, {.db = -6})}},
    {.id = id(CueId::WraithGrips), .bus = kWorld, .db = -11, .place = kInTain, .hush = 0.6,
     .hits = {at(0, kScreamBackward, {.pitch = 1.2, .stretch = 0.22}), at(0.28, kNailsOnGlass),
              at(0.3, kSnatch, {.db = -3}), at(0.36, kDrownedCry, {.pitch = 1.1})}},
    {.id = id(CueId::WraithDies), .bus = kWorld, .db = -15, .place = kInTain, .hush = 0.3,
     // At last the scream runs forward, and ends as a person's breath.
     .hits = {at(0, kShriek, {.db = -1, .pitch = 0.9, .stretch = 0.8}),
              at(0.5, kShards, {.db = -8, .pitch = 1.3}), at(0.8, kSigh, {.db = -2}),
              at(1, kChime, {.db = -8, .pitch = 0.749})}},

    {.id = id(CueId::WeeperComes), .bus = kWorld, .db = -12.5, .place = kDrowned, .variation = kScored,
     .hits = {at(0, kGasp, {.db = -3}), at(0.42, kWail), at(1.75, kWhimper, {.db = -3}),
              at(1.97, kWhimper, {.db = -5, .pitch = 0.93}), at(2.2, kDroplet, {.db = -9})}},
    {.id = id(CueId::Sob), .bus = kCrowd, .db = -15.5, .place = kInTain,
     .variation = {.pitch = 0.05, .timing = 0.03},
     .hits = {at(0, kWhimper, {.pitch = 1.12}), at(0.2, kWhimper, {.db = -1, .pitch = 1.05}),
              at(0.39, kWhimper, {.db = -2}), at(0.6, kWhimper, {.db = -3, .pitch = 0.92, .stretch = 2.4}),
              at(1.2, kGasp, {.db = -6, .stretch = 0.5}),
              at(1.42, kGasp, {.db = -5, .pitch = 1.1, .stretch = 0.7})}},
    {.id = id(CueId::Nightmare), .bus = kWorld, .db = -10.5, .place = kInTain, .variation = kScored,
     .hush = 0.3,
     // The sobbing slows until it is laughter, and a sleeper starts.
     .hits = {at(0, kWhimper), at(0.2, kWhimper, {.pitch = 0.8, .stretch = 1.2}),
              at(0.43, kWhimper, {.pitch = 0.6, .stretch = 1.4}),
              at(0.7, kWhimper, {.db = 1, .pitch = 0.42, .stretch = 1.7}),
              at(0.8, kChimeBackward, {.db = -6, .pitch = kTritone}),
              at(1.02, kWhimper, {.db = 2, .pitch = 0.3, .stretch = 2.2}),
              at(1.4, kGasp, {.db = -1, .pitch = 1.2})}},
    {.id = id(CueId::WeeperDies), .bus = kWorld, .db = -12.5, .place = kInTain, .variation = kScored,
     .hits = {at(0, kWail, {.pitch = 1.3, .stretch = 0.35}),
              at(0.42, kPlunge, {.db = -5, .pitch = 2, .stretch = 0.35}),
              at(0.6, kDroplet, {.db = -4, .pitch = 1.2, .pan = -0.2}),
              at(0.78, kDroplet, {.db = -6, .pan = 0.2}), at(1.1, kDroplet, {.db = -8, .pitch = 0.85}),
              at(1.6, kDroplet, {.db = -11, .pitch = 1.1})}},
};

}  // namespace afterglass::sound
// clang-format on
