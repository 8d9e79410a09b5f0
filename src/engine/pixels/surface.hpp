#pragma once

#include <cstddef>
#include <vector>

#include "engine/pixels/color.hpp"
#include "engine/pixels/geometry.hpp"

namespace engine {

// A band of rows, `first` up to but not including `last`.
struct Rows {
    int first = 0;
    int last = 0;

    [[nodiscard]] constexpr bool empty() const { return first >= last; }
    [[nodiscard]] constexpr Rows joined(Rows other) const {
        if (empty()) return other;
        if (other.empty()) return *this;
        return {first < other.first ? first : other.first, last > other.last ? last : other.last};
    }
    bool operator==(const Rows&) const = default;
};

// Pixels in memory, top row first. Draw on it through a Canvas.
class Surface {
  public:
    Surface(int width, int height)
        : width_(width),
          height_(height),
          pixels_(static_cast<std::size_t>(width) * static_cast<std::size_t>(height)) {}

    [[nodiscard]] int width() const { return width_; }
    [[nodiscard]] int height() const { return height_; }
    [[nodiscard]] Rect bounds() const { return {0, 0, width_, height_}; }
    [[nodiscard]] Color at(int x, int y) const { return row(y)[x]; }
    [[nodiscard]] const Color* row(int y) const { return pixels_.data() + std::ptrdiff_t{y} * width_; }
    [[nodiscard]] Color* row(int y) { return pixels_.data() + std::ptrdiff_t{y} * width_; }

    // Rows outside this band are known to be blank, so they need neither clearing nor uploading.
    [[nodiscard]] Rows touched() const { return touched_; }
    void touch(Rows rows) { touched_ = touched_.joined(rows); }
    void clear();

    bool operator==(const Surface& other) const { return width_ == other.width_ && pixels_ == other.pixels_; }

  private:
    int width_;
    int height_;
    std::vector<Color> pixels_;
    Rows touched_;
};

}  // namespace engine
