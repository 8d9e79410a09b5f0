#include "firelight/sound/bank/later/later.hpp"
#include "firelight/sound/bank/later/winter.hpp"

// clang-format off
namespace firelight::sound {
namespace {

// The second night: the cellar draws air like a bottle, and the forest ticks with frost.
constexpr Sound kHollowFloor{
    {.source = Noise, .envelope = {2}, .filter = {Band, {147}, 14}, .tremolo = {0.13, 0.85}},
    {.source = Noise, .db = -3, .envelope = {2}, .filter = {Band, {370}, 16}, .drift = {0.3, 0.02},
     .tremolo = {0.13, 0.95}},
    {.source = Noise, .db = 3, .envelope = {2}, .vowel = {kOh}, .mouth = 0.7, .babble = {0.2, 1},
     .tremolo = {0.13, 1}},
};
// Like the plain wind, no storm holds a pitch, or it could pass for the howl.
constexpr Sound kStormOnWalls{
    {.source = Noise, .db = -3, .envelope = {1}, .filter = {Low, {160}}, .drift = {0.9, 0.3}, .gust = {7, 0.3}},
    {.source = Noise, .envelope = {1}, .filter = {Band, {520}, 4.5}, .drift = {0.9, 0.4}, .gust = {0.7, 0.3},
     .pan = -0.7},
    {.source = Noise, .db = -2, .envelope = {1}, .filter = {Band, {1000}, 10}, .drift = {1.3, 0.35},
     .gust = {0.5, 0.55}, .pan = 0.7},
    {.source = Grains, .db = 5, .envelope = {1}, .hz = {1300}, .filter = {Band, {3300}, 2.5},
     .gust = {0.9, 0.7}, .pan = -0.6},
};
constexpr Sound kStormInTheFace{
    {.source = Noise, .envelope = {0.15}, .filter = {Band, {700}, 2.6}, .drift = {1.6, 0.45}, .gust = {2.1, 0.2},
     .pan = -0.7},
    {.source = Noise, .db = -3, .envelope = {0.15}, .filter = {Band, {1500}, 11}, .drift = {1.9, 0.4},
     .gust = {1.3, 0.35}, .pan = 0.4},
    {.source = Noise, .db = -6, .envelope = {0.15}, .filter = {Band, {3900}, 0.9}, .drift = {1.2, 0.3},
     .gust = {1.7, 0.6}, .pan = -0.3},
    {.source = Noise, .db = -5, .envelope = {0.15}, .filter = {Low, {210}}, .gust = {15, 0.5}, .pan = 0.3},
};
constexpr Sound kWordsInTheWind{
    {.source = Noise, .db = 8, .envelope = {2}, .vowel = {kAh}, .mouth = 1.3, .babble = {2.3, 2},
     .filter = {High, {600}}, .gust = {0.35, 0.9}, .pan = 0.8},
    {.source = Noise, .db = -5, .envelope = {2}, .filter = {Band, {2300}, 30}, .drift = {0.9, 0.22},
     .gust = {0.4, 0.9}, .pan = -0.8},
};
// With the wind gone, the ears supply their own.
constexpr Sound kHeldBreath{
    {.source = Sine, .db = -17, .envelope = {4}, .hz = {3520}, .drift = {0.3, 0.002}, .tremolo = {0.09, 1},
     .pan = -0.4},
    {.source = Noise, .db = -5, .envelope = {5}, .filter = {Band, {1245}, 90}, .tremolo = {0.07, 0.8}, .pan = 0.4},
    {.source = Grains, .db = 14, .envelope = {2}, .hz = {2.5}, .filter = {Band, {3000}, 9}},
};
// Far voices, a tritone apart, that never stop for breath.
constexpr Sound kRedChoir{
    {.source = Throat, .envelope = {3}, .hz = {110}, .rough = 0.12, .vowel = {kOh}, .mouth = 0.85,
     .babble = {0.17, 1.1}, .drift = {0.5, 0.012}, .tremolo = {0.083, 0.6}, .pan = -0.7},
    {.source = Throat, .db = -1, .envelope = {4}, .hz = {155.6}, .rough = 0.1, .vowel = {kOh},
     .babble = {0.13, 1.2}, .drift = {0.4, 0.014}, .tremolo = {0.061, 0.7}, .pan = 0.7},
    {.source = Noise, .db = -13, .envelope = {4}, .body = &kSheetIron, .gust = {0.2, 0.7}},
};
// The woods are silent, but for a pulse in the ground and a bell that is never struck.
constexpr Sound kBlackMoon{
    {.source = Saw, .envelope = {1.5}, .hz = {36.7}, .filter = {Low, {380}, 3}, .drive = 1.5,
     .drift = {0.3, 0.01}, .tremolo = {0.62, 0.85}},
    {.source = Throat, .db = 4, .envelope = {3}, .hz = {51.9}, .rough = 0.55, .vowel = {kOh}, .mouth = 0.9,
     .babble = {0.11, 1}, .filter = {High, {250}}, .tremolo = {0.155, 0.8}, .pan = 0.45},
    {.source = Noise, .db = -44, .envelope = {3}, .body = &kChurchBell, .filter = {High, {300}},
     .gust = {0.3, 0.4}, .pan = -0.45},
};
constexpr Sound kManySmallFeet{
    {.source = Friction, .envelope = {1}, .hz = {58}, .rough = 1, .body = &kSmallFoot, .drift = {1.3, 0.5},
     .gust = {1.1, 0.35}, .pan = -0.8},
    {.source = Friction, .db = -3, .envelope = {1}, .hz = {47}, .rough = 1, .body = &kDryLog,
     .drift = {1.7, 0.5}, .gust = {0.9, 0.35}, .pan = 0.8},
    {.source = Grains, .db = 4, .envelope = {1}, .hz = {700}, .filter = {Band, {2700}, 6}, .tremolo = {7.3, 0.6},
     .gust = {2.3, 0.4}, .pan = 0.3},
    {.source = Throat, .db = -6, .envelope = {2}, .hz = {760}, .rough = 0.4, .vowel = {kEh}, .mouth = 1.6,
     .babble = {8, 1.2}, .drift = {5, 0.3}, .tremolo = {10, 1}, .gust = {1.9, 0.9}, .pan = -0.4},
    {.source = Noise, .db = -17, .envelope = {2}, .filter = {Low, {140}}, .gust = {19, 0.5}},
};
constexpr Sound kOpenDoorByDay{
    {.source = Noise, .db = -6, .envelope = {1.5}, .filter = {Band, {1500}, 1.6}, .drift = {0.2, 0.3},
     .gust = {0.33, 0.85}, .pan = 0.5},
    {.source = Noise, .db = 1, .envelope = {1.5}, .filter = {Band, {430}, 3}, .drift = {0.17, 0.3},
     .gust = {0.29, 0.6}, .pan = -0.3},
    {.source = Grains, .db = 16, .envelope = {1}, .hz = {3.5}, .filter = {Band, {1700}, 45}, .pan = 0.6},
};
// Wind across cold chimneys, each with its own note.
constexpr Sound kDeadStreet{
    {.source = Noise, .db = -4, .envelope = {1}, .filter = {Band, {700}, 3}, .drift = {0.3, 0.4}, .gust = {0.33, 0.65},
     .pan = -0.5},
    {.source = Noise, .db = 1, .envelope = {2}, .filter = {Band, {392}, 45}, .gust = {0.27, 0.6}, .pan = 0.7},
    {.source = Noise, .db = -1, .envelope = {2}, .filter = {Band, {554}, 50}, .gust = {0.21, 0.6}, .pan = -0.8},
    {.source = Grains, .db = 4, .envelope = {1}, .hz = {700}, .filter = {Band, {4200}, 2}, .gust = {0.4, 0.8},
     .pan = 0.3},
};
constexpr Sound kDeadRoom{
    {.source = Noise, .envelope = {0.6}, .filter = {Band, {330}, 3}, .drift = {0.2, 0.2}, .gust = {0.3, 0.4},
     .pan = 0.4},
    {.source = Noise, .db = -7, .envelope = {1}, .filter = {Band, {980}, 18}, .drift = {0.4, 0.1},
     .gust = {0.23, 0.9}, .pan = -0.6},
    {.source = Friction, .db = 2, .envelope = {1}, .hz = {0.7}, .rough = 1, .body = &kJoint, .pan = -0.2},
};
constexpr Sound kFlue{
    {.source = Noise, .envelope = {0.4}, .filter = {Band, {340}, 5}, .drift = {2, 0.06}, .tremolo = {6.5, 0.3},
     .gust = {3, 0.25}},
    // The iron ticks as it warms.
    {.source = Grains, .db = 14, .envelope = {0.2}, .hz = {2.4}, .filter = {Band, {2100}, 90}},
};
constexpr Sound kTiredEars{
    {.source = Sine, .envelope = {3}, .hz = {2960}, .drift = {0.4, 0.004}, .gust = {0.2, 0.7}, .pan = -0.8},
    {.source = Noise, .db = 4, .envelope = {3}, .filter = {Band, {4430}, 40}, .gust = {0.17, 0.8}, .pan = 0.8},
};

constexpr Place kBeyondTheWalls{.muffle = 0.25, .room = 0.3, .distance = 0.25};

}  // namespace

constinit const Cues kBedCues{
    {.id = id(CueId::Cellarage), .bus = kAmbience, .db = -33, .place = kAtHatch,
     .variation = kInTune, .held = true, .hits = {at(0, kHollowFloor)}},
    {.id = id(CueId::StormInWalls), .bus = kAmbience, .db = -27, .place = kBeyondTheWalls,
     .variation = kInTune, .held = true, .hits = {at(0, kStormOnWalls)}},
    {.id = id(CueId::StormOpen), .bus = kAmbience, .db = -27, .place = {.room = 0, .distance = 0.2},
     .variation = kInTune, .held = true, .hits = {at(0, kStormInTheFace)}},
    {.id = id(CueId::StormVoices), .bus = kAmbience, .db = -30, .place = kOutdoors,
     .variation = kInTune, .held = true, .hits = {at(0, kWordsInTheWind)}},
    {.id = id(CueId::Stillness), .bus = kAmbience, .db = -33, .place = kOutdoors,
     .variation = kInTune, .held = true, .hits = {at(0, kHeldBreath)}},
    {.id = id(CueId::BloodMoon), .bus = kAmbience, .db = -30, .place = kFarOff,
     .variation = kInTune, .held = true, .hits = {at(0, kRedChoir)}},
    {.id = id(CueId::BloodHour), .bus = kAmbience, .db = -27, .place = {.room = 0.2, .distance = 0.5},
     .variation = kInTune, .held = true, .hits = {at(0, kBlackMoon)}},
    {.id = id(CueId::Swarm), .bus = kAmbience, .db = -21, .place = kBeyondTheWalls,
     .variation = kInTune, .held = true, .hits = {at(0, kManySmallFeet)}},
    {.id = id(CueId::Daylight), .bus = kAmbience, .db = -31, .place = kOutdoors,
     .variation = kInTune, .held = true, .hits = {at(0, kOpenDoorByDay)}},
    {.id = id(CueId::Lane), .bus = kAmbience, .db = -29, .place = kOutdoors,
     .variation = kInTune, .held = true, .hits = {at(0, kDeadStreet)}},
    {.id = id(CueId::EmptyHouse), .bus = kAmbience, .db = -33, .place = {.room = 0.7, .distance = 0.3},
     .variation = kInTune, .held = true, .hits = {at(0, kDeadRoom)}},
    {.id = id(CueId::Stove), .bus = kAmbience, .db = -32, .place = kAtFire,
     .variation = kInTune, .held = true, .hits = {at(0, kFlue)}},
    {.id = id(CueId::Weariness), .bus = kAmbience, .db = -42, .place = kInThroat,
     .variation = kInTune, .held = true, .hits = {at(0, kTiredEars)}},
};

}  // namespace firelight::sound
// clang-format on
