#pragma once

#include "firelight/rules/vocabulary.hpp"

// The beats of each ending, in seconds from its start, so that picture, music and words keep one time.
// A beat named kShot... is a cut to a new shot.
namespace firelight::beats {

/// Warm and solemn.
struct Keeper {
    static constexpr double kShotRoom = 0.0;      ///< First light. She sits by the fire that never went out.
    static constexpr double kLiftsFire = 2.0;     ///< The whole fire leaves the hearth and comes to her hand.
    static constexpr double kShotFace = 4.5;      ///< Her face, lit from below.
    static constexpr double kSmiles = 6.5;        ///< Her eyes open, gold.
    static constexpr double kShotHands = 8.5;     ///< Her hand over your cupped hands.
    static constexpr double kPasses = 10.5;       ///< The flame drops into your palms, and swells.
    static constexpr double kUnravels = 11.5;     ///< Her hand goes up as sparks.
    static constexpr double kShotTrees = 14.0;    ///< You carry it to the trees, where they all wait.
    static constexpr double kRaises = 15.3;       ///< You hold it up.
    static constexpr double kDrawBack = 16.2;     ///< The hunter backs away; the eyes shut, pair by pair.
    static constexpr double kShotSunrise = 19.0;  ///< The cabin under the sun; her sparks hang in the sky.
    static constexpr double kEnd = 25.0;
};

/// Dread, then fury, then peace.
struct Burning {
    static constexpr double kShotClearing = 0.0;  ///< Under the red moon she walks out toward the eyes.
    static constexpr double kShotFace = 3.5;      ///< Her face, eyes shut; cracks of light spread.
    static constexpr double kEyesOpen = 5.5;      ///< They are fire.
    static constexpr double kShotFigure = 7.0;    ///< Her whole figure, against the moon.
    static constexpr double kCloakFalls = 7.8;    ///< She stands up out of it as living flame.
    static constexpr double kSpreadsArms = 9.8;   ///< Wings of fire.
    static constexpr double kShotTrees = 11.5;    ///< A wall of fire runs through the forest.
    static constexpr double kSwarmBurns = 12.3;
    static constexpr double kWomanBurns = 13.5;
    static constexpr double kHunterBurns = 14.9;  ///< It screams.
    static constexpr double kShotBlaze = 17.0;    ///< From afar: she towers over the burning forest.
    static constexpr double kClears = 19.0;       ///< The fire sinks and the sky clears.
    static constexpr double kGreens = 20.5;       ///< Grass and flowers spread from the cabin; birds.
    static constexpr double kEnd = 25.0;
};

/// Frail and brave.
struct LastEmber {
    static constexpr double kShotClearing = 0.0;  ///< She limps out; the eyes are close all round.
    static constexpr double kShotFace = 3.5;      ///< She looks back at you.
    static constexpr double kShutsEyes = 5.8;     ///< And kindles what she has.
    static constexpr double kShotRing = 7.5;      ///< The clearing again.
    static constexpr double kRingSpreads = 8.0;   ///< A low ring of fire drives them back.
    static constexpr double kRingStalls = 10.5;   ///< It stops short of the trees, and sinks.
    static constexpr double kShotFigure = 12.5;   ///< Her flame rises out of the cloak, and frays.
    static constexpr double kCloakFalls = 14.8;   ///< Empty.
    static constexpr double kShotHands = 17.0;    ///< One ember in your hands, nearly out.
    static constexpr double kBreath = 19.3;       ///< You breathe on it, and it glows.
    static constexpr double kEnd = 23.0;
};

/// Grey and guilty.
struct AshEnding {
    static constexpr double kShotRoom = 0.0;  ///< A grey morning. Ash has blown in under the door.
    static constexpr double kDoorOpens = 2.2;
    static constexpr double kShotDoorstep = 4.5;  ///< She kneels there, all ash, one hand raised to knock.
    static constexpr double kShotFace = 9.0;      ///< Her face; one spark in it.
    static constexpr double kSparkDies = 10.5;
    static constexpr double kCrumbles = 11.3;      ///< The wind takes her face out of the hood.
    static constexpr double kShotClearing = 15.0;  ///< Her ash goes up, and her cloak hangs on a tree.
    static constexpr double kEnd = 21.0;
};

/// Empty, and at the last a threat.
struct ColdHearth {
    static constexpr double kShotRoom = 0.0;  ///< The place by the fire where nobody sits.
    static constexpr double kFireDies = 3.0;
    static constexpr double kShotTracks = 5.5;  ///< Small footprints lead away from the door.
    static constexpr double kSnowReturns = 6.5;
    static constexpr double kBuried = 10.3;
    static constexpr double kShotTrees = 11.0;     ///< The forest by day.
    static constexpr double kEyesOpen = 12.3;      ///< Pair by pair.
    static constexpr double kShotClearing = 15.0;  ///< The dark cabin. Some of the trees are antlers.
    static constexpr double kHunterWakes = 17.3;   ///< Its eyes open over the roof, and it grins.
    static constexpr double kEnd = 21.0;
};

[[nodiscard]] constexpr double length_of(Ending ending) {
    switch (ending) {
        case Ending::Keeper: return Keeper::kEnd;
        case Ending::Burning: return Burning::kEnd;
        case Ending::LastEmber: return LastEmber::kEnd;
        case Ending::Ash: return AshEnding::kEnd;
        default: return ColdHearth::kEnd;
    }
}

/// The moment of the scene that lingers behind the last screen. No ending fades out: it holds this picture.
[[nodiscard]] constexpr double afterimage_of(Ending ending) { return length_of(ending); }

}  // namespace firelight::beats
