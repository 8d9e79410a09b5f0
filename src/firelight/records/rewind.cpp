#include "firelight/records/rewind.hpp"

namespace firelight {
namespace {

Walker walker_before_end(const Replay& replay, const Run& run, Ticks span) {
    const Percept end = run.perceive();
    std::size_t skipped = 0;
    for (const Snapshot& snapshot : replay.snapshots) {
        if (snapshot.state.night == end.night && snapshot.state.time > end.time - span) break;
        ++skipped;
    }
    Memory memory;
    for (const JournalEntry& entry : run.journal()) {
        if (skipped > 0 && entry.tick <= replay.snapshots[skipped - 1].state.tick) memory.note(entry);
    }
    Walker walker(replay);
    walker.skip(skipped, memory);
    return walker;
}

}  // namespace

Rewind::Rewind(const Run& run, Ticks span)
    : replay_(std::make_unique<const Replay>(run.replay())),
      start_(walker_before_end(*replay_, run, span)),
      now_(start_) {}

void Rewind::seek(Ticks tick, const Witness& witness) {
    if (tick < now_.state().tick) now_ = start_;
    while (now_.stride(tick) != Walker::Stride::None) {
        if (witness) witness();
    }
}

}  // namespace firelight
