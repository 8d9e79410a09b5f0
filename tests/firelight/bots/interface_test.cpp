#include "core/names.hpp"
#include "firelight/records/bare_run.hpp"
#include "firelight/records/nights.hpp"
#include "firelight/rules/cabin.hpp"

// What holds for every bot of the roster.
namespace firelight {
namespace {

/// A table that counts what a bot does on it.
struct Watched : BareRun {
    using BareRun::BareRun;

    Refusal send(Command command) {
        const bool by_bot = !halted();
        const Refusal refusal = BareRun::send(command);
        if (!by_bot) return refusal;
        refused += refusal == Refusal::None ? 0 : 1;
        off_beat += tick() % kBotPeriod == 0 ? 0 : 1;
        most_in_turn = std::max(most_in_turn, ++in_turn);
        return refusal;
    }

    void step() {
        if (tick() > 2 * kNightsInRun * kNightLength) FAIL("the run does not end");
        in_turn = 0;
        BareRun::step();
    }

    int refused = 0;
    int off_beat = 0;
    int in_turn = 0;
    int most_in_turn = 0;
};

TEST_CASE("B-API-1: every bot ends any run, with commands that the rules allow, sent on the half second") {
    const Tuning tuning;
    for (const BotName name : core::every<BotName>()) {
        int most_in_turn = 0;
        // Every night on every difficulty, under each challenge in turn and under none.
        for (int index = 0; index < 15; ++index) {
            Setup setup{.seed = static_cast<std::uint64_t>(index),
                        .difficulty = static_cast<Difficulty>(index % 3),
                        .opening = {.night = (index % kNightsInRun) + 1}};
            if (index % 7 < 6) setup.challenges[static_cast<Challenge>(index % 7)] = true;
            CAPTURE(core::name_of(name), index);
            Watched run(setup, tuning);
            play_out(*make_bot(name, setup), run, kNightsInRun);
            CHECK(run.state().over());
            CHECK(run.refused == 0);
            CHECK(run.off_beat == 0);
            most_in_turn = std::max(most_in_turn, run.most_in_turn);
        }
        CHECK(most_in_turn > 1);
    }
}

/// The same scene with another truth behind it: who calls, every hidden clock, and every roll to come.
State with_other_secrets(State state) {
    state.random = core::Random::seeded(state.random.word);
    state.door.next_caller += 100;
    state.hunter.turns_in += 100;
    state.stranger.speaks_in += 100;
    state.later.goblins.cabinet_in += 100;
    for (Trap& trap : state.traps) ++trap.uses;
    for (Goblin& goblin : state.later.goblins.inside) goblin.raids_in += 100;
    if (state.window.phase == WindowPhase::Idle) state.window.timer = {kNever, kNever};
    if (state.later.hatch.phase == HatchPhase::Idle) state.later.hatch.timer = {kNever, kNever};
    if (auto& caller = state.door.caller; caller && !caller->peeked) {
        caller->nature = caller->nature == Nature::Mimic ? Nature::Real : Nature::Mimic;
        if (!state.door.lantern_fuel.running()) caller->feet = caller->nature == Nature::Mimic ? 3 : 2;
    }
    return state;
}

/// Two of one bot, which must agree.
class Twins final : public Bot {
  public:
    Twins(BotName name, const Setup& setup, const BareRun& run, const Tuning& tuning)
        : first_(make_bot(name, setup)), second_(make_bot(name, setup)), run_(&run), tuning_(&tuning) {}

    void hear(const Event& event, Ticks tick) override {
        first_->hear(event, tick);
        second_->hear(event, tick);
    }

    std::optional<Command> decide(const Percept& seen) override {
        const auto command = first_->decide(seen);
        if (second_->decide(perceive(with_other_secrets(run_->state()), *tuning_, seen.events)) != command)
            FAIL("the twins differ at tick " << seen.tick);
        knocks_ += seen.dialogue.talk == Talk::Knock ? 1 : 0;
        return command;
    }

    [[nodiscard]] int knocks() const { return knocks_; }

  private:
    std::unique_ptr<Bot> first_;
    std::unique_ptr<Bot> second_;  ///< It is shown the other secrets.
    const BareRun* run_;
    const Tuning* tuning_;
    int knocks_ = 0;
};

TEST_CASE("B-API-2, B-API-3: two states that differ only in hidden truth get the same decisions") {
    const Tuning tuning;
    for (const BotName name : core::every<BotName>()) {
        int knocks = 0;
        for (int night = 1; night <= kNightsInRun; ++night) {
            CAPTURE(core::name_of(name), night);
            const Setup setup{.seed = 7, .opening = {.night = night}};
            BareRun run(setup, tuning);
            Twins twins(name, setup, run, tuning);
            play_out(twins, run);
            knocks += twins.knocks();
        }
        CHECK(knocks > 0);
    }
}

Replay replay_of(BotName name, const Setup& setup) {
    Run run(setup, 0);
    play_out(*make_bot(name, setup), run, 2);
    return run.replay();
}

TEST_CASE("B-API-4: bot, seed, difficulty and challenge fix a run, whatever ran before") {
    for (const BotName name : core::every<BotName>()) {
        CAPTURE(core::name_of(name));
        Setup setup{.seed = 5, .difficulty = Difficulty::Hard};
        setup.challenges[Challenge::NoAxe] = true;
        const Replay first = replay_of(name, setup);
        CHECK(replay_of(name, {.seed = 6}).moves != first.moves);
        CHECK(replay_of(name, setup) == first);
    }
}

}  // namespace
}  // namespace firelight
