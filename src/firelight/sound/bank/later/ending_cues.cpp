#include "engine/synth/stock/flesh.hpp"
#include "engine/synth/stock/materials.hpp"
#include "firelight/rules/ending_beats.hpp"
#include "firelight/sound/bank/later/ending_notation.hpp"
#include "firelight/sound/bank/later/later.hpp"
#include "firelight/sound/bank/notation.hpp"

// What happens in each ending's film. Its steady wind and fire are ambience: see ending_score.cpp.
// clang-format off
namespace firelight::sound {
namespace {

using endings::hits_of;
using endings::Score;

constexpr Sound kSparks{
    {.source = Grains, .envelope = {0.3, 0.8, 1.4}, .hz = {90, 60, 12}, .filter = {Band, {3000, 4500, 6000},
     60}},
};
constexpr Sound kFireWall{
    {.source = Noise, .envelope = {0.35, 0.7, 1.6}, .filter = {Low, {200, 1300, 800, 300}, 1.1},
     .gust = {13, 0.35}},
    {.source = Grains, .db = 8, .envelope = {0.3, 1, 1.4}, .hz = {260, 140, 30}, .filter = {Band, {2200}, 4}},
};
constexpr Sound kFireSinks{
    {.source = Noise, .envelope = {0.15, 0.2, 1.5}, .filter = {Low, {1100, 450, 200, 120}},
     .gust = {15, 0.5}},
    {.source = Grains, .db = 5, .envelope = {0.1, 0.4, 1.4}, .hz = {70, 25, 6}, .filter = {Band, {2400}, 5}},
};
constexpr Sound kCloakDrops{
    {.source = Noise, .db = -3, .envelope = {0.2, 0.15, 0.3}, .filter = {Band, {1900, 1100, 600}},
     .tremolo = {14, 0.7}},
    {.source = Noise, .at = 0.5, .envelope = {0.015, 0.02, 0.3}, .filter = {Low, {620, 200}}},
};
constexpr Sound kCloakFlaps{
    {.source = Noise, .envelope = {0.3, 0.5, 0.6}, .filter = {Band, {600, 950, 550}, 0.9},
     .tremolo = {6.5, 1},
     .gust = {11, 0.5}},
};
constexpr Sound kAshSifts{
    {.source = Grains, .envelope = {0.5, 1.2, 2}, .hz = {300, 1500, 700, 90},
     .filter = {Band, {2400, 3600, 5000}, 2}},
    {.source = Noise, .db = -17, .envelope = {0.7, 0.8, 2}, .filter = {Band, {3200, 5200}}, .gust = {6, 0.5}},
};
constexpr Sound kSnowfall{
    {.source = Grains, .envelope = {1.8, 1.6, 2}, .hz = {200, 700, 400}, .filter = {Band, {5200}, 3}},
};
constexpr Sound kSqueals{
    {.source = Throat, .envelope = {0.03, 0.25, 0.3}, .hz = {1300, 1900, 1700, 1000}, .rough = 0.3,
     .filter = {Band, {2400}}, .drift = {23, 0.12}, .gust = {31, 0.7}},
};
constexpr Sound kBirdWhistles{
    {.source = Sine, .envelope = {0.02, 0.08, 0.08}, .hz = {2700, 3700, 3500}},
    {.source = Sine, .db = -2, .at = 0.22, .envelope = {0.02, 0.12, 0.12}, .hz = {4100, 3300, 2900}},
};
constexpr Sound kBirdTrills{
    {.source = Sine, .envelope = {0.08, 0.35, 0.2}, .hz = {4700, 4400, 3800}, .vibrato = {17, 0.09},
     .tremolo = {17, 1}},
};
constexpr Sound kStream{
    {.source = Grains, .envelope = {1.5, 2, 4}, .hz = {70}, .filter = {Band, {1100}, 28}, .gust = {4, 0.4}},
    {.source = Noise, .db = -25, .envelope = {1.5, 2, 4}, .filter = {Band, {2200}}, .gust = {9, 0.4}},
};
constexpr Sound kScratch{
    {.source = Friction, .envelope = {0.04, 0.2, 0.15}, .hz = {130, 90, 40}, .rough = 0.8, .body = &kJoint},
    {.source = Noise, .db = -14, .envelope = {0.05, 0.15, 0.2}, .filter = {Band, {2600, 1500}, 2},
     .gust = {40, 0.7}},
};
constexpr Sound kCrow{
    {.source = Throat, .envelope = {0.03, 0.18, 0.15}, .hz = {430, 480, 380}, .rough = 0.7,
     .vowel = {kAh, kEh, kAh},
     .mouth = 1.4, .drive = 2, .tremolo = {70, 0.6}},
};

/// Each step is `fades` dB softer than the last.
constexpr void walk(Score& s, std::initializer_list<double> times, float db, float fades) {
    for (const double time : times) {
        s.add(time, kSnowStep, {.db = db, .pan = 0.15, .muffle = 0.15});
        db -= fades;
    }
}

constexpr Score kKeeper = [] {
    using B = beats::Keeper;
    Score s;
    s.add(B::kLiftsFire - 0.3, kRustle, {.db = -12, .pan = 0.2});
    s.add(B::kLiftsFire, kFlare, {.db = -7, .stretch = 2});
    s.add(B::kSmiles - 0.9, kBreathIn, {.db = -16, .pitch = 1.2});
    s.add(B::kShotHands + 0.1, kRustle, {.db = -13, .pan = 0.3, .stretch = 1.5});
    s.add(B::kPasses, kFlare, {.db = -4, .pitch = 1.3, .stretch = 1.3});
    s.add(B::kUnravels, kSparks, {.db = -2, .pan = 0.3});
    walk(s, {B::kShotTrees + 0.1, B::kShotTrees + 0.7}, -5, 0);
    s.add(B::kShotTrees + 0.3, kSnarl, {.db = -13, .pan = -0.4, .muffle = 0.3});
    s.add(B::kRaises, kFlare, {.db = -2, .stretch = 1.4});
    s.add(B::kDrawBack, kBreathOut, {.db = -7, .pitch = 0.4, .pan = -0.3});
    for (int step = 0; step < 4; ++step) {
        const auto far = static_cast<float>(step);
        s.add(B::kDrawBack + 0.2 + (0.6 * step), kSnowStep,
              {.db = -3 - (3 * far), .pitch = 0.65, .pan = -0.3, .muffle = 0.15F * far});
    }
    s.add(21.6, kBirdWhistles, {.db = -20, .pan = -0.7});
    s.add(23.6, kBirdWhistles, {.db = -18, .pitch = 1.07, .pan = 0.6});
    s.add(24.4, kBirdTrills, {.db = -21, .pan = -0.6});
    return s;
}();

constexpr Score kBurning = [] {
    using B = beats::Burning;
    Score s;
    walk(s, {0.3, 1.1, 1.9, 2.7}, -5, 1.5);
    s.add(1.5, kSnarl, {.db = -14, .pan = -0.6, .muffle = 0.4});
    s.add(B::kShotFace + 0.3, kSparks, {.db = -1, .pitch = 0.5});
    s.add(B::kEyesOpen, kFlare, {.db = 0, .pitch = 1.3});
    s.add(B::kCloakFalls, kCloakDrops, {.db = -3});
    s.add(B::kCloakFalls, kFlare, {.db = 2, .stretch = 1.6});
    s.add(B::kSpreadsArms - 0.2, kFireWall, {.db = -4, .pan = -0.7, .stretch = 0.6});
    s.add(B::kSpreadsArms - 0.15, kFireWall, {.db = -4, .pitch = 1.2, .pan = 0.7, .stretch = 0.6});
    s.add(B::kShotTrees - 0.1, kFireWall, {.db = -2, .pan = -0.6});
    s.add(B::kSwarmBurns, kSqueals, {.db = -2, .pan = -0.7});
    s.add(B::kSwarmBurns + 0.17, kSqueals, {.db = -3, .pitch = 1.25, .pan = -0.4});
    s.add(B::kSwarmBurns + 0.4, kSqueals, {.db = -4, .pitch = 0.85, .pan = -0.6});
    s.add(13.1, kWoodCrack, {.db = 0, .pitch = 0.7, .pan = -0.3});
    s.add(B::kWomanBurns, kShriek, {.db = -3});
    s.add(B::kHunterBurns, kScream, {.db = 0, .pitch = 0.55, .pan = 0.5, .stretch = 1.6});
    s.add(B::kHunterBurns, kSnarl, {.db = -4, .pan = 0.4, .stretch = 1.2});
    s.add(16.5, kWoodCrack, {.db = 0, .pitch = 0.55, .pan = 0.6, .stretch = 1.5});
    s.add(B::kShotBlaze - 0.1, kFireWall, {.db = -3, .pitch = 0.7, .muffle = 0.3});
    s.add(B::kClears, kFireSinks, {.db = -4});
    s.add(B::kGreens + 0.8, kStream, {.db = -3, .pan = 0.3});
    s.add(B::kGreens + 0.9, kBirdWhistles, {.db = -15, .pan = -0.7});
    s.add(22, kBirdTrills, {.db = -15, .pan = 0.6});
    s.add(22.9, kBirdWhistles, {.db = -16, .pitch = 1.15, .pan = 0.3});
    s.add(23.9, kBirdTrills, {.db = -15, .pitch = 0.85, .pan = -0.5});
    s.add(24.6, kBirdWhistles, {.db = -15, .pitch = 0.93, .pan = 0.7});
    s.add(B::kEnd + 1.6, kBirdTrills, {.db = -18, .pan = 0.5});
    s.add(B::kEnd + 3.4, kBirdWhistles, {.db = -20, .pitch = 1.08, .pan = -0.6});
    return s;
}();

constexpr Score kLastEmber = [] {
    using B = beats::LastEmber;
    Score s;
    walk(s, {0.4, 1.6, 2.8}, -7, 1);
    for (const double drags : {0.85, 2.05}) s.add(drags, kSlide, {.db = -13, .pan = 0.15});
    s.add(2.3, kSnarl, {.db = -18, .pan = -0.7, .muffle = 0.4});
    s.add(B::kShutsEyes - 0.9, kBreathIn, {.db = -14, .pitch = 1.2});
    s.add(B::kShutsEyes, kSparks, {.db = -7, .pitch = 0.7});
    s.add(B::kRingSpreads, kFireWall, {.db = -8, .stretch = 1.2});
    s.add(B::kRingSpreads + 0.5, kHiss, {.db = -17, .pan = 0.5, .stretch = 1.5});
    s.add(9.2, kSqueals, {.db = -14, .pitch = 0.7, .pan = -0.7, .muffle = 0.3});
    s.add(B::kRingStalls, kFireSinks, {.db = -7});
    s.add(B::kShotFigure + 0.3, kSparks, {.db = -5});
    s.add(B::kCloakFalls, kCloakDrops, {.db = -6});
    s.add(B::kBreath - 1.2, kBreathIn, {.db = -16});
    s.add(B::kBreath - 0.2, kBreathOut, {.db = -9, .stretch = 1.2});
    s.add(B::kBreath + 1, kFlare, {.db = -15, .pitch = 1.6});
    return s;
}();

constexpr Score kAsh = [] {
    using B = beats::AshEnding;
    Score s;
    s.add(0.1, kScratch, {.db = -8, .pan = 0.45, .muffle = 0.2});
    s.add(0.9, kScratch, {.db = -12, .pitch = 0.85, .pan = 0.45, .muffle = 0.25, .stretch = 1.5});
    s.add(B::kDoorOpens - 0.1, kLatch, {.db = -6, .pan = 0.45});
    s.add(B::kDoorOpens, kHinge, {.db = -8, .pitch = 0.8, .pan = 0.45, .stretch = 2.4});
    s.add(B::kDoorOpens + 0.6, kGust, {.db = -12, .pan = 0.4, .stretch = 1.5});
    s.add(6, kAshSifts, {.db = -13});
    s.add(B::kSparkDies, kHiss, {.db = -19, .stretch = 0.3});
    s.add(B::kCrumbles - 0.3, kGust, {.db = -8, .pan = -0.4, .stretch = 2});
    s.add(B::kCrumbles, kAshSifts, {.db = -1});
    s.add(B::kCrumbles + 0.3, kBreathOut, {.db = -13, .pitch = 1.3, .stretch = 1.6});
    s.add(13, kGust, {.db = -10, .pitch = 1.2, .pan = 0.5, .stretch = 1.8});
    s.add(B::kShotClearing + 0.6, kCloakFlaps, {.db = -10, .pan = 0.4});
    s.add(17.3, kCrow, {.db = -22, .pan = -0.7, .muffle = 0.35});
    s.add(19.2, kCloakFlaps, {.db = -11, .pitch = 0.9, .pan = 0.4, .stretch = 1.2});
    return s;
}();

constexpr Score kColdHearth = [] {
    using B = beats::ColdHearth;
    Score s;
    s.add(B::kFireDies - 0.9, kFireSinks, {.db = -9});
    s.add(B::kFireDies, kHiss, {.db = -17, .pitch = 0.8});
    s.add(4.3, kCreak, {.db = -11, .pitch = 0.8, .pan = 0.3});
    s.add(B::kSnowReturns, kGust, {.db = -12, .pan = -0.5, .stretch = 2});
    s.add(B::kSnowReturns, kSnowfall, {.db = -7});
    s.add(B::kBuried - 1.1, kGust, {.db = -10, .pitch = 0.85, .pan = 0.4, .stretch = 1.8});
    s.add(B::kShotTrees + 0.5, kCreak, {.db = -9, .pitch = 0.55, .pan = -0.6, .stretch = 1.4});
    s.add(B::kEyesOpen + 0.8, kRattle, {.db = -15, .pan = 0.1, .muffle = 0.25});
    s.add(B::kShotClearing + 0.6, kCreak, {.db = -7, .pitch = 0.45, .stretch = 1.8});
    s.add(B::kHunterWakes, kWoodCrack, {.db = -3, .pitch = 0.6});
    s.add(B::kHunterWakes + 0.6, kSnarl, {.db = -5, .pitch = 0.75, .stretch = 2});
    for (int finger = 0; finger < 4; ++finger) {
        const auto along = static_cast<float>(finger);
        s.add(B::kHunterWakes + 1.2 + (0.4 * finger), kSnowStep,
              {.db = -6, .pitch = 0.6F + (0.05F * along), .pan = -0.4F + (0.25F * along)});
    }
    return s;
}();

constexpr Cue film(CueId cue, float db, std::initializer_list<Hit> hits) {
    return {.id = id(cue), .bus = kScene, .db = db, .place = {.room = 0.15, .distance = 0.25},
            .variation = {.pitch = 0.02, .timing = 0.004}, .hits = hits};
}

}  // namespace

constinit const Cues kEndingCues{
    film(CueId::KeeperFilm, -13, hits_of<kKeeper>()),
    film(CueId::BurningFilm, -16, hits_of<kBurning>()),
    film(CueId::LastEmberFilm, -13, hits_of<kLastEmber>()),
    film(CueId::AshEndingFilm, -13, hits_of<kAsh>()),
    film(CueId::ColdHearthFilm, -13, hits_of<kColdHearth>()),
};

}  // namespace firelight::sound
// clang-format on
