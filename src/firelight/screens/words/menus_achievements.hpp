#pragma once

#include "firelight/screens/menus/lobby.hpp"

// P-ACH-1
namespace firelight::screens::words {

struct Honour {
    Phrase name;
    Phrase blurb;
    Phrase hint{};  ///< All that is told of a secret one until it is earned.
};

// clang-format off
/// In the order of `Achievement`.
inline constexpr PerEnum<Achievement, Honour> kHonours{{
    Honour{"Ten Seconds", "Let the fire die, and meet what was waiting for that."},
    Honour{"Bare Hooks", "Starve beside a warm fire."},
    Honour{"Warm at Last", "Stack the pile too high, and burn with the cabin."},
    Honour{"Only a Voice", "Open the door to a mimic."},
    Honour{"Over the Sill", "Be home when she climbs in."},
    Honour{"Home Before You", "Be out when she climbs in."},
    Honour{"All of Its Teeth", "Stay out until the grin is whole."},
    Honour{"Left Where She Lay", "Let the stranger's body get up."},
    Honour{"A Place by the Fire", "Be killed by the guest who never shivered."},
    Honour{"Downstairs", "Be pulled under the floor."},
    Honour{"It Let Itself In", "Be out when the hatch opens, with nothing else for it to take."},
    Honour{"No Longer Shivering", "Freeze."},
    Honour{"Twenty Paces", "Lose the cabin in the white. It was nobody's fault.", "Some who go out in the storm do nothing wrong."},
    Honour{"Lights Out", "Let the fire die with a goblin in the room."},
    Honour{"Three's a Meal", "Let a third goblin in."},
    Honour{"Black Moon", "Answer a knock in the blood hour."},
    Honour{"One Way In", "Leave something open to the swarm."},
    Honour{"What Was Left of Her", "Open the door to her ash."},
    Honour{"Only for a Moment", "Go four days without sleep."},

    Honour{"First Light", "Live through the first night."},
    Honour{"Thin Floor", "Live through the second night."},
    Honour{"Snowed In", "Live through the third night."},
    Honour{"Four Corners", "Live through the fourth night."},
    Honour{"Moonset", "Live through the fifth night."},
    Honour{"Lean Winter", "See the fifth dawn on hard, or on insane."},
    Honour{"Against Reason", "See the fifth dawn on insane."},

    Honour{"The Keeper", "End with her beside you, and a fire that never once went out.", "Her village let it happen once. Do better."},
    Honour{"Winter's End", "End with her fed and strong."},
    Honour{"Her Last Ember", "End with her alive, but barely."},
    Honour{"Nothing Mended", "See the fifth dawn after she has died."},
    Honour{"A Cold Hearth", "See the fifth dawn without her."},

    Honour{"Splinters", "Five nights with no axe."},
    Honour{"Hand to Hearth", "Five nights with no shed."},
    Honour{"By Ear", "Five nights with no lantern."},
    Honour{"One Set of Jaws", "Five nights with one trap."},
    Honour{"Dark Corners", "Five nights with no torches."},
    Honour{"Nobody Home", "Five nights with no visitors."},

    Honour{"Two Shadows", "See a dawn with the real stranger beside you."},
    Honour{"Old Company", "See the third dawn, or a later one, with her still there."},
    Honour{"Wrong Eyes", "Send the false stranger away."},
    Honour{"Sums by Lantern", "Refuse a mimic with the lantern lit."},
    Honour{"Borrowed Footsteps", "Refuse a mimic that you heard walking up."},
    Honour{"A Thin White Line", "Open to a mimic, and be saved by the doorway's salt."},
    Honour{"Burnt Toes", "Stop a goblin with salt at the door or the cabinet."},
    Honour{"Not a Shadow Left", "Have every corner lit when a goblin comes in."},
    Honour{"She Does Not Learn", "Burn the woman at the window five times in a night."},
    Honour{"The Last Nail", "Burn her with less than half a second to spare."},
    Honour{"Paid in Blood", "Douse a blaze."},
    Honour{"It Bleeds", "Be saved by the bone spear."},
    Honour{"Blue Flame", "Throw salt on a dying fire, and drive back the dark.", "When the dark is close, wood is not all that burns."},
    Honour{"Wood for a Winter", "Keep a hundred logs in the shed, on normal."},
    Honour{"A Full Larder", "Hold stores worth 200 at a dawn."},
    Honour{"Matchstick Eyes", "See a dawn after three days awake."},
    Honour{"A Long Tally", "Score 1,000 in one run."},
}};
static_assert(!kHonours.values.back().name.empty());

inline constexpr PerEnum<Honours, Phrase> kHonourGroups{{"Deaths", "Dawns", "Endings", "Challenges", "Deeds"}};
inline constexpr Phrase kEarnedOf = "{n}/{all}";
inline constexpr Phrase kEarned = "Achievement";
inline constexpr Phrase kEarnedOn = "Earned {day} {month} {year}";
inline constexpr Phrase kEarnedUndated = "Earned";
inline constexpr Phrase kNotYet = "Not yet";
inline constexpr Phrase kSecret = "A secret";
inline constexpr Phrase kSecretName = "???";
inline constexpr Phrase kBadgeLabel = "{name}. {blurb} {date}.";
inline constexpr std::array<Phrase, 12> kMonths{"Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"};

// P-EXP-1
inline constexpr Phrase kExperimental = "Experimental";
inline constexpr Phrase kExtrasOff = "Two silly extras. Using one makes the run a playtest, which scores nothing.";
inline constexpr Phrase kExtrasOn =
    "A guard goose drives off the woman, the hatch and goblins. A marshmallow cures hunger, dread and cold. "
    "Using one makes the run a playtest.";
// clang-format on

}  // namespace firelight::screens::words
