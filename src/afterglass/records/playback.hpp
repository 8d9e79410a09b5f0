#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "afterglass/records/hindsight.hpp"
#include "afterglass/records/reel.hpp"
#include "core/result.hpp"

namespace afterglass {

/// A-REPLAY-1: a record being watched, through today's rules.
class Playback {
  public:
    /// It copies the record and plays it through once. Then it stands at the start.
    explicit Playback(const Record& record);

    /// One unit on, adding to `events`. At the end, it does nothing.
    void advance(Events& events);
    /// To any unit from 0 to the timeline's length. What is passed over makes no events.
    void seek(int unit);

    [[nodiscard]] int at() const { return reel_->unit; }
    [[nodiscard]] bool ended() const { return at() >= timeline_.length; }
    [[nodiscard]] const Timeline& timeline() const { return timeline_; }
    /// As far as it has come.
    [[nodiscard]] History history() const { return hindsight_.at(at()); }

    // These stay where they are, through seeking and moving.
    [[nodiscard]] const State& state() const { return reel_->state; }
    [[nodiscard]] const Tuning& tuning() const { return reel_->tuning; }
    [[nodiscard]] const Record& record() const { return *record_; }

  private:
    std::unique_ptr<const Record> record_;
    std::unique_ptr<Reel> reel_;
    Timeline timeline_;
    Hindsight hindsight_;
    std::vector<std::unique_ptr<const Reel>> keyframes_;  ///< From the starts of days and nights.
};

}  // namespace afterglass
