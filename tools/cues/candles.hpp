#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

namespace cues {

/// Renders the named cues of Candles, or all of them and a bot's game. Returns the exit status.
[[nodiscard]] int render_candles(const std::vector<std::string>& names, const std::filesystem::path& folder,
                                 std::uint32_t seed);

}  // namespace cues
