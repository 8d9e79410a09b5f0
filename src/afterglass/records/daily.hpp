#pragma once

#include <cstdint>
#include <string_view>

// A-DAILY-1: today's keep.
namespace afterglass {

/// Whether it is a day of the calendar, spelled YYYY-MM-DD.
[[nodiscard]] bool is_date(std::string_view text);

/// 32-bit FNV-1a of a prefix and the date. A date's seed never changes.
[[nodiscard]] constexpr std::uint64_t daily_seed(std::string_view date) {
    std::uint32_t hash = 0x811c9dc5U;
    for (const std::string_view part : {std::string_view("afterglass:"), date}) {
        for (const char byte : part) hash = (hash ^ static_cast<std::uint8_t>(byte)) * 0x01000193U;
    }
    return hash == 0 ? 1 : hash;
}

}  // namespace afterglass
