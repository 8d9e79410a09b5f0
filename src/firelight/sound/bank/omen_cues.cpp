#include "engine/synth/stock/flesh.hpp"
#include "engine/synth/stock/instruments.hpp"
#include "engine/synth/stock/materials.hpp"
#include "firelight/sound/bank/notation.hpp"

// clang-format off
namespace firelight::sound {
namespace {

constexpr Sound kSqueak{
    {.source = Sine, .envelope = {0.1, 0.12, 0.2}, .hz = {1650, 1900, 1830}, .drive = 2, .drift = {25, 0.012},
     .gust = {35, 0.5}},
    {.source = Friction, .db = -7, .envelope = {0.08, 0.1, 0.2}, .hz = {30, 60, 30}, .rough = 0.2,
     .body = &kBone},
};
constexpr Sound kDrop{
    {.source = Sine, .envelope = {0.002, 0.005, 0.09}, .hz = {780, 1150, 1900}},
    {.source = Noise, .db = -13, .envelope = {0.001, 0, 0.015}, .filter = {Band, {3200}}},
};
constexpr Sound kHum{
    {.source = Throat, .envelope = {0.14, 0.35, 0.35}, .hz = {425, 440, 440, 436}, .vowel = {kMm, 0.5, kMm},
     .mouth = 1.5, .vibrato = {5.5, 0.008}, .drift = {6, 0.006}},
    {.source = Noise, .db = -12, .envelope = {0.1, 0.3, 0.4}, .vowel = {kOo}, .mouth = 1.3},
};
constexpr Sound kScratch{
    {.source = Grains, .envelope = {0.3, 2.9, 0.5}, .hz = {150, 420, 300, 520},
     .filter = {Band, {3400, 2500}, 7}, .gust = {5, 0.5}},
    {.source = Friction, .db = -9, .envelope = {0.6, 2.6, 0.5}, .hz = {40, 75, 50, 90}, .rough = 0.4,
     .body = &kBone, .gust = {5, 0.6}},
};
constexpr Sound kRocker{
    {.source = Friction, .envelope = {0.2, 0.15, 0.3}, .hz = {95, 210, 240, 170}, .rough = 0.03,
     .body = &kJoint, .drift = {14, 0.05}, .gust = {19, 0.35}},
};
constexpr Sound kLowBreath{
    {.source = Noise, .envelope = {1.6, 0.8, 2}, .filter = {Band, {140, 380, 170}, 3}},
    {.source = Throat, .db = -7, .envelope = {2, 0.5, 1.9}, .hz = {58.3}, .rough = 0.1,
     .vowel = {kOo, kOh, kOo}},
};

constexpr Place inside(float pan) { return {.pan = pan, .room = 0.55, .distance = 0.25}; }

}  // namespace

// F-OMEN-1: all are soft and inside the room, and none steps, raps or howls.
constinit const Cues kOmenCues{
    {.id = id(CueId::OmenHook), .bus = kWorld, .db = -20, .place = inside(0.35), .hush = 0.3,
     .hits = {at(0, kSqueak, {.db = -6}), at(0.63, kSqueak, {.db = -2, .pitch = 0.84}), at(1.25, kSqueak),
              at(1.88, kSqueak, {.pitch = 0.84}), at(2.5, kSqueak),
              at(3.13, kSqueak, {.db = -1, .pitch = 0.84}), at(3.75, kSqueak, {.db = -3}),
              at(4.38, kSqueak, {.db = -6, .pitch = 0.84}), at(5, kSqueak, {.db = -11})}},
    {.id = id(CueId::OmenShadow), .bus = kWorld, .db = -26, .place = inside(0), .hush = 0.6,
     .hits = {at(0, kLowBreath), at(1.2, kThinNote, {.db = -17, .stretch = 1.4})}},
    {.id = id(CueId::OmenBedroll), .bus = kWorld, .db = -20,
     .place = {.pan = 0.5, .muffle = 0.3, .room = 0.4}, .hush = 0.5,
     .hits = {at(0, kBreathIn, {.db = -3, .pitch = 0.7}),
              at(1.05, kBreathOut, {.pitch = 0.7, .stretch = 0.8}),
              at(2.2, kBreathIn, {.db = -3, .pitch = 0.7}),
              at(3.25, kBreathOut, {.pitch = 0.65, .stretch = 0.8}),
              at(4.4, kBreathIn, {.db = -2, .pitch = 0.7})}},
    {.id = id(CueId::OmenDrip), .bus = kWorld, .db = -16,
     .place = {.pan = -0.25, .room = 0.7, .distance = 0.3}, .variation = kLoose, .hush = 0.3,
     .hits = {at(0.75, kDrop), at(1.5, kDrop, {.db = -2, .pitch = 0.93}), at(2.25, kDrop, {.pitch = 0.88}),
              at(3, kDrop, {.db = -3, .pitch = 0.8}), at(3.75, kDrop, {.pitch = 0.76}),
              at(4.5, kDrop, {.db = -2, .pitch = 0.7}), at(5.25, kDrop, {.db = -4, .pitch = 0.64})}},
    {.id = id(CueId::OmenHandprint), .bus = kWorld, .db = -17, .place = inside(0), .hush = 0.5,
     .hits = {at(0, kSquelch, {.pitch = 1.3, .stretch = 2}),
              at(0.8, kThinNote, {.db = -19, .pitch = kMinorThird}),
              at(2, kSquelch, {.db = -1, .pitch = 1.5, .stretch = 2})}},
    {.id = id(CueId::OmenFlame), .bus = kWorld, .db = -24, .place = inside(0), .hush = 0.7,
     .hits = {at(0, kBreathIn, {.pitch = 0.4, .pan = -0.3, .stretch = 3.4}), at(3.6, kFlare, {.db = -13})}},
    {.id = id(CueId::OmenPicture), .bus = kWorld, .db = -17, .place = inside(0), .hush = 0.4,
     .hits = {at(0, kSlide, {.pitch = 1.8, .pan = -0.2}),
              at(0.45, kSqueak, {.db = -13, .pitch = 0.7, .pan = -0.2}),
              at(1.4, kThinNote, {.db = -19, .pitch = kTritone / 2})}},
    {.id = id(CueId::OmenChair), .bus = kWorld, .db = -17, .place = inside(-0.3), .hush = 0.3,
     .hits = {at(0.2, kRocker, {.db = -6}), at(0.97, kRocker, {.db = -2, .pitch = 0.84}), at(1.74, kRocker),
              at(2.51, kRocker, {.pitch = 0.84}), at(3.28, kRocker),
              at(4.05, kRocker, {.db = -2, .pitch = 0.84}), at(4.82, kRocker, {.db = -7})}},
    // A cradle song that stops one note short, and has crossed behind you by then.
    {.id = id(CueId::OmenHumming), .bus = kWorld, .db = -21, .place = {.room = 0.25, .distance = 0.2},
     .variation = kInTune, .hush = 0.6,
     .hits = {at(0, kHum, {.pitch = kFifth / 2, .pan = -0.8}),
              at(0.7, kHum, {.pitch = kMinorThird / 2, .pan = -0.6}),
              at(1.4, kHum, {.pitch = kFifth / 2, .pan = -0.2, .stretch = 0.6}),
              at(1.8, kHum, {.pitch = kFifth * kMinorSecond / 2, .pan = 0.1, .stretch = 0.6}),
              at(2.2, kHum, {.pitch = kFifth / 2, .pan = 0.4}),
              at(3, kHum, {.pitch = kMinorThird / 2, .pan = 0.7}),
              at(3.8, kHum, {.pitch = kMinorThird / kMinorSecond / 2, .pan = 0.9, .stretch = 1.7})}},
    {.id = id(CueId::OmenTally), .bus = kWorld, .db = -10, .place = inside(0), .variation = kLoose,
     .hush = 0.4,
     .hits = {at(0, kScratch)}},
    {.id = id(CueId::OmenDoll), .bus = kWorld, .db = -15, .place = inside(-0.2), .hush = 0.5,
     .hits = {at(0, kRustle, {.db = -4, .pitch = 1.3, .stretch = 3}),
              at(1.8, kMusicBoxNote, {.db = -6, .pitch = 2 * kMinorThird}),
              at(2.5, kMusicBoxNote, {.db = -8, .pitch = 2}),
              at(3.6, kBoneSnap, {.db = -9, .pitch = 1.9, .stretch = 0.5}),
              at(3.6, kMusicBoxNote, {.db = -8, .pitch = kTritone})}},
};

}  // namespace firelight::sound
// clang-format on
