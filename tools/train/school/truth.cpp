#include "school/truth.hpp"

#include "candles/rules/rules.hpp"

namespace train {
namespace {

using namespace candles;

constexpr Tuning kWithoutKicks = [] {
    Tuning tuning;
    tuning.monster.kick = 0;
    return tuning;
}();

void match_ping(gamenet::Chance& chance, const State& after, Vec2 given) {
    const SenseTuning& sense = kTuning.sense;
    const double factor = to_seconds(after.ping_in) / sense.ping.with(count_lit(after.candles));
    chance.ping_off = (given - after.kid.position) / sense.ping_error;
    chance.ping_wait =
        (2 * (factor - sense.ping_factor.low) / (sense.ping_factor.high - sense.ping_factor.low)) - 1;
}

}  // namespace

Truth truth_of(gamenet::Step& step) {
    Truth truth{.after = step.was};
    State& state = truth.after;
    gamenet::Chance& chance = step.chance;
    for (Ticks tick = 0; tick < gamenet::kTicksPerDream; ++tick) {
        const KidInput kid = tick == 0 ? step.kid : step.kid.held();
        const GiantInput giant = tick == 0 ? step.giant : step.giant.held();
        State unkicked = state;
        const int known = truth.events.size();
        candles::step(state, *step.house, kTuning, kid, giant, truth.events);
        state.status = Status::Play;

        for (int index = known; index < truth.events.size(); ++index) {
            const Event& event = truth.events[index];
            if (event.kind == EventKind::ToyThrown) truth.thrown_way = state.kid.facing;
            if (event.kind == EventKind::LightWarning) chance.light_way = state.light.direction;
            if (event.kind == EventKind::Ping) match_ping(chance, state, event.place);
            if (event.kind == EventKind::Heard && event.id == static_cast<int>(NoiseKind::Kid))
                chance.misheard = (event.place - state.kid.position) / kTuning.noise.running.error;
            if (event.kind == EventKind::Kicked) {
                Events unread;
                candles::step(unkicked, *step.house, kWithoutKicks, kid, giant, unread);
                chance.kick = (state.monster.velocity - unkicked.monster.velocity) / kTuning.monster.kick;
            }
        }
    }
    return truth;
}

}  // namespace train
