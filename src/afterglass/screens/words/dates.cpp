#include "afterglass/screens/words/dates.hpp"

#include <algorithm>

#include "afterglass/screens/words/names.hpp"
#include "engine/ui/phrase.hpp"

namespace afterglass::screens {
namespace {

constexpr std::array<std::string_view, 13> kCardinals{
    "no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"};
constexpr std::array<std::string_view, 10> kOrdinals{"first", "second",  "third",  "fourth", "fifth",
                                                     "sixth", "seventh", "eighth", "ninth",  "tenth"};

/// How many times that season has come, this time included.
int return_of(int season, const Tuning& tuning) {
    return tuning.year ? ((season - 1) / static_cast<int>(Season::Count)) + 1 : season;
}

}  // namespace

std::string season_title(int season, const Tuning& tuning) {
    return engine::ui::fill(
        tuning.year ? "{season}, year {n}" : "{season} {n}",
        {{"season", title_of(tuning.season_of(season))}, {"n", return_of(season, tuning)}});
}

std::string on_day(int season, int day, const Tuning& tuning) {
    const int nth = return_of(season, tuning);
    const std::string name = lowered(title_of(tuning.season_of(season)));
    std::string which = name;
    if (nth > std::ssize(kOrdinals)) {
        which = engine::ui::fill("{season} {n}", {{"season", name}, {"n", nth}});
    } else if (nth > 1) {
        which = engine::ui::fill("the {nth} {season}", {{"nth", kOrdinals[nth - 1]}, {"season", name}});
    }
    if (day == 0) return engine::ui::fill("on the eve of {season}", {{"season", which}});
    return engine::ui::fill(
        day == kDaysInSeason ? "on the last day of {season}" : "on the {nth} day of {season}",
        {{"nth", kOrdinals[day - 1]}, {"season", which}});
}

std::string days_later(int days) {
    if (days == 0) return "within the day";
    return engine::ui::fill(days == 1 ? "a day later" : "{count} days later", {{"count", in_words(days)}});
}

std::string in_words(int number) {
    return number >= 0 && number < std::ssize(kCardinals) ? std::string(kCardinals[number])
                                                          : std::to_string(number);
}

std::string clock_reading(int minute) {
    const auto two_figures = [](int number) { return std::to_string(100 + number).substr(1); };
    return two_figures(minute / 60) + ':' + two_figures(minute % 60);
}

std::string how_long_ago(double milliseconds) {
    constexpr int kHour = 60;
    constexpr int kDay = 24 * kHour;
    const auto minutes = static_cast<int>(std::clamp(milliseconds / 60'000, 0.0, 1e9));
    if (minutes == 0) return "just now";
    if (minutes < kHour) return engine::ui::count({"a minute ago", "{n} minutes ago"}, minutes);
    if (minutes < kDay) return engine::ui::count({"an hour ago", "{n} hours ago"}, minutes / kHour);
    return engine::ui::count({"a day ago", "{n} days ago"}, minutes / kDay);
}

}  // namespace afterglass::screens
