#include "candles/rules/rules.hpp"
#include "candles/rules/streams.hpp"
#include "candles/rules/tick.hpp"
#include "core/unrolled.hpp"

namespace candles {

State begin_game(const House& house, const Tuning& tuning, std::uint64_t key) {
    State state;
    state.kid.position = house.kid_start;
    state.monster.position = house.monster_start;
    state.ping_in = tuning.sense.first_ping;
    state.doors.shut = house.shut_at_start;
    for (int toy = 0; toy < kToyCount; ++toy) state.toys[toy].position = house.toys[toy];
    for (int toy = 0; toy < kSqueakyCount; ++toy) state.squeakies[toy].position = house.squeakies[toy];
    state.light.cooldown = tuning.light.first;
    state.random = stream_of(key, Stream::World);
    return state;
}

// C-GAME-3. Whatever ends the game ends the tick.
CORE_FLATTEN void step(State& state, const House& house, const Tuning& tuning, const KidInput& kid,
                       const GiantInput& giant, Events& events) {
    const auto over = [&state] { return state.status != Status::Play; };
    if (over()) return;
    Tick tick{.state = state, .house = house, .tuning = tuning, .events = events};
    ++state.clock;
    tick_kid(tick, kid);
    if (over()) return;
    tick_toys(tick);
    tick_searchlight(tick, giant);
    tick_hand(tick, giant);
    if (over()) return;
    tick_monster(tick, giant);
    if (over()) return;
    tick_senses(tick);
    test_touch(tick);
}

}  // namespace candles
