#pragma once

#include "core/calendar.hpp"

// P-DAILY-1: tonight's night.
namespace firelight {

/// The date stands in the upper half, so every save and replay tells whose night it is.
[[nodiscard]] constexpr std::uint64_t daily_seed(std::string_view date) {
    return (std::uint64_t{core::digits_of_date(date)} << 32U) | core::daily_hash("firelight:", date);
}

/// Empty unless it is a date's seed.
[[nodiscard]] inline std::string date_of_seed(std::uint64_t seed) {
    std::string date = core::spell_date(static_cast<std::uint32_t>(seed >> 32U));
    if (!core::is_date(date) || daily_seed(date) != seed) date.clear();
    return date;
}

}  // namespace firelight
