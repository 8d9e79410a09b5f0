#include "candles/sound/bank/notation.hpp"
#include "candles/sound/music.hpp"

// clang-format off
namespace candles::sound {
namespace {

/// A low A against itself, and a glass a tritone off that comes and goes.
constexpr Sound kLowA{
    {.source = Saw, .envelope = {2}, .hz = {55}, .filter = {Low, {240}, 1.6}, .drift = {0.2, 0.004}, .pan = -0.4},
    {.source = Saw, .envelope = {2}, .hz = {55.4}, .filter = {Low, {330}, 1.6}, .gust = {0.13, 0.4}, .pan = 0.4},
    {.source = Throat, .db = 8, .envelope = {3}, .hz = {164}, .vowel = {kOh}, .babble = {0.15, 0.9},
     .drift = {0.4, 0.006}, .gust = {0.11, 0.5}},
    {.source = Noise, .db = -1, .envelope = {3}, .filter = {Band, {622}, 90}, .gust = {0.09, 0.9}, .pan = 0.5},
};
/// Bows that shiver on neighbouring notes.
constexpr Sound kShivering{
    {.source = Saw, .envelope = {0.5}, .hz = {220}, .filter = {Band, {750}, 1.2}, .drift = {3, 0.005},
     .tremolo = {11.3, 0.7}, .gust = {0.4, 0.4}, .pan = -0.6},
    {.source = Saw, .envelope = {0.5}, .hz = {233}, .filter = {Band, {900}, 1.2}, .drift = {4, 0.005},
     .tremolo = {12.7, 0.7}, .gust = {0.3, 0.4}, .pan = 0.6},
    {.source = Sine, .db = -15, .envelope = {0.5}, .hz = {1865}, .drift = {0.6, 0.02}, .gust = {0.35, 0.8}},
};
constexpr Sound kScreeching{
    {.source = Saw, .envelope = {0.2}, .hz = {880}, .filter = {Band, {2200}}, .vibrato = {6.1, 0.008},
     .drift = {0.9, 0.03}, .gust = {19, 0.3}, .pan = -0.7},
    {.source = Saw, .envelope = {0.2}, .hz = {932}, .filter = {Band, {2500}}, .vibrato = {6.8, 0.008},
     .drift = {0.7, 0.03}, .gust = {23, 0.3}, .pan = 0.7},
    {.source = Saw, .db = -3, .envelope = {0.2}, .hz = {1245}, .filter = {Band, {2800}}, .drift = {1.3, 0.04},
     .tremolo = {10, 0.8}},
};

/// A low piano string, damped by a hand.
constexpr Sound kDampedString{
    {.source = Strike, .envelope = {0, 0.15, 0.9}, .hz = {900}, .body = &kBassStrings, .drive = 1},
};
constexpr Sound kTick{
    {.source = Strike, .envelope = {0, 0.03, 0.04}, .hz = {5000}, .body = &kDryLog},
};
constexpr Body kBigSkin{{68, 0.3, 0.7}, {112, 0.22, 0.5}, {196, 0.16, 0.4}, {331, 0.13, 0.6}, {470, 0.09, 0.5},
                        {720, 0.06, 0.35}};
constexpr Sound kDrum{
    {.source = Strike, .envelope = {0, 0.1, 0.2}, .hz = {1300}, .body = &kBigSkin, .drive = 3},
    {.source = Noise, .db = -12, .envelope = {0.001, 0.005, 0.08}, .filter = {Band, {1400, 600}}},
};
/// Cellos at the heel of the bow.
constexpr Sound kChop{
    {.source = Saw, .envelope = {0.008, 0.06, 0.14}, .hz = {110}, .filter = {Band, {1300, 600}, 0.8}, .drive = 3,
     .pan = -0.35},
    {.source = Saw, .db = -2, .envelope = {0.012, 0.05, 0.14}, .hz = {221.5}, .filter = {Band, {1700, 800}, 0.8},
     .drive = 2, .pan = 0.35},
};

constexpr Place kInThePit{.room = 0.3, .distance = 0.2};
constexpr float kEighth = kBarSeconds / 8;

}  // namespace

constinit const Cues kMusicCues{
    {.id = id(CueId::Drone), .bus = kDrone, .db = -32, .place = {.distance = 0.3}, .variation = kInTune,
     .held = true, .hits = {at(0, kLowA)}},
    {.id = id(CueId::MusicBox), .bus = kDrone, .db = -28, .place = {.distance = 0.7}, .variation = kInTune,
     .hits = {at(0, kMusicBoxNote)}},

    {.id = id(CueId::ThreatStrings), .bus = kThreat, .db = -22, .place = kInThePit, .variation = kInTune,
     .held = true, .hits = {at(0, kShivering)}},
    {.id = id(CueId::ThreatBar), .bus = kThreat, .db = -23, .place = kInThePit, .variation = kInTune,
     .hits = {at(0, kDampedString), at(4 * kEighth, kTick, {.db = -7, .pitch = 2, .pan = 0.6}),
              at(8 * kEighth, kTick, {.db = -7, .pitch = 1.7, .pan = -0.6}),
              at(12 * kEighth, kTick, {.db = -7, .pitch = 2, .pan = 0.6}),
              at(14 * kEighth, kDampedString, {.db = -5, .pitch = kMinorSecond, .stretch = 0.5})}},

    {.id = id(CueId::ChaseStrings), .bus = kChase, .db = -27, .place = kInThePit, .variation = kInTune,
     .held = true, .hits = {at(0, kScreeching)}},
    // Three, three and two: it limps, and so is never taken for the monster's steps.
    {.id = id(CueId::ChaseBar), .bus = kChase, .db = -18, .place = kInThePit, .variation = kInTune,
     .hits = {at(0, kDrum), at(0, kChop), at(kEighth, kChop, {.db = -5}), at(2 * kEighth, kChop, {.db = -4}),
              at(3 * kEighth, kDrum, {.db = -2}), at(3 * kEighth, kChop, {.pitch = kMinorSecond}),
              at(4 * kEighth, kChop, {.db = -5}), at(5 * kEighth, kChop, {.db = -4}),
              at(6 * kEighth, kDrum, {.db = -1}), at(6 * kEighth, kChop, {.pitch = kTritone}),
              at(7 * kEighth, kChop, {.db = -3, .pitch = kMinorSecond})}},
    {.id = id(CueId::ChaseTurn), .bus = kChase, .db = -20, .place = kInThePit, .variation = kInTune,
     .hits = {at(0, kDrum), at(0, kChop), at(0, kSwell, {.db = -2, .stretch = 0.75}),
              at(kEighth, kChop, {.db = -4, .pitch = kMinorSecond}),
              at(2 * kEighth, kChop, {.db = -3, .pitch = kMinorThird}), at(3 * kEighth, kDrum, {.db = -2}),
              at(3 * kEighth, kChop, {.pitch = kMajorThird}), at(4 * kEighth, kChop, {.db = -3, .pitch = kTritone}),
              at(5 * kEighth, kChop, {.db = -3, .pitch = kFifth}), at(6 * kEighth, kDrum, {.db = -4, .pitch = 1.3}),
              at(6.5 * kEighth, kDrum, {.db = -5, .pitch = 1.2}), at(7 * kEighth, kDrum, {.db = -4, .pitch = 1.1}),
              at(7.5 * kEighth, kDrum, {.db = -3})}},
};

}  // namespace candles::sound
// clang-format on
