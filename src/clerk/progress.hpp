#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "core/stored_file.hpp"

namespace clerk {

inline constexpr std::size_t kMostProgressBytes = std::size_t{8} << 20U;
inline constexpr core::FileType kProgressFile{.game = "site", .kind = "progress", .format = 1};
inline constexpr core::Range kAnyMoment{0, 8.64e15};

/// Stored texts by key, each exactly as its game wrote it.
using Texts = std::map<std::string, std::string, std::less<>>;

/// What one device holds.
struct Progress {
    std::uint64_t device = 0;     ///< Under which the ledger counts what was played there.
    std::int64_t written_at = 0;  ///< Unix milliseconds.
    Texts texts{};
    bool operator==(const Progress&) const = default;
};

void fields(core::Fields& f, Progress& progress);

/// Leaves out the keys that do not travel, and each spare copy that its file repeats. It judges nothing, so
/// a damaged or a newer file goes along untouched.
[[nodiscard]] core::Result<std::string> write_progress(Progress progress);

/// The stored texts are judged later, one by one, so that a bad one costs only itself.
[[nodiscard]] core::Result<Progress> read_progress(core::StoredFile&& file);

/// With those of spare and damaged copies.
[[nodiscard]] std::vector<std::string> travelling_keys();

inline constexpr int kDamagedCopies = 4;
[[nodiscard]] std::string spare_of(std::string_view key);
/// From 1.
[[nodiscard]] std::string damaged_copy_of(std::string_view key, int number);

}  // namespace clerk
