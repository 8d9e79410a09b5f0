#include "candles/sound/bank/notation.hpp"

// clang-format off
namespace candles::sound {
namespace {

constexpr Sound kSmallInhale{
    {.source = Noise, .db = 8, .envelope = {0.16, 0.04, 0.1}, .vowel = {kAh, kEh}, .mouth = 1.5,
     .filter = {High, {800}}},
};
constexpr Sound kSmallExhale{
    {.source = Noise, .db = 8, .envelope = {0.04, 0.07, 0.3}, .vowel = {kAh, kOh}, .mouth = 1.4,
     .gust = {15, 0.2}},
    {.source = Throat, .db = -20, .envelope = {0.03, 0.03, 0.14}, .hz = {350, 290}, .rough = 0.15,
     .vowel = {kAh}, .mouth = 1.4},
};
/// Through the fingers, shaking.
constexpr Sound kShudder{
    {.source = Noise, .db = 8, .envelope = {0.3, 0.2, 0.15}, .vowel = {kOo, kEh}, .mouth = 1.5,
     .filter = {High, {900}}, .tremolo = {8.5, 0.8}},
    {.source = Noise, .db = 7, .at = 0.8, .envelope = {0.1, 0.2, 0.55}, .vowel = {kAh, kOo}, .mouth = 1.35,
     .tremolo = {7, 0.6}},
};
/// It lasts as long as a candle takes, and the flame tears more as it goes.
constexpr Sound kBlowing{
    {.source = Noise, .envelope = {0.12, 1.35, 0.3}, .filter = {Band, {950, 1250, 1700}, 1.3}, .gust = {9, 0.2}},
    {.source = Noise, .db = -13, .envelope = {0.3, 1.2, 0.25}, .filter = {Band, {1750, 2050}, 14}},
    {.source = Noise, .db = -1, .envelope = {1.2, 0.3, 0.2}, .filter = {Low, {260, 620}, 1.4},
     .tremolo = {21, 0.8}, .gust = {30, 0.4}},
};

// A bare heel, and then the toes.
constexpr Body kFloorboard{{190, 0.08, 0.5}, {365, 0.07, 0.9}, {590, 0.06, 0.7}, {910, 0.04, 0.5},
                           {1480, 0.025, 0.3}};
constexpr Sound kHeelOnWood{
    {.source = Strike, .envelope = {0, 0.05, 0.06}, .hz = {1100}, .body = &kFloorboard},
    {.source = Noise, .db = -17, .at = 0.03, .envelope = {0.004, 0.005, 0.05}, .filter = {Band, {1900}}},
};
constexpr Sound kHeelOnCloth{
    {.source = Noise, .envelope = {0.008, 0.01, 0.09}, .filter = {Low, {520, 240}}},
    {.source = Noise, .db = -14, .at = 0.015, .envelope = {0.025, 0.01, 0.09}, .filter = {Band, {1500, 2400}}},
};
constexpr Sound kHeelOnTile{
    {.source = Noise, .envelope = {0.001, 0.003, 0.04}, .filter = {Band, {2300, 1400}, 1.6}},
    {.source = Sine, .db = -7, .envelope = {0.002, 0.003, 0.05}, .hz = {330, 170}},
    {.source = Noise, .db = -9, .at = 0.045, .envelope = {0.001, 0.002, 0.03}, .filter = {Band, {3100}, 2}},
};
constexpr Sound kHeelOnStone{
    {.source = Noise, .envelope = {0.002, 0.004, 0.055}, .filter = {Band, {1100, 600}, 1.2}},
    {.source = Grains, .db = -3, .at = 0.02, .envelope = {0.01, 0.02, 0.07}, .hz = {900, 300},
     .filter = {Band, {3600}, 3}},
};
constexpr Body kThinTin{{283, 0.25, 0.6}, {521, 0.22, 0.7}, {806, 0.2, 0.6}, {1330, 0.14, 0.4}, {2140, 0.1, 0.3}};
constexpr Sound kKneeOnTin{
    {.source = Strike, .envelope = {0, 0.12, 0.15}, .hz = {900}, .body = &kThinTin},
    {.source = Noise, .db = -18, .envelope = {0.05, 0.05, 0.15}, .filter = {Band, {2400}, 3}},
};

constexpr Place kUnderfoot{.room = 0.45};
constexpr Place kOnHardFloor{.room = 0.8};

}  // namespace

constinit const Cues kKidCues{
    {.id = id(CueId::Heartbeat), .bus = kBody, .db = -3, .place = {.muffle = 0.7}, .variation = {.pitch = 0.015},
     .hits = {at(0, kPulse, {.stretch = 0.8})}},
    {.id = id(CueId::Pant), .bus = kBody, .db = -20, .variation = kLoose,
     .hits = {at(0, kSmallInhale, {.db = -3}), at(0.32, kSmallExhale)}},
    {.id = id(CueId::StifledBreath), .bus = kBody, .db = -17, .variation = kLoose, .hits = {at(0, kShudder)}},
    {.id = id(CueId::Gasp), .bus = kBody, .db = -12, .variation = kLoose,
     .hits = {at(0, kSmallInhale, {.pitch = 1.5, .stretch = 0.7}),
              at(0.09, kSmallExhale, {.db = -5, .pitch = 1.6, .stretch = 0.4})}},
    {.id = id(CueId::Blow), .bus = kWorld, .db = -19, .place = kClose, .hits = {at(0, kBlowing)}},
    {.id = id(CueId::Puff), .bus = kWorld, .db = -26, .place = kClose, .variation = kLoose,
     .hits = {at(0, kBlowing, {.stretch = 0.15})}},
    {.id = id(CueId::StepOnWood), .bus = kWorld, .db = -12, .place = kUnderfoot, .variation = kLoose,
     .hits = {at(0, kHeelOnWood)}},
    {.id = id(CueId::StepOnCloth), .bus = kWorld, .db = -18, .place = kClose, .variation = kLoose,
     .hits = {at(0, kHeelOnCloth)}},
    {.id = id(CueId::StepOnTile), .bus = kWorld, .db = -15, .place = kOnHardFloor, .variation = kLoose,
     .hits = {at(0, kHeelOnTile)}},
    {.id = id(CueId::StepOnStone), .bus = kWorld, .db = -16, .place = kOnHardFloor, .variation = kLoose,
     .hits = {at(0, kHeelOnStone)}},
    {.id = id(CueId::Crawl), .bus = kWorld, .db = -20, .place = kClose, .variation = kLoose,
     .hits = {at(0, kHeelOnCloth, {.pitch = 0.8}), at(0.02, kRustle, {.stretch = 0.5})}},
    {.id = id(CueId::CrawlInVent), .bus = kWorld, .db = -20, .place = kOnHardFloor, .variation = kLoose,
     .hits = {at(0, kKneeOnTin)}},
    {.id = id(CueId::Squeeze), .bus = kWorld, .db = -17, .place = kClose, .variation = kLoose,
     .hits = {at(0, kRustle, {.stretch = 0.7}), at(0.03, kSlide, {.db = -3, .pitch = 1.3, .stretch = 0.6})}},
    {.id = id(CueId::Fumble), .bus = kWorld, .db = -16, .place = kClose, .variation = kLoose,
     .hits = {at(0, kRustle, {.stretch = 0.3}), at(0.08, kHeelOnCloth, {.db = -6, .pitch = 1.6})}},
};

}  // namespace candles::sound
// clang-format on
