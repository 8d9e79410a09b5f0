#include "firelight/records/files.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/stored_file.hpp"
#include "firelight/records/contradictions.hpp"
#include "firelight/records/fields.hpp"

namespace firelight {
namespace {

constexpr core::FileType kSaveFile{.game = kGameName, .kind = "save", .format = 1};
constexpr core::FileType kReplayFile{.game = kGameName, .kind = "replay", .format = 1};
constexpr core::FileType kProfileFile{.game = kGameName, .kind = "profile", .format = 1};

constexpr std::size_t kMostMoves = 20'000;
constexpr std::size_t kLongestName = 32;
constexpr Range kAnyMoment{0, 0x1p53};
constexpr Range kAnyTotal{0, 1e9};

template <class Content>
core::Result<Content> read(std::string_view text, const core::FileType& type) {
    Content content;
    if (auto error = core::read_file(text, type, core::fields_of(content))) return *error;
    return content;
}

// A file from later rules may hold fields that these cannot read, so this outranks any other error.
template <class Content>
core::Result<Content> read_ruled(std::string_view text, const core::FileType& type,
                                 Replay& (*replay_of)(Content&)) {
    Content content;
    const auto error = core::read_file(text, type, core::fields_of(content));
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

static void fields(Fields& f, Replay& replay) {
    f("rules", replay.rules, {1, kAnyTotal.most});
    f.decimal("seed", replay.setup.seed);
    f("difficulty", replay.setup.difficulty);
    f.set("challenges", replay.setup.challenges);
    f("tuning", replay.tuning);
    f("staged", replay.staged);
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
    f.require(entry.initials == clean_initials(entry.initials), "initials may hold only A to Z and 0 to 9");
}

static void fields(Fields& f, Profile& profile) {
    f.object("settings", [&] {
        f("sound", profile.settings.sound);
        f("music", profile.settings.music);
        f("captions", profile.settings.captions);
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
    f.text("initials", profile.initials, kMostInitials);
    f.hex("last_run", profile.last_run);
}

std::string write_save(Save save) { return core::write_file(kSaveFile, core::fields_of(save)); }

bool fit_to_write(Save& save) { return core::in_range(core::fields_of(save)); }

core::Result<Save> read_save(std::string_view text) {
    return read_ruled<Save>(text, kSaveFile, [](Save& save) -> Replay& { return save.replay; });
}

std::string write_replay(Replay replay) { return core::write_file(kReplayFile, core::fields_of(replay)); }

core::Result<Replay> read_replay(std::string_view text) {
    return read_ruled<Replay>(text, kReplayFile, [](Replay& replay) -> Replay& { return replay; });
}

std::string write_profile(Profile profile) {
    return core::write_file(kProfileFile, core::fields_of(profile));
}

core::Result<Profile> read_profile(std::string_view text) { return read<Profile>(text, kProfileFile); }

}  // namespace firelight
