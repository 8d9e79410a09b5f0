#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "candles/rules/house/house.hpp"
#include "core/result.hpp"

// A house as text: docs/candles/houses.md has the format.
namespace candles {

inline constexpr std::size_t kMostHouseFileBytes = 65536;

/// An error starts with "line N: ". A house that reads may still be unfair: see `check_house`.
[[nodiscard]] core::Result<House> read_house(std::string_view text);

/// It reads back as the same house.
[[nodiscard]] std::string write_house(const House& house);

/// our.house, which the build embeds.
[[nodiscard]] std::string_view our_house_file();

}  // namespace candles
