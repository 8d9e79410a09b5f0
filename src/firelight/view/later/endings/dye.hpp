#pragma once

#include <algorithm>
#include "firelight/view/sight.hpp"

// The endings are drawn in tones and coloured as they are shown, so that one picture serves every light.
namespace firelight::view::endings {

// What a pixel is made of: a run of glyphs, dark to light.
struct Stuff {
    char first;
    int tones;

    [[nodiscard]] constexpr char operator()(float tone) const {
        return static_cast<char>(first + std::clamp(whole(tone), 0, tones - 1));
    }
};

namespace stuff {
inline constexpr Stuff kSky{1, 16};  // from the zenith to the horizon
inline constexpr Stuff kCloud{17, 8};
inline constexpr Stuff kPeak{25, 8};
inline constexpr Stuff kHerSkin{'0', 8};
inline constexpr Stuff kGround{'A', 8};
inline constexpr Stuff kTree{'I', 8};  // from near to far
inline constexpr Stuff kOwnSkin{'Q', 8};
inline constexpr Stuff kCloak{'a', 8};
inline constexpr Stuff kGrey{'i', 8};  // hair, fur, stone and iron
inline constexpr Stuff kTimber{'q', 8};
}  // namespace stuff

// A colour for every tone of every stuff.
class Dye {
  public:
    // A copy in which a stuff runs evenly through these colours.
    [[nodiscard]] constexpr Dye with(Stuff stuff, std::initializer_list<std::uint32_t> keys) const {
        Dye changed = *this;
        const int last = static_cast<int>(keys.size()) - 1;
        for (int tone = 0; tone < stuff.tones; ++tone) {
            const float along = static_cast<float>(tone * last) / static_cast<float>(stuff.tones - 1);
            changed.colors_[slot(stuff.first + tone)] =
                mix(rgb(keys.begin()[whole(along)]), rgb(keys.begin()[std::min(whole(along) + 1, last)]),
                    fraction(along));
        }
        return changed;
    }

    [[nodiscard]] constexpr Dye toward(const Dye& other, float share) const {
        Dye mixed;
        for (std::size_t i = 0; i < kSlots; ++i) mixed.colors_[i] = mix(colors_[i], other.colors_[i], share);
        return mixed;
    }

    [[nodiscard]] constexpr Color operator[](char glyph) const { return colors_[slot(glyph)]; }

  private:
    static constexpr std::size_t kSlots = 128;
    static constexpr std::size_t slot(int glyph) { return static_cast<std::size_t>(glyph) % kSlots; }

    std::array<Color, kSlots> colors_{};
};

// Lets sprite<>() check the glyphs. Its colours are never shown.
inline constexpr Palette kGlyphs = [] {
    Palette glyphs{};
    for (const Stuff one : {stuff::kHerSkin, stuff::kOwnSkin, stuff::kCloak, stuff::kGrey, stuff::kTimber}) {
        for (int tone = 0; tone < one.tones; ++tone)
            glyphs = glyphs.with({{one(static_cast<float>(tone)), kVoid}});
    }
    return glyphs;
}();

}  // namespace firelight::view::endings
