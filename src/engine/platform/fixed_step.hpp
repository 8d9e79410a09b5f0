#pragma once

namespace engine {

// Turns frames of any length into whole ticks, so that every display plays the same game.
class FixedStep {
  public:
    // The most that one frame may catch up. A longer stall slows the game and does not jump it.
    static constexpr double kLongestFrameSeconds = 0.25;

    explicit FixedStep(int ticks_per_second) : ticks_per_second_(ticks_per_second) {}

    // How many ticks fall due in a frame of `elapsed` seconds.
    [[nodiscard]] int advance(double elapsed);
    // How far the present lies between the last tick and the next, from 0 to under 1.
    [[nodiscard]] double between_ticks() const;
    void reset() { owed_ = 0; }

  private:
    int ticks_per_second_;
    double owed_ = 0;  // in ticks
};

}  // namespace engine
