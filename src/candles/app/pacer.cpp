#include "candles/app/pacer.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "engine/platform/fixed_step.hpp"

namespace candles {
namespace {

/// A longer stall slows the game and does not jump it, as in Classic.
constexpr double kMostOwed = engine::FixedStep::kLongestFrameSeconds - Pacer::kStep;
constexpr double kLongestGlide = 0.5;
/// To the worker and back.
constexpr double kPostage = 0.002;
constexpr double kRounding = 1e-9;

}  // namespace

void Pacer::pass(double seconds) {
    if (!(seconds > 0)) return;
    frame_ = seconds;
    since_arrival_ += seconds;
    glide_left_ = std::max(0.0, glide_left_ - seconds);
    const double lost = std::max(0.0, seconds - ahead_ - kMostOwed);
    ahead_ -= seconds - lost;

    tally_.seconds += seconds;
    tally_.lost += lost;
    ++tally_.frames;
    if (tally_.seconds < 1 - kRounding) return;
    const Tally whole = std::exchange(tally_, {});
    rates_ = {.milliseconds = whole.milliseconds / std::max(1, whole.steps),
              .slowest = whole.slowest,
              .steps = whole.steps / whole.seconds,
              .frames = whole.frames / whole.seconds,
              .share = 1 - (whole.lost / whole.seconds)};
}

void Pacer::arrive(double milliseconds) {
    // When rows come late, each glide is stretched to last until the next.
    const double waited = std::min(std::exchange(since_arrival_, 0), kLongestGlide);
    const bool late = !lasts(0);
    ahead_ += kStep;
    glide_ = glide_left_ = late ? std::max(ahead_, waited) : ahead_;
    answer_takes_ += ((milliseconds / 1000) - answer_takes_) / 4;

    ++tally_.steps;
    tally_.milliseconds += milliseconds;
    tally_.slowest = std::max(tally_.slowest, milliseconds);
}

bool Pacer::due() const {
    if (frame_ == 0) return !lasts(kStep);
    const double frames_to_wait = std::ceil((answer_takes_ + kPostage) / frame_);
    return !lasts(std::min(frames_to_wait * frame_, kStep));
}

bool Pacer::lasts(double seconds) const { return ahead_ + kRounding >= seconds; }

}  // namespace candles
