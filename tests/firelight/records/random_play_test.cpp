#include <algorithm>
#include <cmath>

#include "core/document.hpp"
#include "firelight/records/contradictions.hpp"
#include "firelight/records/fields.hpp"
#include "firelight/records/nights.hpp"

namespace firelight {
namespace {

/// Plays like the reference bot, so as to live long, but for fits of pressing anything at all.
class Blunderer {
  public:
    explicit Blunderer(std::uint64_t seed)
        : random_(core::Random::seeded(~seed)),
          bot_(make_bot(BotName::Reference, {.seed = seed})),
          folly_(std::pow(random_.unit(), 3)),
          silly_(seed % 16 == 0) {}

    void hear(const Events& events, Ticks tick) {
        for (const Event& event : events) bot_->hear(event, tick);
    }

    std::optional<Command> decide(const Percept& seen) {
        if (seen.phase == Phase::Dawn) return random_.chance(0.05) ? Command::EndRun : Command::GoOn;
        if (!random_.chance(seen.phase == Phase::Day ? std::sqrt(folly_) : folly_)) return bot_->decide(seen);
        const bool blindly = random_.chance(0.2);
        std::vector<Command> choices;
        for (const Command command : core::every<Command>()) {
            if ((blindly || seen.can(command)) && (silly_ || command < Command::CallGoose))
                choices.push_back(command);
        }
        if (choices.empty()) return std::nullopt;
        return choices[random_.next() % choices.size()];
    }

