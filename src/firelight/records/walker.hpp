#pragma once

#include "firelight/records/replay.hpp"
#include "firelight/rules/memory.hpp"

namespace firelight {

/// Goes through a replay by today's rules, one step, move or snapshot at a time. A copy is a place to come
/// back to. A replay from other rules, or a staged one, goes on from each snapshot. Any other must stand on
/// its moves alone.
class Walker {
  public:
    enum class Stride : std::uint8_t {
        None,  ///< Nothing more is due.
        Step,
        Wait,  ///< Over ticks in which nothing would change.
        Move,
        Snapshot,
    };

    /// `replay` must outlive it and its copies.
    explicit Walker(const Replay& replay);

    /// Goes straight to the last of so many snapshots, or stays at the start if that is none.
    void skip(std::size_t snapshots, const Memory& memory);

    /// What `stride` would do.
    [[nodiscard]] Stride next(Ticks until) const;
    /// Does the next thing that is due by that tick.
    Stride stride(Ticks until);

    /// The tick at which the replay ends.
    [[nodiscard]] Ticks last() const { return replay_->verdict.ticks; }
    /// The tick of the next move or snapshot; `last` if there is none.
    [[nodiscard]] Ticks next_change() const;
    /// Only while a move is still to come.
    [[nodiscard]] Command next_command() const { return replay_->moves[moves_].command; }

    [[nodiscard]] const State& state() const { return state_; }
    /// Of the latest stride.
    [[nodiscard]] const Events& events() const { return events_; }
    [[nodiscard]] const Memory& memory() const { return memory_; }
    [[nodiscard]] Percept perceive() const;
    /// The ticks of the snapshots so far that play did not come to.
    [[nodiscard]] const std::vector<Ticks>& drifts() const { return drifts_; }

    /// How the replay came out, once nothing more is due. A move that it should stand on and that the rules
    /// refused is an error.
    [[nodiscard]] core::Result<Playback> playback() const;

  private:
    [[nodiscard]] bool lenient() const { return replay_->staged || replay_->rules != kRulesVersion; }
    [[nodiscard]] bool snapshot_is_next() const;
    void make_move();
    void meet_snapshot();

    const Replay* replay_;
    Events events_;
    State state_;
    Memory memory_;
    std::size_t moves_ = 0;
    std::size_t snapshots_ = 0;
    std::vector<Ticks> drifts_;
    std::optional<core::Error> refused_;
};

}  // namespace firelight
