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
    static constexpr std::size_t kGlyphs = 128;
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

struct SpriteShape {
    int w = 0;
    int h = 0;
    bool ragged = false;
};

template <std::size_t Size>
struct SpriteText {
    std::array<char, Size> letters{};

    consteval SpriteText(const char (&text)[Size]) {  // NOLINT(*-explicit-*,*-c-arrays)
        for (std::size_t i = 0; i < Size; ++i) letters[i] = text[i];
    }

    [[nodiscard]] consteval SpriteShape shape() const {
        SpriteShape found;
        int run = 0;
        for (const char letter : letters) {
            if (letter > ' ') {
                ++run;
            } else if (run > 0) {
                if (found.h++ == 0) found.w = run;
                found.ragged = found.ragged || run != found.w;
                run = 0;
            }
        }
        return found;
    }
};

// Never defined: reaching it while compiling is the error message.
void sprite_uses_a_glyph_that_its_palette_lacks();

template <SpriteText Text>
consteval auto sprite(const Palette& palette) {
    constexpr SpriteShape kShape = Text.shape();
    static_assert(!kShape.ragged, "every row of a sprite must be as wide as its first");
    SpriteData<kShape.w, kShape.h> packed{.palette = &palette};
    std::size_t next = 0;
    for (const char letter : Text.letters) {
        if (letter <= ' ') continue;
        if (letter != '.' && palette[letter].a == 0) sprite_uses_a_glyph_that_its_palette_lacks();
        packed.glyphs[next++] = letter;
    }
    return packed;
}

}  // namespace engine
