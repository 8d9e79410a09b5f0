#include "candles/trials/world.hpp"

#include "candles/records/moves.hpp"
#include "candles/rules/rules.hpp"

namespace candles::trials {

void step_by_rules(State& state, const House& house, const KidInput& kid, const GiantInput& giant,
                   Events& events) {
    step(state, house, kTuning, kid, giant, events);
    for (Ticks tick = 1; tick < gamenet::kTicksPerDream; ++tick)
        step(state, house, kTuning, kid.held(), giant.held(), events);
}

World world_of(gamenet::Network network, gamenet::Refusals* refusals) {
    return [network = std::move(network), refusals](State& state, const House& house, const KidInput& kid,
                                                    const GiantInput& giant, Events& events) {
        gamenet::Dream dream(house, state, kid, giant);
        std::vector<float> answer;
        while (!dream.done()) {
            answer.resize(dream.answer_width());
            network(dream.question(), answer);
            dream.take(answer);
        }
        State now = dream.state();
        Events told = dream.events();
        if (refusals != nullptr) gamenet::refuse(house, state, now, told, *refusals);
        state = now;
        for (const Event& event : told) events.push_back(event);
    };
}

GiantInput giant_turn(minds::Mind& mind, State& state, const Atlas& atlas) {
    const Senses senses = read_senses(state, atlas.house(), kTuning);
    return minds::think(mind, {senses, atlas});
}

KidInput kid_turn(bots::Bot& bot, const State& state, const Atlas& atlas) {
    static_assert(gamenet::kTicksPerDream == 2 * kTicksPerStep);
    const Percept seen = perceive(state, atlas.house(), kTuning);
    const KidInput first = bots::decide(bot, seen, atlas);
    KidInput input = bots::decide(bot, seen, atlas);
    input.use |= first.use;
    input.throw_toy |= first.throw_toy;
    return notched(input);
}

}  // namespace candles::trials
