#include "engine/platform/playhead.hpp"

#include <algorithm>
#include <cmath>

namespace engine {
namespace {

// A flash is two changes, so five changes a second cannot make the three flashes of WCAG 2.3.1.
constexpr double kShutter = 0.2;
constexpr double kHush = 0.3;

}  // namespace

void Playhead::pass(double seconds) {
    if (rolling()) {
        const bool closing = at_ >= finale_;
        const double frames = seconds * frames_per_second_ * (closing ? std::min(speed_, 1.0) : speed_);
        at_ = std::min<double>(at_ + frames, closing ? last_frame_ : finale_);
        playing_ = at_ < last_frame_;
    }
    wait(seconds);
}

void Playhead::wait(double seconds) {
    shutter_ -= seconds;
    hush_ -= seconds;
    scrubbing_ = scrubbing_ && hushed();
}

void Playhead::toggle() {
    if (at_ >= last_frame_) jump(0);
    playing_ = !playing_;
}

void Playhead::faster() { speed_ = std::min(speeds_.fastest, speed_ * 2); }

void Playhead::slower() { speed_ = std::max(speeds_.slowest, speed_ / 2); }

void Playhead::jump(double frame) {
    at_ = std::clamp<double>(frame, 0, last_frame_);
    playing_ = playing_ && at_ < last_frame_;
    hush_ = kHush;
    jolted_ = jolted_ || !scrubbing_;
}

void Playhead::scrub(double fraction) {
    jump(fraction * last_frame_);
    scrubbing_ = true;
}

void Playhead::step() {
    pause();
    jump(std::floor(at_) + 1);
}

bool Playhead::take_shutter() {
    if (shutter_ > 0) return false;
    shutter_ = kShutter;
    return true;
}

}  // namespace engine
