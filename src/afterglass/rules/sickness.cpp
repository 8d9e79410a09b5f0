#include "afterglass/rules/by_day.hpp"
#include "afterglass/rules/the_dead.hpp"
#include "afterglass/rules/year.hpp"

namespace afterglass {
namespace {

Person* nearest_death(State& state) {
    Person* worst = nullptr;
    for (Person& person : state.living) {
        if (person.sick() && (worst == nullptr || person.sickness < worst->sickness)) worst = &person;
    }
    return worst;
}

// A-SICK-2
void strike_someone(const Turn& turn) {
    State& state = turn.state;
    const auto well = ids_of(state.living, [](const Person& person) { return !person.sick(); });
    if (well.empty()) return;
    Person& person = *with_id(state.living, any_of(state.random, well));
    const Ticks usual = share_of(state.calendar.day_ticks, turn.tuning.sickness.days);
    person.sickness = moment_of(usual, turn.tuning.alive(person.trait).sickness);
    turn.tell({EventKind::FellSick, person.id});
}

}  // namespace

int beds_in(const Keep& keep, const Tuning& tuning) {
    return tuning.sickness.beds + (tuning.sickness.quarters_beds * keep.count_of(RoomKind::Quarters));
}

bool is_crowded(const State& state, const Tuning& tuning) {
    return tuning.dreamwell && state.living.size() > beds_in(state, tuning);
}

// A-SICK-1, A-SICK-4
void draw_sickness_and_age(const Turn& turn) {
    State& state = turn.state;
    const Tuning& tuning = turn.tuning;
    const auto some_time = [&](core::Span span) {
        return moment_of(state.calendar.day_ticks, state.random.within(span));
    };
    const double chance = tuning.sickness.chance * core::factor_if(state.unlucky, tuning.rite.bad_luck) *
                          core::factor_if(is_crowded(state, tuning), tuning.sickness.crowded);
    state.fate.sickness_at = state.random.chance(chance) ? some_time(tuning.sickness.at) : 0;

    state.fate.old_age.clear();
    for (const Person& person : state.living) {
        if (person.age != Age::Old || !state.random.chance(tuning.life.old_age)) continue;
        state.fate.old_age.push_back({person.id, some_time(tuning.life.old_age_at)});
    }
}

// A-SICK-3
void heal(const Turn& turn, const Powers& powers) {
    State& state = turn.state;
    Person* patient = nearest_death(state);
    if (patient != nullptr) {
        state.healing += powers[Job::Healer] * turn.tuning.work.rate[Job::Healer] *
                         time_of_year(state.calendar, turn.tuning).day / state.calendar.day_ticks;
    }
    for (; patient != nullptr && at_least(state.healing, 1); patient = nearest_death(state)) {
        spend(state.healing, 1);
        patient->sickness = 0;
        turn.tell({EventKind::Cured, patient->id});
    }
    if (patient == nullptr) state.healing = 0;
}

void run_timers(const Turn& turn) {
    auto& living = turn.state.living;
    for (int i = 0; i < living.size(); ++i) {
        Person& person = living[i];
        if (person.peace > 0) --person.peace;
        if (!person.sick() || --person.sickness > 0) continue;
        kill(turn, person.id, Death::Sickness);
        --i;
    }
}

void sicken_and_age(const Turn& turn) {
    const Fate& fate = turn.state.fate;
    const Ticks now = turn.state.calendar.tick;
    if (fate.sickness_at == now) strike_someone(turn);
    for (const Passing& passing : fate.old_age) {
        if (passing.at == now) kill(turn, passing.person, Death::OldAge);
    }
}

}  // namespace afterglass
