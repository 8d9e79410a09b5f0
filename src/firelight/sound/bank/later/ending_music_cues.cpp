#include "firelight/rules/ending_beats.hpp"
#include "firelight/sound/bank/later/ending_instruments.hpp"
#include "firelight/sound/bank/later/later.hpp"

// Five pieces on one lullaby in three time.
// clang-format off
namespace firelight::sound {
namespace {

using namespace endings;

// The theme, on the notes that the night's music box wanders among. Home, after the close, is A.
constexpr std::string_view kCall = "A4:2 C5 B4:2 E4";
constexpr std::string_view kClimb = "A4 C5 F5";  // It lands on E.
constexpr std::string_view kAnswer = "D5:2 F5 E5:2 A4";
constexpr std::string_view kClose = "C5 B4 G#4";

// The sour box begins it. As her eyes open it turns major and true, and it comes home with the sun.
constexpr Score kKeeper = [] {
    using B = beats::Keeper;
    constexpr double kStart = 0.5, kCloses = 12.5, kLastClose = 17.3, kAmen = 21, kRest = 22.6;
    Score s;
    s.play(kSourBox, {kStart, B::kShotFace}, {.db = -5, .octaves = 1, .flat = 0.014}, kCall);
    s.play(kSourBox, {B::kShotFace, B::kSmiles}, {.db = -4, .octaves = 1, .flat = 0.014, .sag = -0.02},
           kClimb);
    s.play(kHarp, {B::kLiftsFire, 3.2}, {.db = -15, .swell = 4, .pan = -0.4}, "E3 B3 E4 G4 B4 E5");
    s.play(kMutedStrings, {2.5, B::kSmiles}, {.db = -19, .swell = 8}, "E3+G3+E4 F3+C4+A4");

    s.play(kTrueBox, {B::kSmiles, B::kShotHands}, {.db = -3}, "E6");
    s.play(kHarp, {B::kSmiles, B::kShotHands}, {.db = -10, .major = true, .pan = -0.4}, "A3 E4 A4 C5 E5 A5");
    s.play(kStrings, {B::kSmiles, B::kShotHands}, {.db = -14, .major = true}, "E4+C5+E5");
    s.play(kViol, {B::kShotHands, kCloses}, {.db = -4, .major = true}, kAnswer);
    s.play(kViol, {kCloses, B::kShotTrees}, {.db = -4, .major = true}, kClose);
    s.play(kTrueBox, {B::kShotHands, kCloses}, {.db = -9, .major = true, .octaves = 1, .pan = 0.3}, kAnswer);
    s.play(kHarp, {B::kShotHands, kCloses}, {.db = -12, .major = true, .pan = -0.4},
           "D3 A3 D4 F4 A4 D5 C3 A3 E4 A4 C5 E5");
    s.play(kStrings, {B::kShotHands, B::kShotTrees}, {.db = -15, .major = true}, "A3+F4:4 A3+E4:4 D4+E4:3");
    s.play(kBasses, {B::kSmiles, B::kShotTrees}, {.db = -14, .major = true}, "A2:4 D3:4 C3:4 E3:3");
    s.play(kBell, {B::kPasses, B::kUnravels}, {.db = -8}, "A4");
    s.play(kChoir, {B::kPasses, kCloses}, {.db = -14, .major = true}, "A4+C5");
    s.play(kTrueBox, {B::kUnravels, kCloses}, {.db = -15, .swell = -6, .major = true, .pan = 0.5},
           "A5 C6 E6 A6 C7 E7");

    // The close is cheated onto F sharp minor, for the trees are still there.
    s.play(kHorns, {B::kShotTrees, B::kRaises}, {.db = -4, .swell = 1, .major = true}, "A4:2 C5");
    s.play(kHorns, {B::kRaises, B::kDrawBack}, {.db = -4, .major = true}, "F5");
    s.play(kHorns, {B::kDrawBack, kLastClose}, {.db = -4}, "E5");
    s.play(kStrings, {B::kShotTrees, B::kRaises}, {.db = -14, .major = true}, "C4+F4");
    s.play(kStrings, {B::kRaises, B::kDrawBack}, {.db = -7, .major = true}, "F5");
    s.play(kStrings, {B::kDrawBack, kLastClose}, {.db = -6, .swell = 3}, "E5:2 A5");
    s.play(kStrings, {kLastClose, B::kShotSunrise}, {.db = -3, .major = true, .octaves = 1}, kClose);
    s.play(kChoir, {B::kRaises, B::kDrawBack}, {.db = -11, .major = true}, "D4+A4+D5");
    s.play(kChoir, {B::kDrawBack, B::kShotSunrise}, {.db = -11, .swell = 3, .major = true},
           "E4+A4+C5:3 E4+B4+D5:2");
    s.play(kBasses, {B::kShotTrees, B::kRaises}, {.db = -10, .major = true}, "F2");
    s.play(kBasses, {B::kRaises, B::kShotSunrise}, {.db = -9}, "D3:0.9 E3:1.7 E2:1.1");
    s.play(kBell, {B::kRaises, B::kDrawBack}, {.db = -8}, "D5");
    s.play(kDrum, {B::kRaises, B::kDrawBack}, {.db = -10}, "D3");
    s.play(kDrum, {18.2, B::kShotSunrise}, {.db = -22, .swell = 12}, "E2 E2 E2 E2 E2 E2");
    s.add(B::kShotSunrise - 1, kCymbal, {.db = -12});

    s.play(kDrum, {B::kShotSunrise, kAmen}, {.db = -6}, "A2");
    s.play(kStrings, {B::kShotSunrise, kAmen}, {.db = -3}, "A5");
    s.play(kChoir, {B::kShotSunrise, kAmen}, {.db = -7, .major = true}, "E4+A4+C5");
    s.play(kBell, {B::kShotSunrise, kAmen}, {.db = -5, .swell = -6, .major = true, .pan = 0.3},
           "A5 E5 C5 A4");
    s.play(kBasses, {B::kShotSunrise, B::kEnd}, {.db = -8, .swell = -12}, "A2:2 A2:1.6 A2:2.4");
    s.play(kStrings, {kAmen, B::kEnd}, {.db = -13, .swell = -5, .major = true}, "D4+F4+A4:1.6 C4+E4+A4:2.4");
    s.play(kTrueBox, {kAmen, kRest}, {.db = -4, .major = true, .octaves = 1}, "A4:2 C5 B4:2");
    s.play(kTrueBox, {kRest, B::kEnd}, {.db = -4}, "A5");
    s.play(kHarp, {kRest, 24}, {.db = -12, .swell = -4, .major = true, .pan = -0.4}, "A3 E4 A4 C5 E5 A5");
    return s;
}();

// A march to the trees, the whole theme from the choir, and then its call on a flute, in the major.
constexpr Score kBurning = [] {
    using B = beats::Burning;
    constexpr double kStart = 0.3, kTurn = 16, kSpringCloses = 22.5, kRest = 23.7;
    Score s;
    s.play(kSourBox, {kStart, B::kShotFace}, {.db = -6, .octaves = 1}, kCall);
    s.play(kDrum, {kStart, B::kShotFace}, {.db = -15, .swell = 4}, "A2:2 A2 A2:2 A2");
    s.play(kBasses, {kStart, B::kShotFace}, {.db = -14}, "A2");
    s.play(kShortBows, {kStart, B::kShotFace}, {.db = -22, .swell = 8, .pan = -0.4},
           "A3 A3 E4 A3 A3 E4 A3 A3 E4 A3 B3 E4");
    s.play(kShortBows, {B::kShotFace, B::kEyesOpen}, {.db = -14, .swell = 4, .pan = -0.4},
           "A3 C4 F4 A3 C4 F4 A3 C4 F4");
    s.play(kChoir, {B::kShotFace, B::kEyesOpen}, {.db = -8, .swell = 4, .octaves = -1}, kClimb);
    s.play(kBasses, {B::kShotFace, B::kEyesOpen}, {.db = -11}, "F2");
    s.play(kDrum, {B::kShotFace, B::kEyesOpen}, {.db = -11}, "F2:2 F2");

    // The dominant is held, and breaks off just before the cloak falls.
    s.play(kDrum, {B::kEyesOpen, B::kShotFigure}, {.db = -5}, "E2");
    s.play(kKnell, {B::kEyesOpen, B::kShotFigure}, {.db = -10}, "E4");
    s.play(kChoir, {B::kEyesOpen, 7.3}, {.db = -8, .swell = 3}, "E4+A4+B4 E4+G#4+D5");
    s.play(kHorns, {B::kEyesOpen, 7.3}, {.db = -10}, "E3+B3");
    s.play(kShortBows, {6.2, 7.5}, {.db = -14, .swell = 8, .pan = -0.4}, "E4 F4 G#4 A4 B4 C5 D5 E5 F5 G#5");
    s.add(B::kCloakFalls, kCrash, {.db = -7});
    s.add(B::kCloakFalls, kBoom, {.db = -7});

    struct Bar {
        double from, to;
        std::string_view tune, chord, bass, bows;
    };
    for (const Bar& bar : {
        Bar{B::kCloakFalls, B::kSpreadsArms, "A4:2 C5", "A3+C4+E4", "A2", "A4 E5 A5 A4 E5 A5 A4 E5 A5"},
        Bar{B::kSpreadsArms, B::kShotTrees, "B4:2 E4", "G3+B3+G4", "E2", "B4 E5 G5 B4 E5 G5 B4 E5 G5"},
        Bar{B::kShotTrees, B::kWomanBurns, "A4:0.8 C5:0.6 F5:0.6", "A3+C4+F4", "F2",
            "C5 F5 A5 C5 F5 A5 C5 F5 A5 C6"},
        Bar{B::kWomanBurns, B::kHunterBurns, "E5", "C4+G4+C5", "C3", "C5 G5 C6 C5 G5 C6 G5"},
        Bar{B::kHunterBurns, kTurn, "D5:2 F5", "Bb3+F4+Bb4", "Bb2", "D5 F5 Bb5 D5 F5 Bb5"},
        Bar{kTurn, B::kShotBlaze, "E5:2 A5", "C4+E4+A4", "E2", "C5 E5 A5 C5 E5 A5"}}) {
        s.play(kChoir, {bar.from, bar.to}, {.db = -3}, bar.tune);
        s.play(kStrings, {bar.from, bar.to}, {.db = -6, .octaves = 1, .pan = 0.2}, bar.tune);
        s.play(kHorns, {bar.from, bar.to}, {.db = -4}, bar.tune);
        s.play(kChoir, {bar.from, bar.to}, {.db = -10}, bar.chord);
        s.play(kBasses, {bar.from, bar.to}, {.db = -7}, bar.bass);
        s.play(kDrum, {bar.from, bar.to}, {.db = -6}, bar.bass);
        s.play(kShortBows, {bar.from, bar.to}, {.db = -11, .pan = -0.5}, bar.bows);
    }
    s.play(kKnell, {B::kCloakFalls, B::kSpreadsArms}, {.db = -8}, "A3");
    s.play(kDrum, {B::kSwarmBurns, B::kWomanBurns}, {.db = -7}, "F2:2 F2 F2");
    s.play(kChoir, {B::kShotBlaze, B::kClears}, {.db = -6, .swell = 3, .octaves = 1}, kClose);
    s.play(kHorns, {B::kShotBlaze, B::kClears}, {.db = -3}, kClose);
    s.play(kChoir, {B::kShotBlaze, B::kClears}, {.db = -9}, "E4+A4+E5 E4+B4+D5:2");
    s.play(kBasses, {B::kShotBlaze, B::kClears}, {.db = -5}, "E2");
    s.play(kKnell, {B::kShotBlaze, B::kClears}, {.db = -9}, "E4");
    s.play(kDrum, {B::kShotBlaze, B::kClears}, {.db = -8}, "E2:4 E2:2 E2 E2");
    s.add(B::kClears - 1, kCymbal, {.db = -9});

    s.play(kDrum, {B::kClears, B::kGreens}, {.db = -4}, "A2");
    s.play(kBell, {B::kClears, B::kGreens}, {.db = -5}, "A4");
    s.play(kHorns, {B::kClears, B::kGreens - 0.5}, {.db = -5, .major = true}, "A4+C5");
    s.play(kChoir, {B::kClears, B::kGreens - 0.3}, {.db = -6, .major = true}, "E4+A4+C5+A5");
    s.play(kBasses, {B::kClears, B::kGreens}, {.db = -8}, "A2");
    s.play(kFlute, {B::kGreens, kSpringCloses}, {.db = -4, .major = true, .octaves = 1}, kCall);
    s.play(kFlute, {kSpringCloses, kRest}, {.db = -4, .major = true, .octaves = 1}, kClose);
    s.play(kFlute, {kRest, B::kEnd}, {.db = -5}, "A5");
    s.play(kHarp, {B::kGreens, kRest}, {.db = -11, .major = true, .pan = -0.4},
           "A3 E4 C5 G#3 E4 B4 D4:1.2 F4:1.2 E4:1.2");
    s.play(kHarp, {kRest, 24.6}, {.db = -11, .swell = -3, .major = true, .pan = -0.4}, "A3 E4 A4 C5 E5 A5");
    s.play(kMutedStrings, {B::kGreens, B::kEnd}, {.db = -17, .major = true},
           "A3+C4+E4 G#3+B3+E4 A3+D4+F4:0.4 E3+D4+G#4:0.8 A3+C4+A4:1.3");
    return s;
}();

// A viol's lament over a falling bass. The players leave one by one, until only the note of home is left.
constexpr Score kLastEmber = [] {
    using B = beats::LastEmber;
    constexpr double kStart = 0.4;
    Score s;
    s.play(kViol, {kStart, B::kShotFace}, {.db = -7}, kCall);
    s.play(kViol, {B::kShotFace, B::kShutsEyes}, {.db = -7, .swell = 4}, kClimb);
    s.play(kViol, {B::kShutsEyes, B::kShotRing}, {.db = -5}, "E5");
    s.play(kHarp, {kStart, B::kShotFace}, {.db = -11, .pan = -0.4}, "A3 C4 E4 G3 B3 G4");
    s.play(kHarp, {B::kShotFace, B::kRingSpreads}, {.db = -10, .pan = -0.4}, "F3 C4 A4 E3 A4 G#4");
    s.play(kBasses, {kStart, B::kShotFace}, {.db = -18}, "A2 G2");
    s.play(kBasses, {B::kShotFace, B::kRingSpreads}, {.db = -16}, "F2:2.3 E2:2.2");
    s.play(kMutedStrings, {B::kShotFace, B::kRingSpreads}, {.db = -16, .swell = 3},
           "C4+E4+A4:2.3 B3+E4+A4:1.1 B3+E4+G#4:1.1");
    s.play(kTrueBox, {B::kShutsEyes, B::kShotRing}, {.db = -13, .pan = 0.3}, "E6");

    s.play(kViol, {B::kRingSpreads, B::kRingStalls}, {.db = -4}, "D5:2 F5");
    s.play(kStrings, {B::kRingSpreads, B::kRingStalls}, {.db = -13}, "D6:2 F6");
    s.play(kChoir, {B::kRingSpreads, B::kRingStalls}, {.db = -12}, "D4+F4+A4");
    s.play(kHarp, {B::kRingSpreads, 9.6}, {.db = -9, .pan = -0.4}, "D3 A3 D4 F4 A4 D5 E5 F5");
    s.play(kDrum, {B::kRingSpreads, B::kRingStalls}, {.db = -13}, "D3");
    s.play(kBasses, {B::kRingSpreads, B::kShotFigure}, {.db = -10, .swell = -10}, "D3:2.5 C3:2");
    s.play(kViol, {B::kRingStalls, B::kShotFigure}, {.db = -4, .swell = -7}, "E5:2 A4");
    s.play(kMutedStrings, {B::kRingStalls, B::kShotFigure}, {.db = -14}, "A3+E4");

    s.play(kHerVoice, {B::kShotFigure, B::kCloakFalls}, {.db = -7, .swell = -3, .pan = 0.15}, kClose);
    s.play(kMutedStrings, {B::kShotFigure, B::kCloakFalls}, {.db = -16, .swell = -6}, "E3+E4 E3+D4");
    s.play(kHarp, {B::kCloakFalls, B::kShotHands}, {.db = -12, .pan = -0.4}, "A3");
    s.play(kHerVoice, {B::kCloakFalls, 16.4}, {.db = -12, .pan = 0.15}, "A4");
    s.play(kGlass, {15.6, B::kBreath}, {.db = -13}, "A4");
    s.play(kSourBox, {B::kShotHands, B::kBreath}, {.db = -14, .swell = -8}, "A5 A5");
    s.play(kViol, {B::kBreath, 22.4}, {.db = -12}, "A4");
    s.play(kTrueBox, {B::kBreath + 1, B::kEnd}, {.db = -7}, "A5");
    return s;
}();

// The box runs down, and its best tines are gone. Her voice tries one of the lost notes.
constexpr Score kAsh = [] {
    using B = beats::AshEnding;
    constexpr double kStart = 0.5, kLands = 6.9, kRest = 18.2;
    Score s;
    s.play(kSourBox, {kStart, B::kShotDoorstep}, {.db = -5, .sag = 0.01}, "A5:2 - B5:2 E5");
    s.play(kMissingTine, {kStart, B::kShotDoorstep}, {.db = -5}, "-:2 C6 -:3");
    s.play(kSourBox, {B::kShotDoorstep, B::kShotFace}, {.db = -4, .flat = 0.01, .sag = 0.01},
           "A5 - - E6:2.6");
    s.play(kMissingTine, {B::kShotDoorstep, kLands}, {.db = -5}, "- C6 F6");
    s.play(kKnell, {B::kShotDoorstep, kLands}, {.db = -13}, "D4");
    s.play(kMutedStrings, {B::kShotDoorstep, B::kShotFace}, {.db = -12},
           "F3+F4+A4:2.4 E3+E4+A4:1.1 E3+E4+G#4");

    s.play(kSourBox, {B::kShotFace, B::kSparkDies}, {.db = -6, .flat = 0.02}, "D6:2 -");
    s.play(kHerVoice, {B::kShotFace, B::kSparkDies - 0.1}, {.db = -9, .swell = 7, .flat = 0.006}, "D5:2 F5");
    s.play(kMutedStrings, {B::kShotFace, B::kSparkDies - 0.2}, {.db = -15}, "D4+F4+A4");
    s.play(kMissingTine, {B::kSparkDies, B::kCrumbles}, {.db = -3}, "E6");

    s.play(kSlippingStrings, {B::kCrumbles, 14.4}, {.db = -11}, "A3+E4+C5+E5");
    s.play(kSourBox, {B::kCrumbles, 14.4}, {.db = -7, .swell = -11, .flat = 0.01, .sag = 0.04, .pan = 0.3},
           "A6 E6 F6:0.5 D6:1.5 B5 - A5:0.5 F5:2 E5:1.5 - B4:3 A4:2");

    s.play(kSourBox, {B::kShotClearing, kRest}, {.db = -6, .flat = 0.015, .sag = 0.015}, "- B5:1.2 G#5:1.5");
    s.play(kMissingTine, {B::kShotClearing, kRest}, {.db = -4}, "C6");
    s.play(kMutedStrings, {B::kShotClearing, B::kEnd}, {.db = -12, .swell = -2},
           "D4+F4+A4:1.9 D4+F4+G#4:1.3 A3+E4:2.6");
    s.play(kBasses, {B::kShotClearing, B::kEnd}, {.db = -18}, "D3:1.9 E2:1.3 A2:2.6");
    s.play(kKnell, {kRest, B::kEnd}, {.db = -9}, "A3");
    s.play(kSourBox, {kRest, B::kEnd}, {.db = -6, .flat = 0.015}, "A5");
    s.play(kMissingTine, {19.4, B::kEnd}, {.db = -9, .swell = -8}, "C6:3 C6:2");
    return s;
}();

// Three starts, and none gets home. Where the last note belongs, the hunter wakes on the night's drone.
constexpr Score kColdHearth = [] {
    using B = beats::ColdHearth;
    constexpr double kStart = 0.4, kLands = 7.6;
    Score s;
    s.play(kSourBox, {kStart, B::kFireDies}, {.db = -4, .swell = -5, .sag = 0.012}, "A5:2 C6 B5:2");
    s.play(kMutedStrings, {kStart, B::kFireDies - 0.2}, {.db = -16}, "A3+E4 G3+E4");
    s.play(kKnell, {B::kFireDies, B::kShotTracks}, {.db = -15}, "A3");

    s.play(kSourBox, {B::kShotTracks, kLands}, {.db = -6, .octaves = 1}, kClimb);
    s.play(kGlass, {B::kShotTracks, kLands}, {.db = -9}, kClimb);
    s.play(kSourBox, {kLands, B::kBuried}, {.db = -6, .swell = -12}, "E6:3 D6:2 F6");
    s.play(kGlass, {kLands, B::kBuried}, {.db = -8, .swell = -8}, "E5:3 D5:2 F5");
    s.play(kMutedStrings, {B::kShotTracks, B::kBuried}, {.db = -17, .swell = -4},
           "F3+C4:2.1 C4+G4:1.3 D4+A4:1.4");

    s.play(kBasses, {B::kShotTrees, B::kHunterWakes - 0.5}, {.db = -17, .swell = 7}, "A2:4 E2:1.8");
    s.play(kSourBox, {B::kEyesOpen, B::kEyesOpen + 1.8}, {.db = -13, .swell = 4, .pan = -0.3},
           "E6+F6 - A5+Bb5:2 - D#6+E6:2");
    s.play(kSourBox, {B::kEyesOpen, B::kEyesOpen + 1.8}, {.db = -13, .swell = 4, .pan = 0.5},
           "-:1.5 B5+C6:2.5 G#6+A6:3");
    s.play(kMutedStrings, {B::kEyesOpen, B::kShotClearing}, {.db = -17}, "E4+F4+Bb4");

    s.play(kSourBox, {B::kShotClearing, B::kHunterWakes}, {.db = -4, .octaves = 1, .sag = 0.01}, kClose);
    s.play(kStrings, {B::kShotClearing, B::kHunterWakes - 0.4}, {.db = -16, .swell = 8},
           "E4+A4+C5 E4+G#4+D5");
    s.add(B::kHunterWakes, kBoom, {.db = -3});
    s.play(kChoir, {B::kHunterWakes, 20}, {.db = -10}, "A2+D#3+Bb3+D#4");
    s.play(kHorns, {B::kHunterWakes, 19.4}, {.db = -8}, "A2+Bb3+E4");
    s.play(kSlippingStrings, {B::kHunterWakes, 20}, {.db = -11}, "D#6+E6");
    s.play(kSourBox, {18.8, B::kEnd}, {.db = -8, .swell = -10, .flat = 0.01, .sag = 0.02}, "G#5 G#5:1.2 G#5");
    return s;
}();

// The tails. Each note of a chord breathes at its own rate, so the chord never repeats.

constexpr Sound kBreathingNote{
    {.source = Saw, .envelope = {2.5}, .hz = {440}, .filter = {Low, {900}}, .vibrato = {4.6, 0.0015},
     .drift = {0.4, 0.0015}, .gust = {0.23, 0.55}},
};
constexpr Sound kEmberNote{
    {.source = Sine, .envelope = {2}, .hz = {440}, .vibrato = {4.4, 0.0015}, .tremolo = {0.21, 0.6}},
    {.source = Sine, .db = -12, .envelope = {2}, .hz = {880}, .gust = {0.5, 0.7}},
};
constexpr Sound kReturningDrone{
    {.source = Saw, .envelope = {1.5}, .hz = {55}, .filter = {Low, {330}, 1.4}, .drift = {0.2, 0.004},
     .tremolo = {0.071, 0.5}, .pan = -0.3},
    {.source = Throat, .db = -8, .envelope = {2}, .hz = {110.3}, .vowel = {kOh}, .babble = {0.13, 0.9},
     .filter = {Low, {1200}}, .tremolo = {0.059, 0.6}},
    {.source = Saw, .db = -1, .envelope = {2}, .hz = {116.5}, .filter = {Band, {460}, 1.5},
     .drift = {0.4, 0.012},
     .tremolo = {0.11, 0.6}, .pan = 0.5},
    {.source = Saw, .db = -6, .envelope = {3}, .hz = {311}, .filter = {Band, {930}, 2}, .drift = {0.7, 0.01},
     .tremolo = {0.083, 0.9}, .gust = {9, 0.25}, .pan = -0.5},
};

constexpr Score tail_on(std::string_view chord, float flat = 0) {
    Score s;
    s.play({&kBreathingNote}, {0, 1}, {.flat = flat}, chord);
    return s;
}
constexpr Score kKeeperTail = tail_on("A3+E4+A4+C#5");
constexpr Score kBurningTail = tail_on("A3+E4+B4+C#5+E5");
constexpr Score kAshTail = tail_on("A3+E4", 0.004F);

constexpr Place kHall{.room = 0.15, .distance = 0.75};
constexpr Variation kPlayed{.pitch = 0, .db = 0.4, .timing = 0.003};

constexpr Cue piece(CueId cue, float db, std::initializer_list<Hit> hits) {
    return {.id = id(cue), .bus = kScene, .db = db, .place = kHall, .variation = kPlayed, .music = true,
            .hits = hits};
}

constexpr Cue tail(CueId cue, float db, std::initializer_list<Hit> hits) {
    Cue held = piece(cue, db, hits);
    held.held = true;
    return held;
}

constexpr std::initializer_list<Hit> kEmberTail{at(0, kEmberNote)};
constexpr std::initializer_list<Hit> kDroneTail{at(0, kReturningDrone)};

}  // namespace

constinit const Cues kEndingMusicCues{
    piece(CueId::KeeperMusic, -9.5, hits_of<kKeeper>()),
    piece(CueId::BurningMusic, -10.5, hits_of<kBurning>()),
    piece(CueId::LastEmberMusic, -9, hits_of<kLastEmber>()),
    piece(CueId::AshEndingMusic, -9, hits_of<kAsh>()),
    piece(CueId::ColdHearthMusic, -9, hits_of<kColdHearth>()),
    tail(CueId::KeeperTail, -30, hits_of<kKeeperTail>()),
    tail(CueId::BurningTail, -32, hits_of<kBurningTail>()),
    tail(CueId::LastEmberTail, -31, kEmberTail),
    tail(CueId::AshEndingTail, -30, hits_of<kAshTail>()),
    tail(CueId::ColdHearthTail, -24, kDroneTail),
};

}  // namespace firelight::sound
// clang-format on
