#include "engine/synth/stock/instruments.hpp"
#include "engine/synth/stock/materials.hpp"
#include "firelight/sound/bank/notation.hpp"

// clang-format off
namespace firelight::sound {
namespace {

constexpr Sound kLowStrings{
    {.source = Saw, .envelope = {3}, .hz = {55}, .filter = {Low, {210}, 1.4}, .drift = {0.2, 0.004},
     .tremolo = {0.071, 0.65}, .pan = -0.3},
    {.source = Saw, .db = -4, .envelope = {4}, .hz = {82.6}, .filter = {Low, {300}, 1.2},
     .drift = {0.17, 0.004}, .tremolo = {0.047, 0.8}, .pan = 0.3},
    {.source = Throat, .db = -13, .envelope = {5}, .hz = {110.3}, .vowel = {kOh}, .babble = {0.13, 0.9},
     .filter = {Low, {1200}}, .tremolo = {0.059, 0.8}},
};
constexpr Sound kSourStrings{
    {.source = Saw, .envelope = {2}, .hz = {116.5}, .filter = {Band, {460}, 1.5}, .drift = {0.4, 0.012},
     .tremolo = {0.11, 0.6}, .pan = 0.5},
    {.source = Saw, .db = -4, .envelope = {3}, .hz = {311}, .filter = {Band, {930}, 2}, .drift = {0.7, 0.01},
     .tremolo = {0.083, 0.9}, .gust = {9, 0.25}, .pan = -0.5},
};
constexpr Sound kChoirNote{
    {.source = Throat, .envelope = {1.6, 1.6, 3.4}, .hz = {220}, .vowel = {kOo, kAh, kOh, kOo}, .mouth = 1.1,
     .filter = {Low, {2200}}, .vibrato = {4.7, 0.004}, .drift = {1.5, 0.003}, .pan = -0.25},
    {.source = Saw, .db = -7, .envelope = {2, 1.2, 3.4}, .hz = {220.7}, .filter = {Low, {400, 1500, 500}},
     .drift = {1.1, 0.003}, .pan = 0.25},
};
constexpr Sound kChirp{
    {.source = Sine, .envelope = {0.02, 0.18, 0.12}, .hz = {4150, 3950, 3900}, .vibrato = {38, 0.004}},
    {.source = Sine, .db = -2, .at = 0.4, .envelope = {0.03, 0.25, 0.14}, .hz = {3420, 3350, 3380},
     .tremolo = {5.5, 0.6}},
};
constexpr Sound kDirge{
    {.source = Saw, .envelope = {0.3, 2, 5}, .hz = {55, 54, 51}, .filter = {Low, {700, 330, 140}, 1.6},
     .pan = -0.3},
    {.source = Saw, .db = -2, .envelope = {0.5, 2, 4.5}, .hz = {58.3, 57, 52},
     .filter = {Low, {600, 300, 120}, 1.6}, .pan = 0.3},
    {.source = Throat, .db = -8, .envelope = {1.5, 1.5, 4}, .hz = {156, 155, 147}, .rough = 0.08,
     .vowel = {kOh, kOo, kMm}, .drift = {3, 0.006}},
};
constexpr Sound kTap{
    {.source = Strike, .envelope = {0, 0.01, 0.06}, .hz = {2600}, .body = &kDryLog},
    {.source = Noise, .db = -15, .envelope = {0.001, 0, 0.025}, .filter = {Band, {3400}, 1.5}},
};
constexpr Sound kDeadString{
    {.source = Strike, .envelope = {0, 0.02, 0.22}, .hz = {1800}, .body = &kBassStrings, .drive = 2},
    {.source = Noise, .db = -12, .envelope = {0.002, 0, 0.05}, .filter = {Band, {700}}},
};

constexpr Place kInTheAir{.room = 0.1, .distance = 0.8};

}  // namespace

constinit const Cues kMusicCues{
    {.id = id(CueId::Drone), .bus = kMusic, .db = -27, .place = {.room = 0, .distance = 0.3},
     .variation = kInTune, .held = true,
     .hits = {at(0, kLowStrings)}},
    {.id = id(CueId::SourDrone), .bus = kMusic, .db = -28, .place = kInTheAir, .variation = kInTune,
     .held = true,
     .hits = {at(0, kSourStrings)}},
    {.id = id(CueId::MusicBox), .bus = kMusic, .db = -27, .place = kInTheAir, .variation = {.pitch = 0.011},
     .hits = {at(0, kMusicBoxNote)}},
    {.id = id(CueId::HourTolls), .bus = kWorld, .db = -25,
     .place = {.pan = 0.7, .muffle = 0.55, .distance = 1.4}, .variation = kInTune,
     .hits = {at(0, kToll)}},

    {.id = id(CueId::Chime), .bus = kWorld, .db = -23, .place = {.distance = 0.3}, .variation = kInTune,
     .hits = {at(0, kMusicBoxNote, {.pitch = kFifth / 2, .stretch = 0.5}),
              at(0.11, kMusicBoxNote, {.stretch = 0.6})}},
    {.id = id(CueId::Purchase), .bus = kWorld, .db = -23, .place = {.pan = 0.3, .distance = 0.3},
     .variation = kInTune,
     .hits = {at(0, kRustle, {.db = -8}), at(0.05, kMusicBoxNote, {.stretch = 0.4}),
              at(0.14, kMusicBoxNote, {.pitch = kMinorThird, .stretch = 0.4}),
              at(0.23, kMusicBoxNote, {.pitch = kFifth, .stretch = 0.6})}},

    // An open fifth while the sky brightens. The major third waits until the night is truly survived.
    {.id = id(CueId::Daybreak), .bus = kScene, .db = -22, .place = kInTheAir, .variation = kInTune,
     .hits = {at(0, kChoirNote, {.pitch = 0.5}),
              at(0.6, kChoirNote, {.db = -2, .pitch = kFifth / 2, .pan = 0.4}),
              at(1.2, kChirp, {.db = -22, .pan = -0.7}), at(1.5, kChoirNote, {.db = -3, .pan = -0.4}),
              at(3.3, kChirp, {.db = -19, .pitch = 0.97, .pan = -0.6})}},
    {.id = id(CueId::DawnChord), .bus = kScene, .db = -20, .place = kInTheAir, .variation = kInTune,
     .hits = {at(0, kChoirNote, {.pitch = 0.5, .stretch = 1.3}),
              at(0, kChoirNote, {.pitch = kMajorThird, .pan = -0.4}),
              at(0, kMusicBoxNote, {.db = -2, .pitch = 0.5}),
              at(0.2, kChoirNote, {.db = -2, .pitch = kFifth, .pan = 0.4, .stretch = 1.2}),
              at(0.35, kMusicBoxNote, {.db = -3, .pitch = kMajorThird / 2}),
              at(0.5, kChoirNote, {.db = -5, .pitch = 2}),
              at(0.7, kMusicBoxNote, {.db = -3, .pitch = kFifth / 2}), at(1.1, kMusicBoxNote, {.db = -2}),
              at(1.8, kMusicBoxNote, {.db = -5, .pitch = kMajorThird}),
              at(4.2, kChirp, {.db = -18, .pan = -0.7}),
              at(7, kChirp, {.db = -22, .pitch = 1.06, .pan = 0.6})}},
    {.id = id(CueId::DeathDrone), .bus = kScene, .db = -18, .place = {.room = 0, .distance = 0.5},
     .variation = kInTune,
     .hits = {at(0, kDirge), at(0.25, kToll, {.db = -3, .muffle = 0.3}),
              at(2.6, kMusicBoxNote, {.db = -15, .pitch = kMinorSecond, .pan = 0.3}),
              at(3.9, kMusicBoxNote, {.db = -17, .pitch = 0.985, .pan = -0.3})}},

    {.id = id(CueId::Press), .bus = kInterface, .db = -17, .place = kInThroat, .variation = kLoose,
     .hits = {at(0, kTap, {.pitch = 1.5})}},
    // The one time that the music box is wound up and in tune.
    {.id = id(CueId::Achievement), .bus = kInterface, .db = -19, .place = {.room = 0.2, .distance = 0.5},
     .variation = kInTune,
     .hits = {at(0, kFlare, {.db = -13, .pitch = 2, .stretch = 0.6}),
              at(0.02, kMusicBoxNote, {.pitch = 0.5, .pan = -0.4, .stretch = 0.6}),
              at(0.11, kMusicBoxNote, {.db = -1, .pitch = kFifth / 2, .pan = -0.2, .stretch = 0.6}),
              at(0.2, kMusicBoxNote, {.db = -1, .stretch = 0.6}),
              at(0.29, kMusicBoxNote, {.db = -2, .pitch = kMajorThird, .pan = 0.2, .stretch = 0.7}),
              at(0.46, kMusicBoxNote, {.db = -2, .pitch = 2, .pan = 0.4}),
              at(0.46, kClink, {.db = -9, .pitch = 1.26, .stretch = 1.4})}},
    {.id = id(CueId::Refusal), .bus = kInterface, .db = -20, .place = kInThroat,
     .hits = {at(0, kDeadString, {.pitch = 1.3}), at(0.09, kDeadString, {.db = -2, .pitch = 1.1})}},
};

}  // namespace firelight::sound
// clang-format on
