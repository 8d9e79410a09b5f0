#include "engine/platform/fixed_step.hpp"

#include <algorithm>

namespace engine {

int FixedStep::advance(double elapsed) {
    // 144 frames of 1/144 s can add up to a hair under a second, which must still be its last tick.
    constexpr double kRoundingSlack = 1e-6;
    if (elapsed > 0) owed_ += std::min(elapsed, kLongestFrameSeconds) * ticks_per_second_;
    const int due = static_cast<int>(owed_ + kRoundingSlack);
    owed_ -= due;
    return due;
}

double FixedStep::between_ticks() const { return std::max(owed_, 0.0); }

}  // namespace engine
