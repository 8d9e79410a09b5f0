#pragma once

#include <array>

#include "engine/ui/phrase.hpp"

// The words of the Records and of the Season panel.
namespace afterglass::screens::ledger_words {

using engine::ui::Counted;
using engine::ui::Phrase;

// clang-format off
inline constexpr Phrase kRecords = "Records";
inline constexpr Phrase kBookTab = "Book";
inline constexpr Phrase kLogTab = "Log";
inline constexpr Phrase kDaysTab = "Days";
inline constexpr Phrase kPlaytestTab = "Playtest";
inline constexpr Phrase kNewer = "Newer";
inline constexpr Phrase kOlder = "Older";
inline constexpr Phrase kNothingNewer = "Nothing is newer.";
inline constexpr Phrase kNothingOlder = "Nothing is older.";
inline constexpr Phrase kSheetOf = "{n} of {all}";

inline constexpr Phrase kBook = "The Book of the Dead";
inline constexpr Phrase kRemain = "remain";
inline constexpr Phrase kAtRest = "at rest";
inline constexpr Phrase kLost = "lost";
inline constexpr Phrase kBeforeYou = "Before you came";
inline constexpr Counted kTornOut{"One older page has come loose.", "{n} older pages have come loose."};

inline constexpr Phrase kEmptyLog = "Nothing has happened yet. It will.";
inline constexpr Phrase kLogDay = "{season}, day {day}";
inline constexpr Phrase kLogEve = "{season}, the eve";

inline constexpr Phrase kNoDays = "A day is written up when its night is over.";
inline constexpr Phrase kDay = "Day";
inline constexpr Phrase kFolkTable = "The keep, as each night ended";
inline constexpr Phrase kStoresTable = "The stores, as each night ended";
inline constexpr Phrase kVisitsTable = "Who came to the gate";
inline constexpr Phrase kRaid = "Raid";
inline constexpr Phrase kChurch = "Church";
inline constexpr Phrase kHeld = "Held: {defense} to {strength}";
inline constexpr Phrase kBreached = "Lost: {defense} to {strength}";
inline constexpr Phrase kNothing = "-";

struct Column {
    std::string_view icon;
    Phrase title;
};
inline constexpr std::array<Column, 6> kFolkColumns{{
    {"icon-people", "Living"}, {"icon-shade", "Shades"}, {"icon-dread", "Dread"},
    {"icon-grave", "Deaths"}, {"", "Slain"}, {"icon-crack", "Cracks"}}};
inline constexpr std::array<Column, 6> kStoreColumns{{
    {"icon-food", "Food"}, {"icon-candles", "Candles"}, {"icon-glass", "Glass"},
    {"icon-stone", "Stone"}, {"icon-essence", "Essence"}, {"icon-remembrance", "Remembrance"}}};

inline constexpr Phrase kReplay = "Replay";
inline constexpr Phrase kReplayAside = "Watch it all again, knowing how it goes.";
inline constexpr Phrase kWatchKeep = "Watch this keep";
inline constexpr Phrase kWatchFile = "Watch a file";
inline constexpr Phrase kPlaytest = "Playtest export";
inline constexpr Phrase kPlaytestAside = "One file holds this keep's seed, settings and figures, every action you took, and your answers and notes. Nothing is sent unless you send it.";
inline constexpr Phrase kShow = "Show";
inline constexpr Phrase kHide = "Hide";
inline constexpr Phrase kCopy = "Copy";
inline constexpr Phrase kCopied = "The export is copied.";
inline constexpr Phrase kSaveFile = "Save as a file";
inline constexpr Phrase kShare = "Share";
inline constexpr Phrase kMail = "Write to the makers";
inline constexpr Phrase kMailAside = "That opens a letter in your mail program. Attach the file to it.";

inline constexpr Phrase kSeasonOver = "The season is over";
inline constexpr Phrase kFallen = "The keep has fallen";
inline constexpr Phrase kSecondSeason = "Would you play a second season?";
inline constexpr Phrase kAnotherSeason = "Would you play another season?";
inline constexpr Phrase kYes = "Yes";
inline constexpr Phrase kNo = "No";
inline constexpr Phrase kNote = "Why, or why not?";
inline constexpr Phrase kAnswerAside = "You need not answer. It stays on this device, unless you export it from Records.";
inline constexpr Phrase kToSummary = "See the summary";
inline constexpr Phrase kChangeAnswer = "Change your answer";
inline constexpr Phrase kTheDead = "The dead";
inline constexpr Phrase kCard = "A card to keep";
inline constexpr Phrase kCardPicture = "A card of your keep over its lake. {title}. {outcome}";
inline constexpr Phrase kSlowedCardPicture = "A card of your keep over its lake. {title}. {outcome} {slowed}.";
inline constexpr Phrase kSaveImage = "Save image";
inline constexpr Phrase kNextSeason = "On to {season}";
inline constexpr Phrase kNextIsHarder = "Everything carries over but the cracks. More of the Unlit will come.";
// clang-format on

}  // namespace afterglass::screens::ledger_words
