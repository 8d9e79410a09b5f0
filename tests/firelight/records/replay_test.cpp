#include "firelight/records/nights.hpp"

namespace firelight {
namespace {

TEST_CASE("A replay of a night in progress plays to where it stopped") {
    const Run run = bots_night(3, 3000);
    const Playback playback = value_of(play_back(run.replay()));
    CHECK(playback.verdict == run.verdict());
    CHECK(playback.verdict.outcome == "unfinished");
    CHECK(run.replay().snapshots.size() == 2);
}

TEST_CASE("The hash tells apart states that differ in one hidden thing") {
    const State state = bots_night(3, 3000).save().state;
    State other = state;
    ++other.door.next_caller;
    CHECK(verdict_of(other).hash != verdict_of(state).hash);
}

TEST_CASE("A long wait before the first flame or at the door replays to the same tick") {
    Run run({.seed = 1});
    for (int ticks = 0; ticks < 50'000; ++ticks) run.step();
    run.send(Command::Stoke);
    const auto bot = make_bot(BotName::Strong, run.setup());
    while (!run.events().has(EventKind::Knocked)) {
        offer_turn(*bot, run);
        run.step();
    }
    for (int ticks = 0; ticks < 50'000; ++ticks) run.step();
    CHECK(value_of(play_back(run.replay())).verdict == run.verdict());
}

TEST_CASE("A replay stands on its moves: what it claims changes nothing") {
    const Run run = bots_night(1);
    Replay replay = run.replay();
    SECTION("a false score and a false snapshot are reported as drifts") {
        replay.verdict.score = 9999;
        replay.snapshots.back().state.stores.blood = 500;
        const Playback playback = value_of(play_back(replay));
        CHECK(playback.verdict == run.verdict());
        CHECK(playback.drifts == std::vector{replay.snapshots.back().state.tick, run.tick()});
    }
    SECTION("an impossible move is an error") {
        replay.moves[0].command = Command::Gather;
        CHECK(problem_with(play_back(replay)) ==
              "the rules refuse commands[0], gather at tick 0 (notOffered)");
    }
    SECTION("moves out of order are refused on reading") {
        replay.moves[0].tick = 500;
        CHECK_THAT(problem_with(read_replay(write_replay(replay))), ContainsSubstring("not in order"));
    }
}

TEST_CASE("A replay from other rules goes on from each snapshot, and says where it drifts") {
    const Run run = bots_night(1);
    Replay replay = run.replay();
    replay.rules = 0;
    replay.setup.seed = 2;  // As if the first hour had played out differently.
    const Playback playback = value_of(play_back(replay));
    CHECK(playback.drifts == std::vector{replay.snapshots.front().state.tick});
    CHECK(playback.verdict == run.verdict());
}

TEST_CASE("Staging sets part of the state, and the run still saves and replays") {
    Run run = bots_night(1, 100);
    const Save before = run.save();
    const auto error = run.stage(R"({"stores":{"pile":20},"hearth":{"level":9}})");
    CHECK_THAT(error.value_or(core::Error{}).message, ContainsSubstring("hearth.level is 9"));
    CHECK(run.save() == before);

    REQUIRE_FALSE(run.stage(R"({"stores":{"pile":20},"gear":["axe"]})"));
    CHECK(run.staged());
    CHECK(run.perceive().stores.pile == 20);
    CHECK(run.perceive().gear[Gear::Axe]);
    run.step();
    CHECK(value_of(read_save(write_save(run.save()))) == run.save());
    CHECK(value_of(play_back(run.replay())).verdict == run.verdict());
}

TEST_CASE("A frantic night's journal forgets its oldest lines, and still saves") {
    Run run({.seed = 1});
    run.send(Command::Stoke);
    for (int trip = 0; trip < 1100; ++trip) {
        run.send(Command::Gather);
        run.send(Command::RunBack);
    }
    CHECK(run.journal().size() == kMostJournalEntries);
    CHECK(value_of(read_save(write_save(run.save()))) == run.save());
}

}  // namespace
}  // namespace firelight
