#include "afterglass/sound/bank/voices.hpp"

// What answers the player's hand.
// clang-format off
namespace afterglass::sound {
namespace {

constexpr Body kBead{{620, 0.07, 0.5}, {1320, 0.16, 0.8}, {3060, 0.09, 0.45}, {5610, 0.04, 0.2}};
constexpr Sound kBeadTap{
    {.source = Strike, .envelope = {0, 0.06, 0.1}, .hz = {5000}, .body = &kBead, .drive = 3},
    {.source = Noise, .db = -14, .envelope = {0.001, 0, 0.03}, .filter = {Band, {900}, 1.5}},
};
constexpr Body kDeadGlass{{349, 0.14, 0.8}, {370, 0.13, 0.7}, {811, 0.07, 0.5}, {1490, 0.03, 0.3}};
constexpr Sound kDeadTap{
    {.source = Strike, .envelope = {0, 0.06, 0.1}, .hz = {1800}, .body = &kDeadGlass, .drive = 1},
    {.source = Noise, .db = -16, .envelope = {0.002, 0, 0.04}, .filter = {Band, {600}}},
};
constexpr Sound kPeg{
    {.source = Strike, .envelope = {0, 0.06, 0.08}, .hz = {2600}, .body = &kDryLog, .drive = 1.5},
    {.source = Noise, .db = -14, .envelope = {0.002, 0.01, 0.05}, .filter = {Band, {2200}}},
};
constexpr Sound kQuill{
    {.source = Grains, .db = 2, .envelope = {0.02, 0.05, 0.06}, .hz = {2600, 900},
     .filter = {Band, {3000, 4800}, 5}},
    {.source = Noise, .db = -15, .envelope = {0.03, 0.04, 0.06}, .filter = {Band, {2400, 4200}, 3}},
};
constexpr Sound kDrifts{
    {.source = Noise, .db = -9, .envelope = {0.07, 0.03, 0.25}, .filter = {Band, {700, 1500, 1100}, 3}},
    {.source = Sine, .db = -5, .envelope = {0.04, 0.04, 0.35}, .hz = {587, 660, 660, 660},
     .tremolo = {9, 0.4}},
};
constexpr Sound kShush{
    {.source = Noise, .envelope = {0.1, 0.3, 0.5}, .filter = {Band, {2500, 3100, 2700}, 2.6}, .pan = -0.4},
    {.source = Noise, .db = -4, .at = 0.08, .envelope = {0.12, 0.25, 0.5},
     .filter = {Band, {4300, 3700}, 2.6}, .pan = 0.4},
};
constexpr Sound kRingDrawn{
    {.source = Noise, .db = -8, .envelope = {0.03, 0.1, 0.12}, .filter = {Band, {1100, 2200, 4400}, 9}},
    {.source = Saw, .db = -3, .at = 0.12, .envelope = {0.02, 0.2, 1.1}, .hz = {220},
     .filter = {Band, {1800, 880, 440}, 3}, .tremolo = {11, 0.3}},
};

}  // namespace

constinit const Cues kHandCues{
    {.id = id(CueId::Press), .bus = kInterface, .db = -9, .place = kAtHand,
     .variation = {.pitch = 0.05, .db = 0.2},
     .hits = {at(0, kBeadTap)}},
    {.id = id(CueId::Refusal), .bus = kInterface, .db = -11, .place = kAtHand,
     .hits = {at(0, kDeadTap, {.pitch = 1.25}), at(0.11, kDeadTap)}},
    {.id = id(CueId::Order), .bus = kInterface, .db = -9, .place = kAtHand, .variation = kLoose,
     .hits = {at(0, kPeg, {.db = -4}), at(0.075, kPeg, {.pitch = 1.3})}},
    {.id = id(CueId::Relief), .bus = kInterface, .db = -17, .place = kInKeep, .variation = kInTune,
     .hits = {at(0, kSigh, {.db = -3, .stretch = 0.6}),
              at(0.03, kChime, {.db = -5, .pitch = 0.749, .stretch = 0.4}),
              at(0.17, kChime, {.db = -4, .stretch = 0.5})}},
    {.id = id(CueId::Vigil), .bus = kInterface, .db = -20.5, .place = kInTain, .variation = kInTune,
     .hits = {at(0, kWickCatches), at(0.15, kChanted, {.pitch = 2, .muffle = 0.5, .stretch = 1.1})}},
    {.id = id(CueId::Naming), .bus = kInterface, .db = -16.5, .place = kInKeep, .variation = kInTune,
     .hits = {at(0, kQuill), at(0.13, kQuill, {.pitch = 0.8}),
              at(0.22, kQuill, {.pitch = 1.1, .stretch = 1.6}), at(0.4, kWhisperedSyllable, {.db = -3}),
              at(0.45, kChime, {.db = -3, .pitch = kFifth}),
              at(0.62, kWhisperedSyllable, {.db = -5, .stretch = 1.4})}},
    {.id = id(CueId::Candle), .bus = kInterface, .db = -9, .place = {.room = 0.35, .distance = 0.15},
     .hits = {at(0, kWickCatches), at(0.07, kChime, {.db = -17, .pitch = 2, .stretch = 0.3})}},
    {.id = id(CueId::Post), .bus = kInterface, .db = -12, .place = kInTain, .variation = kScored,
     .hits = {at(0, kDrifts), at(0, kDroplet, {.db = -4, .pitch = 0.8})}},
    {.id = id(CueId::Hush), .bus = kInterface, .db = -21.5, .place = kInTain, .hush = 0.5,
     .hits = {at(0, kShush), at(0.55, kGasp, {.db = -6, .pitch = 0.8})}},
    {.id = id(CueId::Ward), .bus = kInterface, .db = -11.5, .place = kInTain, .variation = kInTune,
     .hits = {at(0, kRingDrawn), at(0.13, kChime, {.db = -3, .pitch = 0.5, .pan = -0.15}),
              at(0.15, kChime, {.db = -4, .pitch = 0.749, .pan = 0.15}),
              at(0.17, kHandRing, {.db = -10, .pitch = 2})}},
};

}  // namespace afterglass::sound
// clang-format on
