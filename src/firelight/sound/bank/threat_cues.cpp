#include "engine/synth/stock/flesh.hpp"
#include "engine/synth/stock/instruments.hpp"
#include "engine/synth/stock/materials.hpp"
#include "firelight/sound/bank/notation.hpp"

// clang-format off
namespace firelight::sound {
namespace {

// A wolf's call over a second throat, too large for a wolf. It breaks upward and stays there.
constexpr Sound kRisingCall{
    {.source = Throat, .db = -3, .envelope = {0.12, 2.3, 0.9}, .hz = {310, 400, 420, 640, 655, 670, 690, 610},
     .rough = 0.03, .vowel = {kOo, kOo, kOh, kAh, kOh, kOh}, .mouth = 1.15, .filter = {Low, {2600}},
     .drive = 0.8, .vibrato = {5.2, 0.009}, .drift = {4, 0.012}, .gust = {5, 0.12}},
    {.source = Throat, .db = -12, .at = 0.25, .envelope = {0.7, 1.3, 0.9},
     .hz = {140, 150, 215, 232, 240, 220}, .rough = 0.4, .vowel = {kOo, kOh, kAh, kOh}, .mouth = 0.8,
     .filter = {Low, {1600}}, .drift = {6, 0.015}, .pan = 0.25},
    {.source = Noise, .db = -12, .envelope = {0.1, 1.8, 1.2}, .vowel = {kAh, kOh, kOo}, .mouth = 1.15},
};
// The same throats, from the top of the call to the bottom, and shorter.
constexpr Sound kFallingCall{
    {.source = Throat, .db = -3, .envelope = {0.07, 1.5, 1.1}, .hz = {760, 720, 570, 460, 385, 330, 290},
     .rough = 0.03, .vowel = {kAh, kAh, kOh, kOo}, .mouth = 1.1, .filter = {Low, {2400, 1000}},
     .vibrato = {4.4, 0.012}, .drift = {4, 0.01}},
    {.source = Throat, .db = -14, .envelope = {0.3, 0.8, 1.4}, .hz = {245, 200, 150, 110}, .rough = 0.35,
     .vowel = {kOh, kOo}, .mouth = 0.8, .filter = {Low, {1300}}, .pan = 0.2},
    {.source = Noise, .db = -11, .envelope = {0.1, 0.7, 1.4}, .vowel = {kAh, kOh, kOo}, .mouth = 1.1},
};

constexpr Body kPane{{1240, 0.07, 0.2}, {1930, 0.09, 0.35}, {2710, 0.1, 0.45}, {3560, 0.08, 0.35},
                     {4880, 0.05, 0.2}};
constexpr Sound kNails{
    {.source = Friction, .db = -7, .envelope = {0.015, 0.6, 0.2}, .hz = {60, 150, 110, 45}, .rough = 0.6,
     .body = &kPane},
    // Two nails squeal, each catching and skipping on its own.
    {.source = Throat, .db = -2, .envelope = {0.04, 0.5, 0.2}, .hz = {1150, 1480, 1400, 1050}, .rough = 0.2,
     .filter = {Band, {2600, 3000, 2200}, 1.5}, .drift = {17, 0.06}, .gust = {29, 0.6}},
    {.source = Throat, .db = -5, .at = 0.1, .envelope = {0.06, 0.42, 0.2}, .hz = {1900, 1830, 1520},
     .rough = 0.25, .filter = {Band, {2800}, 1.2}, .drift = {23, 0.05}, .gust = {37, 0.7}},
    {.source = Noise, .db = -13, .envelope = {0.04, 0.5, 0.25}, .filter = {Band, {1100, 1500, 800}, 2},
     .gust = {43, 0.7}},
};
constexpr Sound kGlassBursts{
    {.source = Noise, .db = -2, .envelope = {0.001, 0.02, 0.35}, .filter = {Band, {3800, 5500}, 0.5}},
    {.source = Strike, .db = 0, .envelope = {0, 0.1, 0.1}, .hz = {7000}, .body = &kPane},
    {.source = Grains, .db = 2, .envelope = {0.002, 0.2, 0.7}, .hz = {900, 260, 60},
     .filter = {Band, {3900}, 160}},
    {.source = Grains, .db = -2, .at = 0.3, .envelope = {0.05, 0.4, 0.9}, .hz = {110, 40, 9},
     .filter = {Band, {5200}, 320}, .pan = 0.3},
};
constexpr Sound kPalmOnBoard{
    {.source = Strike, .envelope = {0, 0.1, 0.12}, .hz = {800}, .body = &kLoosePlank, .drive = 6},
    {.source = Sine, .db = -9, .envelope = {0.003, 0.02, 0.18}, .hz = {120, 70, 56}},
    {.source = Noise, .db = -6, .envelope = {0.002, 0.03, 0.18}, .filter = {Band, {900, 400}, 1.2},
     .drive = 2},
    // A nail gives a little.
    {.source = Friction, .db = -2, .at = 0.06, .envelope = {0.02, 0.12, 0.1}, .hz = {150, 330}, .rough = 0.1,
     .body = &kJoint},
};

constexpr Place kInTheTrees{.pan = -0.55, .muffle = 0.15, .room = 0.1, .distance = 0.6};

}  // namespace

constinit const Cues kThreatCues{
    // The later hit of each call is the valley's echo.
    {.id = id(CueId::Howl), .bus = kWorld, .db = -9, .place = kInTheTrees, .hush = 0.5,
     .hits = {at(0, kRisingCall), at(0.62, kRisingCall, {.db = -17, .pan = 1.1, .muffle = 0.45})}},
    {.id = id(CueId::FallingHowl), .bus = kWorld, .db = -11,
     .place = {.pan = -0.8, .muffle = 0.35, .room = 0.05, .distance = 0.75}, .hush = 0.4,
     .hits = {at(0, kFallingCall), at(0.8, kFallingCall, {.db = -16, .pan = 1.3, .muffle = 0.3})}},
    {.id = id(CueId::SpearThrust), .bus = kWorld, .db = -8, .place = {.pan = -0.2, .distance = 0.5},
     .hush = 0.6,
     .hits = {at(0, kSnarl, {.db = -4, .stretch = 0.4}), at(0.2, kSquelch), at(0.22, kBoneSnap),
              at(0.3, kShriek, {.db = -3, .pitch = 0.62, .pan = -0.4})}},

    {.id = id(CueId::Scrape), .bus = kWorld, .db = -4, .place = kAtWindow, .hush = 0.6,
     .hits = {at(0, kNails), at(1.05, kNails, {.pitch = 0.9, .stretch = 1.3})}},
    {.id = id(CueId::Shatter), .bus = kWorld, .db = -9, .place = kAtWindow, .hush = 0.5,
     .hits = {at(0, kGlassBursts), at(0, kFloorThump, {.db = -6, .pitch = 1.2}),
              at(0.15, kGust, {.db = -11})}},
    {.id = id(CueId::Thud), .bus = kWorld, .db = -6, .place = kAtWindow, .hush = 0.4,
     .hits = {at(0, kPalmOnBoard)}},
    {.id = id(CueId::Splinter), .bus = kWorld, .db = -4, .place = kAtWindow, .variation = kLoose, .hush = 0.5,
     .hits = {at(0, kWoodCrack, {.db = -3, .pitch = 1.15}),
              at(0, kHinge, {.db = -6, .pitch = 1.3, .stretch = 0.4}), at(0.16, kWoodCrack, {.pitch = 0.85}),
              at(0.5, kLogKnock, {.db = -10, .pan = -0.2, .muffle = 0.4})}},
    {.id = id(CueId::Climbing), .bus = kWorld, .db = -10, .place = kAtWindow, .hush = 0.6,
     .hits = {at(0, kWetSlap), at(0.1, kRattle), at(0.55, kWetSlap, {.pitch = 0.85}),
              at(0.8, kCreak, {.db = -3, .pitch = 0.8}), at(1, kSwell, {.db = -10}),
              at(1.5, kBoneSnap, {.db = -7}), at(1.6, kRattle, {.db = 2, .pitch = 1.3, .pan = 0.15})}},
    {.id = id(CueId::LogsDragged), .bus = kWorld, .db = -10, .place = kAtPile, .variation = kLoose,
     .hits = {at(0, kLogKnock), at(0.05, kSlide), at(0.14, kLogKnock, {.pitch = 0.8}),
              at(0.36, kLogKnock, {.db = -3, .pitch = 1.1, .pan = -0.2}),
              at(0.5, kRattle, {.db = -5, .muffle = 0.3}),
              at(0.7, kLogKnock, {.db = -8, .pitch = 0.9, .pan = -0.3, .muffle = 0.4})}},
    {.id = id(CueId::WomanBurns), .bus = kWorld, .db = -13,
     .place = {.pan = -0.6, .room = 0.4, .distance = 0.35}, .hush = 0.6,
     .hits = {at(0, kFlare, {.db = -3}), at(0.02, kHiss, {.db = -5}), at(0.1, kShriek),
              at(0.95, kShriek, {.db = -15, .pitch = 0.85, .pan = -0.3, .muffle = 0.5})}},
    {.id = id(CueId::SaltHiss), .bus = kWorld, .db = -10, .place = {.room = 0.4, .distance = 0.2},
     .hush = 0.5,
     .hits = {at(0, kHiss), at(0.12, kShriek, {.db = -9, .pitch = 0.7, .muffle = 0.3, .stretch = 0.7})}},
};

}  // namespace firelight::sound
// clang-format on
