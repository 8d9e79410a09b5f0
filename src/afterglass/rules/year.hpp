#pragma once

#include <algorithm>

#include "afterglass/rules/tuning.hpp"

// The seasons, and how long and hard each is (A-YEAR).
namespace afterglass {

/// `factor` once for each season after the first. It stops growing long after any keep has fallen.
[[nodiscard]] constexpr double compounded(double factor, int season) {
    constexpr double kMost = 1000;
    double product = 1;
    for (int past = 1; past < season; ++past) product = std::min(product * factor, kMost);
    return product;
}

[[nodiscard]] constexpr double hardness(const Calendar& calendar, const Tuning& tuning) {
    return compounded(tuning.hardness, calendar.season);
}

[[nodiscard]] constexpr const SeasonTuning& time_of_year(const Calendar& calendar, const Tuning& tuning) {
    return tuning.seasons[tuning.season_of(calendar.season)];
}

[[nodiscard]] constexpr bool is_new_moon(const Calendar& calendar) { return calendar.day == kDaysInSeason; }

[[nodiscard]] constexpr bool is_long_night(const Calendar& calendar, const Tuning& tuning) {
    return is_new_moon(calendar) && tuning.season_of(calendar.season) == Season::Winter;
}

[[nodiscard]] constexpr Ticks day_length(const Calendar& calendar, const Tuning& tuning) {
    return to_ticks(tuning.day_secs * time_of_year(calendar, tuning).day);
}

[[nodiscard]] constexpr Ticks night_length(const Calendar& calendar, const Tuning& tuning) {
    return to_ticks(tuning.night_secs * time_of_year(calendar, tuning).night *
                    core::factor_if(is_long_night(calendar, tuning), tuning.long_night));
}

}  // namespace afterglass
