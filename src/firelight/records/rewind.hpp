#pragma once

#include <functional>

#include "firelight/records/run.hpp"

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

    [[nodiscard]] Ticks tick() const { return now_.state.tick; }
    /// The tick at which the run stands.
    [[nodiscard]] Ticks last() const { return replay_.verdict.ticks; }
    /// The tick of the next move or snapshot; `last` if there is none.
    [[nodiscard]] Ticks next_change() const;

    [[nodiscard]] Percept perceive() const;
    [[nodiscard]] const Memory& memory() const { return now_.memory; }

  private:
    struct Position {
        State state;
        Memory memory;
        Events events;
        std::size_t moves = 0;
        std::size_t snapshots = 0;
    };

    /// Answers false if nothing more is due by that tick.
    bool play_towards(Ticks tick);

    Replay replay_;
    Position start_;
    Position now_;
};

}  // namespace firelight
