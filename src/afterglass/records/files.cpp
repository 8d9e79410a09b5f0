#include "afterglass/records/files.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "afterglass/records/chronicle.hpp"
#include "afterglass/records/outcome.hpp"
#include "afterglass/records/record_fields.hpp"
#include "afterglass/records/reel.hpp"
#include "afterglass/records/stretches.hpp"
#include "afterglass/records/thinned.hpp"
#include "afterglass/rules/tuning_fields.hpp"
#include "core/stored_file.hpp"

namespace afterglass {
namespace {

/// Only a slowed keep is written in the newest format.
constexpr int kFormat = 2;
constexpr int kUnslowedFormat = 1;
constexpr core::FileType kSaveFile{kGameName, "save", kFormat};
constexpr core::FileType kReplayFile{kGameName, "replay", kFormat};

/// Half of what a reader takes, so that it may be indented on its way back.
constexpr std::size_t kMostReplayBytes = core::kMostJsonBytes / 2;
constexpr std::size_t kMostBuildBytes = 200;
constexpr core::Range kUnixMilliseconds{0, 8.64e15};

struct Heading {
    int rules = kRulesVersion;
    Stamp stamp{};
    bool bare = false;
    bool is_replay = false;  ///< The envelope holds this one.
};

void file_fields(core::Fields& f, Heading& heading, Record& record) {
    f("rules", heading.rules, kRulesVersions);
    f.text("build", heading.stamp.build, kMostBuildBytes);
    f("written_at", heading.stamp.written_at, kUnixMilliseconds);
    f("bare", heading.bare);
    standing_fields(f, record);
    if (heading.bare) return;
    if (!heading.is_replay) log_fields(f, record.history);
    f("recording", record.recording);
}

std::string write_keep_file(const Record& record, Heading heading) {
    // No clock and no name of a build may cost a player the file.
    Stamp& stamp = heading.stamp;
    if (!kUnixMilliseconds.holds(stamp.written_at)) stamp.written_at = 0;
    stamp.build = fit_note(stamp.build.substr(0, kMostBuildBytes));
    core::FileType type = heading.is_replay ? kReplayFile : kSaveFile;
    if (!record.history.slowed) type.format = kUnslowedFormat;
    // A field list takes what it may write to, and the writer only reads.
    return core::write_file(type,
                            [&](core::Fields& f) { file_fields(f, heading, const_cast<Record&>(record)); });
}

/// What stands for the tunables that a file is too old to hold: each switch off, and each figure as it was
/// before it could be set.
Tuning tuning_of_older_files() {
    Tuning tuning;
    tuning.weeper.night_light = 0;
    for (UnlitTuning& unlit : tuning.unlit.values) unlit.tallow = 0;
    core::walk_figures(core::fields_of(tuning), [](Tunable& tunable) {
        if (tunable.flag) tunable.value = 0;
    });
    return tuning;
}

/// One at the start of each season, or of fewer in a long recording. None if play diverges from the record.
std::vector<Snapshot> seasonal_snapshots(const Record& record) {
    Thinned<Snapshot> taken(kMostSnapshots - 1);
    bool diverged = false;
    const Witness witness{.diverged = [&](const Divergence&) { diverged = true; }};
    const auto reel = std::make_unique<Reel>();
    reel->begin(record, witness);
    for (int season = reel->state.calendar.season; !reel->ended && !diverged;) {
        reel->advance(record, witness);
        if (reel->state.calendar.season == season || reel->state.phase() != Phase::Day) continue;
        season = reel->state.calendar.season;
        taken.offer([&] { return Snapshot{reel->actions_done(), reel->state}; });
    }
    if (diverged) taken.items.clear();
    return std::move(taken.items);
}

/// Brings back the log, and leaves only the snapshots that a save needs.
std::vector<Divergence> replay_into(Record& record) {
    std::vector<Divergence> divergences;
    History played;
    const auto reel = std::make_unique<Reel>();
    reel->play_through(
        record,
        {.saw = [&](std::span<const Event> events) { write_log(played, reel->state, reel->tuning, events); },
         .diverged = [&](const Divergence& divergence) { divergences.push_back(divergence); }});
    if (divergences.empty()) record.history.log = std::move(played.log);

    std::vector<Snapshot>& snapshots = record.recording.snapshots;
    const auto first = snapshots.begin() + (record.recording.whole ? 0 : 1);
    const bool needs_the_last = !divergences.empty() && first != snapshots.end();
    snapshots.erase(first, snapshots.end() - (needs_the_last ? 1 : 0));
    return divergences;
}

}  // namespace

std::string write_save(const Record& record, const Stamp& stamp) {
    std::string text = write_keep_file(record, {.stamp = stamp});
    if (text.size() <= kMostSaveBytes) return text;
    const auto shorter = std::make_unique<Record>(record);
    while (forget_oldest_stretch(shorter->recording)) {
        text = write_keep_file(*shorter, {.stamp = stamp});
        if (text.size() <= kMostSaveBytes) return text;
    }
    return write_bare_save(record, stamp);
}

std::string write_bare_save(const Record& record, const Stamp& stamp) {
    return write_keep_file(record, {.stamp = stamp, .bare = true});
}

bool is_fit_to_save(const Record& record) {
    auto& walked = const_cast<Record&>(record);  // The checker only reads.
    return fault_in(record) == nullptr && core::in_range([&](core::Fields& f) {
               standing_fields(f, walked);
               f.list("log", walked.history.log, kMostLogEntries);
           });
}

std::string write_replay(const Record& record, const Stamp& stamp) {
    const auto copy = std::make_unique<Record>(record);
    std::vector<Snapshot>& snapshots = copy->recording.snapshots;
    if (const std::vector<Snapshot> seasonal = seasonal_snapshots(record); !seasonal.empty()) {
        snapshots.resize(record.recording.whole ? 0 : 1);
        snapshots.insert(snapshots.end(), seasonal.begin(), seasonal.end());
    }
    std::string text = write_keep_file(*copy, {.stamp = stamp, .is_replay = true});
    while (text.size() > kMostReplayBytes && snapshots.size() > 1) {
        drop_every_other(snapshots);
        text = write_keep_file(*copy, {.stamp = stamp, .is_replay = true});
    }
    if (text.size() <= core::kMostJsonBytes) return text;
    return write_keep_file(record, {.stamp = stamp, .bare = true, .is_replay = true});
}

std::string write_entry(const Record& record) {
    const bool plain = !record.staged && !record.history.slowed && record.set_by_player.empty();
    if (!plain || !record.recording.whole || days_held_in(record.state) == 0) return {};
    const auto copy = std::make_unique<Record>(record);
    copy->recording.snapshots.clear();
    for (SeasonSummary& season : copy->history.seasons) {
        season.answer = Answer::Unanswered;
        season.note.clear();
    }
    return write_keep_file(*copy, {.is_replay = true});
}

core::Result<KeepFile> read_keep_file(std::string_view text) { return keep_file_in(core::StoredFile(text)); }

core::Result<KeepFile> keep_file_in(core::StoredFile&& file) {
    auto record = std::make_unique<Record>();
    record->tuning = record->recording.first_tuning = tuning_of_older_files();
    Heading heading;
    const core::FieldList content = [&](core::Fields& f) { file_fields(f, heading, *record); };
    heading.is_replay = file.label("kind") == kReplayFile.kind;
    const auto error = std::move(file).read(heading.is_replay ? kReplayFile : kSaveFile, content);
    // Before any other error, since newer rules may hold fields that these do not know.
    if (heading.rules > kRulesVersion) {
        return core::Error{
            fmt::format("a newer version of the game wrote it (rules {}; this one plays up to {})",
                        heading.rules, kRulesVersion),
            core::Fault::TooNew};
    }
    if (error) return *error;
    if (!core::in_range(content))
        return core::Error{"a field that has no default, such as an id, is missing"};
    if (heading.bare) restart_recording(*record);
    if (const char* fault = fault_in(*record)) return core::Error{fault};
    record->recording.oldest_rules = std::min(record->recording.oldest_rules, heading.rules);
    for (SeasonSummary& season : record->history.seasons) season.note = fit_note(season.note);
    return KeepFile{std::move(record), heading.stamp, heading.rules, heading.is_replay};
}

core::Result<Resumed> resume_keep(std::string_view text) {
    core::Result<KeepFile> file = read_keep_file(text);
    if (!file) return file.error();
    std::vector<Divergence> divergences;
    if (file->is_replay) divergences = replay_into(*file->record);
    // Other rules take over here, and a replay can go on from this point whatever they make of the past.
    if (file->rules != kRulesVersion) begin_stretch(*file->record);
    RecordedKeep keep(std::move(file->record));
    std::vector<Followed> followed = keep.follow();
    return Resumed{std::move(keep), file->stamp, std::move(followed), std::move(divergences)};
}

}  // namespace afterglass
