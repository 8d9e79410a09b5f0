#pragma once

#include <string>
#include <string_view>

#include "candles/records/replay.hpp"
#include "core/result.hpp"

// Candles' stored files, as docs/candles/replays.md describes them.
namespace candles {

inline constexpr std::string_view kGameName = "candles";
inline constexpr std::size_t kLongestHouseKey = 200;

[[nodiscard]] std::string write_replay(Replay replay);

/// It checks every range, and its error names the cause. `Fault::TooNew` marks a file to leave untouched.
[[nodiscard]] core::Result<Replay> read_replay(std::string_view text);

}  // namespace candles
