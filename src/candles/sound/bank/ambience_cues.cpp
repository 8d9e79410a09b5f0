#include "candles/sound/bank/creature.hpp"

// clang-format off
namespace candles::sound {
namespace {

constexpr Sound kStillAir{
    {.source = Noise, .envelope = {2}, .filter = {Low, {130}}, .gust = {0.2, 0.3}},
    {.source = Noise, .db = -6, .envelope = {2}, .filter = {Band, {430}, 5}, .drift = {0.15, 0.25},
     .gust = {0.23, 0.6}, .pan = -0.7},
    {.source = Noise, .db = -9, .envelope = {2}, .filter = {Band, {690}, 7}, .drift = {0.11, 0.25},
     .gust = {0.17, 0.7}, .pan = 0.7},
};
constexpr Sound kWick{
    {.source = Noise, .envelope = {0.2}, .filter = {Band, {340}, 0.9}, .gust = {11, 0.55}},
    {.source = Grains, .db = 5, .envelope = {0.2}, .hz = {7}, .filter = {Band, {3600}, 4}},
};
constexpr Sound kVastBreath{
    {.source = Noise, .db = 5, .envelope = {1.4, 0.2, 0.4}, .vowel = {kOo, kOh, kAh}, .mouth = 0.7,
     .gust = {6, 0.2}, .pan = -0.2},
    {.source = Noise, .db = 8, .at = 2.2, .envelope = {0.35, 0.6, 1.9}, .vowel = {kAh, kOh, kOo}, .mouth = 0.55,
     .gust = {5, 0.2}, .pan = 0.2},
    {.source = Throat, .db = -3, .at = 2.3, .envelope = {0.5, 0.6, 1.4}, .hz = {27, 21, 14}, .rough = 0.6,
     .vowel = {kAh, kOh}, .mouth = 0.6, .drive = 1},
};
constexpr Body kBakelite{{260, 0.06, 0.6}, {540, 0.05, 0.9}, {930, 0.04, 0.7}, {1650, 0.025, 0.4}};
constexpr Sound kSpring{
    {.source = Friction, .db = -6, .envelope = {0.03, 0.08, 0.06}, .hz = {40, 110}, .rough = 0.2,
     .body = &kBakelite},
    {.source = Strike, .at = 0.15, .envelope = {0, 0.04, 0.04}, .hz = {1400}, .body = &kBakelite},
};
constexpr Sound kPlunger{
    {.source = Strike, .envelope = {0, 0.04, 0.04}, .hz = {3000}, .body = &kBakelite, .drive = 2},
    {.source = Strike, .db = -6, .at = 0.13, .envelope = {0, 0.04, 0.04}, .hz = {4000}, .body = &kBakelite},
};
constexpr Sound kHa{
    {.source = Throat, .envelope = {0.025, 0.04, 0.1}, .hz = {560, 600, 480}, .rough = 0.06, .vowel = {kEh, kAh},
     .mouth = 1.45},
    {.source = Noise, .db = 1, .envelope = {0.01, 0.04, 0.12}, .vowel = {kEh}, .mouth = 1.45},
};

}  // namespace

constinit const Cues kAmbienceCues{
    {.id = id(CueId::RoomTone), .bus = kAmbience, .db = -33, .place = {.distance = 0.3}, .held = true,
     .hits = {at(0, kStillAir)}},
    {.id = id(CueId::Flame), .bus = kAmbience, .db = -30, .held = true, .hits = {at(0, kWick)}},
    {.id = id(CueId::GiantBreath), .bus = kAmbience, .db = -24, .place = kOverhead, .variation = kLoose,
     .hits = {at(0, kVastBreath)}},
    {.id = id(CueId::Thumbstick), .bus = kAmbience, .db = -19, .place = kOverhead, .variation = kLoose,
     .hits = {at(0, kSpring)}},
    {.id = id(CueId::Button), .bus = kAmbience, .db = -16, .place = kOverhead, .hits = {at(0, kPlunger)}},

    {.id = id(CueId::FarLullaby), .bus = kAmbience, .db = -22, .place = kFarOff,
     .hits = {at(0, kMusicBoxNote, {.pitch = kFifth}), at(0.4, kMusicBoxNote, {.pitch = kMinorThird}),
              at(0.85, kMusicBoxNote, {.pitch = 1.48}), at(1.45, kMusicBoxNote, {.pitch = 1.16}),
              at(2.3, kMusicBoxNote, {.pitch = 1.02}), at(3.7, kMusicBoxNote, {.pitch = 0.68})}},
    {.id = id(CueId::FarLaugh), .bus = kAmbience, .db = -20, .place = kFarOff, .variation = kSpeech,
     .hits = {at(0, kHa, {.pitch = 1.2}), at(0.17, kHa, {.pitch = 1.12}), at(0.34, kHa, {.pitch = 1.05}),
              at(0.53, kHa, {.db = -2}), at(1.3, kHa, {.db = -2, .pitch = 0.7, .stretch = 1.6}),
              at(1.65, kHa, {.db = -3, .pitch = 0.5, .stretch = 2.2}),
              at(2.2, kHa, {.db = -3, .pitch = 0.3, .stretch = 4})}},
    {.id = id(CueId::FarDragging), .bus = kAmbience, .db = -19, .place = kFarOff, .variation = kLoose,
     .hits = {at(0, kSlide, {.stretch = 1.6}), at(0.2, kChain, {.db = -4}), at(1.5, kSlide, {.stretch = 1.6}),
              at(1.7, kChain, {.db = -4}), at(3, kSlide, {.pitch = 0.85, .stretch = 2})}},
    {.id = id(CueId::FarWhispers), .bus = kAmbience, .db = -20, .place = {.muffle = 0.15, .distance = 0.7},
     .hits = {at(0, kWhispers, {.pitch = 1.4, .stretch = 1.6}), at(1.5, kWhispers, {.stretch = 1.8})}},
    {.id = id(CueId::FarClock), .bus = kAmbience, .db = -26, .place = kFarOff, .variation = kInTune,
     .hits = {at(0, kToll, {.pitch = 2}), at(1.5, kToll, {.pitch = 2}), at(3.6, kToll, {.pitch = 1.87})}},
    {.id = id(CueId::FarRocking), .bus = kAmbience, .db = -16, .place = kFarOff, .variation = kLoose,
     .hits = {at(0, kCreak), at(0.8, kCreak, {.db = -3, .pitch = 0.75}), at(1.7, kCreak),
              at(2.5, kCreak, {.db = -3, .pitch = 0.75}), at(3.4, kCreak, {.stretch = 0.3})}},
};

}  // namespace candles::sound
// clang-format on
