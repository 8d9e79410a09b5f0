#include "afterglass/rules/by_day.hpp"

namespace afterglass {
namespace {

template <class List>
bool holds_name(const List& list, int name) {
    return std::any_of(list.begin(), list.end(), [name](const Life& life) { return life.name == name; });
}

// A-TRAIT-1
Trait trait_for(std::uint64_t seed, int name) {
    constexpr auto kTraits = static_cast<std::uint64_t>(Trait::None);
    return static_cast<Trait>(core::mix(seed, static_cast<std::uint64_t>(name)) % kTraits);
}

}  // namespace

int unused_name(const State& state, int first, int count, int drawn) {
    for (const bool ever : {true, false}) {
        for (int next = 0; next < count; ++next) {
            const int name = first + ((drawn + next) % count);
            const bool taken = holds_name(state.living, name) || holds_name(state.bodies, name) ||
                               holds_name(state.shades, name) ||
                               (ever && holds_name(state.annals.book, name));
            if (!taken) return name;
        }
    }
    return first + drawn;
}

// A-WORK-5
void welcome_newcomer(const Turn& turn) {
    State& state = turn.state;
    const LifeTuning& life = turn.tuning.life;
    if (state.calendar.day % 2 != 0 || state.living.size() >= life.newcomers_below) return;

    Person person;
    person.id = state.next_id++;
    const double roll = state.random.unit();
    person.age = roll < life.young ? Age::Young : (roll >= 1 - life.old ? Age::Old : Age::Adult);
    person.name = unused_name(state, 0, kKeepNames, state.random.between(0, kKeepNames - 1));
    person.trait = trait_for(state.seed, person.name);
    person.arrived_season = state.calendar.season;
    person.arrived_day = state.calendar.day;
    state.living.push_back(person);
    turn.tell({EventKind::Arrived, person.id});
}

}  // namespace afterglass
