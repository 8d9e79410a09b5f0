#pragma once

#include <array>

#include "engine/ui/crier.hpp"
#include "firelight/rules/events.hpp"
#include "firelight/screens/ear/signs.hpp"
#include "firelight/screens/words/phrase.hpp"

// What a screen reader is told. Each sentence says what is seen, and never what it proves.
namespace firelight::screens::words {

using engine::ui::Voice;

/// One band of a sign, and how it is said when the sign rises or falls to it. A look around says it anyway.
struct Sighting {
    Sign sign{};
    std::uint8_t band = 0;
    Voice rising{};
    Voice falling{};
    Phrase words;
};

/// Said in place of an event's message. With no words, a sign or the dialogue tells it.
struct Cry {
    EventKind kind{};
    Voice voice{};
    Phrase words{};
};

// clang-format off
inline constexpr auto kSightings = [] {
    using enum Sign;
    using enum Voice;
    return std::to_array<Sighting>({
        {Peril, 1, Warning, Silent, "Death is close."},
        {Window, 1, Warning, Warning, "Something rises at the window."},
        {Window, 2, Warning, Warning, "Burn her, [key f]. She pulls at the boards."},
        {Window, 3, Warning, Warning, "She tears the boards away."},
        {Window, 4, Warning, Warning, "No boards. She is climbing in. Build, [key b]."},
        {Window, 5, Warning, Warning, "Her arm is in the woodpile."},
        {Window, 6, Warning, Warning, "She pulls at the boards, behind the curtains."},
        {Double, 1, Warning, Silent, "You see her twice."},
        {Hatch, 1, Warning, Warning, "The hatch creaks."},
        {Hatch, 2, Warning, Warning, "Slam it, [key f]. The hatch lifts."},
        {Raid, 1, Warning, Silent, "Swat it, [key f]. It climbs for the rack."},
        {Raid, 2, Warning, Silent, "It climbs for the rack. Swatting it lets them in."},
        {Body, 1, Warning, Silent, "Her body stirs. Drag her out, [key x]."},
        {Body, 2, Warning, Silent, "Drag her out, [key x]. She is about to rise."},
        {Flare, 1, Warning, Silent, "Throw salt on the fire, [key x]."},
        {Pile, 1, News, News, "The woodpile is bare."},
        {Pile, 2, Warning, Warning, "The pile leans toward the fire."},
        {Pile, 3, Warning, Warning, "Douse it, [key x]. The floor is burning."},
        {Eyes, 0, Silent, Silent, "You cannot see the trees."},
        {Eyes, 1, Silent, Aside, "No eyes in the trees."},
        {Eyes, 2, Warning, Silent, "Eyes in the trees."},
        {Grin, 1, Warning, Silent, "It starts to grin."},
        {Grin, 2, Warning, Silent, "Half a grin."},
        {Grin, 3, Warning, Silent, "The grin is nearly whole."},
        {Trip, 1, Speech, Silent, "You are outside."},
        {Trip, 2, Silent, Silent, "You are outside, past halfway."},
        {Fire, 0, Warning, Warning, "The fire is out."},
        {Fire, 1, Warning, Warning, "The fire is down to embers."},
        {Fire, 2, Aside, News, "The fire flickers."},
        {Fire, 3, Aside, Silent, "The fire burns."},
        {Fire, 4, Aside, Silent, "The fire roars."},
        {Dark, 1, Aside, Silent, "Slit eyes open in the dark."},
        {Dark, 2, Warning, Silent, "The dark closes in."},
        {Cold, 1, Silent, News, "You are warm."},
        {Cold, 2, Aside, Aside, "You are chilled."},
        {Cold, 3, Warning, Silent, "You shake with cold."},
        {Cold, 4, Warning, Silent, "You are freezing."},
        {Hunger, 0, Silent, Silent, "You are fed."},
        {Hunger, 1, Aside, Silent, "You could eat."},
        {Hunger, 2, News, News, "You are hungry."},
        {Hunger, 3, Warning, Silent, "You are starving."},
        {Sick, 1, Silent, Silent, "You are sick."},
        {Meat, 1, Aside, Silent, "Meat is turning green."},
        {Stranger, 1, News, News, "She walks bent over. Her hood hides her eyes."},
        {Stranger, 2, News, News, "She walks upright. Her eyes shine red."},
        {Stranger, 3, News, Silent, "The stranger sways, and shivers."},
        {Stranger, 4, News, Silent, "The stranger sits quite still. Her eyes shine red."},
        {Stranger, 5, Silent, Silent, "The stranger is bowed, and her cloak is grey."},
        {Stranger, 6, Silent, Silent, "Her body lies by the fire."},
        {Moon, 1, Silent, Silent, "The moon is red."},
        {Moon, 2, Silent, Silent, "The moon is black."},
        {Moon, 3, Silent, Silent, "They are all over the house."},
    });
}();

inline constexpr auto kCries = [] {
    using enum EventKind;
    using enum Voice;
    return std::to_array<Cry>({
        {FireSank}, {FireDied}, {StomachGrowled}, {PileLeaned}, {PileToppled}, {WindowScraped}, {BoardGripped},
        {SillGripped}, {PileGripped}, {HatchCreaked}, {HatchLifted}, {GoblinClimbed}, {TeethChattered},
        {StrangerSat},
        {Howl, Warning, "A howl, near."},
        {FallingHowl, News, "The howl falls away."},
        {HeartPounded, Warning, "Your heart pounds."},
        {GuestStirred, Warning, "Light the fire. Something is crossing the floor."},
        {NailsHeld, Warning, "The nails hold. She pulls again."},
        {Footsteps, News, "Footsteps, coming."},
        {CookingBegan, Aside, "You lay the meat over the fire."},
        {TorchLit, Aside, "A torch takes."},
        {Dozed, Warning, "You nod off."},
        {Woke, Warning, "You jerk awake."},
    });
}();

/// To miss one of these messages is death, so each cuts in.
inline constexpr std::array kTolls{EventKind::BloodHourBegan, EventKind::SwarmForetold, EventKind::SwarmCame};

// F-DOOR-10: they are there to be counted.
inline constexpr std::array<Phrase, 4> kFeet{
    "Nothing breaks the red light under the door.",
    "In the red light under the door stands a foot.",
    "In the red light under the door stands a foot, and a foot.",
    "In the red light under the door stands a foot, and a foot, and a foot.",
};

// F-DOOR-5. Every face is gone over in the same order and the same tone, whichever feature is wrong.
inline constexpr PerEnum<Person, Phrase> kFaces{{"A woman, in a hood.", "A broad man, bearded.", "A thin man, in a wide hat."}};
inline constexpr PerEnum<Face, Phrase> kNoFaces{{"", "", "A hood, with a red glow where the face would be.", "Snow, and the trees."}};
inline constexpr PerEnum<Flaw, Phrase> kFeatures{{
    "", "The eyes blink at the cold.", "The mouth is thin, and shut.", "The head sits low in the collar.", "The skin is raw from the wind."}};
inline constexpr PerEnum<Flaw, Phrase> kFlaws{{
    "", "", "The mouth smiles from ear to ear.", "The head lies on its side, on a long neck.", "The skin has come away round one eye."}};
inline constexpr PerEnum<Person, Phrase> kFlawedEyes{{
    "The eyes are black all over.", "The eyes are rolled back, and one sits lower.", "The eyes look at you, both pairs."}};

inline constexpr PerEnum<Corner, Phrase> kCorners{{"far left", "far right", "near left", "near right"}};
inline constexpr Phrase kGoblinIn = "Small eyes in the {corner} corner.";
inline constexpr PerEnum<Torch, Phrase> kTorchIn{{"", "The {corner} torch burns.", "The {corner} torch is out."}};
inline constexpr std::array<Phrase, 3> kHerEmbers{
    "Hardly an ember is left in her cloak.", "Embers move in her cloak.", "Her cloak is alive with embers."};
inline constexpr Phrase kCarcass = "Her body lies out in the snow.";
inline constexpr Phrase kEyesShut = "Your eyes are shut.";
inline constexpr Phrase kTimeIs = "It is {clock}.";
inline constexpr Phrase kChoice = "[key {n}]: {choice}.";
inline constexpr Phrase kFloodingChoice = "[key {n}]: {choice}, which lets them in.";
inline constexpr Phrase kTerms = "Costs {price}. {effect}";
inline constexpr Phrase kKeyed = "[key {key}]: {deed}.";
inline constexpr Phrase kBuildsClosed = "The list is closed.";
inline constexpr Phrase kCurtainsShut = "The curtains are shut.";

inline constexpr Phrase kSoMany = "{thing}: {n}.";
inline constexpr Phrase kCooking = "Meat on the fire";
inline constexpr Phrase kBoardsUp = "Boards";
inline constexpr Phrase kTrapsSet = "Traps";
inline constexpr Phrase kYouHave = "You have: {gear}.";
inline constexpr Phrase kLanternDark = "The lantern is dark.";
inline constexpr PerEnum<Gear, Phrase> kGear{{
    "axe", "grate", "stove", "snowshoes", "spear", "charm", "lantern", "woodshed", "salt on the sill",
    "salt at the door", "curtains", "slot", "beam", "salt round the hatch", "drying rack", "salt at the cabinet",
    "plank", "coat", "trousers", "hat", "socks", "lined walls", "nails"}};

// What stirs in each place of the village, and then in the lane.
inline constexpr PerEnum<Place, Phrase> kStirrings{{
    "Clawed prints come toward you, with nothing in them.", "The lid lifts, on eyes and hands.",
    "The bellows draw a slow breath.", "An arm comes out of the floor, and rocks the cradle.",
    "A shadow on three legs lies in the doorway.", "One of the congregation looks round.",
    "An ember wakes in her shape on the wall."}};
inline constexpr Phrase kLaneStirs = "There is a face at the inn's upper window.";

inline constexpr Phrase kByEarTip = "Firelight can be played by ear. Choose Options, then Play, then Play by ear.";
inline constexpr Phrase kUnlitTip = "It is dark. Light the fire, [key s]. Then look around with [key a], and take stock with [key i].";
inline constexpr Phrase kDawnScore = "Dawn. Your score is {n}.";
inline constexpr Phrase kCabin = "The cabin";
inline constexpr Phrase kLook = "Look";
inline constexpr Phrase kLookAround = "Look around";
inline constexpr Phrase kStock = "Stock";
inline constexpr Phrase kTakeStock = "Take stock";
// clang-format on

}  // namespace firelight::screens::words
