#include "candles/trials/hunt.hpp"

#include <string>

#include "candles/records/bot_game.hpp"

namespace candles::trials {
namespace {

void note_step(Hunt& hunt, const House& house, const State& was, const State& now, const Events& events,
               minds::Mode mode) {
    ++hunt.steps;
    ++hunt.modes[mode];
    hunt.caught_by = now.caught_by;

    const int lit = count_lit(now.candles);
    hunt.candles_out += count_lit(was.candles) - lit;
    hunt.false_win |= now.status == Status::Won && lit > 0;
    hunt.missed_win |= now.status != Status::Won && lit == 0;

    hunt.kid_metres += distance(was.kid.position, now.kid.position);
    hunt.monster_metres += distance(was.monster.position, now.monster.position);
    if (within(now.kid.position, now.monster.position, kPressureWithin)) ++hunt.under_pressure;

    const bool kid_inside = gamenet::kid_in_wall(house, now);
    const bool monster_inside = gamenet::monster_in_wall(house, now);
    if (kid_inside) ++hunt.kid_in_walls;
    if (monster_inside) ++hunt.monster_in_walls;
    if (kid_inside || monster_inside) ++hunt.in_walls;

    core::PerEnum<EventKind, bool> counted{};
    for (const Event& event : events) {
        if (!counted[event.kind]) ++hunt.events[event.kind];
        counted[event.kind] = true;
    }
}

}  // namespace

Config hunt_config(std::uint64_t seed, std::uint64_t game, minds::Persona persona) {
    Mix mix = data_mix();
    mix.persona = persona;
    mix.trait_personas = 0;
    mix.limit = kHuntLimit;
    return batch_config("hunt-" + std::to_string(seed), game, mix);
}

Hunt play_hunt(const Config& config, const Atlas& atlas, const World& world) {
    const Opening opening = stage(config.start, atlas, kTuning, config.key);
    State state = opening.state;
    minds::Mind mind = minds::begin_mind(config.persona, config.key, opening.moods);
    bots::Bot bot = bots::begin_bot(config.kid, config.key);

    Hunt hunt;
    while (hunt.outcome == Outcome::Playing) {
        const GiantInput giant = giant_turn(mind, state, atlas);
        const KidInput kid = kid_turn(bot, state, atlas);
        const State was = state;
        Events events;
        world(state, atlas.house(), kid, giant, events);
        note_step(hunt, atlas.house(), was, state, events, mind.mode());
        hunt.outcome = outcome_of(state.status, hunt.steps * gamenet::kTicksPerDream >= config.limit);
    }
    return hunt;
}

Hunt play_classic_hunt(const Config& config, const Atlas& atlas) {
    BotGame game(config, atlas);
    Hunt hunt;
    while (!game.over()) {
        const State was = game.state();
        Events events;
        for (Ticks tick = 0; tick < gamenet::kTicksPerDream && !game.over(); tick += kTicksPerStep) {
            game.step();
            for (const Event& event : game.events()) events.push_back(event);
        }
        note_step(hunt, atlas.house(), was, game.state(), events, game.mind().mode());
    }
    hunt.outcome = game.outcome();
    return hunt;
}

}  // namespace candles::trials
