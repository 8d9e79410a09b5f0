#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "core/result.hpp"

// The form in which progress travels: bytes as lines of base64, between a heading that gives their size and
// checksum and an end mark. A reader sees only base64's own 64 characters, so whatever else mail adds is no
// matter. The page deflates and inflates the bytes.
namespace clerk {

/// Of the text as it is handed in, with whatever mail has added.
inline constexpr std::size_t kMostLetterBytes = std::size_t{8} << 20U;

[[nodiscard]] std::string write_letter(std::string_view bytes);

/// Whether the text has a letter's heading or its end mark.
[[nodiscard]] bool is_letter(std::string_view text);
[[nodiscard]] core::Result<std::string> read_letter(std::string_view text);

}  // namespace clerk
