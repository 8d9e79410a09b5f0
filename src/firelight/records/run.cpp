#include "firelight/records/run.hpp"

#include <utility>

#include "core/document.hpp"
#include "core/hash.hpp"
#include "firelight/records/fields.hpp"
#include "firelight/records/remember.hpp"

namespace firelight {

Run::Run(const Setup& setup, std::int64_t began_at, const Tuning& tuning)
    : save_{.began_at = began_at, .replay = {.setup = setup, .tuning = tuning}} {
    save_.state = begin_run(setup, tuning, events_);
    note_events();
}

Run::Run(Save save) : save_(std::move(save)) {
    for (const JournalEntry& entry : save_.journal) memory_.note(entry);
}

void Run::step() {
    events_.clear();
    firelight::step(save_.state, tuning(), events_);
    note_events();
    if (events_.has(EventKind::HourStruck)) take_snapshot();
}

Refusal Run::send(Command command) {
    events_.clear();
    const Refusal refusal = perform(save_.state, tuning(), command, events_);
    if (refusal == Refusal::None) save_.replay.moves.push_back({.tick = tick(), .command = command});
    if (begins_afresh(events_)) {
        save_.journal.clear();
        thin_snapshots();
        take_snapshot();
    }
    note_events();
    return refusal;
}

std::optional<core::Error> Run::stage(std::string_view patch) {
    State staged = save_.state;
    if (auto error = core::patch_fields(patch, core::fields_of(staged))) return error;
    if (staged.tick < tick()) return core::Error{"tick cannot go back"};
    save_.state = staged;
    save_.replay.staged = true;
    events_.clear();
    take_snapshot();
    return std::nullopt;
}

Percept Run::perceive() const { return firelight::perceive(save_.state, tuning(), events_); }

bool Run::counts() const {
    return !staged() && !save_.replay.by_bot && !setup().opening.is_playtest() && !save_.state.later.silly;
}

std::uint64_t Run::id() const { return core::mix(setup().seed, static_cast<std::uint64_t>(save_.began_at)); }

Save Run::save() const {
    Save save = save_;
    save.replay.verdict = verdict();
    return save;
}

Replay Run::replay() const { return save().replay; }

void Run::note_events() {
    std::vector<JournalEntry>& journal = save_.journal;
    for (const Event& event : events_) {
        if (journal.size() == kMostJournalEntries) journal.erase(journal.begin());
        journal.push_back({.event = event, .tick = tick(), .time = save_.state.time});
    }
    remember(memory_, events_, tick(), save_.state.time);
}

// The whole replay is written with every save, so a night that is over keeps only dusk and its middle. A run
// that cannot stand on its commands keeps them all.
void Run::thin_snapshots() {
    if (staged() || save_.replay.rules != kRulesVersion) return;
    std::erase_if(save_.replay.snapshots,
                  [](const Snapshot& snapshot) { return snapshot.state.time % (kNightLength / 2) != 0; });
}

void Run::take_snapshot() {
    std::vector<Snapshot>& snapshots = save_.replay.snapshots;
    if (snapshots.size() == kMostSnapshots) snapshots.erase(snapshots.begin());
    snapshots.push_back({.moves = static_cast<int>(save_.replay.moves.size()), .state = save_.state});
}

}  // namespace firelight
