#include "firelight/rules/dusk.hpp"

#include "firelight/rules/fire.hpp"
#include "firelight/rules/kits.hpp"
#include "firelight/rules/sleeplessness.hpp"
#include "firelight/rules/stranger.hpp"

namespace firelight {

// F-START-4
State begin_run(const Setup& setup, const Tuning& tuning, Events& events) {
    constexpr std::uint64_t kWhimSalt = 1;
    const DuskTuning& dusk = tuning.dusk;
    State state{.difficulty = setup.difficulty,
                .challenges = setup.challenges,
                .random = core::Random::seeded(setup.seed),
                .whim = static_cast<std::uint32_t>(core::mix(setup.seed, kWhimSalt))};
    if (setup.opening.night > 1) {
        open_playtest(state, tuning, setup.opening, events);
        return state;
    }
    const DifficultyTuning& difficulty = difficulty_of(state, tuning);

    state.stores.pile = difficulty.start_wood;
    state.stores.cooked.push_back(to_ticks(dusk.meat_life));
    state.body.hunger = dusk.hunger;
    state.hunter.turns_in = to_ticks(dusk.hunter);
    state.window.timer = Timer::of(dusk.window);
    state.door.next_caller = to_ticks(dusk.knock);
    state.door.trader_due = state.random.chance(difficulty.trader_comes);  // F-DOOR-3
    return state;
}

// F-START-1, F-START-2, F-START-5: dawn and the day have already cleared what is not carried.
void begin_night(State& state, const Tuning& tuning, Events& events) {
    const LaterDuskTuning& dusk = tuning.later.dusk;
    state.phase = Phase::Night;
    state.later.day = {};
    set_fire(state, tuning, kFireSmoldering);
    state.body.hunger = dusk.hunger;
    state.hunter.turns_in = to_ticks(dusk.hunter);
    state.window.timer = Timer::of(dusk.window);
    state.later.hatch = {.phase = HatchPhase::Idle, .timer = Timer::of(dusk.hatch)};
    state.later.goblins.cabinet_in = to_ticks(tuning.later.goblins.first_cabinet);
    state.later.cold.gust_in = to_ticks(tuning.later.goblins.first_gust);
    state.door.next_caller = to_ticks(dusk.knock);
    state.door.woodcutter_knocks = 0;
    state.door.trader_due = state.random.chance(difficulty_of(state, tuning).trader_comes);  // F-DOOR-3
    face_another_night(state, tuning);
    begin_weary_night(state, tuning);
    events.add(EventKind::NightBegan, state.night);
    events.add(EventKind::HourStruck, 0);
}

}  // namespace firelight
