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
    bool operator==(const Settings&) const = default;
};

/// All that outlasts a run on this device.
struct Profile {
    Settings settings;
    PerEnum<Difficulty, Board> boards;
    Tally tally;
    std::string initials;        ///< As last signed, to offer again.
    std::uint64_t last_run = 0;  ///< The id of the run entered last, so that none counts twice.
    bool operator==(const Profile&) const = default;
};

/// Tallies a finished run and, if it earns a place, puts it on the board as "???" until it is signed.
/// Entering it again does nothing, and neither does a staged or unfinished run (P-BOARD-3).
void enter_run(Profile& profile, const Run& run, std::int64_t now);

/// The run's row on its board, from 0.
[[nodiscard]] std::optional<int> place_of(const Profile& profile, const Run& run);

/// Puts the player's initials on the run's row.
void sign(Profile& profile, const Run& run, std::string_view typed);

/// P-BOARD-1: the first three letters and digits, in capitals; "???" if there are none.
[[nodiscard]] std::string clean_initials(std::string_view typed);

}  // namespace firelight
