#include "firelight/sound/bank/notation.hpp"

// clang-format off
namespace firelight::sound {
namespace {

constexpr Sound kFlames{
    {.source = Noise, .envelope = {0.3}, .filter = {Low, {170}}, .drift = {3, 0.3}, .gust = {6, 0.4}},
    {.source = Noise, .db = -11, .envelope = {0.3}, .filter = {Band, {620}, 0.8}, .drift = {5, 0.35},
     .gust = {9, 0.55}},
};
constexpr Sound kCrackles{
    {.source = Grains, .envelope = {0.1}, .hz = {13}, .filter = {Band, {2600}, 5}, .gust = {1.3, 0.4},
     .pan = -0.2},
    {.source = Grains, .db = -9, .envelope = {0.1}, .hz = {75}, .filter = {Band, {4300}, 2.5},
     .gust = {2.7, 0.6}, .pan = 0.2},
    {.source = Grains, .db = -1, .envelope = {0.1}, .hz = {1.8}, .filter = {Band, {1100}, 7}},
};
constexpr Sound kInferno{
    {.source = Noise, .envelope = {0.2}, .filter = {Low, {260}}, .drift = {4, 0.4}, .gust = {11, 0.35},
     .pan = -0.5},
    {.source = Noise, .db = -5, .envelope = {0.2}, .filter = {Band, {800}, 0.6}, .drift = {6, 0.4},
     .gust = {15, 0.45}, .pan = 0.3},
    {.source = Grains, .db = 8, .envelope = {0.2}, .hz = {130}, .filter = {Band, {2300}, 4}, .pan = -0.2},
};
constexpr Sound kFat{
    {.source = Grains, .envelope = {0.2}, .hz = {900}, .filter = {Band, {5200}, 4}, .gust = {5, 0.35}},
    {.source = Noise, .db = -17, .envelope = {0.2}, .filter = {Band, {6000}, 1.2}, .gust = {14, 0.4}},
};
// Neither wind holds a pitch for long, or it could pass for the howl.
constexpr Sound kWindBeyondWalls{
    {.source = Noise, .envelope = {1}, .filter = {Low, {190}}, .drift = {0.23, 0.4}, .gust = {0.31, 0.45},
     .pan = 0.5},
    {.source = Noise, .db = -3, .envelope = {1}, .filter = {Band, {400}, 2.5}, .drift = {0.37, 0.35},
     .gust = {0.27, 0.6}, .pan = -0.6},
    {.source = Noise, .db = -15, .envelope = {1}, .filter = {Band, {1150}, 9}, .drift = {0.6, 0.2},
     .gust = {0.19, 0.95}, .pan = 0.6},
};
constexpr Sound kWindInTheOpen{
    {.source = Noise, .envelope = {0.2}, .filter = {Band, {520}, 1.5}, .drift = {0.7, 0.45},
     .gust = {0.6, 0.35}, .pan = -0.7},
    {.source = Noise, .db = -1, .envelope = {0.2}, .filter = {Band, {330}, 1.2}, .drift = {0.5, 0.45},
     .gust = {0.8, 0.4}, .pan = 0.5},
    {.source = Noise, .db = -11, .envelope = {0.2}, .filter = {Band, {2300}, 1}, .drift = {0.9, 0.35},
     .gust = {1.1, 0.55}, .pan = -0.3},
};
constexpr Sound kPanting{
    {.source = Throat, .envelope = {0.2}, .hz = {41}, .rough = 0.9, .vowel = {kOh}, .mouth = 0.75,
     .babble = {1.5, 0.8}, .drive = 2, .drift = {2, 0.15}, .tremolo = {1.1, 0.85}},
    {.source = Noise, .db = 2, .envelope = {0.2}, .vowel = {kAh}, .mouth = 0.8, .tremolo = {2.2, 1}},
};

}  // namespace

constinit const Cues kAmbienceCues{
    {.id = id(CueId::FireBed), .bus = kAmbience, .db = -30, .place = kAtFire, .held = true,
     .hits = {at(0, kFlames)}},
    {.id = id(CueId::FireCrackle), .bus = kAmbience, .db = -8, .place = kAtFire, .held = true,
     .hits = {at(0, kCrackles)}},
    {.id = id(CueId::Blaze), .bus = kAmbience, .db = -26, .place = kAtFire, .held = true,
     .hits = {at(0, kInferno)}},
    {.id = id(CueId::Sizzle), .bus = kAmbience, .db = -19, .place = kAtFire, .held = true,
     .hits = {at(0, kFat)}},
    {.id = id(CueId::WindInWalls), .bus = kAmbience, .db = -31,
     .place = {.muffle = 0.6, .room = 0.3, .distance = 0.3}, .held = true,
     .hits = {at(0, kWindBeyondWalls)}},
    {.id = id(CueId::WindOpen), .bus = kAmbience, .db = -31,
     .place = {.muffle = 0.3, .room = 0, .distance = 0.3}, .held = true,
     .hits = {at(0, kWindInTheOpen)}},
    {.id = id(CueId::Presence), .bus = kAmbience, .db = -24,
     .place = {.pan = -0.5, .room = 0, .distance = 0.2}, .held = true,
     .hits = {at(0, kPanting)}},
};

}  // namespace firelight::sound
// clang-format on
