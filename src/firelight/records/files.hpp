#pragma once

#include <string>
#include <string_view>

#include "core/stored_file.hpp"
#include "firelight/records/profile.hpp"

// Firelight's stored files, as docs/files.md describes them. A reader checks every range, and its error names
// the cause; `Fault::TooNew` marks a file to leave untouched.
namespace firelight {

inline constexpr std::string_view kGameName = "firelight";

[[nodiscard]] std::string write_save(Save save);
/// Whether `read_save` would take it back, found without writing or reading it.
[[nodiscard]] bool fit_to_write(Save& save);
[[nodiscard]] core::Result<Save> read_save(std::string_view text);

[[nodiscard]] std::string write_replay(Replay replay);
/// For the shared boards: the run's replay without its snapshots. It is empty for a run that cannot rank.
[[nodiscard]] std::string write_entry(const Run& run);
[[nodiscard]] core::Result<Replay> read_replay(std::string_view text);
[[nodiscard]] core::Result<Replay> replay_in(core::StoredFile&& file);
/// The same, but a save will do as well, since it holds a replay.
[[nodiscard]] core::Result<Replay> read_replay_or_save(std::string_view text);

[[nodiscard]] std::string write_profile(Profile profile);
[[nodiscard]] core::Result<Profile> read_profile(std::string_view text);

}  // namespace firelight
