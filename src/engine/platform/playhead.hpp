#pragma once

#include <utility>

namespace engine {

struct Speeds {
    double slowest = 0.5;
    double fastest = 16;
};

// The place and the pace in a recording that is being watched. It keeps speed and scrubbing from making the
// picture flash or the sound stutter.
class Playhead {
  public:
    // Faster than this, play is `hurried`.
    static constexpr double kFastestSmooth = 2;

    // From the frame `finale` on, play is never sped up.
    Playhead(int frames_per_second, int finale, int last_frame, Speeds speeds = {})
        : frames_per_second_(frames_per_second), finale_(finale), last_frame_(last_frame), speeds_(speeds) {}

    // Lets real time go by.
    void pass(double seconds);
    // Pauses or plays; at the end, it plays from the start.
    void toggle();
    void pause() { playing_ = false; }
    void faster();
    void slower();
    void jump(double frame);
    // A jump to that share of the whole, as one of many.
    void scrub(double fraction);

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
    [[nodiscard]] bool hurried() const { return playing_ && speed_ > kFastestSmooth && at_ < finale_; }

  private:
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
