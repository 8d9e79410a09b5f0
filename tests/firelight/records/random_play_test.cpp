#include <algorithm>

#include "firelight/records/contradictions.hpp"
#include "firelight/records/nights.hpp"

namespace firelight {
namespace {

/// Plays like the strong bot, so as to live long, but for fits of pressing anything at all.
class Blunderer {
  public:
    explicit Blunderer(std::uint64_t seed)
        : random_(core::Random::seeded(~seed)), bot_(seed), folly_(random_.unit() * random_.unit()) {}

    std::optional<Command> decide(const Percept& seen) {
        if (!random_.chance(folly_)) return bot_.decide(seen);
        if (seen.talking())
            return seen.dialogue.choices[random_.between(0, seen.dialogue.choices.size() - 1)];
        return static_cast<Command>(random_.between(0, static_cast<int>(Command::Count) - 1));
    }

  private:
    core::Random random_;
    StrongBot bot_;
    double folly_;
};

Setup setup_for(std::uint64_t seed) {
    return {.seed = seed, .difficulty = static_cast<Difficulty>(seed % 3)};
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

void check_invariants(const State& state, const Events& events) {
    if (const char* contradiction = contradiction_in(state)) FAIL(contradiction);
    if (!counts_and_meters_hold(state)) FAIL("a count or a meter is out of range at tick " << state.tick);
    if (events.full() || !std::ranges::all_of(events, amount_fits)) FAIL("bad events at tick " << state.tick);
}

/// Every other night starts rich, to reach the builds, the deals and the blaze.
State stocked_start(std::uint64_t seed, const Tuning& tuning) {
    State state = begin_run(setup_for(seed), tuning);
    if (seed % 2 == 1) state.stores = {.pile = 25, .cured = 8, .blood = 20, .salt = 8};
    return state;
}

void play_blundering(std::uint64_t seed, PerEnum<Command, int>& accepted) {
    const Tuning tuning;
    State state = stocked_start(seed, tuning);
    Blunderer player(seed);
    while (!state.over()) {
        if (state.tick > 2 * kNightLength) FAIL("the night does not end");
        Events events;
        if (state.tick % 5 == 0) {
            const Percept seen = perceive(state, tuning);
            if (const auto command = player.decide(seen)) {
                const State before = state;
                const Refusal refusal = perform(state, tuning, *command, events);
                if (refusal != seen.refusals[*command]) FAIL("the percept foretold another answer");
                if (refusal != Refusal::None && (state != before || !events.empty()))
                    FAIL("a refusal had effects");
                if (refusal == Refusal::None) ++accepted[*command];
            }
        }
        step(state, tuning, events);
        check_invariants(state, events);
    }
}

PerEnum<Command, int> play_many(std::uint64_t nights) {
    PerEnum<Command, int> accepted;
    for (std::uint64_t seed = 0; seed < nights; ++seed) {
        CAPTURE(seed);
        play_blundering(seed, accepted);
    }
    return accepted;
}

/// Plays one night twice over: straight through, and reloading from a save now and then.
void check_reloads(std::uint64_t seed) {
    CAPTURE(seed);
    Run straight(setup_for(seed));
    Run reloaded = straight;
    Blunderer player(seed);
    auto random = core::Random::seeded(seed);
    while (!straight.over()) {
        const bool talking = straight.events().has(EventKind::Knocked);
        if (random.chance(talking ? 0.3 : 0.0005)) {
            reloaded = Run(value_of(read_save(write_save(reloaded.save()))));
            REQUIRE(reloaded.save() == straight.save());
            REQUIRE(reloaded.memory() == straight.memory());
        }
        const auto command = straight.tick() % 5 == 0 ? player.decide(straight.perceive()) : std::nullopt;
        for (Run* run : {&straight, &reloaded}) {
            if (command) run->send(*command);
            run->step();
        }
    }
    REQUIRE(reloaded.save() == straight.save());
    Save last = reloaded.save();
    REQUIRE(fit_to_write(last));
    REQUIRE(value_of(read_save(write_save(last))) == straight.save());

    const Playback playback = value_of(play_back(value_of(read_replay(write_replay(reloaded.replay())))));
    CHECK(playback.verdict == straight.verdict());
    CHECK(playback.drifts.empty());
}

TEST_CASE("B-TOOL-3: random play holds the invariants, and a refusal changes nothing") {
    const auto accepted = play_many(120);
    const auto tried = std::ranges::count_if(accepted.values, [](int times) { return times > 0; });
    CHECK(tried >= 30);
}

TEST_CASE("F-START-3: saving, loading and going on is the same as playing on, and the replay agrees") {
    for (std::uint64_t seed = 0; seed < 12; ++seed) check_reloads(seed);
}

TEST_CASE("A soak of random play reaches every command that night 1 can offer", "[.long]") {
    const auto accepted = play_many(6000);
    for (const Command command : core::every<Command>()) {
        CAPTURE(static_cast<int>(command));
        // Only dawn can leave a window with one or two boards.
        CHECK((accepted[command] > 0) == (command != Command::RepairBoard));
    }
    for (std::uint64_t seed = 100; seed < 300; ++seed) check_reloads(seed);
}

}  // namespace
}  // namespace firelight
