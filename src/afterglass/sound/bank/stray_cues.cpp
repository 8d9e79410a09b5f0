#include "afterglass/sound/bank/voices.hpp"

// The two instruments, the common sounds of the hours, and the wrong ones. None may be like a cue that tells.
// clang-format off
namespace afterglass::sound {
namespace {

constexpr Body kGutString{{220, 1.9, 0.55}, {440.6, 1.6, 0.8}, {661, 1.2, 0.6}, {882, 0.8, 0.35},
                          {1104, 0.6, 0.3}, {1326, 0.4, 0.2}, {1772, 0.25, 0.14}, {2220, 0.15, 0.08}};
constexpr Sound kPlucked{
    {.source = Strike, .envelope = {0, 0.8, 1}, .hz = {6000}, .body = &kGutString, .drive = 1.5},
    {.source = Noise, .db = -18, .envelope = {0.001, 0, 0.05}, .filter = {Band, {420}, 2}},
    {.source = Saw, .db = -9, .envelope = {0.002, 0, 0.7}, .hz = {220.6},
     .filter = {Low, {4500, 1500, 700, 400}}},
};
constexpr Sound kChirp{
    {.source = Sine, .envelope = {0.012, 0.04, 0.06}, .hz = {2700, 3900, 3300}, .vibrato = {46, 0.04}},
};
constexpr Sound kBirdsFall{
    {.source = Sine, .envelope = {0.03, 0.16, 0.12}, .hz = {3700, 3500, 2500}, .tremolo = {24, 0.8}},
};
constexpr Sound kCaw{
    {.source = Throat, .envelope = {0.025, 0.14, 0.16}, .hz = {410, 470, 440, 340}, .rough = 0.8,
     .vowel = {kEh, kAh, kAh}, .mouth = 1.45, .drive = 3, .tremolo = {68, 0.6}},
};
constexpr Sound kHummed{
    {.source = Throat, .envelope = {0.12, 0.3, 0.3}, .hz = {432, 440, 440}, .vowel = {kMm, kOo, kMm},
     .mouth = 1.5, .vibrato = {5.5, 0.008}, .drift = {5, 0.008}},
};
constexpr Sound kBareFoot{
    {.source = Noise, .envelope = {0.003, 0.01, 0.08}, .filter = {Band, {1100, 520}, 1.4}},
    {.source = Grains, .db = -1, .at = 0.04, .envelope = {0.01, 0.03, 0.12}, .hz = {260, 50},
     .filter = {Band, {1500}, 15}},
};
constexpr Sound kNailTap{
    {.source = Strike, .envelope = {0, 0.01, 0.14}, .hz = {6000}, .body = &kGreatPane,
     .filter = {High, {900}}},
};

}  // namespace

constinit const Cues kStrayCues{
    {.id = id(CueId::Lute), .bus = kAmbience, .db = -23, .place = kInTain, .variation = kInTune,
     .music = true, .hits = {at(0, kPlucked)}},
    {.id = id(CueId::Glass), .bus = kAmbience, .db = -25.5, .place = kOverLake, .variation = kInTune,
     .music = true, .hits = {at(0, kRim, {.pitch = 0.5}), at(0, kChimeBackward, {.db = -9, .stretch = 0.35})}},
    {.id = id(CueId::Bird), .bus = kAmbience, .db = -22.5, .place = kOverLake,
     .variation = {.pitch = 0.14, .timing = 0.03},
     .hits = {at(0, kChirp), at(0.16, kChirp, {.pitch = 1.1}), at(0.3, kChirp, {.db = -2, .pitch = 0.9}),
              at(0.5, kBirdsFall)}},
    {.id = id(CueId::Crow), .bus = kAmbience, .db = -22, .place = kDrowned, .variation = kLoose,
     .hits = {at(0, kCaw), at(0.48, kCaw, {.db = -1}),
              at(1.05, kCaw, {.db = -3, .pitch = 0.93, .stretch = 1.3})}},
    {.id = id(CueId::Anvil), .bus = kAmbience, .db = -22, .place = kDrowned, .variation = kScored,
     .hits = {at(0, kClank, {.pitch = 2.2}), at(0.22, kClank, {.db = -10, .pitch = 2.2}),
              at(0.8, kClank, {.pitch = 2.2}), at(1.02, kClank, {.db = -10, .pitch = 2.2})}},
    {.id = id(CueId::Drip), .bus = kAmbience, .db = -16, .place = {.room = 0.6, .distance = 0.6},
     .variation = kLoose,
     .hits = {at(0, kDroplet), at(0.9, kDroplet, {.db = -7, .pitch = 1.2})}},
    {.id = id(CueId::Humming), .bus = kAmbience, .db = -29.5, .place = kDrowned, .variation = kScored,
     // A child has the keep's tune, and gets its last note wrong.
     .hits = {at(0, kHummed, {.stretch = 1.5}), at(0.95, kHummed, {.pitch = kFifth}),
              at(1.5, kHummed, {.pitch = 1.335}), at(2.05, kHummed, {.pitch = kMinorThird, .stretch = 1.5}),
              at(3.7, kHummed, {.pitch = 0.7, .stretch = 2.2})}},
    {.id = id(CueId::Footfalls), .bus = kAmbience, .db = -16.5, .place = kInTain, .variation = kLoose,
     .hits = {at(0, kBareFoot, {.db = -9, .muffle = 0.5}), at(0.7, kBareFoot, {.db = -7, .muffle = 0.4}),
              at(1.4, kBareFoot, {.db = -4, .muffle = 0.3}), at(2.1, kBareFoot, {.db = -2, .muffle = 0.1}),
              at(4, kBareFoot)}},
    {.id = id(CueId::Fingernail), .bus = kAmbience, .db = -19, .place = kInKeep, .variation = kScored,
     .hits = {at(0, kNailTap), at(0.5, kNailTap), at(1, kNailTap), at(3.1, kNailTap, {.db = 1})}},
    {.id = id(CueId::SunkenBell), .bus = kAmbience, .db = -19, .place = {.muffle = 0.7, .distance = 0.45},
     .variation = kScored,
     .hits = {at(0, kBellBackward, {.pitch = 0.94, .stretch = 1.6}),
              at(2.8, kBellBackward, {.db = -3, .pitch = 0.92, .stretch = 1.6})}},
    {.id = id(CueId::Breath), .bus = kAmbience, .db = -23, .place = {.room = 0.05},
     .hits = {at(0, kBreathIn, {.db = -3}), at(1.9, kBreathOut, {.stretch = 1.3})}},
    {.id = id(CueId::Murmur), .bus = kAmbience, .db = -21.5, .place = kDrowned, .variation = kSpeech,
     .hits = {at(0, kWomansSyllable), at(0.24, kWomansSyllable, {.pitch = 1.1}),
              at(0.5, kWomansSyllable, {.pitch = 1.25}),
              at(1.6, kWomansSyllable, {.pitch = 0.45, .stretch = 1.5}),
              at(2, kWomansSyllable, {.pitch = 0.38, .stretch = 2.5})}},
};

}  // namespace afterglass::sound
// clang-format on
