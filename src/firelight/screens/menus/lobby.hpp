#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>

#include "firelight/rules/achievements.hpp"
#include "firelight/rules/setup.hpp"
#include "firelight/rules/standings.hpp"
#include "firelight/screens/anchors.hpp"
#include "firelight/screens/menus/watching.hpp"
#include "firelight/screens/words/phrase.hpp"

// What the menus, the lab and "what you missed" are made from, besides the situation.
namespace firelight::screens {

/// A badge's picture is named by its achievement: "badge-dieDark".
inline constexpr std::string_view kBadgePrefix = "badge-";

/// The groups of achievements.
enum class Honours : std::uint8_t { Deaths, Dawns, Endings, Challenges, Deeds, Count };

/// Each group runs from its first to the next group's.
inline constexpr PerEnum<Honours, Achievement> kFirstOf{{Achievement::DieDark, Achievement::Night1,
                                                         Achievement::EndKeeper, Achievement::ChNoAxe,
                                                         Achievement::NotAlone}};

[[nodiscard]] constexpr Honours honours_of(Achievement achievement) {
    Honours found{};
    for (const Honours each : core::every<Honours>()) {
        if (kFirstOf[each] <= achievement) found = each;
    }
    return found;
}

struct Playtest {
    std::string_view name;
    Opening opening;
};

// P-DEV-1
inline constexpr std::array kPlaytests{
    Playtest{"day2", {2, true}},       Playtest{"day3", {3, true}},       Playtest{"day4", {4, true}},
    Playtest{"day5", {5, true}},       Playtest{"night2", {2}},           Playtest{"night3", {3}},
    Playtest{"night4", {4}},           Playtest{"night5", {5}},           Playtest{"awake1", {2, false, 1}},
    Playtest{"awake2", {3, false, 2}}, Playtest{"awake3", {4, false, 3}},
};

/// What is being looked at in the menus. None of it is saved.
struct Browsing {
    Difficulty difficulty{};
    Achievement badge{};
};

/// The groups of the lab's scenes.
enum class Wing : std::uint8_t { Deaths, Goblins, Scares, Escapes, Endings, Count };

struct Exhibit {
    std::string name;  ///< As a link spells it: "death-mimic".
    Phrase title;
    Wing wing{};
};

struct LabShown {
    std::span<const Exhibit> exhibits;
    const Exhibit* exhibit = nullptr;
    std::optional<Wing> choosing;  ///< The list is open.
    std::string_view complaint;    ///< What was wrong with the link.
    double seconds = 0;
    double length = 0;
    double speed = 1;
    bool playing = false;
    Phrase subtitle;
    bool warning = false;  ///< P-SCARE-1: the scene waits behind the warning.
};

struct MissedShown {
    bool replayed = false;  ///< Otherwise there is only the caption.
    double progress = 0;
    std::span<const double> tells;  ///< Where in that progress each is pointed out.
    bool more = false;              ///< A tell is up, or still to come.
    Phrase caption;                 ///< Empty between tells.
    std::optional<Area> marker;
    bool dozing = false;  ///< The player's eyes were shut. The replay keeps them open.
};

struct Lobby {
    bool run_waiting = false;  ///< There is a run to go back to.
    bool newcomer = false;     ///< Has never played, nor chosen anything but the plainest run.
    bool playtests = false;    ///< P-DEV-1: they are on offer.
    bool playtesting = false;
    bool badges_ready = false;
    std::optional<std::string> linked_night{};  ///< P-DAILY-2: as the address has it, a date or not.
    Browsing browsing;
    const Board* board = nullptr;  ///< Of the difficulty being browsed.

    // P-UI-2. The records are filled only while that page is up.
    Difficulty difficulty{};
    Challenges challenges;
    PerEnum<Difficulty, Record> plain_records;
    PerEnum<Challenge, Record> records;
    Record stack_record;

    /// When each was earned, in Unix milliseconds moved to local time; 0 if that is not known.
    PerEnum<Achievement, std::optional<std::int64_t>> earned;
    std::optional<Achievement> toast;

    LabShown lab;
    MissedShown missed;
    ReplaysShown replays;
};

}  // namespace firelight::screens
