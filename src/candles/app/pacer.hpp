#pragma once

#include "candles/gamenet/step.hpp"
#include "candles/screens/dreams.hpp"

namespace candles {

/// G-WEB-2: when to ask for GameNet's next row, and how far the picture has glided toward the latest.
///
/// A row is asked for as late as will still bring it before the picture reaches the one before, so it is
/// dreamt from the newest keys, and the picture starts toward it at once.
class Pacer {
  public:
    static constexpr double kStep = to_seconds(gamenet::kTicksPerDream);

    /// One frame.
    void pass(double seconds);
    /// A row has come, which took the worker so long. The glide begins anew from where the picture is.
    void arrive(double milliseconds);
    /// The picture is at the latest row, and no time is owed.
    void settle() { ahead_ = glide_left_ = 0; }

    [[nodiscard]] bool due() const;
    /// Whether a row may be asked for before it is due. The game never gets more than that one ahead.
    [[nodiscard]] bool has_room() const { return ahead_ <= kStep; }
    /// Whether the latest row lasts the picture so long.
    [[nodiscard]] bool lasts(double seconds) const;

    [[nodiscard]] double blend() const { return glide_left_ > 0 ? 1 - (glide_left_ / glide_) : 1; }
    /// Over the last whole second.
    [[nodiscard]] const screens::Rates& rates() const { return rates_; }

  private:
    struct Tally {
        double seconds = 0;
        double lost = 0;
        int frames = 0;
        int steps = 0;
        double milliseconds = 0;
        double slowest = 0;
    };

    // In seconds.
    double ahead_ = 0;  ///< From real time to the latest row. Below 0, the game is behind.
    double glide_ = 0;
    double glide_left_ = 0;
    double frame_ = 0;
    double answer_takes_ = 0;
    double since_arrival_ = 0;

    Tally tally_;
    screens::Rates rates_;
};

}  // namespace candles
