#include "firelight/records/rewind.hpp"

#include <algorithm>

namespace firelight {

Rewind::Rewind(const Run& run, Ticks span) : replay_(run.replay()) {
    const Percept end = run.perceive();
    start_.state = begin_run(replay_.setup, replay_.tuning);
    for (const Snapshot& snapshot : replay_.snapshots) {
        const State& state = snapshot.state;
        if (state.night == end.night && state.time > end.time - span) break;
        start_.state = state;
        start_.moves = static_cast<std::size_t>(snapshot.moves);
        ++start_.snapshots;
    }
    for (const JournalEntry& entry : run.journal()) {
        if (start_.snapshots > 0 && entry.tick <= start_.state.tick) start_.memory.note(entry);
    }
    now_ = start_;
}

void Rewind::seek(Ticks tick, const Witness& witness) {
    if (tick < now_.state.tick) now_ = start_;
    while (play_towards(tick)) {
        for (const Event& event : now_.events) {
            if (event.kind == EventKind::DayBegan || event.kind == EventKind::NightBegan) now_.memory = {};
            now_.memory.note({.event = event, .tick = now_.state.tick, .time = now_.state.time});
        }
        if (witness) witness();
    }
}

bool Rewind::play_towards(Ticks tick) {
    State& state = now_.state;
    const Snapshot* snapshot =
        now_.snapshots < replay_.snapshots.size() ? &replay_.snapshots[now_.snapshots] : nullptr;
    const bool staged = snapshot != nullptr && snapshot->state.tick <= state.tick &&
                        static_cast<std::size_t>(snapshot->moves) <= now_.moves;
    const bool moved = now_.moves < replay_.moves.size() && replay_.moves[now_.moves].tick <= state.tick;
    if (!staged && !moved && (state.tick >= tick || state.halted())) return false;

    now_.events.clear();
    if (staged) {
        // Play has come to the same state already, unless the run was staged or its rules were older.
        state = snapshot->state;
        ++now_.snapshots;
    } else if (moved) {
        perform(state, replay_.tuning, replay_.moves[now_.moves++].command, now_.events);
    } else if (waits_for_player(state)) {
        state.tick = std::max(state.tick + 1, std::min(tick, next_change()));
    } else {
        step(state, replay_.tuning, now_.events);
    }
    return true;
}

Ticks Rewind::next_change() const {
    Ticks next = last();
    if (now_.moves < replay_.moves.size()) next = std::min(next, replay_.moves[now_.moves].tick);
    if (now_.snapshots < replay_.snapshots.size()) {
        next = std::min(next, replay_.snapshots[now_.snapshots].state.tick);
    }
    return next;
}

Percept Rewind::perceive() const { return firelight::perceive(now_.state, replay_.tuning, now_.events); }

}  // namespace firelight
