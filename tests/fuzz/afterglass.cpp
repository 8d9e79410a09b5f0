#include "afterglass/app/app.hpp"
#include "afterglass/records/files.hpp"
#include "afterglass/records/flown.hpp"
#include "afterglass/records/playback.hpp"
#include "afterglass/rules/random_play.hpp"
#include "core/stored_file.hpp"
#include "engine/platform/fake_device.hpp"
#include "engine/platform/fake_host.hpp"
#include "fuzz/reader.hpp"
#include "fuzz/wandering.hpp"

namespace afterglass {
namespace {

using fuzz::Depth;
using fuzz::expect;
using fuzz::Trial;

/// As a player who finds `key` in storage, and who may then watch the keep.
void visit_keep(Trial& trial, std::string_view key) {
    engine::FakeHost host;
    engine::FakeDevice device;
    host.disk.entries.emplace(key, trial.text);
    const auto app = std::make_unique<App>(host, device);
    app->lay_out({390, 844, 0, 100, 390, 620});
    if (trial.random.chance(0.3)) app->test_call("watch", "null");
    fuzz::wander(*app, trial.random);
}

void keep_going(RecordedKeep& keep, core::Random& random, int moves) {
    bots::Autopilot pilot;
    const auto seen = std::make_unique<Percept>();
    const double folly = random.chance(0.5) ? 0.02 : 0.3;
    for (Events events; moves > 0 && keep.state().phase() != Phase::Over; --moves, events.clear()) {
        if (random.chance(folly)) {
            keep.perform(any_command(random, keep.state()), events);
        } else {
            fly(pilot, keep, *seen, events);
        }
    }
}

// Saves and replays come through the one function.
core::Result<std::string> take_keep(Trial& trial) {
    core::Result<KeepFile> file = read_keep_file(trial.text);
    if (!file) return file.error();
    std::string written = write_save(*file->record, file->stamp);
    if (trial.depth == Depth::Read) return written;

    if (trial.random.chance(0.2)) {
        Playback playback(*file->record);
        playback.seek(trial.random.between(0, playback.timeline().length));
        static_cast<void>(playback.history());
    }
    RecordedKeep keep(std::move(file->record));
    keep.follow(keep.tuning());
    keep_going(keep, trial.random, 300);
    if (trial.random.chance(0.2)) {
        // Play may carry a figure past its range. The page then says so, and keeps the last save.
        const Record& record = keep.record();
        const std::string later =
            trial.random.chance(0.2) ? write_replay(record, {}) : write_save(record, {});
        expect(resume_keep(is_fit_to_save(record) ? later : written));
    }
    if (trial.depth == Depth::Page) visit_keep(trial, "slot1");
    return written;
}

/// From every phase of a year. A bare save is the smallest, and the first days have the shortest recordings.
std::vector<std::string> short_keeps() {
    std::vector<std::string> seeds;
    auto random = core::Random::seeded(1);
    for (std::uint64_t seed = 1; seed <= 3; ++seed) {
        RecordedKeep keep(seed,
                          std::vector<Setting>{{"day_secs", 15}, {"night_secs", 30}, {"cracks_max", 100}});
        for (int stop = 0; stop < 16; ++stop) {
            keep_going(keep, random, stop < 4 ? 150 : random.between(300, 1500));
            const Record& record = keep.record();
            if (stop >= 4) seeds.push_back(write_bare_save(record, {}));
            if (stop < 4) seeds.push_back(seed == 1 ? write_replay(record, {}) : write_save(record, {}));
        }
    }
    return seeds;
}

// SHIM
constexpr core::FileType kPreferencesFile{.game = kGameName, .kind = "preferences", .format = 1};
std::string write_preferences(screens::Preferences p) {
    return core::write_file(kPreferencesFile, core::fields_of(p));
}
core::Result<screens::Preferences> read_preferences(std::string_view text) {
    screens::Preferences p;
    if (auto error = core::read_file(text, kPreferencesFile, core::fields_of(p))) return *error;
    return p;
}
// END
core::Result<std::string> take_preferences(Trial& trial) {
    const core::Result<screens::Preferences> preferences = read_preferences(trial.text);
    if (!preferences) return preferences.error();
    std::string written = write_preferences(*preferences);
    if (trial.depth == Depth::Read) return written;

    const auto again = read_preferences(written);
    expect(again && *again == *preferences, "preferences read back the same");
    if (trial.depth == Depth::Page) visit_keep(trial, "preferences");
    return written;
}

std::vector<std::string> first_preferences() { return {write_preferences({})}; }

const fuzz::Enlisted kKeeps(
    {"afterglass-keep", {"afterglass/save", "afterglass/replay"}, take_keep, short_keeps});
const fuzz::Enlisted kPreferences(
    {"afterglass-preferences", {"afterglass/preferences"}, take_preferences, first_preferences});

}  // namespace
}  // namespace afterglass
