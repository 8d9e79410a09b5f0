#include "core/calendar.hpp"

#include <chrono>

namespace core {

bool is_date(std::string_view text) {
    using namespace std::chrono;
    const std::uint32_t digits = digits_of_date(text);
    const year_month_day date{year(static_cast<int>(digits / 10'000 % 10'000)), month(digits / 100 % 100),
                              day(digits % 100)};
    return date.ok() && text == spell_date(digits);
}

std::string date_at(std::int64_t milliseconds) {
    using namespace std::chrono;
    const year_month_day date{sys_days(floor<days>(std::chrono::milliseconds(milliseconds)))};
    return spell_date((static_cast<std::uint32_t>(static_cast<int>(date.year())) * 10'000) +
                      (static_cast<unsigned>(date.month()) * 100) + static_cast<unsigned>(date.day()));
}

std::string spell_date(std::uint32_t digits) {
    std::string date = "0000-00-00";
    for (auto place = date.rbegin(); place != date.rend(); ++place) {
        if (*place == '-') continue;
        *place = static_cast<char>('0' + (digits % 10));
        digits /= 10;
    }
    return date;
}

}  // namespace core
