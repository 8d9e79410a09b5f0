#pragma once

#include <algorithm>
#include <optional>
#include <string>

#include "core/fields.hpp"

namespace core {

inline constexpr int kFullSpeedPercent = 100;

/// The mark of a run that was played, for any tick, at less than full speed. It stands beside the state and
/// never in it, since the speed decides when a tick comes and not what it does.
struct Slowed {
    int speed_percent = 0;  ///< The slowest that was used.
    bool operator==(const Slowed&) const = default;
};

/// For each tick played. A mark never comes off.
constexpr void note_speed(std::optional<Slowed>& mark, int speed_percent) {
    if (speed_percent < (mark ? mark->speed_percent : kFullSpeedPercent))
        mark = Slowed{std::max(speed_percent, 1)};
}

inline void fields(Fields& f, Slowed& slowed) {
    f("speed_percent", slowed.speed_percent, {1, kFullSpeedPercent - 1});
    f.require(slowed.speed_percent > 0, "speed_percent is missing");
}

/// The mark as one more member of a JSON report, comma first. Without one, nothing.
[[nodiscard]] inline std::string json_member(const std::optional<Slowed>& mark) {
    return mark ? R"(,"slowed":{"speed_percent":)" + std::to_string(mark->speed_percent) + "}" : "";
}

}  // namespace core
