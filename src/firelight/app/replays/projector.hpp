#pragma once

#include <functional>
#include <string>
#include <vector>

#include "firelight/records/walker.hpp"
#include "firelight/screens/narrator.hpp"
#include "firelight/screens/showing.hpp"

namespace firelight::replays {

/// P-REP-3: turns a replay into frames of 50 ms. While the night runs, a frame is a step. Where the run waits
/// for the player, the true wait is dropped: the question stays up long enough to be read, and then the
/// answer is shown. A copy goes on exactly as this would.
class Projector {
  public:
    /// Called after each of the walker's strides.
    using Witness = std::function<void(const Projector&)>;

    /// `replay` must outlive it and its copies.
    Projector(const Replay& replay, const Witness& witness);

    /// Goes on by one frame, unless it has ended.
    void advance(const Witness& witness);

    [[nodiscard]] int frame() const { return frame_; }
    [[nodiscard]] bool ended() const { return beat_ == Beat::Ended; }
    /// Once it has: the frame on which the replay ran out, and its death or its ending began.
    [[nodiscard]] int finale() const { return held_since_; }
    /// It has ended before the replay did, which asked for more frames or steps than any run takes.
    [[nodiscard]] bool gave_up() const;

    [[nodiscard]] const Walker& walker() const { return walker_; }
    [[nodiscard]] screens::Screen screen() const { return screen_; }
    [[nodiscard]] int frames_on_screen() const { return frame_ - screen_since_; }
    [[nodiscard]] const screens::Narrator& narrator() const { return narrator_; }
    /// Of this day. A night's is not kept.
    [[nodiscard]] const std::vector<JournalEntry>& journal() const { return journal_; }
    /// What the player is about to choose, or has just done.
    [[nodiscard]] const std::vector<Command>& chosen() const { return chosen_; }

    /// For picture and sound, which must move on while the rules stand still: these count frames for ticks.
    [[nodiscard]] Percept sight() const;
    [[nodiscard]] const Memory& sight_memory() const { return sight_memory_; }

  private:
    enum class Beat : std::uint8_t { Playing, Reading, Choosing, Closing, Ended };

    void stride(const Witness& witness);
    void take_in();
    void settle(const Witness& witness);
    void hold(Beat beat, double seconds);
    void choose(double seconds);
    void show(screens::Screen screen);
    [[nodiscard]] double time_to_read(const Percept& seen);

    Walker walker_;
    Memory sight_memory_;
    screens::Narrator narrator_;
    std::vector<JournalEntry> journal_;
    std::vector<Command> chosen_;
    std::string read_;  ///< The words that were last given time.
    std::optional<Place> place_;
    screens::Screen screen_ = screens::Screen::Night;
    Beat beat_ = Beat::Playing;
    int frame_ = 0;
    int strides_ = 0;
    int screen_since_ = 0;
    int held_since_ = 0;
    int held_until_ = 0;
    int chosen_until_ = 0;
};

}  // namespace firelight::replays
