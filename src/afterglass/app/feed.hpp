#pragma once

#include <optional>

#include "afterglass/rules/rules.hpp"

namespace afterglass {

/// A keep that is on show: the player's own, the title's, or a recording.
class Feed {
  public:
    Feed() = default;
    Feed(const Feed&) = delete;
    Feed& operator=(const Feed&) = delete;
    virtual ~Feed() = default;

    /// One tick on. Answers false, and does nothing, while there is none to take.
    virtual bool step() = 0;

    /// Always the same object. Its events are those of the latest tick or command, until they are forgotten.
    [[nodiscard]] const Percept& seen() const { return seen_; }
    void forget_events();

    [[nodiscard]] const Tuning& tuning() const { return *tuning_; }
    /// In the place step. It is worked out when it is first asked for after a command.
    [[nodiscard]] const Preview* preview() const;

  protected:
    /// An empty list, for the next tick or command to fill.
    [[nodiscard]] Events& fresh_events();
    /// After anything has changed them. Both must last until the next look.
    void look(const State& state, const Tuning& tuning);

  private:
    const State* state_ = nullptr;
    const Tuning* tuning_ = nullptr;
    Events events_;
    Percept seen_;
    mutable std::optional<Preview> preview_;
    mutable bool foreseen_ = false;
};

}  // namespace afterglass
