#pragma once

#include <cstdint>
#include <string>
#include <string_view>

// Days of the calendar, spelled YYYY-MM-DD, and what everyone plays on one.
namespace core {

[[nodiscard]] bool is_date(std::string_view text);

/// Of Unix milliseconds that have been moved to local time.
[[nodiscard]] std::string date_at(std::int64_t milliseconds);

/// Spells 20261231 as "2026-12-31", whether or not there is such a day.
[[nodiscard]] std::string spell_date(std::uint32_t digits);

/// 32-bit FNV-1a of a game's prefix and the date, and never 0. A date's hash never changes.
[[nodiscard]] constexpr std::uint32_t daily_hash(std::string_view prefix, std::string_view date) {
    std::uint32_t hash = 0x811c9dc5U;
    for (const std::string_view part : {prefix, date}) {
        for (const char byte : part) hash = (hash ^ static_cast<std::uint8_t>(byte)) * 0x01000193U;
    }
    return hash == 0 ? 1 : hash;
}

/// The reverse of `spell_date`. It passes over whatever is no digit.
[[nodiscard]] constexpr std::uint32_t digits_of_date(std::string_view date) {
    std::uint32_t digits = 0;
    for (const char letter : date) {
        if (letter >= '0' && letter <= '9') digits = (digits * 10) + static_cast<std::uint32_t>(letter - '0');
    }
    return digits;
}

}  // namespace core
