#pragma once

#include <string>
#include <string_view>

// JSON that has been through mail: wrapped anywhere, quoted with `>`, with curled quotes, no-break spaces and
// zero-width marks. Outside a string that is all noise. Inside one only the checksum can tell, so the
// doubtful places are marked first, and settled afterwards in each of a few ways.
namespace core {

/// The same JSON in ASCII, with no space or `>`, so that it has only one reading whatever mail does to it. It
/// is left as it is if it would grow too near to what a reader takes.
[[nodiscard]] std::string fit_for_mail(std::string_view canonical);

/// JSON without the noise, whose strings hold the marks. Parsing and writing it keeps them.
[[nodiscard]] std::string with_doubts_marked(std::string_view bytes);

inline constexpr int kWaysToSettle = 10;

/// Way 0 takes every doubtful place for noise.
[[nodiscard]] std::string settled(std::string_view marked, int way);

}  // namespace core
