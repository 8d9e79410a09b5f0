#include "firelight/records/walker.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/names.hpp"
#include "firelight/records/remember.hpp"

namespace firelight {

Walker::Walker(const Replay& replay)
    : replay_(&replay), state_(begin_run(replay.setup, replay.tuning, events_)) {
    remember(memory_, events_, state_.tick, state_.time);
}

void Walker::skip(std::size_t snapshots, const Memory& memory) {
    events_.clear();
    memory_ = memory;
    snapshots_ = snapshots;
    if (snapshots == 0) return;
    const Snapshot& snapshot = replay_->snapshots[snapshots - 1];
    state_ = snapshot.state;
    moves_ = static_cast<std::size_t>(snapshot.moves);
}

bool Walker::snapshot_is_next() const {
    return snapshots_ < replay_->snapshots.size() &&
           static_cast<std::size_t>(replay_->snapshots[snapshots_].moves) <= moves_;
}

Ticks Walker::next_change() const {
    if (snapshot_is_next()) return replay_->snapshots[snapshots_].state.tick;
    return moves_ < replay_->moves.size() ? replay_->moves[moves_].tick : last();
}

Walker::Stride Walker::next(Ticks until) const {
    // Play that has drifted may halt early. No tick passes then, so what is left is due without one.
    if (next_change() <= (state_.halted() ? std::max(until, state_.tick) : state_.tick)) {
        if (snapshot_is_next()) return Stride::Snapshot;
        if (moves_ < replay_->moves.size()) return Stride::Move;
    }
    if (state_.tick >= until || state_.halted()) return Stride::None;
    return waits_for_player(state_) ? Stride::Wait : Stride::Step;
}

Walker::Stride Walker::stride(Ticks until) {
    const Stride due = next(until);
    if (due == Stride::None) return due;
    events_.clear();
    switch (due) {
        case Stride::Step: step(state_, replay_->tuning, events_); break;
        case Stride::Wait: state_.tick = std::max(state_.tick + 1, std::min(until, next_change())); break;
        case Stride::Move: make_move(); break;
        default: meet_snapshot(); break;
    }
    remember(memory_, events_, state_.tick, state_.time);
    return due;
}

void Walker::make_move() {
    const Move& move = replay_->moves[moves_];
    const Refusal refusal = perform(state_, replay_->tuning, move.command, events_);
    if (refusal != Refusal::None && !lenient() && !refused_) {
        refused_ = core::Error{fmt::format("the rules refuse commands[{}], {} at tick {} ({})", moves_,
                                           core::name_of(move.command), move.tick, core::name_of(refusal))};
    }
    ++moves_;
}

void Walker::meet_snapshot() {
    State recorded = replay_->snapshots[snapshots_++].state;
    if (replay_->rules == 1) recorded.earned = state_.earned;  // Those rules had no achievements.
    if (state_ != recorded) drifts_.push_back(recorded.tick);
    if (lenient()) state_ = recorded;
}

Percept Walker::perceive() const { return firelight::perceive(state_, replay_->tuning, events_); }

core::Result<Playback> Walker::playback() const {
    if (refused_) return *refused_;
    Playback playback{.verdict = verdict_of(state_),
                      .drifts = drifts_,
                      .night = state_.night,
                      .ending = state_.ending,
                      .slowed = replay_->slowed};
    Verdict claimed = replay_->verdict;
    if (replay_->rules != kRulesVersion)
        claimed.hash = playback.verdict.hash;  // Hashes compare only within a version.
    if (playback.verdict != claimed) playback.drifts.push_back(claimed.ticks);
    return playback;
}

}  // namespace firelight
