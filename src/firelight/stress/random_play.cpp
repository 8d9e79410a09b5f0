#include "firelight/stress/random_play.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "core/document.hpp"
#include "firelight/bots/roster.hpp"
#include "firelight/records/fields.hpp"
#include "firelight/stress/invariants.hpp"

namespace firelight {
namespace {

constexpr Ticks kBetweenCommands = 5;
/// Walking every field costs as much as many steps.
constexpr Ticks kBetweenFullChecks = 400;
/// The good players get far, and the poor ones meet the deaths that the good avoid.
constexpr std::array kLeads{BotName::Reference, BotName::Strong,  BotName::Reference, BotName::Strong,
                            BotName::Reference, BotName::Learner, BotName::Beginner};

/// Most runs have little folly, and a few nothing else.
double draw_folly(core::Random& random) {
    const double draw = random.unit();
    return draw * draw * draw;
}

const char* fault_in_turn(RandomRun& run, Blunderer& player, const Tuning& tuning, Events& events) {
    State& state = run.end;
    const Percept seen = perceive(state, tuning);
    const auto command = player.decide(seen);
    if (!command) return nullptr;
    const State before = state;
    const Refusal refusal = perform(state, tuning, *command, events);
    ++(refusal == Refusal::None ? run.obeyed[*command] : run.refused);
    if (refusal != seen.refusals[*command]) return "the percept foretold another answer";
    if (refusal != Refusal::None && (state != before || !events.empty())) return "a refusal had effects";
    return fault_in(state, tuning, events);
}

const char* fault_in_tick(RandomRun& run, Blunderer& player, const Tuning& tuning) {
    State& state = run.end;
    if (state.tick > 2 * kNightsInRun * kNightLength) return "the run does not end";
    const int score = state.score;
    Events events;
    if (state.tick % kBetweenCommands == 0 || state.halted()) {
        if (const char* fault = fault_in_turn(run, player, tuning, events)) return fault;
    }
    step(state, tuning, events);
    player.hear(events, state.tick);
    if (state.score < score) return "a banked score was lost";
    if ((state.over() || state.tick % kBetweenFullChecks == 0) && !core::in_range(core::fields_of(state)))
        return "the state could not be stored";
    return fault_in(state, tuning, events);
}

}  // namespace

Blunderer::Blunderer(std::uint64_t seed)
    : random_(core::Random::seeded(~seed)),
      bot_(make_bot(kLeads[seed / 2 % kLeads.size()], {.seed = seed})),
      folly_(draw_folly(random_)),
      silly_(seed % 16 == 0) {}

void Blunderer::hear(const Events& events, Ticks tick) {
    for (const Event& event : events) bot_->hear(event, tick);
}

std::optional<Command> Blunderer::decide(const Percept& seen) {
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

Setup random_setup(std::uint64_t seed) {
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

State stocked_start(std::uint64_t seed, const Tuning& tuning) {
    State state = begin_run(random_setup(seed), tuning);
    if (seed % 2 == 1) state.stores = {.pile = 25, .cured = 8, .blood = 20, .salt = 8, .fur = 20};
    if (seed % 11 == 0) state.window.boards = 2;
    if (seed % 13 == 0 && state.night > 1) state.stranger = {.standing = Standing::Dead};
    if (seed % 17 == 0 && state.night > 1) state.hunter.carcass = true;
    if (seed % 13 == 0 && state.night == 1)
        state.stranger = {.standing = Standing::Inside, .is_false = true, .refusals = 1};
    return state;
}

RandomRun play_at_random(std::uint64_t seed, const Tuning& tuning) {
    RandomRun run{.end = stocked_start(seed, tuning)};
    Blunderer player(seed);
    while (run.fault == nullptr && !run.end.over()) run.fault = fault_in_tick(run, player, tuning);
    return run;
}

}  // namespace firelight
