#include "afterglass/records/playback.hpp"

#include <algorithm>

#include "afterglass/records/thinned.hpp"

namespace afterglass {
namespace {

/// Each is a whole state. A year has 56 days and nights.
constexpr std::size_t kMostKeyframes = 112;

bool is_marked(const Event& event) {
    using enum EventKind;
    return event.kind == Died || event.kind == Cracked || event.kind == Gripped || event.kind == KeepFell;
}

void add_marks(std::vector<Mark>& marks, const Reel& reel, std::span<const Event> events) {
    if (std::ranges::none_of(events, is_marked)) return;
    const auto seen = std::make_unique<Percept>();
    perceive(reel.state, reel.tuning, events, *seen);
    for (const Event& event : events) {
        if (is_marked(event)) marks.push_back({reel.unit, entry_for(event, *seen)});
    }
}

Act act_of(const Action& action, int unit) {
    if (const auto* command = std::get_if<Command>(&action.what)) return {unit, *command};
    return {unit, std::get_if<Change>(&action.what)->setting};
}

Moment start_of(const Record& record) {
    const Recording& recording = record.recording;
    if (recording.whole) return {};
    return moment_in(
        (recording.snapshots.empty() ? record.state : recording.snapshots.front().state).calendar);
}

bool in_one_phase(const Moment& a, const Moment& b) {
    return a.season == b.season && a.day == b.day && a.phase == b.phase;
}

}  // namespace

Playback::Playback(const Record& record)
    : record_(std::make_unique<Record>(record)),
      reel_(std::make_unique<Reel>()),
      hindsight_(record.history, start_of(record)) {
    const auto saw = [&](std::span<const Event> events) {
        add_marks(timeline_.marks, *reel_, events);
        hindsight_.log(at(), state(), tuning(), events);
    };
    const Witness witness{
        .saw = saw,
        .diverged = [&](const Divergence& divergence) { timeline_.divergences.push_back(divergence); },
        .acted = [&](const Action& action) { timeline_.acts.push_back(act_of(action, at())); },
        .closed_day = [&] { hindsight_.close_day(at(), state()); }};
    Thinned<std::unique_ptr<const Reel>> keyframes(kMostKeyframes);
    for (reel_->begin(*record_, witness);; reel_->advance(*record_, witness)) {
        const Moment now = moment_in(state().calendar);
        if (at() == 0 || !in_one_phase(now, timeline_.phases.back().when)) {
            timeline_.phases.push_back({at(), now});
            if (at() == 0 || !state().waits())
                keyframes.offer([&] { return std::make_unique<Reel>(*reel_); });
        }
        if (reel_->ended) break;
    }
    timeline_.length = at();
    keyframes_ = std::move(keyframes.items);
    seek(0);
}

void Playback::advance(Events& events) {
    reel_->advance(*record_, {.saw = [&](std::span<const Event> told) {
        for (const Event& event : told) events.push_back(event);
    }});
}

void Playback::seek(int unit) {
    const int wanted = std::clamp(unit, 0, timeline_.length);
    const Reel* nearest = keyframes_.front().get();
    for (const auto& keyframe : keyframes_) {
        if (keyframe->unit <= wanted) nearest = keyframe.get();
    }
    if (at() > wanted || at() < nearest->unit) *reel_ = *nearest;
    while (at() < wanted) reel_->advance(*record_);
}

}  // namespace afterglass
