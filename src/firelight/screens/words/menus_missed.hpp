#pragma once

#include "firelight/screens/words/phrase.hpp"

// P-UI-9: what is said of each tell, as the last seconds play again.
namespace firelight::screens::words {

// clang-format off
inline constexpr Phrase kWhatYouMissed = "What you missed";
inline constexpr Phrase kMissedProgress = "Your last seconds";
inline constexpr Phrase kLeaveMissed = "Enough";
inline constexpr Phrase kToTheTell = "Show me";
inline constexpr Phrase kWereDozing = "You were dozing";
inline constexpr Phrase kPlayOn = "Go on";

namespace tells {
inline constexpr Phrase kEmbers = "The fire is down to embers. Look into the dark: the eyes are already open.";
inline constexpr Phrase kDeadFire = "The fire is dead. You have ten seconds at most, and it needs one log.";
inline constexpr Phrase kMeatInReach = "Your stomach is growling, and there is meat on the rack. Even raw, it would do.";
inline constexpr Phrase kBareRack = "Your stomach is growling, and the rack is bare. The traps were needed long before this.";
inline constexpr Phrase kLean = "The pile leans. You have three seconds to spend the logs that are too many.";
inline constexpr Phrase kBlaze = "It has caught. Two blood would put it out, and nothing else will.";

inline constexpr Phrase kSilence = "Listen. No footsteps. Whatever is about to knock did not walk here.";
inline constexpr Phrase kNoFootprints = "You came home over clean snow. No footprints led to this door.";
inline constexpr Phrase kOneFoot = "Count the shadows under the door. One foot.";
inline constexpr Phrase kThirdFoot = "Count the shadows under the door. There is a third foot.";
inline constexpr Phrase kHerVoice = "That is the stranger's voice. She has knocked already, and there is only one of her.";
inline constexpr Phrase kNoLantern = "Footsteps can be faked by now. With no lantern lit, you could not count its feet.";
inline constexpr Phrase kNoPeek = "Under the red moon they all have two feet. Only the slot would have shown its face.";
inline constexpr Phrase kWrongEyes = "Look at the face. The eyes are wrong.";
inline constexpr Phrase kWrongMouth = "Look at the face. The mouth is wrong.";
inline constexpr Phrase kWrongNeck = "Look under the face. The neck is wrong.";
inline constexpr Phrase kWrongSkin = "Look at the face. The skin is wrong.";

inline constexpr Phrase kScrape = "That scraping is her, and there are no boards between you.";
inline constexpr Phrase kClimb = "She is on the sill. Boards would stop her even now, and ten logs would buy her off.";
inline constexpr Phrase kPull = "She is pulling at the boards. This was the moment to burn her.";

inline constexpr Phrase kEyes = "Eyes in the treeline. It is already there, and you are about to go out.";
inline constexpr Phrase kHowl = "A howl, and close. From here on, running back is the only answer.";
inline constexpr Phrase kGrin = "Under the eyes, the grin is filling. Running back takes no time at all.";
inline constexpr Phrase kUnseenHunter = "You cannot see the trees. But it howled, and the howl has not fallen away.";

inline constexpr Phrase kRawMeat = "She asks for meat that has known fire. You are about to give it to her raw.";
inline constexpr Phrase kLastPlea = "Her third plea. There is no fourth.";
inline constexpr Phrase kStirring = "Something is moving in the cloak. The body has to go outside.";
inline constexpr Phrase kRedEyes = "Her eyes are red, and she does not shiver. She could have been sent away.";
inline constexpr Phrase kSecondDemand = "You have refused her once. She does not allow it twice.";

inline constexpr Phrase kCreak = "Dust, and a creak. Something is under the hatch, and no beam lies across it.";
inline constexpr Phrase kLift = "The lid is lifting. One slam would shut it.";
inline constexpr Phrase kLiftAway = "The lid is lifting, and you are outside. You could still run back and slam it.";
inline constexpr Phrase kLiftAsleep = "Your eyes are shut, and the lid is lifting. Sleep by day, or bar the hatch.";

inline constexpr Phrase kOutCold = "You are still cold from before, and you are going out again.";
inline constexpr Phrase kColdRoom = "Frost in the corners. This fire is too low to warm you.";
inline constexpr Phrase kTeeth = "Your teeth are chattering. Only a high fire will bring you back.";
inline constexpr Phrase kNothing = "Nothing. There was no tell. The storm takes one in thousands, and it took you.";

inline constexpr Phrase kGoblin = "Two small eyes in the corner. It is only waiting for the fire to die.";
inline constexpr Phrase kLastEmbers = "The last embers, and it is watching them too. Stoke now.";
inline constexpr Phrase kTwoGoblins = "Count the eyes in the corners. Two are in, and three is all that they need.";
inline constexpr Phrase kBlackMoon = "The moon is black. Until it reddens again, no knock is a person.";
inline constexpr Phrase kBloodKnock = "It set out under the black moon. Neither the door nor the slot is safe.";
inline constexpr Phrase kOpenWindow = "The window is bare. It has been marked in red since half past four.";
inline constexpr Phrase kOpenCabinet = "No plank on the cabinet. It has been marked in red since half past four.";
inline constexpr Phrase kOpenHatch = "No beam on the hatch. In this hour, that is a way in.";
inline constexpr Phrase kOpenDoor = "They are pressed against the door. From five, it must not open for anything.";
inline constexpr Phrase kEmptyHood = "Look into the hood. There is no one in it.";
inline constexpr Phrase kDeadVoice = "That is the stranger's voice, and you saw her die.";

inline constexpr Phrase kNoSleep =
    "There is no night to show. It was the days that you missed: four of them, each with six hours to sleep in. "
    "The blackouts were the warning.";
}  // namespace tells
// clang-format on

}  // namespace firelight::screens::words
