#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

namespace cues {

/// One day and night of a keep that the autopilot plays.
struct DayWanted {
    int day = 1;  ///< Counted from the keep's first: 28 ends in the Long Night.
    int speed = 1;
    bool alone = false;  ///< Without the cues.
};

/// Renders the named cues of Afterglass, or all of them and a day. Returns the exit status.
[[nodiscard]] int render_afterglass(const std::vector<std::string>& names,
                                    const std::filesystem::path& folder, std::uint32_t seed,
                                    const DayWanted& wanted);

}  // namespace cues
