#pragma once

#include <functional>
#include <utility>

#include "engine/ui/deck.hpp"

namespace engine {

struct Speeds {
    double slowest = 0.5;
    double fastest = 16;
    double smoothest = 2;  // Faster than this, play is `hurried`.
};

// The place and the pace in a recording that is being watched. It keeps speed and scrubbing from making the
// picture flash or the sound stutter.
class Playhead {
  public:
    // From the frame `finale` on, play is never sped up.
    Playhead(int frames_per_second, int finale, int last_frame, Speeds speeds = {})
        : frames_per_second_(frames_per_second), finale_(finale), last_frame_(last_frame), speeds_(speeds) {}

    // Lets real time go by.
    void pass(double seconds);
    // The same, while something else holds the recording still.
    void wait(double seconds);
    // Pauses or plays; at the end, it plays from the start.
    void toggle();
    void pause() { playing_ = false; }
    void faster();
    void slower();
    void jump(double frame);
    // A jump to that share of the whole, as one of many.
    void scrub(double fraction);
    // A jump by that much of the recording: back, if it is less than 0.
    void skip(double seconds) { jump(at_ + (seconds * frames_per_second_)); }
    // Pauses on the next frame.
    void step();

    // To the last of `stops` that it has passed, or else the start. In play it leaves out one that it has
    // only just passed, so that pressing again goes further back. The stops are in the order of their frames.
    template <class Stops, class FrameOf>
    void back_to(const Stops& stops, FrameOf frame_of) {
        const double passed = at_ - (playing_ ? kJustPassedSeconds * frames_per_second_ * speed_ : 0);
        int found = 0;
        for (const auto& stop : stops) {
            if (const int frame = std::invoke(frame_of, stop); frame < passed) found = frame;
        }
        jump(found);
    }
    // To the first that is still to come, or else the end.
    template <class Stops, class FrameOf>
    void on_to(const Stops& stops, FrameOf frame_of) {
        for (const auto& stop : stops) {
            if (const int frame = std::invoke(frame_of, stop); frame > at_) return jump(frame);
        }
        jump(last_frame_);
    }

    // Whether the picture may jump now. Once it has, it may not for a while.
    [[nodiscard]] bool take_shutter();
    // Whether the sound must start afresh: once at the start, and once for each jump or stretch of scrubbing.
    [[nodiscard]] bool take_jolt() { return std::exchange(jolted_, false); }

    // In frames.
    [[nodiscard]] double at() const { return at_; }
    [[nodiscard]] double speed() const { return speed_; }
    [[nodiscard]] bool playing() const { return playing_; }
    [[nodiscard]] bool scrubbing() const { return scrubbing_; }
    // It has just jumped, and waits a moment before it goes on.
    [[nodiscard]] bool hushed() const { return hush_ > 0; }
    [[nodiscard]] bool rolling() const { return playing_ && !hushed(); }
    // It should be silent, and its picture should wait for the shutter.
    [[nodiscard]] bool hurried() const { return playing_ && speed_ > speeds_.smoothest && at_ < finale_; }
    [[nodiscard]] ui::Deck deck() const {
        return {at_, last_frame_, speed_, playing_, hurried() || hushed()};
    }

  private:
    static constexpr double kJustPassedSeconds = 1.5;

    int frames_per_second_;
    int finale_;
    int last_frame_;
    Speeds speeds_;
    double at_ = 0;
    double speed_ = 1;
    double shutter_ = 0;  // seconds until the picture may jump again
    double hush_ = 0;     // seconds until play goes on
    bool playing_ = true;
    bool jolted_ = true;
    bool scrubbing_ = false;
};

}  // namespace engine
