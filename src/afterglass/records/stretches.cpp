#include "afterglass/records/stretches.hpp"

#include <span>

namespace afterglass {
namespace {

/// A save holds no more snapshots than this.
constexpr int kMostStretches = 3;

}  // namespace

void restart_recording(Record& record) {
    record.recording = {.whole = false, .first_tuning = record.tuning};
    begin_stretch(record);
}

void begin_stretch(Record& record) {
    Recording& recording = record.recording;
    Snapshot& snapshot = recording.snapshots.emplace_back();
    snapshot.actions = static_cast<int>(recording.actions.size());
    snapshot.state = record.state;
    while (std::ssize(recording.snapshots) > kMostStretches) forget_oldest_stretch(recording);
}

bool forget_oldest_stretch(Recording& recording) {
    if (std::ssize(recording.snapshots) < (recording.whole ? 1 : 2)) return false;
    if (!recording.whole) recording.snapshots.erase(recording.snapshots.begin());
    recording.whole = false;
    const int forgotten = recording.snapshots.front().actions;
    for (const Action& action : std::span(recording.actions).first(static_cast<std::size_t>(forgotten))) {
        if (const auto* change = std::get_if<Change>(&action.what))
            apply(recording.first_tuning, change->setting);
    }
    recording.actions.erase(recording.actions.begin(), recording.actions.begin() + forgotten);
    for (Snapshot& snapshot : recording.snapshots) snapshot.actions -= forgotten;
    return true;
}

// A snapshot is taken halfway to either limit, so that the recording has somewhere to start from when it
// comes to the limit itself.
void bound_recording(Record& record) {
    Recording& recording = record.recording;
    const auto reaches = [&](const Snapshot* since, int parts) {
        const auto actions = std::ssize(recording.actions) - (since != nullptr ? since->actions : 0);
        const Ticks ticks =
            record.state.calendar.elapsed - (since != nullptr ? since->state.calendar.elapsed : 0);
        return actions >= kMostActions / parts || ticks >= kMostRecordedTicks / parts;
    };
    if (reaches(recording.snapshots.empty() ? nullptr : &recording.snapshots.back(), 2))
        begin_stretch(record);
    while (reaches(recording.whole ? nullptr : &recording.snapshots.front(), 1))
        forget_oldest_stretch(recording);
}

}  // namespace afterglass