  private:
    core::Random random_;
    std::unique_ptr<Bot> bot_;
    double folly_;
    bool silly_;
};

/// Fifteen seeds in a row cover every night on every difficulty.
Setup setup_for(std::uint64_t seed) {
    auto random = core::Random::seeded(seed);
    Setup setup{.seed = seed, .difficulty = static_cast<Difficulty>(seed % 3)};
    for (bool& chosen : setup.challenges.values) chosen = random.chance(0.2);
    setup.opening.night = static_cast<int>(seed % 5) + 1;
    if (setup.opening.night > 1) {
        setup.opening.by_day = random.chance(0.3);
        setup.opening.days_awake = std::max(0, random.between(-3, kMostDaysAwake));
    }
    return setup;
}

bool counts_and_meters_hold(const State& state) {
    const Stores& stores = state.stores;
    const auto meter = [](double reading) { return reading >= 0 && reading <= kMeterFull; };
    const auto fresh = [&](Ticks spoils_at) { return state.phase != Phase::Night || spoils_at > state.time; };
    return std::min({stores.pile, stores.shed_logs, stores.cured, stores.blood, stores.salt}) >= 0 &&
           meter(state.body.hunger) && meter(state.body.dread) && meter(state.hunter.grin) &&
           meter(state.stranger.hunger) && std::ranges::all_of(stores.raw, fresh) &&
           std::ranges::all_of(stores.cooked, fresh) && (state.gear[Gear::Shed] || stores.shed_logs == 0);
}

constexpr Tuning kUsual;

/// Nothing is there before its night, or against a challenge.
bool later_things_hold(const State& state) {
    const LaterNights& later = state.later;
    const Challenges& barred = state.challenges;
    const bool torchless = later.goblins.torches == PerEnum<Corner, Torch>{};
    const bool dark = std::ranges::count(later.goblins.torches.values, Torch::Lit) == 0;
    const std::array faults{
        later.cold.frozen_logs.size() > state.stores.pile,
        state.stores.fur < 0 || later.day.hours_left < 0 || later.village.visits_left < 0,
        !is_wintry(state.sky()) && (later.cold.own + later.cold.room > 0 || !later.cold.frozen_logs.empty()),
        state.night == 1 && later.hatch != Hatch{},
        state.night < 4 && (!later.goblins.inside.empty() || !torchless),
        state.sky() == Sky::BloodHour && !dark && !state.over(),
        state.gear[Gear::Grate] && state.gear[Gear::Stove],
        state.gear[Gear::Plank] && !state.gear[Gear::Shed],
        state.stores.shed_logs > kUsual.difficulties[state.difficulty].shed_cap,
        barred[Challenge::NoAxe] && state.gear[Gear::Axe],
        barred[Challenge::NoShed] && state.shed_built > 0,
        barred[Challenge::NoLantern] && state.gear[Gear::Lantern],
        barred[Challenge::OneTrap] && state.traps.size() > 1,
        barred[Challenge::NoTorches] && !torchless,
        barred[Challenge::NoVisitors] && state.recap.deeds[Deed::LetIn] > 0,
    };
    return std::ranges::count(faults, true) == 0;
}

void check_invariants(const State& state, const Events& events) {
    if (const char* contradiction = contradiction_in(state)) FAIL(contradiction);
    if (!counts_and_meters_hold(state)) FAIL("a count or a meter is out of range at tick " << state.tick);
    if (!later_things_hold(state)) FAIL("something is out of place at tick " << state.tick);
    if (events.full() || !std::ranges::all_of(events, amount_fits)) FAIL("bad events at tick " << state.tick);
}

/// Every other run starts rich, to reach the builds, the deals and the blaze. A few start where play rarely
/// leads: a board short, or with the stranger dead or false.
State stocked_start(std::uint64_t seed, const Tuning& tuning) {
    State state = begin_run(setup_for(seed), tuning);
    if (seed % 2 == 1) state.stores = {.pile = 25, .cured = 8, .blood = 20, .salt = 8, .fur = 20};
    if (seed % 11 == 0) state.window.boards = 2;
    if (seed % 13 == 0 && state.night > 1) state.stranger = {.standing = Standing::Dead};
    if (seed % 13 == 0 && state.night == 1)
        state.stranger = {.standing = Standing::Inside, .is_false = true, .refusals = 1};
    return state;
}

struct Reached {
    PerEnum<Command, int> commands;
    PerEnum<Death, int> deaths;
    PerEnum<Ending, int> endings;
};

void play_blundering(std::uint64_t seed, Reached& reached) {
    State state = stocked_start(seed, kUsual);
    Blunderer player(seed);
    while (!state.over()) {
        if (state.tick > 2 * kNightsInRun * kNightLength) FAIL("the run does not end");
        const int score = state.score;
        Events events;
        if (state.tick % 5 == 0 || state.halted()) {
            const Percept seen = perceive(state, kUsual);
            if (const auto command = player.decide(seen)) {
                const State before = state;
                const Refusal refusal = perform(state, kUsual, *command, events);
                if (refusal != seen.refusals[*command]) FAIL("the percept foretold another answer");
                if (refusal != Refusal::None && (state != before || !events.empty()))
                    FAIL("a refusal had effects");
                if (refusal == Refusal::None) ++reached.commands[*command];
                check_invariants(state, events);
            }
        }
        step(state, kUsual, events);
        player.hear(events, state.tick);
        check_invariants(state, events);
        if (state.score < score) FAIL("a banked score was lost");
    }
    if (!core::in_range(core::fields_of(state))) FAIL("the last state could not be stored");
    if (state.demise) ++reached.deaths[state.demise->cause];
    if (state.ending) ++reached.endings[*state.ending];
}

Reached play_many(std::uint64_t runs) {
    Reached reached;
    for (std::uint64_t seed = 0; seed < runs; ++seed) {
        CAPTURE(seed);
        play_blundering(seed, reached);
    }
    return reached;
}

void check_replay(const Run& run) {
    const Playback playback = value_of(play_back(value_of(read_replay(write_replay(run.replay())))));
    CHECK(playback.verdict == run.verdict());
    CHECK(playback.drifts.empty());
}

/// Plays one run twice over: straight through, and reloading from a save now and then.
void check_reloads(std::uint64_t seed) {
    CAPTURE(seed);
    Run straight(setup_for(seed));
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

TEST_CASE("F-START-3: saving, loading and going on is the same as playing on, and the replay agrees") {
    for (std::uint64_t seed = 0; seed < 15; ++seed) check_reloads(seed);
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
