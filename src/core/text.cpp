#include "core/text.hpp"

#include <algorithm>
#include <array>
#include <cstdint>

namespace core {
namespace {

struct Lookalikes {
    std::uint16_t first;
    std::uint16_t last;
    char plain;
};

constexpr auto kLookalikes = std::to_array<Lookalikes>({
    {0x91, 0x92, '\''},
    {0x93, 0x94, '"'},
    {0xA0, 0xA0, ' '},
    {0xAB, 0xAB, '"'},
    {0xAD, 0xAD, Letter::kUnseen},
    {0xBB, 0xBB, '"'},
    {0x2000, 0x200A, ' '},
    {0x200B, 0x200F, Letter::kUnseen},
    {0x2018, 0x201B, '\''},
    {0x201C, 0x201F, '"'},
    {0x202A, 0x202E, Letter::kUnseen},
    {0x202F, 0x202F, ' '},
    {0x2060, 0x2069, Letter::kUnseen},
    {0x3000, 0x3000, ' '},
    {0xFEFF, 0xFEFF, Letter::kUnseen},
});

void put_utf8(std::string& text, unsigned point) {
    int following = (point >= 0x80 ? 1 : 0) + (point >= 0x800 ? 1 : 0) + (point >= 0x10000 ? 1 : 0);
    const unsigned lead = following == 0 ? 0 : 0xFF80U >> following;
    text += static_cast<char>(lead | (point >> (6 * following)));
    while (following-- > 0) text += static_cast<char>(0x80U | ((point >> (6 * following)) & 0x3FU));
}

std::string from_utf16(std::string_view bytes, std::size_t high_byte) {
    std::string text;
    unsigned upper_half = 0;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        const unsigned unit = (static_cast<std::uint8_t>(bytes[at + high_byte]) * 256U) +
                              static_cast<std::uint8_t>(bytes[at + 1 - high_byte]);
        if (unit >= 0xD800 && unit < 0xDC00) {
            upper_half = unit;
        } else {
            const bool paired = upper_half != 0 && unit >= 0xDC00 && unit < 0xE000;
            put_utf8(text, paired ? 0x10000 + ((upper_half - 0xD800) << 10U) + (unit - 0xDC00) : unit);
            upper_half = 0;
        }
    }
    return text;
}

}  // namespace

std::string as_utf8(std::string_view bytes) {
    const bool big = bytes.starts_with("\xFE\xFF") || (bytes.size() > 1 && bytes[0] == '\0');
    const bool little = bytes.starts_with("\xFF\xFE") || (bytes.size() > 1 && bytes[1] == '\0');
    std::string text = big || little ? from_utf16(bytes, big ? 0 : 1) : std::string(bytes);
    if (text.starts_with("\xEF\xBB\xBF")) text.erase(0, 3);
    return text;
}

std::string_view take_line(std::string_view& text) {
    std::size_t end = 0;
    while (end < text.size() && text[end] != '\n' && text[end] != '\r') ++end;
    const std::string_view line = text.substr(0, end);
    text.remove_prefix(end);
    text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(text.size(), 1));
    return line;
}

Letter take_letter(std::string_view& text) {
    const char* start = text.data();
    unsigned point = static_cast<std::uint8_t>(*start);
    std::size_t size = 1;
    char plain = *start == '\t' ? ' ' : *start;
    if (point >= 0x80) {
        const std::size_t wanted = point < 0xC0 ? 1 : (point < 0xE0 ? 2 : (point < 0xF0 ? 3 : 4));
        if (wanted > 1) point &= 0x7FU >> wanted;
        for (; size < std::min(wanted, text.size()) && (text[size] & 0xC0) == 0x80; ++size)
            point = (point << 6U) | (text[size] & 0x3FU);
        plain = Letter::kForeign;
        for (const Lookalikes& each : kLookalikes) {
            if (point >= each.first && point <= each.last) plain = each.plain;
        }
    }
    text.remove_prefix(size);
    return {{start, size}, point, plain};
}

}  // namespace core
