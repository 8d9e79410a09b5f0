#pragma once

#include <array>

#include "firelight/screens/words/phrase.hpp"

namespace firelight::screens::words {

struct Topic {
    Phrase heading;
    Phrase text;
};

// clang-format off
// The title and the menu
inline constexpr Phrase kTitle = "Firelight";
inline constexpr Phrase kTagline = "Keep it lit. Mind who you let in.";
inline constexpr Phrase kBegin = "Go inside";
inline constexpr Phrase kContinue = "Continue";
inline constexpr Phrase kNewRun = "New run";
inline constexpr Phrase kHelp = "How to play";
inline constexpr Phrase kSound = "Sound";
inline constexpr Phrase kMusic = "Music";
inline constexpr Phrase kCaptions = "Captions";
inline constexpr Phrase kFullscreen = "Fullscreen";
inline constexpr Phrase kSwitchedOn = "{setting} on.";
inline constexpr Phrase kSwitchedOff = "{setting} off.";
inline constexpr Phrase kPaused = "The night waits";
inline constexpr Phrase kResume = "Go on";
inline constexpr Phrase kReplaceRun = "Abandon this night?";
inline constexpr Phrase kReplaceRunText = "It is {clock}, and you are still alive. A new run ends this one for good.";
inline constexpr Phrase kKeepRun = "Keep it";
inline constexpr Phrase kAbandonRun = "Abandon it";

inline constexpr std::array kHelpTopics{
    Topic{"The fire", "Live until six. Stoke the fire before it smolders: things gather in the dark."},
    Topic{"Wood", "Go out for logs, but not after a near howl. A pile stacked too high falls in the fire."},
    Topic{"Meat", "Traps give meat and blood, and wood trips check them. Cook the meat before it turns."},
    Topic{"The door", "Only you open it. People are heard walking up. A blood lantern shows their two feet."},
    Topic{"The window", "Board it before one o'clock. When something pulls at the boards, burn it."},
    Topic{"Building", "An amber ember marks where you can build. The night does not wait while you choose."},
};
inline constexpr std::array kHelpKeys{
    Topic{"S", "stoke"}, Topic{"E", "eat"}, Topic{"C", "cook"}, Topic{"G", "get wood"}, Topic{"R", "run back"},
    Topic{"F", "burn"}, Topic{"X", "douse"}, Topic{"B", "build"}, Topic{"J", "journal"}, Topic{"1-9", "choose"},
    Topic{"M", "sound"}, Topic{"N", "music"}, Topic{"Esc", "menu"},
};
// clang-format on

}  // namespace firelight::screens::words
