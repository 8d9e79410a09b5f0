#include "engine/platform/fake_host.hpp"
#include "firelight/app/app.hpp"
#include "firelight/bots/roster.hpp"
#include "firelight/bots/turns.hpp"
#include "firelight/records/files.hpp"
#include "firelight/records/walker.hpp"
#include "fuzz/reader.hpp"
#include "fuzz/wandering.hpp"

namespace firelight {
namespace {

using fuzz::any_of;
using fuzz::Depth;
using fuzz::expect;
using fuzz::Trial;

void blunder(Run& run, core::Random& random, int ticks) {
    const double folly = random.unit() * random.unit();
    for (; ticks > 0 && !run.over(); --ticks) {
        if (run.halted() || random.chance(folly)) {
            run.send(static_cast<Command>(random.between(0, core::kCountOf<Command> - 1)));
        }
        if (ticks % 16 == 0) static_cast<void>(run.perceive());
        run.step();
    }
}

/// As a player who finds `key` in storage, or else who picks the file.
void visit_cabin(Trial& trial, std::string_view key = {}) {
    engine::FakeHost host;
    if (!key.empty()) host.disk.entries.emplace(key, trial.text);
    const auto app = std::make_unique<App>(host);
    if (key.empty()) app->open_file("a.json", trial.text);
    if (key == "run") app->key("enter");
    fuzz::wander(*app, trial.random);
}

core::Result<std::string> take_run(Trial& trial) {
    const core::Result<Save> save = read_save(trial.text);
    if (!save) return save.error();
    std::string written = write_save(*save);
    if (trial.depth == Depth::Read) return written;

    Run run(*save);
    blunder(run, trial.random, 400);
    Profile profile;
    enter_run(profile, run, 1);
    unlock_earned(profile, run, 1);
    if (trial.random.chance(0.25)) {
        // Play may carry a figure past its range. The page then says so, and keeps the last save.
        Save later = run.save();
        expect(read_save(fit_to_write(later) ? write_save(later) : written));
        expect(read_profile(write_profile(profile)));
    }
    if (trial.depth == Depth::Page) visit_cabin(trial, "run");
    return written;
}

core::Result<std::string> take_film(Trial& trial) {
    const core::Result<Replay> replay = read_replay_or_save(trial.text);
    if (!replay) return replay.error();
    std::string written = write_replay(*replay);
    if (trial.depth == Depth::Read) return written;

    if (const core::Result<Playback> playback = play_back(*replay))
        static_cast<void>(playback_json(*playback));
    if (trial.random.chance(0.1)) expect(read_replay(written));
    if (trial.depth == Depth::Page) visit_cabin(trial);
    return written;
}

const Run& lost_run() {
    static const Run kRun = [] {
        Run run({.seed = 3});
        play_out(*make_bot(BotName::Beginner, run.setup()), run, kNightsInRun);
        return run;
    }();
    return kRun;
}

core::Result<std::string> take_boards(Trial& trial) {
    core::Result<Profile> profile = read_profile(trial.text);
    if (!profile) return profile.error();
    std::string written = write_profile(*profile);
    if (trial.depth == Depth::Read) return written;

    enter_run(*profile, lost_run(), 1);
    unlock_earned(*profile, lost_run(), 1);
    sign(*profile, lost_run(), "abc");
    expect(read_profile(write_profile(*profile)));
    if (trial.depth == Depth::Page) visit_cabin(trial, "profile");
    return written;
}

/// Every night and day, some way in.
std::vector<Run> runs_under_way(int longest) {
    std::vector<Run> runs;
    auto random = core::Random::seeded(1);
    for (int index = 0; index < 30; ++index) {
        const int night = 1 + (index % kNightsInRun);
        Run run({.seed = random.next(),
                 .difficulty = any_of<Difficulty>(random),
                 .opening = {.night = night, .by_day = index % 4 == 3 && night > 1}});
        const auto bot = make_bot(BotName::Reference, run.setup());
        for (int ticks = random.between(1, longest); ticks > 0 && !run.halted(); --ticks) {
            offer_turn(*bot, run);
            run.step();
        }
        runs.push_back(std::move(run));
    }
    return runs;
}

std::vector<std::string> short_saves() {
    std::vector<std::string> seeds;
    for (const Run& run : runs_under_way(kNightLength)) {
        Save save = run.save();
        save.replay.setup.opening.kit.reset();
        save.replay.snapshots.clear();
        save.replay.moves.resize(std::min<std::size_t>(save.replay.moves.size(), 2));
        if (save.journal.size() > 6) save.journal.erase(save.journal.begin(), save.journal.end() - 6);
        seeds.push_back(write_save(save));
    }
    return seeds;
}

std::vector<std::string> short_films() {
    std::vector<std::string> seeds;
    for (Run& run : runs_under_way(kNightLength / 4)) {
        Replay replay = run.replay();
        replay.staged = seeds.size() % 2 == 0;
        if (replay.snapshots.size() > 1)
            replay.snapshots.erase(replay.snapshots.begin(), replay.snapshots.end() - 1);
        seeds.push_back(write_replay(replay));
    }
    return seeds;
}

std::vector<std::string> full_boards() {
    Profile profile;
    std::vector<std::string> seeds{write_profile(profile)};
    for (std::uint64_t seed = 1; seed <= 14; ++seed) {
        Run run({.seed = seed, .difficulty = seed % 7 == 0 ? Difficulty::Hard : Difficulty::Normal});
        play_out(*make_bot(BotName::Reference, run.setup()), run, seed < 4 ? kNightsInRun : 1);
        enter_run(profile, run, 1'700'000'000'000);
        unlock_earned(profile, run, 1'700'000'000'000);
        seeds.push_back(write_profile(profile));
    }
    return seeds;
}

const fuzz::Enlisted kRuns({"firelight-save", {"firelight/save"}, take_run, short_saves});
const fuzz::Enlisted kFilms({"firelight-replay", {"firelight/replay"}, take_film, short_films});
const fuzz::Enlisted kBoards({"firelight-profile", {"firelight/profile"}, take_boards, full_boards});

}  // namespace
}  // namespace firelight
