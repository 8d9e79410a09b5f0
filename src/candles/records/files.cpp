#include "candles/records/files.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "candles/records/fields.hpp"
#include "candles/rules/fields.hpp"
#include "candles/rules/house/house_file.hpp"
#include "core/stored_file.hpp"

namespace candles {
namespace {

constexpr core::FileType kReplayFile{.game = kGameName, .kind = "replay", .format = 1};
constexpr core::Range kAnyTick{0, kLongestReplay};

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

static void fields(core::Fields& f, Snapshot& snapshot) {
    f("tick", snapshot.tick, kAnyTick);
    f("state", snapshot.state);
    f("mind", snapshot.mind);
    f.hex("hash", snapshot.hash);
    f.require(snapshot.state.clock <= 2 * kLongestReplay, "the clock is beyond that of any replay");
    f.require(snapshot.mind.thought_at <= snapshot.state.clock, "the mind is ahead of the clock");
}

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

std::string write_replay(Replay replay) { return core::write_file(kReplayFile, core::fields_of(replay)); }

// A file from later rules may hold fields that these cannot read, so that outranks any other error.
core::Result<Replay> read_replay(std::string_view text) {
    Replay replay;
    const auto error = core::read_file(text, kReplayFile, core::fields_of(replay));
    if (replay.rules > kRulesVersion) {
        return core::Error{fmt::format("a newer version of the game wrote it (rules {}; this one has {})",
                                       replay.rules, kRulesVersion),
                           core::Fault::TooNew};
    }
    if (error) return *error;
    return replay;
}

}  // namespace candles
