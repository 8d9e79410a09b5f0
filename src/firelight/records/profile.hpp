#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "firelight/records/run.hpp"
#include "firelight/rules/standings.hpp"

namespace firelight {

struct Settings {
    bool sound = true;
    bool music = true;
    bool captions = true;
    bool terrifying = false;                     ///< P-SCARE-1
    bool forewarned = false;                     ///< The player has been told what terrifying contains.
    bool experimental = false;                   ///< P-EXP-1
    bool playtests = false;                      ///< P-DEV-1: `?dev` has been visited.
    Difficulty difficulty = Difficulty::Normal;  ///< P-UI-2: as last chosen.
    Challenges challenges;
    bool operator==(const Settings&) const = default;
};

// P-ACH-1
struct Unlock {
    Achievement achievement{};
    std::int64_t at = 0;  ///< Unix milliseconds; 0 if it is not known.
    bool synced = false;
    bool operator==(const Unlock&) const = default;
};

/// F-CHAL-2: the player's best five nights on a difficulty under an effective set of challenges. The best
/// slowed run is kept beside the best at full speed, and takes nothing from it.
struct Finish {
    Difficulty difficulty{};
    Challenges challenges;
    std::string initials;
    int score = 0;
    std::int64_t at = 0;
    std::uint64_t run = 0;
    std::optional<core::Slowed> slowed{};
    bool operator==(const Finish&) const = default;
};

inline constexpr int kMostInTally = 1'000'000'000;

/// All that outlasts a run on this device.
struct Profile {
    Settings settings;
    PerEnum<Difficulty, Board> boards;
    Tally tally;
    std::vector<Unlock> unlocks;  ///< Oldest first.
    std::vector<Finish> finishes;
    std::string initials;        ///< As last signed, to offer again.
    std::uint64_t last_run = 0;  ///< The id of the run entered last, so that none counts twice.
    int last_night = 0;          ///< The last of its nights that was entered.
    bool operator==(const Profile&) const = default;
};

/// For each dawn and death: tallies the night and, if the run earns a place or a record, enters it as "???"
/// until it is signed. A run has one row, which rises with its score. Entering the same night again does
/// nothing, and neither does a run that is under way or does not count (P-BOARD-3).
void enter_run(Profile& profile, const Run& run, std::int64_t now);

/// Unlocks what the run has earned and the profile lacks, and answers with that, to be announced.
std::vector<Achievement> unlock_earned(Profile& profile, const Run& run, std::int64_t now);
[[nodiscard]] Achievements unlocked_in(const Profile& profile);

/// A player who has both kinds of finish gets the one that `slowed` asks for.
[[nodiscard]] Record record_for(const Profile& profile, Difficulty difficulty, const Challenges& challenges,
                                bool slowed = false);
/// Whether the run has a row or a record to put initials on.
[[nodiscard]] bool wants_initials(const Profile& profile, const Run& run);

/// The run's row on its board, from 0.
[[nodiscard]] std::optional<int> place_of(const Profile& profile, const Run& run);

/// Puts the player's initials on the run's row and record.
void sign(Profile& profile, const Run& run, std::string_view typed);

/// P-BOARD-1: the first three letters and digits, in capitals; "???" if there are none.
[[nodiscard]] std::string clean_initials(std::string_view typed);

}  // namespace firelight
