#pragma once

#include <string>
#include <string_view>

#include "candles/records/save.hpp"
#include "core/stored_file.hpp"

// Candles' stored files, as docs/candles/replays.md describes them.
namespace candles {

inline constexpr std::string_view kGameName = "candles";
inline constexpr std::size_t kLongestHouseKey = 200;

[[nodiscard]] std::string write_replay(Replay replay);

/// It checks every range, and its error names the cause. `Fault::TooNew` marks a file to leave untouched.
/// For the shared boards: without its snapshots. It is empty for a game that cannot rank.
[[nodiscard]] std::string write_entry(Replay replay);
[[nodiscard]] core::Result<Replay> read_replay(std::string_view text);
[[nodiscard]] core::Result<Replay> replay_in(core::StoredFile&& file);
/// The same, but a save will do as well, since it holds a replay.
[[nodiscard]] core::Result<Replay> read_replay_or_save(std::string_view text);

[[nodiscard]] std::string write_save(Save save);
/// Whether `read_save` would take it back, found without writing or reading it.
[[nodiscard]] bool fit_to_write(Save& save);
[[nodiscard]] core::Result<Save> read_save(std::string_view text);

}  // namespace candles
