#include "engine/synth/stock/flesh.hpp"
#include "engine/synth/stock/materials.hpp"
#include "firelight/sound/bank/notation.hpp"

// clang-format off
namespace firelight::sound {
namespace {

constexpr Body kGut{{150, 0.07, 0.3}, {340, 0.08, 0.6}, {470, 0.06, 0.6}, {690, 0.04, 0.35}};
constexpr Sound kStomach{
    {.source = Friction, .envelope = {0.06, 0.8, 0.5}, .hz = {26, 62, 38, 84, 46, 20}, .rough = 0.25,
     .body = &kGut, .drift = {8, 0.3}, .gust = {7, 0.4}},
    {.source = Grains, .db = -2, .at = 0.3, .envelope = {0.2, 0.5, 0.5}, .hz = {25, 60, 20},
     .filter = {Band, {420, 760, 520}, 22}},
    {.source = Sine, .db = -14, .at = 0.75, .envelope = {0.1, 0.2, 0.3}, .hz = {330, 560, 380, 300},
     .drift = {22, 0.12}, .tremolo = {31, 0.8}},
};
constexpr Sound kHeave{
    {.source = Throat, .envelope = {0.03, 0.2, 0.22}, .hz = {85, 150, 125, 62}, .rough = 0.9,
     .vowel = {kOo, kAh, kEh, kOh}, .drive = 3, .gust = {26, 0.4}},
    {.source = Noise, .db = 2, .envelope = {0.06, 0.2, 0.3}, .vowel = {kOh, kAh, kEh}, .gust = {33, 0.6}},
};

}  // namespace

constinit const Cues kBodyCues{
    {.id = id(CueId::Heartbeat), .bus = kWorld, .db = -1, .place = {.muffle = 0.7, .room = 0.12},
     .variation = {.pitch = 0.015}, .hush = 0.3,
     .hits = {at(0, kPulse)}},
    {.id = id(CueId::Growl), .bus = kWorld, .db = -2, .place = kInThroat, .variation = kLoose, .hush = 0.3,
     .hits = {at(0, kStomach)}},
    {.id = id(CueId::Retch), .bus = kWorld, .db = -6, .place = {.room = 0.3}, .variation = kLoose,
     .hush = 0.3,
     .hits = {at(0, kHeave, {.db = -3, .stretch = 0.6}), at(0.45, kHeave, {.stretch = 1.2}),
              at(0.8, kSquelch, {.db = -4}), at(1.2, kBreathIn, {.db = -12, .stretch = 0.5})}},
    {.id = id(CueId::Chew), .bus = kWorld, .db = -7, .place = kInThroat, .variation = kLoose,
     .hits = {at(0, kBite, {.pitch = 1.3}), at(0.3, kBite, {.db = -4}), at(0.32, kSquelch, {.db = -12}),
              at(0.58, kBite, {.db = -7, .pitch = 0.85}), at(0.98, kGulp, {.db = -13})}},
    {.id = id(CueId::ChewRaw), .bus = kWorld, .db = -14, .place = kInThroat, .variation = kLoose,
     .hits = {at(0, kSquelch), at(0.04, kBite, {.db = -6, .pitch = 0.7}),
              at(0.24, kSquelch, {.db = -2, .pitch = 0.8})}},
    {.id = id(CueId::Sigh), .bus = kWorld, .db = -23, .place = kInThroat,
     .hits = {at(0, kBreathIn, {.db = -6, .stretch = 0.7}), at(0.75, kBreathOut)}},
};

}  // namespace firelight::sound
// clang-format on
