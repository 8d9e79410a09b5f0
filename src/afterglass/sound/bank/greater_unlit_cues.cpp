#include "afterglass/sound/bank/voices.hpp"

// A Maw is all jaw and weight. The Hollow has no voice: it only draws in, and rings like an empty well.
// clang-format off
namespace afterglass::sound {
namespace {

constexpr Sound kBellow{
    {.source = Throat, .envelope = {0.18, 0.8, 0.8}, .hz = {48, 92, 104, 96, 70, 42}, .rough = 1,
     .vowel = {kOo, kAh, kAh, kOh}, .mouth = 0.72, .drive = 6, .drift = {11, 0.06}, .tremolo = {15, 0.55}},
    {.source = Throat, .db = -4, .envelope = {0.3, 0.6, 0.8}, .hz = {130, 232, 262, 220, 110}, .rough = 0.6,
     .vowel = {kOh, kAh, kEh, kOh}, .mouth = 0.9, .drive = 4, .drift = {15, 0.07}, .tremolo = {21, 0.6}},
    {.source = Noise, .db = 2, .envelope = {0.2, 0.7, 0.9}, .vowel = {kOo, kAh, kOh}, .mouth = 0.8,
     .gust = {28, 0.5}},
};
constexpr Sound kJawsShut{
    {.source = Strike, .db = -2, .envelope = {0, 0.06, 0.08}, .hz = {4000}, .body = &kAshlar, .drive = 4},
    {.source = Grains, .db = 1, .envelope = {0.004, 0.12, 0.22}, .hz = {1300, 300, 80},
     .filter = {Band, {1300, 650}, 6}, .drive = 5, .gust = {30, 0.5}},
    {.source = Sine, .db = -6, .envelope = {0.003, 0.02, 0.2}, .hz = {150, 70, 52}},
};

/// The odd partials of a stopped pipe, and two that no pipe has.
constexpr Body kWell{{73, 1.5, 0.5}, {219, 1.4, 0.5}, {365, 1.3, 0.8}, {388, 1.3, 0.6}, {511, 1.1, 0.7},
                     {657, 0.9, 0.5}, {929, 0.7, 0.35}};
constexpr Sound kVastIntake{
    {.source = Noise, .backward = true, .db = 9, .envelope = {0.03, 0.5, 2.2}, .vowel = {kOo, kOh, kAh, kEh},
     .mouth = 0.75, .gust = {9, 0.2}, .pan = -0.4},
    {.source = Noise, .backward = true, .db = -35, .envelope = {0.03, 0.5, 2.2}, .body = &kWell, .pan = 0.4},
    {.source = Saw, .backward = true, .db = -6, .envelope = {0.03, 0.5, 2.2}, .hz = {36, 37, 39, 44},
     .filter = {Low, {110, 260, 900}, 2}},
    {.source = Noise, .backward = true, .db = -9, .envelope = {0.03, 0.3, 2.4},
     .filter = {Band, {1300, 1900, 3100}, 30}},
};
constexpr Sound kWellStruck{
    {.source = Strike, .db = -4, .envelope = {0, 0.5, 1}, .hz = {1100}, .body = &kWell, .drive = 1.5},
    {.source = Sine, .db = -5, .envelope = {0.004, 0.06, 0.8}, .hz = {95, 46, 38, 35}},
};
/// A heart's two beats, of which the first runs backward.
constexpr Sound kEmptyHeart{
    {.source = Noise, .backward = true, .db = -5, .envelope = {0.012, 0, 0.15},
     .filter = {Band, {260, 560}, 3}},
    {.source = Strike, .at = 0.16, .envelope = {0, 0.08, 0.2}, .hz = {520}, .body = &kChest, .drive = 3},
    {.source = Strike, .db = -6, .at = 0.16, .envelope = {0, 0.05, 0.3}, .hz = {1100}, .body = &kWell},
};
constexpr Sound kWardStrains{
    {.source = Saw, .envelope = {0.01, 0.15, 0.8}, .hz = {208, 233, 222, 220},
     .filter = {Band, {1500, 880, 600}, 3}, .drive = 2, .tremolo = {19, 0.6}},
    {.source = Sine, .db = -7, .envelope = {0.01, 0.2, 0.8}, .hz = {1250, 1400, 1330, 1319},
     .vibrato = {13, 0.012}},
};
constexpr Sound kRingSnaps{
    {.source = Saw, .envelope = {0.002, 0.15, 0.9}, .hz = {880, 440, 220, 130, 90},
     .filter = {Band, {3000, 1100, 450}, 2}, .drive = 3, .tremolo = {31, 0.5}},
};

}  // namespace

constinit const Cues kGreaterUnlitCues{
    {.id = id(CueId::MawRises), .bus = kWorld, .db = -9.5, .place = kInTain, .hush = 0.6,
     .hits = {at(0, kStoneSet, {.db = -3, .pitch = 0.7}), at(0, kBubbles, {.db = -6, .pitch = 0.7}),
              at(0.05, kStoneGrinds, {.db = -2, .pitch = 0.7}), at(0.3, kBellow, {.stretch = 1.2}),
              at(2.05, kJawsShut, {.db = -1})}},
    {.id = id(CueId::MawTears), .bus = kWorld, .db = -8.5, .place = kInTain, .variation = kLoose,
     .hits = {at(0, kJawsShut), at(0.08, kBellow, {.db = -10, .stretch = 0.25}),
              at(0.3, kSquelch, {.pitch = 0.6}), at(0.42, kGulp, {.db = -5, .pitch = 0.8})}},
    {.id = id(CueId::MawBatters), .bus = kWorld, .db = -7, .place = kInTain,
     .hits = {at(0, kBellow, {.db = -9, .pitch = 0.85, .stretch = 0.18}),
              at(0.16, kStoneSet, {.db = 1, .pitch = 0.85}), at(0.2, kRubble, {.db = -9, .stretch = 0.4})}},
    {.id = id(CueId::RoomBreaks), .bus = kWorld, .db = -9.5, .place = kInTain, .hush = 0.6,
     .hits = {at(0, kStoneSet, {.pitch = 0.75}), at(0.02, kWoodCrack, {.db = -3, .pitch = 0.7}),
              at(0.08, kRubble), at(0.3, kStoneSet, {.db = -4, .pan = -0.3}),
              at(0.55, kStoneSet, {.db = -6, .pitch = 1.2, .pan = 0.3}),
              at(0.7, kBellow, {.db = -9, .muffle = 0.3, .stretch = 0.7})}},
    {.id = id(CueId::MawDies), .bus = kWorld, .db = -12.5, .place = kInTain, .hush = 0.3,
     .hits = {at(0, kBellow, {.pitch = 1.35, .stretch = 0.45}),
              at(0.55, kDepthGroans, {.db = -1, .stretch = 0.6}),
              at(1.2, kStoneSet, {.db = -2, .pitch = 0.6}), at(1.25, kPlunge, {.db = -3, .pitch = 0.7}),
              at(1.5, kBubbles, {.db = -5, .pitch = 0.7})}},

    {.id = id(CueId::HollowRises), .bus = kWorld, .db = -14, .place = kInTain, .variation = kScored,
     .hush = 0.9,
     .hits = {at(0, kWellStruck, {.db = -2}), at(0.1, kVastIntake), at(0.2, kDepthGroans, {.db = -9}),
              at(3.25, kWellStruck, {.pitch = 0.84, .stretch = 1.5})}},
    {.id = id(CueId::HollowPulse), .bus = kWorld, .db = -6, .place = {.room = 0.3, .distance = 0.15},
     .variation = kScored, .hits = {at(0, kEmptyHeart)}},
    {.id = id(CueId::HollowBatters), .bus = kWorld, .db = -10.5, .place = kInTain, .variation = kScored,
     .hits = {at(0, kVastIntake, {.db = -6, .stretch = 0.12}),
              at(0.33, kWellStruck, {.db = -3, .stretch = 0.5}), at(0.34, kWardStrains)}},
    {.id = id(CueId::WardBreaks), .bus = kWorld, .db = -8.5, .place = kInTain, .variation = kScored,
     .hush = 0.7,
     .hits = {at(0, kWardStrains, {.pitch = kFifth, .stretch = 0.3}), at(0.25, kRingSnaps),
              at(0.25, kWellStruck, {.db = -1}), at(0.27, kShards, {.db = -5, .pitch = 0.6}),
              at(0.8, kVastIntake, {.db = -8, .stretch = 0.4})}},
    {.id = id(CueId::HollowTakes), .bus = kWorld, .db = -12.5, .place = {.room = 0.4, .distance = 0.1},
     .variation = kScored, .hush = 0.9,
     .hits = {at(0, kGasp, {.db = -3}), at(0, kVastIntake, {.db = -3, .stretch = 0.4}),
              at(0.45, kScream, {.stretch = 0.55}),
              // The bell that should follow a death comes from under the lake.
              at(2, kBellStroke, {.db = -6, .pitch = 0.667, .muffle = 0.75})}},
    {.id = id(CueId::HollowDies), .bus = kWorld, .db = -14, .place = kInTain, .variation = kInTune,
     .hush = 0.6,
     // It breathes out, and all that it has drawn in goes free.
     .hits = {at(0, kWellStruck), at(0.05, kBreathOut, {.db = 1, .pitch = 0.3, .stretch = 2.2}),
              at(0.5, kWhispers, {.db = -8, .stretch = 1.8}),
              at(1, kSung, {.db = -6, .pitch = 0.5, .stretch = 1.3}),
              at(1.4, kSung, {.db = -7, .pitch = 0.749, .stretch = 1.2}),
              at(1.8, kSung, {.db = -8, .pitch = kMajorThird}), at(2.2, kChime, {.db = -8, .pitch = 2})}},
};

}  // namespace afterglass::sound
// clang-format on
