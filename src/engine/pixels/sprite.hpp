#pragma once

// Sprites are text over a palette, checked and packed to a byte a pixel while compiling:
//
//     constexpr auto kCup = sprite<R"(
//         f..f
//         .dd.
//     )">(kPalette);
//
// '.' is transparent. A ragged row or a glyph that the palette lacks fails the build.

#include <array>
#include <cstddef>
#include <initializer_list>

#include "engine/pixels/color.hpp"

namespace engine {

struct Swatch {
    char glyph;
    Color color;
};

class Palette {
  public:
    static constexpr std::size_t kGlyphs = 128;

    constexpr Palette(std::initializer_list<Swatch> swatches) { set(swatches); }

    // A copy with some glyphs added or recoloured.
    [[nodiscard]] constexpr Palette with(std::initializer_list<Swatch> swatches) const {
        Palette changed = *this;
        changed.set(swatches);
        return changed;
    }

    constexpr void set(std::initializer_list<Swatch> swatches) {
        for (const Swatch& swatch : swatches) colors_[slot(swatch.glyph)] = swatch.color;
    }

    [[nodiscard]] constexpr Color operator[](char glyph) const { return colors_[slot(glyph)]; }

  private:
    static constexpr std::size_t slot(char glyph) { return static_cast<unsigned char>(glyph) % kGlyphs; }

    std::array<Color, kGlyphs> colors_{};
};

// A sprite of any size. It points into constant data, so it is cheap to copy and to keep in tables.
struct Sprite {
    int w = 0;
    int h = 0;
    const char* glyphs = nullptr;
    const Palette* palette = nullptr;

    [[nodiscard]] constexpr char glyph(int x, int y) const { return glyphs[y * w + x]; }
    [[nodiscard]] constexpr Color at(int x, int y) const { return (*palette)[glyph(x, y)]; }
    [[nodiscard]] constexpr Sprite with(const Palette& other) const { return {w, h, glyphs, &other}; }
};

template <int Width, int Height>
struct SpriteData {
    static constexpr int w = Width;
    static constexpr int h = Height;
    std::array<char, static_cast<std::size_t>(Width) * Height> glyphs{};
    const Palette* palette = nullptr;

    constexpr operator Sprite() const { return {w, h, glyphs.data(), palette}; }  // NOLINT(*-explicit-*)
    [[nodiscard]] constexpr Sprite with(const Palette& other) const { return {w, h, glyphs.data(), &other}; }
};

// The compiler interprets what follows for every pixel of every sprite, and a call costs it more than all the
// rest. So the loops make none, and use plain arrays.
template <std::size_t Size>
struct SpriteText {
    char glyphs[Size]{};  // without the blanks
    bool uses[Palette::kGlyphs]{};
    int w = 0;
    int h = 0;
    bool ragged = false;

    consteval SpriteText(const char (&text)[Size]) {  // NOLINT(*-explicit-*)
        const char* from = text;
        char* to = glyphs;
        while (*from != 0) {
            const char* row = to;
            for (char glyph = 0; (glyph = *from) > ' '; ++from) {
                *to++ = glyph;
                uses[+glyph] = true;
            }
            if (to == row) {
                ++from;
                continue;
            }
            if (h++ == 0) w = static_cast<int>(to - row);
            ragged = ragged || to - row != w;
        }
    }
};

// Never defined: reaching it while compiling is the error message.
void sprite_uses_a_glyph_that_its_palette_lacks();

template <SpriteText Text>
consteval auto sprite(const Palette& palette) {
    static_assert(!Text.ragged, "every row of a sprite must be as wide as its first");
    for (char glyph = '!'; glyph <= '~'; ++glyph) {
        if (Text.uses[+glyph] && glyph != '.' && palette[glyph].a == 0)
            sprite_uses_a_glyph_that_its_palette_lacks();
    }
    SpriteData<Text.w, Text.h> packed{.palette = &palette};
    char* to = packed.glyphs.data();
    for (const char* from = Text.glyphs; *from != 0;) *to++ = *from++;
    return packed;
}

}  // namespace engine
