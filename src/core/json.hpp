#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include <nlohmann/json_fwd.hpp>

#include "core/result.hpp"

namespace core {

using Json = nlohmann::json;

inline constexpr std::size_t kMostJsonBytes = std::size_t{2} << 20U;
inline constexpr std::size_t kMostJsonDepth = 16;
inline constexpr std::size_t kMostJsonValues = 150'000;

/// Reads UTF-8, with or without a byte-order mark, or marked UTF-16. Refuses a repeated key, and whatever
/// passes the limits above.
[[nodiscard]] Result<Json> parse_json(std::string_view text, std::size_t most_bytes = kMostJsonBytes);

/// The one spelling that RFC 8785 gives a value, provided that its keys hold no characters beyond U+FFFF.
[[nodiscard]] std::string canonical_json(const Json& value);

/// Append one value's canonical spelling.
void write_string(std::string& out, std::string_view text);
void write_number(std::string& out, double value);

/// A stranger's text in quotes, escaped and cut short, fit for one line of an error.
[[nodiscard]] std::string quoted(std::string_view text);

}  // namespace core
