#pragma once

#include <optional>
#include <vector>

#include "firelight/app/missed/tells.hpp"
#include "firelight/app/shot.hpp"
#include "firelight/records/rewind.hpp"
#include "firelight/screens/narrator.hpp"
#include "firelight/sound/director.hpp"

namespace firelight::missed {

/// P-UI-9: the last seconds before a death, played again. It slows before each tell, and holds on it.
class Rerun {
  public:
    static constexpr Ticks kLength = core::to_ticks(20);
    /// A wait in a dialogue is cut after this long, to just before the answer.
    static constexpr Ticks kLongestWait = core::to_ticks(2);

    /// `run` has ended in a death. It is only read.
    explicit Rerun(const Run& run);

    void pass(double seconds, sound::Director& director);
    /// Plays on from a tell that is up; otherwise skips to just before the next.
    void hurry();

    /// Otherwise there is nothing to play, only a caption: it was no night, or today's rules differ from its
    /// own.
    [[nodiscard]] bool replayed() const { return !frames_.empty(); }
    [[nodiscard]] bool holding() const { return held_for_.has_value(); }
    [[nodiscard]] bool over() const { return replayed() && at_ >= static_cast<double>(frames_.size()); }

    [[nodiscard]] Shot shot() const;
    [[nodiscard]] const screens::Narrator& narrator() const { return narrator_; }
    [[nodiscard]] screens::MissedShown shown() const;

  private:
    struct Stop {
        int frame = 0;
        screens::Phrase caption;
        Subject subject{};
    };

    void choose_frames(int night);
    void choose_stops();
    void show_frame(sound::Director* director);
    void play_on();

    Demise demise_;
    Rewind rewind_;
    std::vector<Ticks> frames_;  ///< The ticks that are shown, in order.
    std::vector<Stop> stops_;
    std::vector<double> notches_;
    screens::Phrase fallback_;

    double at_ = 0;  ///< In frames.
    std::size_t next_stop_ = 0;
    std::optional<double> held_for_;
    double flicker_seconds_ = 0;
    Percept seen_;
    bool dozing_ = false;
    screens::Narrator narrator_;
};

}  // namespace firelight::missed
