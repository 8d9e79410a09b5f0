#include "afterglass/view/card/lettering.hpp"

#include <algorithm>

#include "afterglass/view/card/art.hpp"

namespace afterglass::view::card {
namespace {

constexpr int kSpaceDots = 3;

constexpr bool continues_a_letter(char byte) { return (static_cast<unsigned char>(byte) & 0xc0U) == 0x80U; }

std::string_view take_letter(std::string_view& text) {
    std::size_t bytes = 1;
    while (bytes < text.size() && continues_a_letter(text[bytes])) ++bytes;
    const std::string_view taken = text.substr(0, bytes);
    text.remove_prefix(bytes);
    return taken;
}

/// Calls `ink(x, y)` for each dot of a text, and answers with its width in dots.
int trace(std::string_view text, auto ink) {
    constexpr int kColumns = decltype(kAlphabet)::w / kGlyphWidth;
    int pen = 0;
    while (!text.empty()) {
        const std::string_view sign = take_letter(text);
        if (sign == " ") {
            pen += kSpaceDots;
            continue;
        }
        std::size_t found = sign.size() == 1 ? kGlyphs.find(sign[0]) : std::string_view::npos;
        if (found == std::string_view::npos) found = sign == "×" ? kGlyphs.size() : kGlyphs.find('?');
        const int left = static_cast<int>(found) % kColumns * kGlyphWidth;
        const int top = static_cast<int>(found) / kColumns * kGlyphHeight;
        int width = 0;
        for (int x = 0; x < kGlyphWidth; ++x) {
            for (int y = 0; y < kGlyphHeight; ++y) {
                if (engine::Sprite(kAlphabet).glyph(left + x, top + y) == '.') continue;
                ink(pen + x, y);
                width = x + 1;
            }
        }
        pen += width + 1;
    }
    return std::max(pen - 1, 0);
}

}  // namespace

int width_of(std::string_view text, int dot) {
    return dot * trace(text, [](int, int) {});
}

std::string_view take_line(std::string_view& text, int width, int dot) {
    std::size_t letters = 0;  // The bytes that fit, and those of them that make whole words.
    std::size_t words = 0;
    for (std::string_view rest = text; !rest.empty();) {
        const std::size_t longer = letters + take_letter(rest).size();
        if (letters > 0 && width_of(text.substr(0, longer), dot) > width) break;
        letters = longer;
        const bool counts = text[letters - 1] >= '0' && text[letters - 1] <= '9';
        if (rest.empty() || (rest.front() == ' ' && !counts)) words = letters;
    }
    const std::string_view line = text.substr(0, words > 0 ? words : letters);
    text.remove_prefix(line.size());
    if (text.starts_with(' ')) text.remove_prefix(1);
    return line;
}

void letter(const engine::Canvas& canvas, std::string_view text, Vec corner, int dot, Color ink) {
    const engine::Canvas line = canvas.moved(corner);
    trace(text, [&](int x, int y) { line.fill({x * dot, y * dot, dot, dot}, ink); });
}

}  // namespace afterglass::view::card
