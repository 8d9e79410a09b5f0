#include "firelight/stress/random_play.hpp"

#include <algorithm>
#include <limits>

#include "core/names.hpp"
#include "firelight/records/nights.hpp"
#include "firelight/stress/invariants.hpp"

namespace firelight {
namespace {

constexpr Tuning kUsual;

struct Reached {
    PerEnum<Command, int> commands;
    PerEnum<Death, int> deaths;
    PerEnum<Ending, int> endings;
};

Reached play_many(std::uint64_t runs) {
    Reached reached;
    for (std::uint64_t seed = 0; seed < runs; ++seed) {
        const RandomRun run = play_at_random(seed, kUsual);
        if (run.fault != nullptr) FAIL(run.fault << ": seed " << seed << ", tick " << run.end.tick);
        for (const Command command : core::every<Command>()) reached.commands[command] += run.obeyed[command];
        if (run.end.demise) ++reached.deaths[run.end.demise->cause];
        if (run.end.ending) ++reached.endings[*run.end.ending];
    }
    return reached;
}

/// `kept` is some earlier percept, which may be of another night or run.
void check_shortcuts(const State& state, const Events& events, Percept& kept) {
    refresh(kept, state, kUsual, events);
    if (kept != perceive(state, kUsual, events)) FAIL("a refreshed percept is stale at tick " << state.tick);
    for (const Command command : core::every<Command>()) {
        if (kept.refusals[command] != check(state, kUsual, command))
            FAIL(core::name_of(command) << " is answered in two ways at tick " << state.tick);
    }
}

void check_replay(const Run& run) {
    const Playback playback = value_of(play_back(value_of(read_replay(write_replay(run.replay())))));
    CHECK(playback.verdict == run.verdict());
    CHECK(playback.drifts.empty());
}

/// Plays one run twice over: straight through, and reloading from a save now and then.
void check_reloads(std::uint64_t seed) {
    CAPTURE(seed);
    Run straight(random_setup(seed));
    Run reloaded = straight;
    Blunderer player(seed);
    auto random = core::Random::seeded(seed);
    while (!straight.over()) {
        const bool waiting = straight.events().has(EventKind::Knocked) ||
                             straight.events().has(EventKind::Scavenged) || straight.halted();
        if (random.chance(waiting ? 0.2 : 0.0003)) {
            reloaded = Run(value_of(read_save(write_save(reloaded.save()))));
            REQUIRE(reloaded.save() == straight.save());
            REQUIRE(reloaded.memory() == straight.memory());
        }
        player.hear(straight.events(), straight.tick());
        const auto command =
            straight.tick() % 5 == 0 || straight.halted() ? player.decide(straight.perceive()) : std::nullopt;
        for (Run* run : {&straight, &reloaded}) {
            if (command) run->send(*command);
            run->step();
        }
    }
    REQUIRE(reloaded.save() == straight.save());
    Save last = reloaded.save();
    REQUIRE(fit_to_write(last));
    REQUIRE(value_of(read_save(write_save(last))) == straight.save());
    check_replay(reloaded);
}

TEST_CASE("B-TOOL-3: random play holds the invariants on every night, difficulty and challenge") {
    const Reached reached = play_many(450);
    CHECK(std::ranges::count(reached.commands.values, 0) <= 5);
}

TEST_CASE("B-TOOL-3: a NaN, a negative count and a thing before its night are each a fault") {
    const auto faulty_after = [](void (*harm)(State&)) {
        State state = begin_run({.seed = 1}, kUsual);
        harm(state);
        return fault_in(state, kUsual, {}) != nullptr;
    };
    CHECK_FALSE(faulty_after([](State&) {}));
    CHECK(faulty_after([](State& state) { state.body.hunger = std::numeric_limits<double>::quiet_NaN(); }));
    CHECK(faulty_after([](State& state) { state.stores.salt = -1; }));
    CHECK(faulty_after([](State& state) { state.later.cold.own = 1; }));
}

TEST_CASE("B-TOOL-3: random play stops at a fault") {
    Tuning broken;
    broken.difficulties[Difficulty::Normal].hunger = std::numeric_limits<double>::quiet_NaN();
    const RandomRun run = play_at_random(0, broken);
    CHECK(run.fault != nullptr);
    CHECK_FALSE(run.end.over());
}

TEST_CASE("F-START-3: saving, loading and going on is the same as playing on, and the replay agrees") {
    for (std::uint64_t seed = 0; seed < 15; ++seed) check_reloads(seed);
}

TEST_CASE("a refreshed percept equals a new one, and checking all commands equals checking each") {
    Percept kept;
    PerEnum<Phase, int> phases;
    const auto check_at = [&](const State& state, const Events& events) {
        check_shortcuts(state, events, kept);
        ++phases[state.phase];
    };
    for (std::uint64_t seed = 0; seed < 120; ++seed) {
        CAPTURE(seed);
        State state = stocked_start(seed, kUsual);
        check_at(state, {});
        Blunderer player(seed);
        while (!state.over()) {
            Events events;
            if (state.tick % 5 == 0 || state.halted()) {
                const auto command = player.decide(perceive(state, kUsual));
                if (command) perform(state, kUsual, *command, events);
            }
            step(state, kUsual, events);
            player.hear(events, state.tick);
            if (!events.empty() || state.halted() || state.tick % 23 == 0) check_at(state, events);
        }
    }
    CHECK(std::ranges::count(phases.values, 0) == 0);
}

TEST_CASE("F-START-3, F-TIME-1: five whole nights come out the same when resumed at random ticks") {
    const Run whole = surviving_run({.seed = 2});
    REQUIRE(whole.perceive().ending);
    check_replay(whole);

    Run resumed(whole.setup(), whole.save().began_at);
    auto random = core::Random::seeded(1);
    int reloads = 0;
    const auto step_to = [&](Ticks tick) {
        while (resumed.tick() < tick) {
            resumed.step();
            if (!random.chance(resumed.halted() ? 1 : 0.0004)) continue;
            resumed = Run(value_of(read_save(write_save(resumed.save()))));
            ++reloads;
        }
    };
    for (const Replay replay = whole.replay(); const Move& move : replay.moves) {
        step_to(move.tick);
        REQUIRE(resumed.send(move.command) == Refusal::None);
    }
    step_to(whole.tick());
    CHECK(reloads > 10);
    CHECK(resumed.save() == whole.save());
}

TEST_CASE("10,000 random runs reach every command, death and ending", "[.long]") {
    const Reached reached = play_many(10'000);
    for (const Command command : core::every<Command>()) {
        CAPTURE(core::name_of(command));
        CHECK(reached.commands[command] > 0);
    }
    for (const Death death : core::every<Death>()) {
        CAPTURE(core::name_of(death));
        CHECK(reached.deaths[death] > 0);
    }
    CHECK(std::ranges::count(reached.endings.values, 0) == 0);
    for (std::uint64_t seed = 100; seed < 250; ++seed) check_reloads(seed);
}

}  // namespace
}  // namespace firelight
