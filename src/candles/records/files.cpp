#include "candles/records/files.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "candles/records/fields.hpp"
#include "candles/records/outcome.hpp"
#include "candles/rules/fields.hpp"
#include "candles/rules/house/house_file.hpp"
#include "core/stored_file.hpp"

namespace candles {
namespace {

constexpr core::FileType kReplayFile{.game = kGameName, .kind = "replay", .format = 1};
constexpr core::FileType kSlowedReplayFile{.game = kGameName, .kind = "replay", .format = 2};
constexpr core::FileType kSaveFile{.game = kGameName, .kind = "save", .format = 1};
constexpr core::Range kAnyTick{0, kLongestReplay};
/// A game outlasts its recording.
constexpr Ticks kLongestSavedGame = to_ticks(24 * 60 * 60);

// A file from later rules may hold fields that these cannot read, so that outranks any other error.
std::optional<core::Error> outranked(std::optional<core::Error> error, const Replay& replay) {
    if (replay.rules <= kRulesVersion) return error;
    return core::Error{fmt::format("a newer version of the game wrote it (rules {}; this one has {})",
                                   replay.rules, kRulesVersion),
                       core::Fault::TooNew};
}

void snapshot_fields(core::Fields& f, Snapshot& snapshot, Ticks longest) {
    f("tick", snapshot.tick, {0, static_cast<double>(longest)});
    f("state", snapshot.state);
    f("mind", snapshot.mind);
    f.hex("hash", snapshot.hash);
    f.require(snapshot.state.clock <= 2 * longest, "the clock is beyond that of any replay");
    f.require(snapshot.mind.thought_at <= snapshot.state.clock, "the mind is ahead of the clock");
}

void own_house_field(core::Fields& f, std::shared_ptr<const House>& house) {
    std::string text = house ? write_house(*house) : "";
    f.text("house_file", text, kMostHouseFileBytes);
    if (house || text.empty()) return;
    const core::Result<House> read = read_house(text);
    if (!read) return f.require(false, "house_file has a fault at " + read.error().message);
    house = std::make_shared<House>(*read);
}

void moves_field(core::Fields& f, std::vector<Move>& moves) {
    std::string digits = spell_moves(moves);
    f.text("inputs", digits, std::size_t{kLongestReplay} * kDigitsPerMove);
    if (!moves.empty()) return;
    const auto read = read_moves(digits);
    f.require(read.has_value(),
              "inputs is not a run of moves, each of eight hex digits and later than the last");
    if (read) moves = *read;
}

}  // namespace

void bots::fields(core::Fields& f, KidKind& kid) {
    f("style", kid.style);
    f("skill", kid.skill, {0, 1});
    f("chaos", kid.chaos);
    f("keyboard", kid.keyboard);
    f("curious", kid.curious);
    f("varied", kid.varied);
}

// These lists are static, since argument-dependent lookup does not see into an unnamed namespace.

static void fields(core::Fields& f, BotSeat& bot) {
    f("kid", bot.kid);
    f("limit", bot.limit, {1, kLongestReplay});
}

static void fields(core::Fields& f, Snapshot& snapshot) { snapshot_fields(f, snapshot, kLongestReplay); }

static void fields(core::Fields& f, Replay& replay) {
    constexpr std::size_t kLongestOutcome = 32;
    f("rules", replay.rules, {1, 1e9});
    f.decimal("key", replay.setup.key);
    f.text("house", replay.setup.house, kLongestHouseKey);
    own_house_field(f, replay.setup.own_house);
    f.hex("house_hash", replay.house_hash);
    f("persona", replay.setup.persona);
    f.hex("weights", replay.weights);
    f("start", replay.setup.start);
    f("bot", replay.setup.bot);
    f("tuning", replay.tuning);
    f("staged", replay.staged);
    f.if_held("slowed", replay.slowed);
    moves_field(f, replay.moves);
    f.list("snapshots", replay.snapshots, kMostSnapshots);
    f.object("verdict", [&] {
        f.text("outcome", replay.verdict.outcome, kLongestOutcome);
        f("score", replay.verdict.score, {0, kCandleCount});
        f("ticks", replay.verdict.ticks, kAnyTick);
        f.hex("hash", replay.verdict.hash);
    });

    const std::vector<Snapshot>& snapshots = replay.snapshots;
    f.require(replay.moves.empty() || replay.moves.back().tick < replay.verdict.ticks,
              "an input comes after the end");
    f.require(std::ranges::adjacent_find(snapshots, std::greater_equal{}, &Snapshot::tick) == snapshots.end(),
              "the snapshots are out of order");
    f.require(snapshots.empty() || snapshots.back().tick <= replay.verdict.ticks,
              "a snapshot comes after the end");
    f.require(std::ranges::all_of(
                  snapshots, [&](const Snapshot& each) { return each.mind.persona == replay.setup.persona; }),
              "a snapshot holds another persona's mind");
}

static void fields(core::Fields& f, DreamtBy& by) {
    constexpr std::size_t kLongestModelName = 200;
    f.text("model", by.model, kLongestModelName);
    f("raw", by.raw);
}

static void fields(core::Fields& f, Save& save) {
    constexpr double kLatestMillisecond = 8.64e15;
    f("replay", save.replay);
    f("began_at", save.began_at, {-kLatestMillisecond, kLatestMillisecond});
    f.object("now", [&] { snapshot_fields(f, save.now, kLongestSavedGame); });
    f("dreamt_by", save.dreamt_by);

    const Setup& setup = save.replay.setup;
    f.require(save.replay.verdict.ticks == std::min(save.now.tick, kLongestReplay),
              "the replay does not end where the game stands");
    f.require(save.now.mind.persona == setup.persona, "the game holds another persona's mind");
    f.require(!setup.bot && !setup.own_house, "the game is not one that a page plays");
}

std::string write_replay(Replay replay) {
    return core::write_file(replay.slowed ? kSlowedReplayFile : kReplayFile, core::fields_of(replay));
}

std::string write_entry(Replay replay) {
    const bool won = replay.verdict.outcome == outcome_name(Outcome::Won);
    if (!won || replay.staged || replay.slowed || !has_board(replay.setup)) return {};
    replay.snapshots.clear();
    return write_replay(std::move(replay));
}

core::Result<Replay> replay_in(core::StoredFile&& file) {
    Replay replay;
    auto error = std::move(file).read(kSlowedReplayFile, core::fields_of(replay));
    if (auto worst = outranked(std::move(error), replay)) return *worst;
    return replay;
}

static core::Result<Save> save_in(core::StoredFile& file) {
    Save save;
    auto error = std::move(file).read(kSaveFile, core::fields_of(save));
    if (auto worst = outranked(std::move(error), save.replay)) return *worst;
    return save;
}

core::Result<Replay> read_replay(std::string_view text) { return replay_in(core::StoredFile(text)); }

core::Result<Replay> read_replay_or_save(std::string_view text) {
    core::StoredFile file(text);
    if (file.label("kind") != kSaveFile.kind) return replay_in(std::move(file));
    core::Result<Save> save = save_in(file);
    if (!save) return save.error();
    return std::move(save->replay);
}

std::string write_save(Save save) { return core::write_file(kSaveFile, core::fields_of(save)); }

bool fit_to_write(Save& save) { return core::in_range(core::fields_of(save)); }

core::Result<Save> read_save(std::string_view text) {
    core::StoredFile file(text);
    return save_in(file);
}

}  // namespace candles
