#pragma once

#include <utility>

#include "afterglass/app/feed.hpp"
#include "afterglass/records/recorded.hpp"

namespace afterglass {

/// The player's keep.
class Play final : public Feed {
  public:
    Play() { look(keep_.state(), keep_.tuning()); }

    /// The game speed of the access settings, with which each tick marks the keep.
    int speed_percent = core::kFullSpeedPercent;

    void open(RecordedKeep keep) {
        keep_ = std::move(keep);
        forget_events();
        look(keep_.state(), keep_.tuning());
        unsaved_ = false;
    }

    bool step() override {
        if (seen().waits()) return false;
        keep_.note_speed(speed_percent);
        keep_.step(fresh_events());
        changed();
        return true;
    }

    Refusal perform(const Command& command) {
        const Refusal refusal = keep_.perform(command, fresh_events());
        if (refusal == Refusal::None) changed();
        return refusal;
    }

    /// For a change that is neither a tick nor a command. Answers as `change` does.
    template <class Edit>
    auto amend(Edit change) {
        const auto answer = change(keep_);
        changed();
        return answer;
    }

    [[nodiscard]] const RecordedKeep& keep() const { return keep_; }

    /// Nothing but `open` may follow.
    [[nodiscard]] RecordedKeep take_keep() { return std::move(keep_); }

    /// Whether it has changed since it was opened, or since this was last asked.
    [[nodiscard]] bool take_unsaved() { return std::exchange(unsaved_, false); }

  private:
    void changed() {
        unsaved_ = true;
        look(keep_.state(), keep_.tuning());
    }

    RecordedKeep keep_{0};
    bool unsaved_ = false;
};

}  // namespace afterglass
