#pragma once

#include <array>

#include "engine/pixels/canvas.hpp"

// A figure is put together from parts as glyphs, and only then given its colours.
namespace afterglass::view::figures {

/// One frame of a part, and where its top left corner goes. A figure stands on (0, 0) and faces right.
struct Part {
    const char* glyphs = nullptr;
    int stride = 0;
    engine::Rect box{};

    [[nodiscard]] constexpr Part moved(int right, int down) const {
        return {glyphs, stride, {box.x + right, box.y + down, box.w, box.h}};
    }
    /// `count` rows from `first` on, where they were.
    [[nodiscard]] constexpr Part rows(int first, int count) const {
        return {glyphs + (first * stride), stride, {box.x, box.y + first, box.w, count}};
    }
    [[nodiscard]] constexpr Part column(int which) const {
        return {glyphs + which, stride, {box.x + which, box.y, 1, box.h}};
    }
};

/// The frames of a part, written side by side with a space between them.
struct Strip {
    const char* glyphs = nullptr;
    int frames = 0;
    engine::Rect box{};

    [[nodiscard]] constexpr Part operator[](int frame) const {
        return {glyphs + ((frame % frames) * box.w), frames * box.w, box};
    }
    constexpr operator Part() const { return (*this)[0]; }  // NOLINT(*-explicit-*)
};

template <engine::SpriteText Text, const engine::Palette& kGlyphs>
inline constexpr auto kPacked = engine::sprite<Text>(kGlyphs);

/// A ragged row, a missing frame or a glyph that the palette lacks fails the build.
template <const engine::Palette& kGlyphs, int kFrames, engine::SpriteText Text>
consteval Strip strip(int left, int top) {
    constexpr auto& kAll = kPacked<Text, kGlyphs>;
    static_assert(kAll.h % kFrames == 0, "every row of a strip must hold all of its frames");
    return {kAll.glyphs.data(), kFrames, {left, top, kAll.w, kAll.h / kFrames}};
}

/// Room for one figure or one portrait. Whatever is put below the floor is cut off.
class Cel {
  public:
    static constexpr int kSize = 32;
    static constexpr engine::Rect kRoom{-kSize / 2, -kSize, kSize, kSize};

    void put(int x, int y, char glyph);
    void put(Part part);
    /// Without one of its rows. Those above it come down.
    void put_shortened(Part part, int row);
    /// The part and its reflection in the line between columns -1 and 0.
    void put_both_sides(Part part);
    void line(engine::Vec from, engine::Vec to, char glyph);

    /// '\0' where there is nothing.
    [[nodiscard]] char at(int x, int y) const { return kRoom.contains(x, y) ? glyphs_[slot(x, y)] : '\0'; }
    [[nodiscard]] engine::Rect box() const;

    /// With '#' all round it, which lifts it off whatever is behind.
    [[nodiscard]] Cel edged() const;
    /// Fallen on its back.
    [[nodiscard]] Cel laid_down() const;

    /// A copy with each row moved `shift_of(y)` to the right.
    [[nodiscard]] Cel bent(auto shift_of) const {
        Cel copy;
        for (int y = top_; y < bottom_; ++y)
            copy.put(Part{&glyphs_[slot(left_, y)], kSize, {left_ + shift_of(y), y, right_ - left_, 1}});
        return copy;
    }

    /// Calls `visit(glyph, x, y)` throughout its box, for the blanks too.
    void for_each(auto visit) const {
        const engine::Rect filled = box();
        for (int y = filled.y; y < filled.bottom(); ++y) {
            for (int x = filled.x; x < filled.right(); ++x) visit(glyphs_[slot(x, y)], x, y);
        }
    }
    /// Replaces each of those with `recast(glyph, x, y)`.
    void change(auto recast) {
        for_each([this, recast](char glyph, int x, int y) { glyphs_[slot(x, y)] = recast(glyph, x, y); });
    }

    /// Column 0 is at `feet.x`, whichever way it faces. Its lowest rows let as much as `sheer` show through.
    void draw(const engine::Canvas& canvas, engine::Vec feet, int facing, const engine::Palette& dye,
              float sheer = 0) const;

  private:
    static constexpr std::size_t slot(int x, int y) {
        return static_cast<std::size_t>(((y - kRoom.y) * kSize) + x - kRoom.x);
    }
    void grow(engine::Rect by);

    std::array<char, std::size_t{kSize} * kSize> glyphs_{};
    int left_ = kRoom.right();
    int right_ = kRoom.x;
    int top_ = kRoom.bottom();
    int bottom_ = kRoom.y;
};

}  // namespace afterglass::view::figures
