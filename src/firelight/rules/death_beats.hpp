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

/// Both `cellar` and `cellarAway`.
struct Cellar {
    static constexpr double kLidFlung = 0.7;
    static constexpr std::array kHandfalls{1.8, 2.4, 2.8, 3.1};  ///< A hand lands on the floor at each.
    static constexpr double kSeizes = 3.9;
    static constexpr double kDrags = 4.3;
    static constexpr double kLidShuts = 5.4;
    static constexpr double kEnd = 6.0;
};

struct Freeze {
    static constexpr std::array kBreaths{0.4, 1.5, 2.9, 4.7};  ///< Each is weaker.
    static constexpr double kFernsGrow = 0.6;
    static constexpr double kFireRecedes = 2.0;
    static constexpr double kIceCloses = 5.2;
    static constexpr double kEnd = 6.2;
};

struct Lost {
    static constexpr double kWhitens = 0.0;
    static constexpr double kCabinGone = 1.8;
    static constexpr double kTurns = 2.6;  ///< The small figure looks about, then walks the wrong way.
    static constexpr double kWalksOff = 3.2;
    static constexpr double kEnd = 6.4;
};

/// Both `guest` and `goblins`.
struct Charge {
    static constexpr double kEyesWiden = 0.6;
    static constexpr double kTitters = 1.7;
    static constexpr double kCreeps = 2.6;
    static constexpr double kCharges = 3.9;
    static constexpr double kLeaps = 4.6;
    static constexpr double kEnd = 5.3;
};

struct Flood {
    static constexpr double kFirstLooksIn = 0.4;
    static constexpr double kPour = 1.6;
    static constexpr double kFireSmothered = 3.6;
    static constexpr double kAllTurn = 4.2;
    static constexpr double kLeap = 5.0;
    static constexpr double kEnd = 5.8;
};

struct BloodHour {
    static constexpr double kDoorOpen = 0.7;  ///< On a wall of fur.
    static constexpr double kFaceLowers = 1.6;
    static constexpr double kGrins = 2.9;
    static constexpr double kArmReaches = 3.8;
    static constexpr double kGrips = 5.2;
    static constexpr double kEnd = 6.0;
};

struct Ash {
    static constexpr double kDoorOpen = 0.6;
    static constexpr std::array kJerks{1.3, 1.8, 2.2};
    static constexpr double kKindles = 2.7;  ///< She grows, and her cracks glow.
    static constexpr double kAdvances = 3.8;
    static constexpr double kLunges = 5.1;
    static constexpr double kEnd = 5.8;
};

struct Sleep {
    static constexpr std::array kBlinks{1.0, 2.4, 3.9};  ///< Something is nearer after each.
    static constexpr double kShut = 5.5;
    static constexpr double kEnd = 6.4;
};

/// P-SCARE-2: on terrifying, the killer's face comes first, for this long; then the scene begins.
inline constexpr double kJumpScare = 0.34;
/// P-SCARE-2: the hunter fills the window for this long after `EventKind::GrinFollowed`.
inline constexpr double kWindowScare = 0.32;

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
        case Death::Cellar:
        case Death::CellarAway: return Cellar::kEnd;
        case Death::Freeze: return Freeze::kEnd;
        case Death::Lost: return Lost::kEnd;
        case Death::Guest:
        case Death::Goblins: return Charge::kEnd;
        case Death::BloodHour: return BloodHour::kEnd;
        case Death::Flood: return Flood::kEnd;
        case Death::Ash: return Ash::kEnd;
        case Death::Sleep: return Sleep::kEnd;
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
        case Death::Cellar:
        case Death::CellarAway: return Cellar::kSeizes;
        case Death::Freeze: return Freeze::kIceCloses - kClose;
        case Death::Lost: return Lost::kEnd - (3 * kClose);
        case Death::Guest:
        case Death::Goblins: return Charge::kLeaps + kClose;
        case Death::BloodHour: return BloodHour::kArmReaches + (2 * kClose);
        case Death::Flood: return Flood::kAllTurn + kClose;
        case Death::Ash: return Ash::kLunges + (kClose / 2);
        case Death::Sleep: return Sleep::kBlinks.back() + (2 * kClose);
        default: return Dark::kHugePair + kClose;
    }
}

}  // namespace firelight::beats
