#pragma once

#include <array>
#include <deque>
#include <vector>

#include "engine/pixels/frame.hpp"

// Counts flashes as WCAG 2.3.1 defines them. tests/browser/flashes.ts does the same on the real canvas.
namespace firelight::flashes {

inline constexpr int kColumns = 48;
inline constexpr int kRows = 27;

struct Rgb {
    float r = 0;
    float g = 0;
    float b = 0;

    Rgb operator+(Rgb other) const { return {r + other.r, g + other.g, b + other.b}; }
    Rgb operator*(float by) const { return {r * by, g * by, b * by}; }
    Rgb operator*(Rgb by) const { return {r * by.r, g * by.g, b * by.b}; }
};

/// The mean linear light of each cell of the screen.
using Cells = std::array<Rgb, std::size_t{kColumns} * kRows>;

[[nodiscard]] Cells cells_of(const engine::Frame& frame);

/// Follows one quantity in one cell, and notes the frame of each swing that opposes the one before.
class Swings {
  public:
    struct Reading {
        float value = 0;
        bool harmful = false;  ///< A swing counts if this holds at either end.
    };

    void see(Reading now, float threshold, int frame, int frames_in_second);

    /// How many there were in the last second, if the latest went this way in or after that frame.
    [[nodiscard]] int ending(int direction, int since) const;

  private:
    Reading low_;
    Reading high_;
    int direction_ = 0;
    std::deque<int> frames_;
};

/// A flash is two opposing swings: of a tenth in luminance, to or from below 0.8; or of 20 in
/// (R - G - B) x 320, to or from a saturated red. It counts where a quarter of any region, a third of the
/// screen wide and high, swings the same way within a twentieth of a second.
class Meter {
  public:
    static constexpr int kSlowestRate = 20;

    explicit Meter(int frames_in_second) : rate_(frames_in_second) {}

    void see(const Cells& cells);

    /// The most in any second so far. A half is a swing with no answer.
    [[nodiscard]] double most_flashes() const { return most_swings_ / 2.0; }
    [[nodiscard]] double worst_second() const { return static_cast<double>(worst_frame_) / rate_; }

  private:
    [[nodiscard]] bool covers(const std::vector<Swings>& cells, int direction, int swings) const;

    int rate_;
    int frame_ = 0;
    int most_swings_ = 0;
    int worst_frame_ = 0;
    std::vector<Swings> general_{std::tuple_size_v<Cells>};
    std::vector<Swings> red_{std::tuple_size_v<Cells>};
};

}  // namespace firelight::flashes
