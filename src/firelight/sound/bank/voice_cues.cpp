#include "engine/synth/stock/flesh.hpp"
#include "engine/synth/stock/materials.hpp"
#include "firelight/sound/bank/notation.hpp"

// clang-format off
namespace firelight::sound {
namespace {

// Her voice, with another under it.
constexpr Sound kDoubledSyllable{
    {.source = Throat, .db = -2, .envelope = {0.05, 0.14, 0.16}, .hz = {208}, .vowel = {kOo, kAh, kEh},
     .mouth = 1.17, .babble = {5, 1.4}, .filter = {Low, {2400}}},
    {.source = Throat, .db = -6, .envelope = {0.07, 0.16, 0.22}, .hz = {74, 70}, .rough = 0.6,
     .vowel = {kOh, kAh}, .mouth = 0.75, .drive = 2},
};
constexpr Sound kGruffSyllable{
    {.source = Throat, .envelope = {0.025, 0.08, 0.12}, .hz = {98, 108, 88}, .rough = 0.3,
     .vowel = {kOo, kAh, kOh}, .mouth = 0.95, .babble = {7, 1.3}, .filter = {Low, {2300}}, .drive = 1},
    {.source = Noise, .db = -19, .envelope = {0.004, 0.01, 0.05}, .filter = {Band, {1900}, 1.5},
     .drift = {2, 0.4}},
};
constexpr Sound kSilkySyllable{
    {.source = Throat, .envelope = {0.06, 0.12, 0.16}, .hz = {128, 146, 134}, .rough = 0.1,
     .vowel = {kOh, kEh, kAh}, .babble = {5, 1.9}, .filter = {Low, {2800}}},
    {.source = Noise, .db = -23, .envelope = {0.04, 0.04, 0.08}, .filter = {Band, {5600}, 2.5},
     .drift = {2, 0.25}},
};

constexpr Place kSpeaking{.room = 0.4};

}  // namespace

constinit const Cues kVoiceCues{
    {.id = id(CueId::StrangerSpeaks), .bus = kWorld, .db = -14, .place = kSpeaking, .variation = kSpeech,
     .hits = {at(0, kWomansSyllable, {.pitch = 1.08}), at(0.2, kWomansSyllable, {.db = -3, .stretch = 0.7}),
              at(0.37, kWomansSyllable, {.pitch = 0.97, .stretch = 1.4}),
              at(0.9, kWomansSyllable, {.db = -2, .pitch = 1.04}),
              at(1.1, kWomansSyllable, {.db = -4, .pitch = 0.9, .stretch = 1.8})}},
    {.id = id(CueId::StrangerPleads), .bus = kWorld, .db = -14, .place = kAtSeat, .variation = kSpeech,
     .hits = {at(0, kBreathIn, {.db = -10, .stretch = 0.4}),
              at(0.4, kWomansSyllable, {.pitch = 1.3, .stretch = 2.2}),
              at(1.05, kWomansSyllable, {.db = -4, .pitch = 1.2}),
              at(1.28, kWomansSyllable, {.db = -5, .pitch = 1.1, .stretch = 2}),
              at(1.7, kBreathOut, {.db = -12, .pitch = 1.5, .stretch = 0.6})}},
    {.id = id(CueId::StrangerWhispers), .bus = kWorld, .db = -21, .place = kAtSeat, .variation = kSpeech,
     .hits = {at(0, kWhisperedSyllable), at(0.2, kWhisperedSyllable, {.db = -3}),
              at(0.55, kWhisperedSyllable, {.stretch = 0.8}),
              at(0.74, kWhisperedSyllable, {.db = -2, .stretch = 1.7})}},
    {.id = id(CueId::StrangerDemands), .bus = kWorld, .db = -11,
     .place = {.pan = 0.2, .room = 0.4, .distance = 0.25}, .variation = {.pitch = 0.01}, .hush = 0.5,
     .hits = {at(0, kDoubledSyllable), at(0.4, kDoubledSyllable),
              at(0.8, kDoubledSyllable, {.pitch = 0.94, .stretch = 2.2})}},
    {.id = id(CueId::StrangerGasps), .bus = kWorld, .db = -16, .place = kAtSeat, .variation = kSpeech,
     .hits = {at(0, kBreathIn, {.pitch = 1.6, .stretch = 0.3}),
              at(0.5, kWomansSyllable, {.db = -5, .pitch = 1.6}),
              at(0.75, kWomansSyllable, {.db = -8, .pitch = 1.45, .stretch = 1.5})}},
    {.id = id(CueId::StrangerDies), .bus = kWorld, .db = -15, .place = kAtSeat, .hush = 0.7,
     .hits = {at(0, kRattle, {.db = -3}), at(0.5, kBreathOut, {.db = -3, .pitch = 1.3}),
              at(0.7, kRustle, {.db = -4}), at(1.05, kFloorThump, {.pitch = 0.8, .muffle = 0.5})}},
    {.id = id(CueId::BodyStirs), .bus = kWorld, .db = -13, .place = kAtSeat, .variation = kLoose,
     .hits = {at(0, kRustle, {.db = -5, .pitch = 0.7}),
              at(0.15, kSquelch, {.db = -4, .pitch = 0.6, .stretch = 2}),
              at(0.6, kBoneSnap, {.db = -8, .muffle = 0.3})}},
    {.id = id(CueId::Cloth), .bus = kWorld, .db = -18, .place = kAtSeat, .variation = kLoose,
     .hits = {at(0, kRustle), at(0.25, kBreathOut, {.db = -6, .pitch = 1.4, .stretch = 0.7})}},
    {.id = id(CueId::WoodcutterSpeaks), .bus = kWorld, .db = -14, .place = kSpeaking, .variation = kSpeech,
     .hits = {at(0, kGruffSyllable, {.pitch = 1.15}), at(0.19, kGruffSyllable, {.db = -2, .stretch = 1.4}),
              at(0.65, kGruffSyllable, {.db = -2, .pitch = 1.05, .stretch = 0.7}),
              at(0.8, kGruffSyllable, {.pitch = 1.1}),
              at(1, kGruffSyllable, {.db = -2, .pitch = 0.88, .stretch = 1.6})}},
    {.id = id(CueId::TraderSpeaks), .bus = kWorld, .db = -16, .place = kSpeaking, .variation = kSpeech,
     .hits = {at(0, kSilkySyllable), at(0.27, kSilkySyllable, {.pitch = 1.22, .stretch = 1.4}),
              at(0.68, kSilkySyllable, {.db = -3, .pitch = 0.95, .stretch = 0.8}),
              at(0.92, kSilkySyllable, {.db = -2, .pitch = 0.84}),
              at(1.22, kSilkySyllable, {.db = -1, .pitch = 1.12, .stretch = 1.8})}},
};

}  // namespace firelight::sound
// clang-format on
