#include "firelight/rules/common.hpp"

namespace firelight {

// F-START-4
State begin_run(const Setup& setup, const Tuning& tuning) {
    constexpr std::uint64_t kWhimSalt = 1;
    const DuskTuning& dusk = tuning.dusk;
    State state{.difficulty = setup.difficulty,
                .challenges = setup.challenges,
                .random = core::Random::seeded(setup.seed),
                .whim = static_cast<std::uint32_t>(core::mix(setup.seed, kWhimSalt))};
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

}  // namespace firelight
