#include "firelight/records/files.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/stored_file.hpp"
#include "firelight/records/contradictions.hpp"
#include "firelight/records/fields.hpp"

namespace firelight {
namespace {

// The newest of each. A file is written in the oldest format that holds all of it.
constexpr core::FileType kSaveFile{.game = kGameName, .kind = "save", .format = 3};
constexpr core::FileType kReplayFile{.game = kGameName, .kind = "replay", .format = 4};
constexpr core::FileType kProfileFile{.game = kGameName, .kind = "profile", .format = 3};
constexpr int kPlainFormat = 2;
constexpr int kReplayFormatWithKit = 3;  // A playtest is never saved.

constexpr std::size_t kMostMoves = 20'000;
// One at full speed and one slowed, for each difficulty and set of challenges.
constexpr std::size_t kMostFinishes = (2 * core::kCountOf<Difficulty>) << core::kCountOf<Challenge>;
constexpr std::size_t kLongestName = 32;
constexpr Range kAnyMoment{0, 0x1p53};
constexpr Range kAnyStock{0, 1000};
constexpr Range kAnyTotal{0, kMostInTally};

core::FileType as_written(core::FileType newest, bool slowed, int otherwise = kPlainFormat) {
    if (!slowed) newest.format = otherwise;
    return newest;
}

bool holds_slowed_run(const Profile& profile) {
    const auto any_slowed = [](const auto& entries) {
        return std::ranges::any_of(entries, [](const auto& entry) { return entry.slowed.has_value(); });
    };
    return any_slowed(profile.finishes) || std::ranges::any_of(profile.boards.values, any_slowed);
}

// Format 1 knew one night and no achievements. Its tally proves some of them, but not when they were earned.
void migrate_from_format_1(Profile& profile) {
    profile.last_night = 1;
    const Achievements held = unlocked_in(profile);
    const auto grant = [&](Achievement achievement, int times) {
        if (times > 0 && !held[achievement]) profile.unlocks.push_back({.achievement = achievement});
    };
    for (const Death death : core::every<Death>()) grant(achievement_for(death), profile.tally.deaths[death]);
    grant(Achievement::Night1, profile.tally.dawns);
}

// A file from later rules may hold fields that these cannot read, so this outranks any other error.
template <class Content>
core::Result<Content> read_ruled(core::StoredFile&& file, const core::FileType& type,
                                 Replay& (*replay_of)(Content&)) {
    Content content;
    const auto error = std::move(file).read(type, core::fields_of(content));
    if (const int rules = replay_of(content).rules; rules > kRulesVersion) {
        return core::Error{fmt::format("a newer version of the game wrote it (rules {}; this one has {})",
                                       rules, kRulesVersion),
                           core::Fault::TooNew};
    }
    if (error) return *error;
    return content;
}

}  // namespace

// These lists are static, since argument-dependent lookup does not see into an unnamed namespace.

static void fields(Fields& f, Move& move) {
    f("tick", move.tick, kAnyTick);
    f("command", move.command);
}

static void fields(Fields& f, Snapshot& snapshot) {
    f("moves", snapshot.moves, {0, kMostMoves});
    f("state", snapshot.state);
}

static void fields(Fields& f, Kit& kit) {
    f("logs", kit.logs, kAnyStock);
    f("raw", kit.raw, {0, kMostPieces});
    f("cured", kit.cured, kAnyStock);
    f("blood", kit.blood, kAnyStock);
    f("salt", kit.salt, kAnyStock);
    f("fur", kit.fur, kAnyStock);
    f("traps", kit.traps, {0, kMostTraps});
    f("score", kit.score, kAnyCount);
    f.set("gear", kit.gear);
    f("iron_trap", kit.iron_trap);
}

static void fields(Fields& f, Replay& replay) {
    f("rules", replay.rules, {1, kAnyTotal.most});
    f.decimal("seed", replay.setup.seed);
    f("difficulty", replay.setup.difficulty);
    f.set("challenges", replay.setup.challenges);
    f.object("opening", [&] {
        f("night", replay.setup.opening.night, {1, kNightsInRun});
        f("by_day", replay.setup.opening.by_day);
        f("days_awake", replay.setup.opening.days_awake, {0, kMostDaysAwake});
        f.if_held("kit", replay.setup.opening.kit);
    });
    f("tuning", replay.tuning);
    f("staged", replay.staged);
    f("by_bot", replay.by_bot);
    f.if_held("slowed", replay.slowed);
    f.list("commands", replay.moves, kMostMoves);
    f.list("snapshots", replay.snapshots, kMostSnapshots);
    f.object("verdict", [&] {
        f.text("outcome", replay.verdict.outcome, kLongestName);
        f("score", replay.verdict.score, kAnyScore);
        f("ticks", replay.verdict.ticks, kAnyTick);
        f.hex("hash", replay.verdict.hash);
    });
    if (const char* contradiction = contradiction_in(replay)) f.require(false, contradiction);
}

static void fields(Fields& f, JournalEntry& entry) {
    f("event", entry.event.kind);
    f("who", entry.event.who);
    f("amount", entry.event.amount, kAnyScore);
    f("tick", entry.tick, kAnyTick);
    f("time", entry.time, {0, kNightLength});
    f.require(amount_fits(entry.event), "the amount does not fit the event");
}

static void fields(Fields& f, Save& save) {
    f("replay", save.replay);
    f("began_at", save.began_at, kAnyMoment);
    f("state", save.state);
    f.list("journal", save.journal, kMostJournalEntries);
    f.require(save.state.tick == save.replay.verdict.ticks,
              "the state and its replay end at different ticks");
}

static void fields(Fields& f, BoardEntry& entry) {
    f.text("initials", entry.initials, kMostInitials);
    f("score", entry.score, {1, kAnyScore.most});
    f("nights", entry.nights, {1, kNightsInRun});
    f.list("challenges", entry.challenges, core::kCountOf<Challenge>);
    f("at", entry.at, kAnyMoment);
    f.hex("run", entry.run);
    f.if_held("slowed", entry.slowed);
    f.require(entry.initials == clean_initials(entry.initials), "initials may hold only A to Z and 0 to 9");
}

static void fields(Fields& f, Unlock& unlock) {
    std::string id(id_of(unlock.achievement));
    f.text("id", id, kLongestName);
    const std::optional<Achievement> known = achievement_with_id(id);
    f.require(known.has_value(), "no achievement has this id");
    unlock.achievement = known.value_or(unlock.achievement);
    f("at", unlock.at, kAnyMoment);
    f("synced", unlock.synced);
}

static void fields(Fields& f, Finish& finish) {
    f("difficulty", finish.difficulty);
    f.set("challenges", finish.challenges);
    f.text("initials", finish.initials, kMostInitials);
    f("score", finish.score, kAnyScore);
    f("at", finish.at, kAnyMoment);
    f.hex("run", finish.run);
    f.if_held("slowed", finish.slowed);
    f.require(finish.initials == clean_initials(finish.initials), "initials may hold only A to Z and 0 to 9");
}

static void fields(Fields& f, Profile& profile) {
    f.object("settings", [&] {
        f("sound", profile.settings.sound);
        f("music", profile.settings.music);
        f("captions", profile.settings.captions);
        f("terrifying", profile.settings.terrifying);
        f("forewarned", profile.settings.forewarned);
        f("experimental", profile.settings.experimental);
        f("playtests", profile.settings.playtests);
        f("difficulty", profile.settings.difficulty);
        f.set("challenges", profile.settings.challenges);
    });
    f.object("boards", [&] {
        for (const Difficulty difficulty : core::every<Difficulty>()) {
            Board& board = profile.boards[difficulty];
            f.list(core::name_of(difficulty), board, kBoardSize);
            f.require(std::ranges::is_sorted(board, std::greater{}, &BoardEntry::score),
                      "a board is out of order");
        }
    });
    f.object("tally", [&] {
        f("nights", profile.tally.nights, kAnyTotal);
        f("dawns", profile.tally.dawns, kAnyTotal);
        f.keyed("deaths", profile.tally.deaths, kAnyTotal);
    });
    f.list("unlocks", profile.unlocks, core::kCountOf<Achievement>);
    f.list("finishes", profile.finishes, kMostFinishes);
    f.text("initials", profile.initials, kMostInitials);
    f.hex("last_run", profile.last_run);
    f("last_night", profile.last_night, {0, kNightsInRun});
}

static core::Result<Save> save_in(core::StoredFile&& file) {
    return read_ruled<Save>(std::move(file), kSaveFile, [](Save& save) -> Replay& { return save.replay; });
}

core::Result<Replay> replay_in(core::StoredFile&& file) {
    return read_ruled<Replay>(std::move(file), kReplayFile, [](Replay& replay) -> Replay& { return replay; });
}

std::string write_save(Save save) {
    return core::write_file(as_written(kSaveFile, save.replay.slowed.has_value()), core::fields_of(save));
}

bool fit_to_write(Save& save) { return core::in_range(core::fields_of(save)); }

core::Result<Save> read_save(std::string_view text) { return save_in(core::StoredFile(text)); }

std::string write_replay(Replay replay) {
    const int unslowed = replay.setup.opening.kit ? kReplayFormatWithKit : kPlainFormat;
    return core::write_file(as_written(kReplayFile, replay.slowed.has_value(), unslowed),
                            core::fields_of(replay));
}

std::string write_entry(const Run& run) {
    Replay replay = run.replay();
    if (!run.counts() || replay.slowed || replay.verdict.score == 0) return {};
    replay.snapshots.clear();
    return write_replay(std::move(replay));
}

core::Result<Replay> read_replay(std::string_view text) { return replay_in(core::StoredFile(text)); }

core::Result<Replay> read_replay_or_save(std::string_view text) {
    core::StoredFile file(text);
    if (file.label("kind") != kSaveFile.kind) return replay_in(std::move(file));
    core::Result<Save> save = save_in(std::move(file));
    if (!save) return save.error();
    return std::move(save->replay);
}

std::string write_profile(Profile profile) {
    return core::write_file(as_written(kProfileFile, holds_slowed_run(profile)), core::fields_of(profile));
}

core::Result<Profile> read_profile(std::string_view text) {
    Profile profile;
    if (auto error = core::read_file(text, kProfileFile, core::fields_of(profile))) return *error;
    if (profile.last_night == 0 && profile.tally.nights > 0) migrate_from_format_1(profile);
    return profile;
}

}  // namespace firelight
