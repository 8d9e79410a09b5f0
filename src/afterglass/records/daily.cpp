#include "afterglass/records/daily.hpp"

#include <charconv>
#include <chrono>

namespace afterglass {

bool is_date(std::string_view text) {
    if (text.size() != std::string_view("YYYY-MM-DD").size() || text[4] != '-' || text[7] != '-')
        return false;
    bool all_digits = true;
    const auto number = [&](std::size_t from, std::size_t to) {
        unsigned value = 0;
        all_digits &= std::from_chars(text.data() + from, text.data() + to, value).ptr == text.data() + to;
        return value;
    };
    const std::chrono::year_month_day date{std::chrono::year(static_cast<int>(number(0, 4))),
                                           std::chrono::month(number(5, 7)), std::chrono::day(number(8, 10))};
    return all_digits && date.ok();
}

}  // namespace afterglass
