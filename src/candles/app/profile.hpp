#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "candles/screens/shown.hpp"
#include "core/result.hpp"

namespace candles {

struct Tally {
    int played = 0;
    int won = 0;
    int most_candles = 0;
    bool operator==(const Tally&) const = default;
};

/// The quickest win against one monster in one house. The quickest slowed one is kept beside it.
struct BestTime {
    minds::Persona persona{};
    std::string house{};
    Ticks ticks = 0;
    std::int64_t at = 0;  ///< Unix milliseconds.
    std::optional<core::Slowed> slowed{};
    bool operator==(const BestTime&) const = default;
};

/// Past this many, a time in a generated house takes the place of the oldest such. A slowed time takes
/// the place of a slowed one, or none.
inline constexpr std::size_t kMostBestTimes = 4000;

struct EnteredGame {
    std::uint64_t id = 0;  ///< See `game_id`.
    bool operator==(const EnteredGame&) const = default;
};

/// All that outlasts a game on this device.
struct Profile {
    screens::Switches switches{{true, true, true, true, true, true}};
    minds::Persona persona = minds::Persona::Pathfinder;  ///< As last chosen.
    core::PerEnum<minds::Persona, Tally> tallies{};
    std::vector<BestTime> best_times{};      ///< Oldest first.
    std::optional<EnteredGame> last_game{};  ///< So that none counts twice.
    bool operator==(const Profile&) const = default;
};

/// Answers false, and changes nothing, if the list holds a time as good or has no room for it.
bool keep_time(std::vector<BestTime>& times, const BestTime& time);

/// Enters a finished game. It was won if all its candles are out.
screens::Merit enter_game(Profile& profile, const BestTime& game, int candles_out);

[[nodiscard]] core::PerEnum<minds::Persona, screens::Standing> standings_in(const Profile& profile,
                                                                            std::string_view house);

[[nodiscard]] std::string write_profile(Profile profile);
[[nodiscard]] core::Result<Profile> read_profile(std::string_view text);

}  // namespace candles
