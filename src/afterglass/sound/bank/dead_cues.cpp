#include "afterglass/sound/bank/voices.hpp"

// The dead, and the mirrors that house them.
// clang-format off
namespace afterglass::sound {
namespace {

constexpr Sound kMoan{
    {.source = Throat, .envelope = {0.3, 0.6, 0.9}, .hz = {208, 233, 220, 247, 185}, .rough = 0.25,
     .vowel = {kMm, kOh, kAh, kOo}, .drive = 1, .drift = {6, 0.03}, .tremolo = {6, 0.4}, .pan = -0.3},
    {.source = Throat, .db = -3, .at = 0.12, .envelope = {0.3, 0.6, 0.9}, .hz = {294, 330, 311, 349, 262},
     .rough = 0.15, .vowel = {kOo, kAh, kOh, kMm}, .mouth = 1.2, .drift = {7, 0.03}, .pan = 0.3},
};
constexpr Sound kPalmOnGlass{
    {.source = Strike, .envelope = {0, 0.08, 0.3}, .hz = {650}, .body = &kGreatPane, .drive = 1},
};
/// A note that comes apart as it sinks.
constexpr Sound kUnravels{
    {.source = Throat, .envelope = {0.04, 0.45, 1.3}, .hz = {523, 494, 415, 294, 175, 98}, .rough = 0.1,
     .vowel = {kAh, kOh, kOo, kMm}, .mouth = 1.15, .drift = {8, 0.025}, .tremolo = {11, 0.7}},
    {.source = Noise, .db = -10, .envelope = {0.3, 0.3, 1.2}, .filter = {Band, {3000, 1400, 500}, 5},
     .gust = {17, 0.6}},
};

}  // namespace

constinit const Cues kDeadCues{
    {.id = id(CueId::MirrorMade), .bus = kWorld, .db = -13, .place = kInKeep, .variation = kInTune,
     .hits = {at(0, kHiss, {.db = -9, .stretch = 0.3}), at(0.05, kRim, {.db = -2, .stretch = 0.7}),
              at(0.35, kChime, {.db = -1, .pitch = kFifth, .pan = 0.3}),
              // Its reflection.
              at(0.7, kChimeBackward, {.db = -6, .pitch = kFifth, .pan = -0.3, .stretch = 0.7})}},
    {.id = id(CueId::MirrorBreaks), .bus = kWorld, .db = -11.5, .place = kInKeep, .hush = 0.6,
     .hits = {at(0, kPaneSnaps, {.db = -4, .pitch = 1.4, .stretch = 0.5}), at(0.02, kShards, {.db = 1}),
              at(0.3, kShards, {.db = -5, .pitch = 1.3}),
              at(0.35, kSigh, {.db = -7, .pitch = 1.2, .stretch = 1.4}),
              at(0.5, kSung, {.db = -14, .pitch = kFifth}), at(0.8, kSung, {.db = -15, .pitch = 2.12})}},
    {.id = id(CueId::Waking), .bus = kWorld, .db = -11.5, .place = kInTain, .variation = kInTune,
     .hits = {at(0, kGasp, {.db = -2}), at(0, kChimeBackward, {.db = -3, .pitch = 0.5, .stretch = 0.42}),
              at(0.4, kSung, {.db = -3, .stretch = 0.75}), at(0.42, kChime, {.db = -7, .stretch = 0.7})}},
    {.id = id(CueId::Unrest), .bus = kWorld, .db = -14.5, .place = kInTain, .variation = kScored,
     .hits = {at(0, kGasp, {.db = -2, .pitch = 0.8}), at(0.4, kMoan), at(0.5, kPalmOnGlass, {.db = -4}),
              at(0.85, kPalmOnGlass, {.db = -3}), at(1.08, kPalmOnGlass, {.db = -2, .pitch = 1.04})}},
    {.id = id(CueId::Rest), .bus = kWorld, .db = -10.5, .place = kOverLake, .variation = kInTune,
     .hits = {at(0, kSigh, {.db = -1}), at(0.1, kChime, {.db = -4, .stretch = 0.6}),
              at(0.36, kChime, {.db = -6, .pitch = kFifth, .pan = 0.2, .stretch = 0.6}),
              at(0.5, kRim, {.db = -9, .pitch = 2, .pan = -0.2})}},
    {.id = id(CueId::Lost), .bus = kWorld, .db = -10, .place = kInTain, .variation = kScored, .hush = 0.3,
     .hits = {at(0, kChime, {.db = -7, .pitch = kMinorThird, .stretch = 0.12}), at(0, kUnravels),
              at(1.1, kBubbles, {.db = -9, .pitch = 0.8})}},
    {.id = id(CueId::CandleDies), .bus = kWorld, .db = -8.5, .place = kInTain,
     .hits = {at(0, kWickDrowns), at(0.3, kChime, {.db = -9, .pitch = 0.53, .stretch = 0.35})}},
    {.id = id(CueId::Blow), .bus = kCrowd, .db = -11.5, .place = kInTain, .variation = kLoose,
     .hits = {at(0, kChimeBackward, {.db = -3, .pitch = 1.5, .stretch = 0.1}),
              at(0.09, kWetSlap, {.pitch = 1.7}),
              at(0.09, kHandRing, {.db = -9, .pitch = 1.5, .stretch = 0.15})}},
};

}  // namespace afterglass::sound
// clang-format on
