#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "afterglass/rules/tuning.hpp"
#include "core/figure_walker.hpp"

// A-SET-2: the figures and switches of a `Tuning`, one at a time, by path.
namespace afterglass {

/// Its path (as in "night_secs" or "raid.base[1]"), value and range. A switch is 0 or 1.
using Tunable = core::TuningFigure;

/// All of them, always in the same order.
[[nodiscard]] std::vector<Tunable> tunables_of(const Tuning& tuning);

struct Setting {
    std::string path{};
    double value = 0;
    bool operator==(const Setting&) const = default;
};

/// Those that turn the default tuning into this one.
[[nodiscard]] std::vector<Setting> settings_for(const Tuning& tuning);

/// Why a setting is refused. The screens own the wording.
enum class Objection : std::uint8_t {
    None,
    Unknown,  ///< No tunable has that path.
    NotFinite,
    Negative,
    OutOfRange,
    NotWhole,
    LowAboveHigh,  ///< The two ends of a span would cross.
    Locked,        ///< In a today's keep (A-DAILY-1).
    WouldEndKeep,  ///< It allows no more cracks than are open now.
    Count
};

/// One that is refused changes nothing.
Objection apply(Tuning& tuning, const Setting& setting);

}  // namespace afterglass
