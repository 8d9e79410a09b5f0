#pragma once

#include <vector>

#include "afterglass/view/painting.hpp"
#include "engine/pixels/noise.hpp"
#include "engine/pixels/quad.hpp"

// How the far things are drawn: straight onto the paint, in colours that the hour has already lit.
namespace afterglass::view::land {

/// Stands for an ink, while a stencil is drawn. Ink 0 is none.
[[nodiscard]] constexpr Color ink(int number) { return {static_cast<std::uint8_t>(number), 0, 0, 255}; }

[[nodiscard]] constexpr Color self_lit(Color color) {
    return {color.r, color.g, color.b, static_cast<std::uint8_t>(kSelfLit)};
}

/// Pixels side by side, none of them blank. `first` counts through all the runs of a picture.
struct Run {
    int x, y, length, first;
};

/// A picture made once and printed in any colours.
class Stencil {
  public:
    Stencil() = default;
    explicit Stencil(const engine::Surface& drawn_in_ink);

    [[nodiscard]] bool empty() const { return runs_.empty(); }

    /// The inks are `self_lit`, and there is one for each that the stencil uses.
    void print(Layer& paint, int left, int top, std::span<const Color> inks) const;

  private:
    std::vector<Run> runs_;
    std::vector<std::uint8_t> numbers_;
};

/// An opaque picture that stays where it was drawn, for light to fall on.
class Cutout {
  public:
    Cutout() = default;
    explicit Cutout(const Layer& drawn);

    /// Dithered, if `share` is less than 1.
    void paste(Layer& paint, float share = 1) const;

  private:
    Rect box_;
    std::vector<Run> runs_;
    std::vector<Color> colors_;
};

/// Covers a layer with level bands, dithered into one another. `band_at(y)` may have a fraction.
void wash(Layer& paint, auto band_at, auto color_of) {
    namespace quad = engine::quad;
    std::array<Color, 2> both;
    int mixed_for = -1;
    for (int y = paint.box.y; y < paint.box.bottom(); ++y) {
        const float band = band_at(y);
        const int lower = engine::whole(band);
        const float toward_next = engine::progress(band - static_cast<float>(lower), 0.45F, 1);
        if (lower != mixed_for) both = {self_lit(color_of(lower)), self_lit(color_of(lower + 1))};
        mixed_for = lower;
        std::array<Color, quad::kWidth> pattern;
        for (int x = 0; x < quad::kWidth; ++x)
            pattern[x] = both[engine::dither(paint.box.x + x, y) < toward_next ? 1 : 0];
        const quad::Pixels four = quad::load(pattern.data());
        Color* row = paint.row(y);
        const int width = paint.box.w;
        int x = 0;
        for (; x + quad::kWidth <= width; x += quad::kWidth) quad::store(row + x, four);
        for (; x < width; ++x) row[x] = pattern[x % quad::kWidth];
    }
}

/// Calls `visit(at, number)` for `count` points in each square that meets a box. The squares slide by
/// `drift`.
void strew(Rect box, int square, int count, Vec drift, int seed, auto visit) {
    const auto size = static_cast<float>(square);
    const Vec low = (box.corner() - drift) * (1 / size);
    const Vec high = (Vec{box.right(), box.bottom()} - drift) * (1 / size);
    for (int down = engine::whole(low.y); box.h > 0 && down <= engine::whole(high.y); ++down) {
        for (int across = engine::whole(low.x); across <= engine::whole(high.x); ++across) {
            for (int each = 0; each < count; ++each) {
                const int number = (((down * 61) + across) * 256) + each;
                const Vec within{engine::scatter(number, seed, 1), engine::scatter(number, seed, 2)};
                visit(((Vec{across, down} + within) * size) + drift, number);
            }
        }
    }
}

}  // namespace afterglass::view::land
