#pragma once

#include "firelight/rules/vocabulary.hpp"

// The beats of each death scene, in seconds from the death, so that picture and sound keep one time.
namespace firelight::beats {

struct Dark {
    static constexpr double kEyesOpen = 0.5;
    static constexpr std::array kBlinks{1.6, 2.6, 3.4};  ///< The ring is nearer after each.
    static constexpr double kAllShut = 4.0;
    static constexpr double kHugePair = 4.9;
    static constexpr double kEnd = 5.8;
};

struct Starve {
    static constexpr std::array kPulses{0.2, 1.0, 2.0, 3.3, 4.9};
    static constexpr double kTips = 0.8;
    static constexpr double kHitsFloor = 2.0;
    static constexpr double kRedEyes = 3.6;
    static constexpr double kEnd = 6.0;
};

struct Burn {
    static constexpr double kCrossesFloor = 0.0;
    static constexpr double kClimbsWalls = 1.3;
    static constexpr double kSmokeLowers = 2.6;
    static constexpr double kBeamCracks = 3.8;
    static constexpr double kBeamLands = 4.7;
    static constexpr double kEnd = 5.6;
};

struct Mimic {
    static constexpr double kDoorOpen = 0.6;  ///< A person stands there, quite still.
    static constexpr double kGrows = 1.5;
    static constexpr double kNeckSnaps = 2.7;
    static constexpr double kFaceSplits = 3.3;
    static constexpr double kEnters = 4.1;
    static constexpr double kLunges = 5.2;
    static constexpr double kEnd = 5.8;
};

/// Both `hand` and `handAway`.
struct Hand {
    static constexpr double kThrough = 0.2;
    static constexpr double kDrops = 1.5;
    static constexpr double kHeadLifts = 2.4;
    static constexpr std::array kHandfalls{3.2, 3.8, 4.25, 4.6, 4.85};
    static constexpr double kLunges = 5.1;
    static constexpr double kEnd = 5.8;
};

struct Hunter {
    static constexpr double kGapes = 0.0;
    static constexpr double kScream = 1.2;
    static constexpr double kHauledFrom = 2.2;
    static constexpr double kHauledTo = 4.0;
    static constexpr double kDoorDrifts = 4.1;
    static constexpr double kFireSinks = 5.0;
    static constexpr double kEnd = 6.4;
};

struct Risen {
    static constexpr std::array kJerks{0.7, 1.3, 1.8};  ///< Upright at the last.
    static constexpr double kGrows = 2.4;
    static constexpr double kAdvances = 3.8;
    static constexpr double kLunges = 5.1;
    static constexpr double kEnd = 5.8;
};

struct FalseStranger {
    static constexpr double kStands = 0.5;
    static constexpr double kShadowGrows = 1.4;
    static constexpr double kEyesOpen = 3.5;
    static constexpr double kStoops = 4.7;
    static constexpr double kEnd = 5.8;
};

/// How long a death's scene plays before the death screen.
[[nodiscard]] constexpr double length_of(Death death) {
    switch (death) {
        case Death::Starve: return Starve::kEnd;
        case Death::Burn: return Burn::kEnd;
        case Death::Mimic: return Mimic::kEnd;
        case Death::Hand:
        case Death::HandAway: return Hand::kEnd;
        case Death::Hunter: return Hunter::kEnd;
        case Death::Risen: return Risen::kEnd;
        case Death::FalseStranger: return FalseStranger::kEnd;
        default: return Dark::kEnd;
    }
}

/// The moment of the scene that lingers behind the death screen.
[[nodiscard]] constexpr double afterimage_of(Death death) {
    constexpr double kClose = 0.3;  // into a lunge
    switch (death) {
        case Death::Starve: return Starve::kPulses.back();
        case Death::Burn: return Burn::kBeamCracks + kClose;
        case Death::Mimic: return Mimic::kLunges + (kClose / 2);
        case Death::Hand:
        case Death::HandAway: return Hand::kLunges + kClose;
        case Death::Hunter: return Hunter::kScream + kClose;
        case Death::Risen: return Risen::kLunges + (kClose / 2);
        case Death::FalseStranger: return FalseStranger::kStoops + (2 * kClose);
        default: return Dark::kHugePair + kClose;
    }
}

}  // namespace firelight::beats
