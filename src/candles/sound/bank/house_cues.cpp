#include "candles/sound/bank/notation.hpp"

// clang-format off
namespace candles::sound {
namespace {

/// A reed in a rubber body: out under the foot, and in again after it.
constexpr Sound kReed{
    {.source = Throat, .envelope = {0.015, 0.1, 0.06}, .hz = {1050, 1650, 1780, 1400}, .rough = 0.1,
     .filter = {Band, {2300}, 1.2}, .drive = 2},
    {.source = Throat, .db = -5, .at = 0.2, .envelope = {0.04, 0.14, 0.12}, .hz = {1500, 1250, 900},
     .rough = 0.2, .filter = {Band, {2000}, 1.2}, .drive = 2},
    {.source = Noise, .db = -16, .envelope = {0.02, 0.3, 0.15}, .filter = {Band, {3400}, 2}},
};
constexpr Sound kSnuff{
    {.source = Noise, .envelope = {0.006, 0.02, 0.14}, .filter = {Low, {1400, 300}, 1.3}},
    {.source = Noise, .db = -15, .at = 0.04, .envelope = {0.03, 0.1, 0.7}, .filter = {Band, {5500, 3800}, 2}},
    // The light going out of the room.
    {.source = Sine, .db = -12, .envelope = {0.02, 0.1, 1.3}, .hz = {880, 830, 620}, .tremolo = {6, 0.4}},
};

constexpr Sound kBounce{
    {.source = Sine, .envelope = {0.002, 0.015, 0.13}, .hz = {520, 330, 300}, .drive = 1},
    {.source = Noise, .db = -8, .envelope = {0.001, 0.003, 0.16}, .filter = {Band, {1150}, 18}},
};
constexpr Body kBeechBlock{{820, 0.07, 0.8}, {1390, 0.06, 1}, {2210, 0.04, 0.6}, {3300, 0.025, 0.4}};
constexpr Sound kClack{
    {.source = Strike, .envelope = {0, 0.05, 0.05}, .hz = {4500}, .body = &kBeechBlock, .drive = 3},
    {.source = Noise, .db = -9, .envelope = {0.001, 0.005, 0.08}, .filter = {Band, {450}, 2}},
};
/// The box in a bear's belly, tipped over.
constexpr Sound kGrowler{
    {.source = Noise, .envelope = {0.006, 0.02, 0.12}, .filter = {Low, {600, 250}}},
    {.source = Throat, .db = -1, .at = 0.06, .envelope = {0.06, 0.35, 0.3}, .hz = {260, 300, 240, 170},
     .rough = 0.12, .vowel = {kMm, kAh, kAh, kOo}, .mouth = 1.3, .drive = 2},
};
constexpr Sound kSpin{
    {.source = Saw, .envelope = {0.03, 0.4, 0.7}, .hz = {660, 620, 520, 380}, .filter = {Band, {1300}, 2},
     .tremolo = {17, 0.6}},
    {.source = Grains, .envelope = {0.3, 0.6, 0.3}, .hz = {200, 60, 25}, .filter = {Band, {2200}, 12}},
};
constexpr Body kToySkin{{305, 0.22, 0.9}, {486, 0.16, 0.7}, {652, 0.12, 0.5}, {810, 0.1, 0.4}};
constexpr Sound kToyDrum{
    {.source = Strike, .envelope = {0, 0.12, 0.12}, .hz = {2200}, .body = &kToySkin, .drive = 1},
    {.source = Noise, .db = -9, .envelope = {0.002, 0.02, 0.18}, .filter = {Band, {3000}}},
};
/// A bellows and a reed that say "ma".
constexpr Sound kMa{
    {.source = Throat, .envelope = {0.04, 0.17, 0.16}, .hz = {520, 600, 560, 470}, .rough = 0.04,
     .vowel = {kMm, kAh, kEh, kAh}, .mouth = 1.6, .drive = 3, .vibrato = {13, 0.012}},
    {.source = Noise, .db = -22, .envelope = {0.04, 0.17, 0.16}, .filter = {Band, {2800}}},
};

constexpr Sound kPanelShuts{
    {.source = Strike, .envelope = {0, 0.16, 0.12}, .hz = {1000}, .body = &kDoorPlanks, .drive = 2},
    {.source = Noise, .db = -10, .envelope = {0.002, 0.01, 0.12}, .filter = {Band, {700, 380}}},
};

}  // namespace

constinit const Cues kHouseCues{
    {.id = id(CueId::Creak), .bus = kWorld, .db = -1, .place = kInHouse, .variation = kLoose, .hush = 0.3,
     .hits = {at(0, kCreak, {.stretch = 0.75}), at(0, kCreak, {.db = -4, .pitch = 1.4, .stretch = 0.7}),
              at(0.01, kLogKnock, {.db = -14, .pitch = 1.2})}},
    {.id = id(CueId::Squeak), .bus = kWorld, .db = -6, .place = kInHouse, .variation = kLoose, .hush = 0.3,
     .hits = {at(0, kReed)}},
    {.id = id(CueId::CandleDies), .bus = kWorld, .db = -8, .place = kThroughHouse, .hush = 0.6,
     .hits = {at(0, kSnuff)}},
    {.id = id(CueId::DoorOpens), .bus = kWorld, .db = -9, .place = kInHouse, .variation = kLoose,
     .hits = {at(0, kLatch, {.db = -7}), at(0.03, kHinge, {.pitch = 0.9, .stretch = 1.1})}},
    {.id = id(CueId::DoorShuts), .bus = kWorld, .db = -7, .place = kThroughHouse, .variation = kLoose,
     .hits = {at(0, kRustle, {.db = -12, .stretch = 0.2}), at(0.06, kPanelShuts), at(0.09, kLatch, {.db = -4})}},
    {.id = id(CueId::DoorBlocked), .bus = kWorld, .db = -15, .place = kClose, .variation = kLoose,
     .hits = {at(0, kPanelShuts, {.muffle = 0.5}), at(0.11, kPanelShuts, {.db = -7, .muffle = 0.5}),
              at(0.12, kCreak, {.db = -6, .stretch = 0.25})}},
    {.id = id(CueId::Hide), .bus = kWorld, .db = -14, .place = kClose, .variation = kLoose,
     .hits = {at(0, kRustle, {.stretch = 0.6}), at(0, kHinge, {.db = -5, .pitch = 1.3, .stretch = 0.35}),
              at(0.1, kChain, {.db = -8, .stretch = 0.7}), at(0.2, kPanelShuts, {.db = -2, .pitch = 1.25})}},
    {.id = id(CueId::Unhide), .bus = kWorld, .db = -15, .place = kInHouse, .variation = kLoose,
     .hits = {at(0, kLatch, {.db = -8, .pitch = 1.3}), at(0.03, kHinge, {.pitch = 1.25, .stretch = 0.6}),
              at(0.1, kRustle, {.db = -3}), at(0.12, kChain, {.db = -10, .stretch = 0.6})}},
    {.id = id(CueId::ToyTaken), .bus = kWorld, .db = -13, .place = kClose, .variation = kLoose,
     .hits = {at(0, kRustle, {.stretch = 0.35}), at(0.04, kClack, {.db = -8}),
              at(0.08, kClink, {.db = -8, .pitch = 0.84})}},
    {.id = id(CueId::Throw), .bus = kWorld, .db = -15, .place = kClose, .variation = kLoose,
     .hits = {at(0, kGust, {.pitch = 2, .stretch = 0.25}), at(0, kRustle, {.db = -4, .stretch = 0.3})}},

    {.id = id(CueId::BallLands), .bus = kWorld, .db = -9, .place = kInHouse, .variation = kLoose,
     .hits = {at(0, kBounce), at(0.3, kBounce, {.db = -3}), at(0.53, kBounce, {.db = -7}),
              at(0.7, kBounce, {.db = -11}), at(0.82, kBounce, {.db = -16})}},
    {.id = id(CueId::BlockLands), .bus = kWorld, .db = -7, .place = kInHouse, .variation = kLoose,
     .hits = {at(0, kClack), at(0.13, kClack, {.db = -2, .pitch = 1.12}), at(0.22, kClack, {.db = -4, .pitch = 0.93}),
              at(0.34, kClack, {.db = -8}), at(0.39, kClack, {.db = -12, .pitch = 1.1})}},
    {.id = id(CueId::BearLands), .bus = kWorld, .db = -12, .place = kInHouse, .variation = kLoose,
     .hits = {at(0, kGrowler)}},
    {.id = id(CueId::TopLands), .bus = kWorld, .db = -8, .place = kInHouse, .variation = kLoose,
     .hits = {at(0, kClack, {.pitch = 1.4}), at(0.02, kSpin), at(1.15, kClack, {.db = -10, .pitch = 1.3})}},
    {.id = id(CueId::DrumLands), .bus = kWorld, .db = -8, .place = kInHouse, .variation = kLoose,
     .hits = {at(0, kToyDrum), at(0.2, kToyDrum, {.db = -4}), at(0.33, kClack, {.db = -9}),
              at(0.42, kToyDrum, {.db = -9})}},
    {.id = id(CueId::EngineLands), .bus = kWorld, .db = -11, .place = kInHouse, .variation = kLoose,
     .hits = {at(0, kLogKnock, {.db = 3, .pitch = 1.3}), at(0.02, kClink, {.db = -3}),
              at(0.14, kClack, {.pitch = 0.7}), at(0.2, kCreak, {.db = -2, .pitch = 1.5, .stretch = 0.8}),
              at(0.3, kClink, {.db = -9})}},
    {.id = id(CueId::DollLands), .bus = kWorld, .db = -14, .place = kInHouse, .variation = kLoose,
     .hits = {at(0, kClack, {.db = 4, .pitch = 2.2}), at(0.1, kClack, {.pitch = 2.5}), at(0.2, kMa),
              at(0.55, kMa, {.pitch = 0.84, .stretch = 1.6})}},

    {.id = id(CueId::Press), .bus = kInterface, .db = -15,
     .hits = {at(0, kClack, {.pitch = 0.8}), at(0.01, kMusicBoxNote, {.db = -9, .stretch = 0.15})}},
    {.id = id(CueId::Refusal), .bus = kInterface, .db = -16,
     .hits = {at(0, kPanelShuts, {.pitch = 1.3, .muffle = 0.4}),
              at(0.1, kPanelShuts, {.db = -3, .pitch = 1.1, .muffle = 0.4})}},
};

}  // namespace candles::sound
// clang-format on
