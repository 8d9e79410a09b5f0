#include "afterglass/rules/by_day.hpp"
#include "afterglass/rules/the_dead.hpp"

namespace afterglass {
namespace {

/// A-FOOD-2: the sick first, then the old, the young and adults, then in roster order.
Id first_to_starve(const State& state) {
    constexpr core::PerEnum<Age, int> kTurn{{1, 2, 0}};
    const auto rank = [&](const Person& person) { return (person.sick() ? 0 : 3) + kTurn[person.age]; };
    return std::ranges::min_element(state.living, {}, rank)->id;
}

}  // namespace

// A-FOOD-1 to A-FOOD-3
void eat(const Turn& turn) {
    State& state = turn.state;
    const LifeTuning& life = turn.tuning.life;
    const double share = 1.0 / state.calendar.day_ticks;
    const double meal = state.living.size() * life.meal * share;
    const bool fed = at_least(state.stores.food, meal);
    spend(state.stores.food, meal);
    if (fed) {
        if (!state.hungry || !at_least(state.stores.food, life.fed_at)) return;
        state.hungry = false;
        state.starvation = 0;
        turn.tell({EventKind::HungerEnded});
        return;
    }

    if (!state.hungry) turn.tell({EventKind::HungerBegan});
    state.hungry = true;
    state.starvation += share;
    if (!at_least(state.starvation, life.starves_at)) return;
    state.starvation = 0;
    kill(turn, first_to_starve(state), Death::Neglect);
}

}  // namespace afterglass
