#pragma once

#include <string>
#include <string_view>

#include "afterglass/rules/tuning.hpp"

// Seasons count on through the years, so 5 is the second spring.
namespace afterglass::screens {

/// "Spring, year 2". With `year` off: "Spring 5".
[[nodiscard]] std::string season_title(int season, const Tuning& tuning);
/// "on the third day of spring", or "of the second spring". Day 0 is the season's eve.
[[nodiscard]] std::string on_day(int season, int day, const Tuning& tuning);
/// "three days later".
[[nodiscard]] std::string days_later(int days);
/// "one" to "twelve", and then figures.
[[nodiscard]] std::string in_words(int number);
/// "06:30", from minutes past midnight.
[[nodiscard]] std::string clock_reading(int minute);
/// "3 hours ago".
[[nodiscard]] std::string how_long_ago(double milliseconds);

}  // namespace afterglass::screens
