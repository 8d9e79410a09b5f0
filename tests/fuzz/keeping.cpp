#include "fuzz/keeping.hpp"

#include <algorithm>

namespace fuzz {
namespace {

using Text = const std::string&;

std::string replaced(Text text, std::string_view what, std::string_view with) {
    std::string out;
    std::size_t from = 0;
    for (std::size_t at = 0; (at = text.find(what, from)) != std::string::npos; from = at + what.size())
        out.append(text, from, at - from).append(with);
    return out.append(text, from);
}

bool continues(char byte) { return (byte & 0xC0) == 0x80; }

/// Where the text is so many characters further on.
std::size_t further(Text text, std::size_t at, std::size_t characters) {
    for (; characters > 0 && at < text.size(); --characters) {
        ++at;
        while (at < text.size() && continues(text[at])) ++at;
    }
    return at;
}

enum class Wrap {
    AtTheColumn,
    AtSpaces,     ///< In a word only if the line has no space.
    FillingLines  ///< The same, but a word too long for any line begins on this one.
};

std::string wrapped(Text text, std::size_t columns, Wrap wrap, std::string_view between = "\n") {
    std::string out;
    for (std::size_t at = 0; at < text.size();) {
        std::size_t end = further(text, at, columns);
        const std::string_view reach = std::string_view(text).substr(at, end + 1 - at);
        if (const std::size_t own = reach.find('\n'); own != std::string::npos || end == text.size()) {
            end = own == std::string::npos ? end : at + own + 1;
            out.append(text, at, end - at);
            at = end;
            continue;
        }
        const std::size_t space = wrap == Wrap::AtTheColumn ? std::string::npos : reach.rfind(' ');
        const bool fills = space != std::string::npos && wrap == Wrap::FillingLines && at + space + 1 < end &&
                           std::min(text.find_first_of(" \n", at + space + 1), text.size()) >
                               further(text, at + space + 1, columns);
        const bool at_space = space != std::string::npos && !fills;
        if (at_space) end = at + space;
        out.append(text, at, end - at).append(between);
        at = end + (at_space ? 1 : 0);
    }
    return out;
}

std::string quoted_by(std::string_view marks, Text text) {
    return std::string(marks) + replaced(text, "\n", "\n" + std::string(marks));
}

std::string curled(Text text, std::string_view open, std::string_view close, std::string_view apostrophe) {
    std::string out;
    bool inside = false;
    for (const char letter : replaced(text, "'", apostrophe)) {
        if (letter == '"') inside = !inside;
        out += letter == '"' ? (inside ? open : close) : std::string_view(&letter, 1);
    }
    return out;
}

/// As a program that indents JSON does. Any other text is indented as a whole.
std::string indented(Text text, std::string_view step) {
    if (!text.starts_with('{')) return quoted_by(step, text);
    std::string out;
    std::string margin = "\n";
    bool inside = false;
    bool escaped = false;
    for (const char letter : text) {
        if (!inside && (letter == '}' || letter == ']'))
            out += margin.erase(std::max(margin.size(), step.size() + 1) - step.size());
        out += letter;
        if (letter == '"' && !escaped) inside = !inside;
        escaped = letter == '\\' && !escaped;
        if (inside) continue;
        if (letter == '{' || letter == '[') out += margin += step;
        if (letter == ',') out += margin;
        if (letter == ':') out += ' ';
    }
    return out;
}

std::string in_utf16(Text text, bool big_endian) {
    std::string out;
    const auto put = [&](unsigned unit) {
        out += static_cast<char>(big_endian ? unit >> 8U : unit);
        out += static_cast<char>(big_endian ? unit : unit >> 8U);
    };
    for (std::size_t at = 0; at < text.size();) {
        const std::size_t end = further(text, at, 1);
        unsigned point = static_cast<unsigned char>(text[at]) &
                         (end - at == 1 ? 0xFFU : 0x7FU >> std::min<std::size_t>(end - at, 4));
        while (++at < end) point = (point << 6U) | (text[at] & 0x3FU);
        if (point > 0xFFFF) put(0xD7C0 + (point >> 10U));
        put(point > 0xFFFF ? 0xDC00 + (point & 0x3FFU) : point);
    }
    return out;
}

std::string trimmed(Text text) { return replaced(text, " \n", "\n"); }
std::string with_crlf(Text text) { return replaced(text, "\n", "\r\n"); }
std::string typeset(Text text) { return curled(text, "\u201C", "\u201D", "\u2019"); }

}  // namespace

std::string mailed(Text text) {
    return with_crlf(typeset(quoted_by("> ", wrapped(text, 72, Wrap::AtSpaces))));
}

const std::vector<Keeping>& keepings() {
    using enum Wrap;
    static const std::vector<Keeping> all{
        {"a byte-order mark", [](Text text) { return "\uFEFF" + text; }},
        {"indented, with CRLF", [](Text text) { return with_crlf(indented(text, "  ")); }},
        {"indented with tabs, and CR", [](Text text) { return replaced(indented(text, "\t"), "\n", "\r"); }},
        {"UTF-16 from PowerShell", [](Text text) { return in_utf16("\uFEFF" + with_crlf(text), false); }},
        {"UTF-16, big-endian and unmarked", [](Text text) { return in_utf16(text, true); }},
        {"blanks around it", [](Text text) { return "\n \u00A0\n" + text + "  \n\t\u200B\n"; }},
        {"wrapped at column 72", [](Text text) { return wrapped(text, 72, AtTheColumn); }},
        {"wrapped at column 77, and trimmed",
         [](Text text) { return trimmed(wrapped(text, 77, AtTheColumn)); }},
        {"wrapped at column 998", [](Text text) { return with_crlf(wrapped(text, 998, AtTheColumn)); }},
        {"wrapped at spaces", [](Text text) { return wrapped(text, 76, AtSpaces); }},
        {"wrapped at spaces, filling lines", [](Text text) { return wrapped(text, 72, FillingLines); }},
        {"flowed", [](Text text) { return wrapped(text, 78, AtSpaces, " \r\n"); }},
        {"quoted", [](Text text) { return quoted_by("> ", wrapped(text, 74, AtTheColumn)); }},
        {"quoted twice", [](Text text) { return quoted_by("> > ", wrapped(text, 73, AtSpaces)); }},
        {"wrapped and indented", [](Text text) { return quoted_by("    ", wrapped(text, 75, AtTheColumn)); }},
        {"curled quotes", typeset},
        {"no-break spaces", [](Text text) { return replaced(indented(text, " "), " ", "\u00A0"); }},
        {"zero-width marks", [](Text text) { return wrapped(text, 23, AtTheColumn, "\u200B"); }},
        {"all that mail does, saved by Notepad",
         [](Text text) {
             const std::string marked =
                 wrapped(quoted_by(">> ", wrapped(text, 72, AtSpaces)), 50, AtTheColumn, "\u00AD");
             return in_utf16("\uFEFF" + with_crlf(typeset(marked)), false);
         }},
        {"broken by sendmail", [](Text text) { return wrapped(text, 989, AtTheColumn, "!\r\n "); }, true},
        {"Windows-1252",
         [](Text text) { return replaced(curled(text, "\x93", "\x94", "\x92"), ",", ",\xA0"); }, true},
        {"stray spaces", [](Text text) { return wrapped(text, 17, AtTheColumn, " "); }, true},
    };
    return all;
}

}  // namespace fuzz
