#pragma once

#include <string>
#include <string_view>

#include "afterglass/records/recorded.hpp"
#include "afterglass/rules/timeline.hpp"
#include "core/stored_file.hpp"

// Saves and replays, as docs/afterglass/files.md describes them. The playtest export is a replay.
namespace afterglass {

inline constexpr std::string_view kGameName = "afterglass";

/// Three slots and their spares then fit a browser's 5 MB.
inline constexpr std::size_t kMostSaveBytes = 750'000;

/// A-SAVE-2. One that would pass `kMostSaveBytes` leaves out the oldest of its recording, or all of it.
[[nodiscard]] std::string write_save(const Record& record, const Stamp& stamp);

/// For when storage has no room for a save: one that resumes the same, but holds no recording and no log.
[[nodiscard]] std::string write_bare_save(const Record& record, const Stamp& stamp);

/// Whether a reader would accept its save. It costs far less than reading one: for `Vault::save`.
[[nodiscard]] bool is_fit_to_save(const Record& record);

/// A-TEST-2. It plays the keep through again to take its snapshots, so write one only when asked.
[[nodiscard]] std::string write_replay(const Record& record, const Stamp& stamp);

/// For the shared boards: a replay with no snapshot, no stamp and none of the player's answers. It is empty
/// for a keep that cannot rank.
[[nodiscard]] std::string write_entry(const Record& record);

struct KeepFile {
    std::unique_ptr<Record> record;
    Stamp stamp{};
    int rules = kRulesVersion;  ///< Of the version that wrote it.
    bool is_replay = false;
};

/// Reads a save or a replay, and plays nothing. It checks every range, and its error names the cause.
/// `Fault::TooNew` marks a file to leave untouched.
[[nodiscard]] core::Result<KeepFile> read_keep_file(std::string_view text);
[[nodiscard]] core::Result<KeepFile> keep_file_in(core::StoredFile&& file);

struct Resumed {
    RecordedKeep keep;
    Stamp stamp{};
    std::vector<Followed> followed{};  ///< A-SET-3: tell the player.
    std::vector<Divergence>
        divergences{};  ///< Of a replay. The keep stands where the file says all the same.
};

/// Reads a save or a replay, to play on from its end. A replay is played through, which brings back its log.
[[nodiscard]] core::Result<Resumed> resume_keep(std::string_view text);

}  // namespace afterglass
