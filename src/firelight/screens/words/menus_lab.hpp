#pragma once

#include "firelight/screens/menus/lobby.hpp"

// P-LAB-1, P-LAB-2
namespace firelight::screens::words {

// clang-format off
inline constexpr PerEnum<Wing, Phrase> kWings{{"Deaths", "Goblins", "Jump scares", "Escapes", "Endings"}};
inline constexpr PerEnum<Wing, Phrase> kWingNotes{{
    "Nothing here touches your run, your scores or your settings.",
    "Every way that they can come.",
    "Sudden close-up faces, a loud screech and a white flash, whatever the setting.",
    "The window is a jump scare, whatever the setting.",
    "These give away how the story ends.",
}};

inline constexpr PerEnum<Death, Phrase> kLabDeaths{{
    "The dark", "Hunger", "The blaze", "The mimic", "The woman", "The woman, out", "The hunter", "The risen",
    "False stranger", "The hatch", "The hatch, out", "The cold", "Lost", "One goblin", "Three goblins", "Blood hour",
    "The swarm", "Her ash", "Sleep"}};
inline constexpr PerEnum<Way, Phrase> kLabSwarms{{"Swarm: door", "Swarm: window", "Swarm: cabinet", "Swarm: hatch"}};
inline constexpr std::array<Phrase, kMostGoblins> kLabCorners{"One corner", "Two corners", "Three corners"};
inline constexpr Phrase kLabWindow = "At the window";
inline constexpr Phrase kLabSalt = "Mimic and salt";
inline constexpr PerEnum<Ending, Phrase> kLabEndings{{"The keeper", "The burning", "Last ember", "Ash", "Cold hearth"}};

inline constexpr Phrase kExhibit = "{wing}: {scene}";
inline constexpr Phrase kPlay = "Play";
inline constexpr Phrase kPause = "Pause";
inline constexpr Phrase kRestart = "Restart";
inline constexpr Phrase kFrameBack = "One frame back";
inline constexpr Phrase kFrameOn = "One frame on";
inline constexpr Phrase kScrub = "Time in the scene";
inline constexpr Phrase kLabTime = "{t}/{all}";
inline constexpr Phrase kLeaveLab = "Leave";

inline constexpr Phrase kNoSuchScene = "The link names a scene, \"{scene}\", that is not here. Choose one.";
inline constexpr Phrase kNoSuchTime = "The link's time, \"{t}\", is not in this scene. It runs from 0 to {all} seconds.";
inline constexpr Phrase kNoSuchScares = "The link's scares, \"{scares}\", must be eerie or terrifying.";
// clang-format on

}  // namespace firelight::screens::words
