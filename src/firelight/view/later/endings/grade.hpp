#pragma once

#include "firelight/view/later/endings/dye.hpp"

namespace firelight::view::endings {

// Where a second dye takes over from the first: a flame's light, a sun's halo, a thaw.
struct Pool {
    Vec at{};
    Vec radii{};
    float strength = 1;  // above 1 it is full far from the middle, and has an edge
};

class Grade {
  public:
    explicit Grade(const Dye& dye) : steps_{dye} {}
    Grade(const Dye& outside, const Dye& inside, const Pool& pool);

    [[nodiscard]] Color at(char glyph, int x, int y) const {
        const Vec out{(static_cast<float>(x) - centre_.x) * per_pixel_.x,
                      (static_cast<float>(y) - centre_.y) * per_pixel_.y};
        const float inside = 1 - dot(out, out);
        if (inside <= 0 || gain_ <= 0) return steps_.front()[glyph];
        const auto step = static_cast<std::size_t>(
            static_cast<int>(inside * inside * inside * gain_ + 0.25F + 0.5F * dither(x, y)));
        return steps_[std::min(step, kSteps - 1)][glyph];
    }

    [[nodiscard]] Color at(char glyph, Vec place) const { return at(glyph, whole(place.x), whole(place.y)); }

    // As at() for each of a row of glyphs that starts at `x`, but faster.
    void color(std::span<const char> glyphs, int x, int y, Color* colors) const;

    [[nodiscard]] bool reaches(Rect box) const { return gain_ > 0 && overlap(box, pool_).w > 0; }
    [[nodiscard]] const Dye& outside() const { return steps_.front(); }

  private:
    static constexpr std::size_t kSteps = 10;

    std::array<Dye, kSteps> steps_{};
    Vec centre_{};
    Vec per_pixel_{};
    float gain_ = 0;
    Rect pool_{};
};

void print(const Canvas& canvas, Sprite picture, Vec top_left, const Grade& grade);

// How a picture is stood on its feet, which are the middle of its bottom row.
struct Stance {
    Vec scale{1, 1};
    float lean = 0;     // pixels to the right at the top
    float flutter = 0;  // pixels that the wind moves the hem
    float seconds = 0;
    bool flip = false;
};

void print_standing(const Canvas& canvas, Sprite picture, Vec feet, const Grade& grade,
                    const Stance& stance = {});

// A picture in tones that is painted once, by code, and kept at a byte a pixel.
class Plate {
  public:
    // `paint` draws in colours made by ink().
    Plate(int width, int height, void (*paint)(const Canvas&));

    [[nodiscard]] Sprite picture() const { return {width_, height_, glyphs_.data(), &kGlyphs}; }

  private:
    int width_;
    int height_;
    std::vector<char> glyphs_;
};

[[nodiscard]] constexpr Color ink(Stuff stuff, float tone) {
    return {static_cast<std::uint8_t>(stuff(tone)), 0, 0, 255};
}

// The same, dithered where one tone meets the next.
[[nodiscard]] constexpr Color ink(Stuff stuff, float tone, int x, int y) {
    return ink(stuff, tone + 0.3F + 0.4F * dither(x, y));
}

}  // namespace firelight::view::endings
