#include "candles/view/pace.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace candles::view {
namespace {

// Of the full count of pixels. The first step down gives up only multisampling.
constexpr std::array kPixelShares{1.0F, 1.0F, 0.72F, 0.52F, 0.37F, 0.25F};
constexpr int kCoarsest = kPixelShares.size() - 1;

}  // namespace

void Pace::note(float frame_seconds) {
    constexpr float kWindow = 0.5F;
    constexpr int kFewestFrames = 4;
    if (!(frame_seconds > 0) || std::isinf(frame_seconds)) return;
    window_ += frame_seconds;
    longest_ = std::max(longest_, frame_seconds);
    if (++frames_ < kFewestFrames || window_ - longest_ < kWindow) return;
    // One hitch says nothing of the graphics.
    judge((window_ - longest_) / static_cast<float>(frames_ - 1));
    window_ = longest_ = 0;
    frames_ = 0;
}

void Pace::judge(float mean_frame) {
    constexpr int kMostPatience = 240;
    constexpr float kSlowestScreen = 1.0F / 28;
    const bool was_trying = std::exchange(trying_, false);
    if (mean_frame < wanted_ * 1.12F) {
        before_falling_ = 0;
        wanted_ = std::clamp(mean_frame, 1.0F / 60, wanted_);
        if (level_ == 0 || ++good_windows_ < patience_) return;
        --level_;
        good_windows_ = 0;
        trying_ = true;
        return;
    }
    good_windows_ = 0;
    if (was_trying) patience_ = std::min(patience_ * 3, kMostPatience);
    if (before_falling_ == 0) {
        before_falling_ = mean_frame;
        level_before_falling_ = level_;
    }
    if (level_ < kCoarsest) {
        level_ = std::min(level_ + (mean_frame > 3 * wanted_ ? 3 : 1), kCoarsest);
    } else if (mean_frame < kSlowestScreen && mean_frame > before_falling_ * 0.95F) {
        // Fewer pixels bought nothing: the screen, or a battery saver, sets this pace.
        wanted_ = mean_frame;
        level_ = level_before_falling_;
    }
}

Resolution Pace::fit(int width, int height) const {
    constexpr float kFewestPixels = 480 * 270;
    const float pixels = std::max(1.0F, static_cast<float>(width) * static_cast<float>(height));
    const float wanted = std::max(std::min(pixels, float{kMostPixels}) * kPixelShares[level_], kFewestPixels);
    const float scale = std::min(1.0F, std::sqrt(wanted / pixels));
    const auto side = [scale](int full) {
        return std::max(1, static_cast<int>(static_cast<float>(full) * scale));
    };
    return {side(width), side(height), level_ == 0};
}

}  // namespace candles::view
