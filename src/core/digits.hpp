#pragma once

#include <charconv>
#include <cstdint>
#include <optional>
#include <string_view>

namespace core {

/// Nothing, unless it is all decimal digits and fits.
[[nodiscard]] inline std::optional<std::uint64_t> whole_number_in(std::string_view digits) {
    std::uint64_t value = 0;
    const auto [end, fault] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
    return fault == std::errc{} && end == digits.data() + digits.size() ? std::optional(value) : std::nullopt;
}

}  // namespace core
