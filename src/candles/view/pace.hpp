#pragma once

namespace candles::view {

struct Resolution {
    int width = 0;
    int height = 0;
    bool smoothed = false;  ///< Multisampled.
    bool operator==(const Resolution&) const = default;
};

/// C-VIEW-6: trades pixels for frames.
class Pace {
  public:
    static constexpr int kMostPixels = 1'000'000;

    void note(float frame_seconds);

    /// What to render for a drawable of this size.
    [[nodiscard]] Resolution fit(int width, int height) const;

  private:
    void judge(float mean_frame);

    int level_ = 0;  // 0 is the finest
    float window_ = 0;
    int frames_ = 0;
    float longest_ = 0;
    float wanted_ = 1.0F / 60;
    float before_falling_ = 0;  // the mean frame when the level began to fall, or 0
    int level_before_falling_ = 0;
    int good_windows_ = 0;
    int patience_ = 8;  // good windows before a finer level is tried
    bool trying_ = false;
};

}  // namespace candles::view
