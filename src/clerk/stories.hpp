#pragma once

#include <string_view>

#include "clerk/shelving.hpp"

// Each game's saves and replays, through the game's own reader.
namespace clerk {

[[nodiscard]] core::Result<Story> firelight_run(std::string_view text);
[[nodiscard]] core::Result<Story> firelight_replay(std::string_view text);
[[nodiscard]] core::Result<Story> candles_game(std::string_view text);
[[nodiscard]] core::Result<Story> candles_replay(std::string_view text);
[[nodiscard]] core::Result<Story> afterglass_keep(std::string_view text);

}  // namespace clerk
