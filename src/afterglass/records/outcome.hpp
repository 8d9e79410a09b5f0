#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "afterglass/records/reel.hpp"
#include "core/result.hpp"

namespace afterglass {

/// How the playing of a record ends, whatever the record claims.
struct KeepOutcome {
    Moment when{};
    Loss loss = Loss::None;
    int days_held = 0;  ///< In all seasons: the nearest that a keep has to a score.
    Ticks ticks = 0;
    std::uint64_t hash = 0;
    std::vector<Divergence> divergences{};
    std::optional<core::Slowed> slowed{};  ///< As the record says: play cannot tell.

    /// "standing", "veilBroke" or "nobodyLeft".
    [[nodiscard]] std::string_view name() const;
    bool operator==(const KeepOutcome&) const = default;
};

[[nodiscard]] int days_held_in(const State& state);
[[nodiscard]] KeepOutcome outcome_of(const State& state);
[[nodiscard]] KeepOutcome play_through(const Record& record);

/// For whoever reads a terminal, as in "season 1, day 3, night, tick 412: action 57 is refused (noCandles)".
[[nodiscard]] std::string describe(const Divergence& divergence);

/// The object that `sim replay --json` prints.
[[nodiscard]] std::string outcome_json(const KeepOutcome& outcome);

/// The test hook's `verify`: reads a save or a replay, plays it through, and answers `outcome_json`.
[[nodiscard]] core::Result<std::string> verify(std::string_view text);

}  // namespace afterglass
