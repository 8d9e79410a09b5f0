#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "core/result.hpp"

namespace sim {

/// Where `path` leads, through any links, whether or not a file is there yet.
[[nodiscard]] std::filesystem::path place_of(const std::string& path);

/// Reads just past `most_bytes` at the most, so that an endless file ends.
[[nodiscard]] core::Result<std::string> read_text(const std::string& path, std::size_t most_bytes);

/// A file already at `path` is replaced whole or not at all.
[[nodiscard]] std::optional<core::Error> write_text(const std::string& path, std::string_view text);

/// What `write_text` would answer, found without changing anything: ask before the long work.
[[nodiscard]] std::optional<core::Error> check_writable(const std::string& path);

/// Makes the folder, if it is missing, and checks that files can be put in it.
[[nodiscard]] std::optional<core::Error> prepare_folder(const std::string& path);

}  // namespace sim
