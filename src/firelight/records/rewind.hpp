#pragma once

#include <functional>
#include <memory>

#include "firelight/records/run.hpp"
#include "firelight/records/walker.hpp"

namespace firelight {

/// The end of a run, played again from its replay. It can be put at any tick, and what it then shows does
/// not depend on where it was before.
class Rewind {
  public:
    /// Called after each step and each move, when `perceive` has its events.
    using Witness = std::function<void()>;

    /// Reaches back at least this much night time, or to the start of the night. It keeps nothing of `run`.
    Rewind(const Run& run, Ticks span);

    /// Puts it after this tick's step and moves.
    void seek(Ticks tick, const Witness& witness = {});

    [[nodiscard]] Ticks tick() const { return now_.state().tick; }
    /// The tick at which the run stands.
    [[nodiscard]] Ticks last() const { return now_.last(); }
    [[nodiscard]] Ticks next_change() const { return now_.next_change(); }

    [[nodiscard]] Percept perceive() const { return now_.perceive(); }
    [[nodiscard]] const Memory& memory() const { return now_.memory(); }

  private:
    std::unique_ptr<const Replay> replay_;  ///< It stays where the walkers know it, if this is moved.
    Walker start_;
    Walker now_;
};

}  // namespace firelight
