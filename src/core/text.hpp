#pragma once

#include <string>
#include <string_view>

// Text as editors, shells and mail leave it.
namespace core {

/// Without a byte-order mark. UTF-16 is known by its mark, or by a first character that is ASCII.
[[nodiscard]] std::string as_utf8(std::string_view bytes);

/// Takes one line, which may end in LF, CRLF or CR, and gives it without its end.
std::string_view take_line(std::string_view& text);

/// One character, and what a typewriter would have put for it.
struct Letter {
    static constexpr char kUnseen = '\0';     ///< A zero-width mark, or a soft hyphen.
    static constexpr char kForeign = '\x80';  ///< Any other that is beyond ASCII.

    std::string_view bytes;
    unsigned point = 0;
    char plain = kUnseen;  ///< A space for any blank, and a straight quote for a curled one.
};

/// The text must not be empty. A byte that cannot begin UTF-8 is read as Windows-1252.
Letter take_letter(std::string_view& text);

}  // namespace core
