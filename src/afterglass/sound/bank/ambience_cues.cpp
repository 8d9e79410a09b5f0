#include "afterglass/sound/bank/voices.hpp"

// A-SND-4: what is held. The lake is in nearly all of it.
// clang-format off
namespace afterglass::sound {
namespace {

constexpr Sound kLapping{
    {.source = Noise, .db = -4, .envelope = {1}, .filter = {Low, {560}, 2}, .drift = {1.7, 0.4},
     .tremolo = {0.31, 0.85}, .pan = -0.6},
    {.source = Noise, .db = -6, .envelope = {1}, .filter = {Low, {760}, 2.5}, .drift = {2.3, 0.4},
     .tremolo = {0.23, 0.9}, .pan = 0.6},
    {.source = Grains, .db = 3, .envelope = {1}, .hz = {22}, .filter = {Band, {850}, 26}, .drive = 2,
     .tremolo = {0.31, 0.8}},
};
constexpr Sound kLeaves{
    {.source = Noise, .envelope = {1}, .filter = {Band, {3000}, 1.2}, .drift = {0.3, 0.25},
     .tremolo = {0.09, 0.8}, .gust = {14, 0.4}, .pan = 0.6},
};
constexpr Sound kInsects{
    {.source = Noise, .envelope = {1}, .filter = {Band, {5200}, 60}, .tremolo = {27, 0.9}, .gust = {0.4, 0.5},
     .pan = -0.7},
    {.source = Noise, .db = -2, .envelope = {1}, .filter = {Band, {4100}, 70}, .tremolo = {13, 1},
     .gust = {0.3, 0.6}, .pan = 0.7},
    // Flies.
    {.source = Saw, .db = -2, .envelope = {2}, .hz = {187}, .filter = {Band, {900}, 1.5}, .drift = {3, 0.08},
     .gust = {0.45, 1}, .pan = 0.3},
};
constexpr Sound kRain{
    {.source = Grains, .envelope = {1}, .hz = {260}, .filter = {Band, {3000}, 7}, .drive = 1,
     .gust = {0.3, 0.2}, .pan = -0.6},
    {.source = Grains, .envelope = {1}, .hz = {110}, .filter = {Band, {1700}, 12}, .drive = 1,
     .gust = {0.23, 0.2}, .pan = 0.6},
};
constexpr Sound kWindInTheStones{
    {.source = Noise, .db = -6, .envelope = {1}, .filter = {Low, {480}, 1.5}, .drift = {0.3, 0.3},
     .gust = {0.35, 0.3}},
    {.source = Noise, .db = -3, .envelope = {1}, .filter = {Band, {660}, 40}, .drift = {0.35, 0.2},
     .gust = {0.3, 0.55}, .pan = -0.7},
    {.source = Noise, .db = -6, .envelope = {1}, .filter = {Band, {1010}, 50}, .drift = {0.27, 0.22},
     .gust = {0.23, 0.7}, .pan = 0.7},
};
constexpr Sound kSnowOnIce{
    {.source = Noise, .db = -7, .envelope = {1}, .filter = {Band, {5000}, 2}, .gust = {0.5, 0.6}, .pan = 0.4},
    {.source = Friction, .db = -2, .envelope = {1}, .hz = {0.5}, .rough = 1, .body = &kGreatPane,
     .filter = {Low, {900}}, .pan = -0.5},
};
constexpr Sound kOpenFifth{
    {.source = Saw, .envelope = {2}, .hz = {110}, .filter = {Band, {440}, 2.5}, .drift = {0.3, 0.002},
     .gust = {0.2, 0.25}, .pan = -0.4},
    {.source = Saw, .db = -2, .envelope = {3}, .hz = {164.9}, .filter = {Band, {660}, 2.5},
     .drift = {0.4, 0.002}, .gust = {0.17, 0.4}, .pan = 0.4},
};
constexpr Sound kUnderTheLake{
    {.source = Noise, .db = -3, .envelope = {1}, .filter = {Low, {120}}, .gust = {0.3, 0.2}},
    {.source = Noise, .db = -1, .envelope = {1}, .filter = {Low, {410}, 7}, .drift = {0.6, 0.2},
     .tremolo = {0.13, 0.6}, .pan = -0.6},
    {.source = Saw, .db = 1, .envelope = {2}, .hz = {55}, .filter = {Band, {330}, 3}, .vibrato = {0.4, 0.008},
     .gust = {0.19, 0.3}, .pan = 0.4},
    {.source = Sine, .db = -7, .envelope = {3}, .hz = {622}, .vibrato = {0.9, 0.006}, .gust = {0.15, 0.9},
     .pan = 0.7},
    {.source = Grains, .db = 3, .envelope = {1}, .hz = {7}, .filter = {Band, {560}, 40}, .drive = 1,
     .gust = {0.3, 0.7}},
};
constexpr Sound kWetGlasses{
    {.source = Sine, .db = -6, .envelope = {0.5}, .hz = {880}, .drift = {3, 0.004}, .tremolo = {5.3, 0.5},
     .pan = -0.7},
    {.source = Sine, .db = -7, .envelope = {0.5}, .hz = {932}, .drift = {2, 0.005}, .tremolo = {6.7, 0.5},
     .pan = 0.7},
    {.source = Sine, .db = -12, .envelope = {0.5}, .hz = {1319}, .drift = {1.3, 0.012}, .gust = {0.8, 0.6}},
    {.source = Saw, .db = 1, .envelope = {0.5}, .hz = {58.3}, .filter = {Low, {480}, 2.5},
     .tremolo = {2.6, 0.7}},
    {.source = Noise, .db = 3, .envelope = {0.5}, .vowel = {kAh}, .mouth = 0.9, .babble = {6, 2},
     .gust = {7, 0.6}},
};
constexpr Sound kFirstLight{
    {.source = Sine, .db = -2, .envelope = {2}, .hz = {440}, .tremolo = {0.9, 0.25}, .gust = {0.2, 0.2},
     .pan = -0.4},
    {.source = Sine, .db = -5, .envelope = {3}, .hz = {659.5}, .tremolo = {1.3, 0.3}, .gust = {0.17, 0.5},
     .pan = 0.4},
    {.source = Sine, .db = -11, .envelope = {4}, .hz = {988}, .tremolo = {2.1, 0.3}, .gust = {0.13, 0.9}},
    {.source = Throat, .db = -5, .envelope = {3}, .hz = {110}, .vowel = {kOo}, .babble = {0.3, 0.9},
     .drift = {2, 0.003}, .gust = {0.25, 0.4}},
};
constexpr Sound kRoomBurns{
    {.source = Noise, .envelope = {0.3}, .filter = {Band, {420}, 0.8}, .drift = {5, 0.3}, .gust = {13, 0.4}},
    {.source = Grains, .db = 5, .envelope = {0.3}, .hz = {45}, .filter = {Band, {2600}, 5}, .drive = 3,
     .pan = -0.4},
    {.source = Grains, .db = 5, .envelope = {0.3}, .hz = {11}, .filter = {Band, {1200}, 9}, .drive = 3,
     .pan = 0.4},
};
constexpr Body kHide{{74, 0.4, 0.45}, {118, 0.3, 0.35}, {197, 0.2, 0.35}, {342, 0.3, 0.8}, {455, 0.22, 0.7},
                     {640, 0.14, 0.5}, {980, 0.05, 0.3}};
/// Slow friction is a beat, so a higher pitch quickens the drums.
constexpr Sound kWarDrums{
    {.source = Friction, .envelope = {0.01}, .hz = {0.9}, .body = &kHide, .drive = 1, .pan = -0.4},
    {.source = Friction, .db = -7, .at = 0.37, .envelope = {0.01}, .hz = {2.7}, .body = &kHide,
     .filter = {High, {260}}, .pan = 0.3},
    {.source = Noise, .db = -10, .envelope = {1}, .vowel = {kOh}, .babble = {4, 1.2}, .gust = {3, 0.5}},
};
constexpr Sound kShadesSing{
    {.source = Throat, .envelope = {1}, .hz = {220}, .vowel = {kOh}, .babble = {0.5, 1.1},
     .filter = {Low, {2000}}, .vibrato = {4.9, 0.006}, .gust = {0.5, 0.25}, .pan = -0.5},
    {.source = Throat, .db = -2, .envelope = {1.5}, .hz = {330}, .vowel = {kOh}, .mouth = 1.15,
     .babble = {0.4, 1.1}, .filter = {Low, {2200}}, .vibrato = {5.4, 0.007}, .gust = {0.4, 0.35}, .pan = 0.5},
    {.source = Throat, .db = -5, .envelope = {2}, .hz = {523}, .vowel = {kOo}, .mouth = 1.25,
     .babble = {0.3, 1}, .filter = {Low, {2400}}, .vibrato = {5.8, 0.008}, .gust = {0.3, 0.5}},
};

}  // namespace

constinit const Cues kAmbienceCues{
    {.id = id(CueId::Spring), .bus = kAmbience, .db = -23.5, .place = kOverLake, .variation = kInTune,
     .held = true,
     .hits = {at(0, kLapping, {.pitch = 1.2}), at(0, kLeaves, {.db = -11, .pitch = 1.15})}},
    {.id = id(CueId::Summer), .bus = kAmbience, .db = -24, .place = kOverLake, .variation = kInTune,
     .held = true,
     .hits = {at(0, kLapping), at(0, kInsects, {.db = -5})}},
    {.id = id(CueId::Autumn), .bus = kAmbience, .db = -21, .place = kOverLake, .variation = kInTune,
     .held = true,
     .hits = {at(0, kLeaves, {.db = -12, .pitch = 0.6}), at(0, kRain, {.db = 4}),
              at(0, kLapping, {.db = -4, .pitch = 0.9})}},
    {.id = id(CueId::Winter), .bus = kAmbience, .db = -21.5, .place = kOverLake, .variation = kInTune,
     .held = true,
     .hits = {at(0, kWindInTheStones), at(0, kSnowOnIce, {.db = -14})}},
    {.id = id(CueId::Twilight), .bus = kAmbience, .db = -22.5, .place = kOverLake, .variation = kInTune,
     .held = true,
     .hits = {at(0, kLapping, {.db = -3, .pitch = 0.85}), at(0, kOpenFifth, {.db = 5})}},
    {.id = id(CueId::Tain), .bus = kAmbience, .db = -26, .place = kInTain, .variation = kInTune, .held = true,
     .hits = {at(0, kUnderTheLake)}},
    {.id = id(CueId::Danger), .bus = kAmbience, .db = -24.5, .place = kInTain, .variation = kInTune,
     .held = true,
     .hits = {at(0, kWetGlasses)}},
    {.id = id(CueId::Rite), .bus = kAmbience, .db = -25, .place = kInTain, .variation = kInTune, .held = true,
     .hits = {at(0, kFirstLight), at(0, kLapping, {.db = -6, .pitch = 1.1})}},
    {.id = id(CueId::Blaze), .bus = kAmbience, .db = -24, .place = kInKeep, .variation = kInTune,
     .held = true,
     .hits = {at(0, kRoomBurns)}},
    {.id = id(CueId::Siege), .bus = kAmbience, .db = -17,
     .place = {.muffle = 0.3, .room = 0.15, .distance = 0.5}, .variation = kInTune, .held = true,
     .hits = {at(0, kWarDrums)}},
    {.id = id(CueId::Choir), .bus = kAmbience, .db = -26.5, .place = kDrowned, .variation = kInTune,
     .held = true,
     .hits = {at(0, kShadesSing)}},
};

}  // namespace afterglass::sound
// clang-format on
