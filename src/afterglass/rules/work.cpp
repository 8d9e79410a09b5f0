#include "afterglass/rules/by_day.hpp"
#include "afterglass/rules/year.hpp"

namespace afterglass {
namespace {

// A-WORK-4
bool are_twinned(const Keep& keep, const Tuning& tuning, const Person& person, const Shade& shade) {
    return shade.housed() && has_room(person.job) && keep.kind_at(shade.post) == room_for(person.job) &&
           tuning.haunting(shade.trait) != DeadTrait::Tireless;
}

/// Calls `visit(job, power)` for everyone at work, the dead who step through included.
template <class Visit>
void each_worker(const State& state, const Tuning& tuning, Visit visit) {
    const auto whispered = whispered_jobs(state, tuning);
    for (const Person& person : state.living) {
        if (person.sent_to == kNone)
            visit(person.job, power_of(state, tuning, person, whispered[person.job]));
    }
    if (!tuning.whispers) return;
    for (const Shade& shade : state.shades) {
        if (shade.help == Help::Step) visit(shade.help_job, tuning.strength(shade.memory));
    }
}

struct Places {
    int sound = 0;
    int haunted = 0;
};

// A-WORK-3: the strongest fill what places there are, in unhaunted rooms first.
double power_of_the_strongest(const State& state, const Tuning& tuning, Job job, Places places) {
    core::FixedList<double, kMostLiving + kMostShades> crew;
    each_worker(state, tuning, [&](Job theirs, double power) {
        if (theirs != job) return;
        crew.push_back(power);
        for (int i = crew.size() - 1; i > 0 && crew[i - 1] < crew[i]; --i) std::swap(crew[i - 1], crew[i]);
    });
    double total = 0;
    for (int i = 0; i < std::min(crew.size(), places.sound + places.haunted); ++i) {
        total += crew[i] * core::factor_if(i >= places.sound, tuning.haunt_work);
    }
    return total;
}

}  // namespace

int holders_of(const State& state, Job job) {
    return count_if(state.living, [job](const Person& person) { return person.job == job; });
}

// A-WORK-1
int places_for(const State& state, const Tuning& tuning, Job job) {
    return has_room(job) ? state.count_of(room_for(job)) * tuning.room_cap : kMostLiving + kMostShades;
}

bool is_twinned(const State& state, const Tuning& tuning, const Person& person) {
    if (person.partner == kNone) return false;
    const Shade* shade = with_id(state.shades, person.partner);
    return shade != nullptr && are_twinned(state, tuning, person, *shade);
}

bool is_twinned(const State& state, const Tuning& tuning, const Shade& shade) {
    if (shade.partner == kNone) return false;
    const Person* person = with_id(state.living, shade.partner);
    return person != nullptr && are_twinned(state, tuning, *person, shade);
}

// A-ECL-3
double twinning(const State& state, const Tuning& tuning) {
    return state.eclipsed ? tuning.darkening.twinned : tuning.work.twinned;
}

// A-WORK-2
double power_of(const State& state, const Tuning& tuning, const Person& person, bool whispered) {
    const TraitTuning& trait = tuning.alive(person.trait);
    const WorkTuning& work = tuning.work;
    double power = trait.power[person.job] * state.dreams;
    if (person.sick()) power *= work.sick;
    if (state.hungry) power *= work.hungry;
    if (person.grieving) power *= trait.grief;
    if (person.peace > 0) power *= work.peace;
    if (is_twinned(state, tuning, person)) power *= twinning(state, tuning);
    if (person.nightmare) power *= work.nightmare;
    if (whispered) power *= work.whispered;
    return power;
}

Powers crew_powers(const State& state, const Tuning& tuning) {
    Powers powers;
    core::PerEnum<Job, int> heads;
    each_worker(state, tuning, [&](Job job, double power) {
        powers[job] += power;
        ++heads[job];
    });

    core::PerEnum<Job, Places> places;
    for (int index = 0; index < state.room_count(); ++index) {
        const Room& room = state.rooms[index];
        if (room.burning() || room.scorched) continue;
        Places& there = places[job_in(room.kind)];
        (room.haunted ? there.haunted : there.sound) += tuning.room_cap;
    }
    for (const Job job : core::every<Job>()) {
        if (has_room(job) && heads[job] > places[job].sound) {
            powers[job] = power_of_the_strongest(state, tuning, job, places[job]);
        }
    }
    return powers;
}

// A-WORK-3, A-YEAR-2
void produce(const Turn& turn, const Powers& powers) {
    const Calendar& calendar = turn.state.calendar;
    const double share = time_of_year(calendar, turn.tuning).day / calendar.day_ticks;
    const auto made_by = [&](Job job) { return powers[job] * turn.tuning.work.rate[job] * share; };
    Stores& stores = turn.state.stores;
    stores.food += made_by(Job::Cook);
    stores.remembrance += made_by(Job::Priest);
    stores.glass += made_by(Job::Glazier);
    stores.candles += made_by(Job::Chandler);
    stores.stone += made_by(Job::Mason);
}

// A-FIRE-2: a job's workers fill its rooms in roster order, and the last room takes any who are over.
Whereabouts whereabouts(const State& state, const Tuning& tuning) {
    Whereabouts rooms{};
    core::PerEnum<Job, int> placed;
    for (int i = 0; i < state.living.size(); ++i) {
        const Person& person = state.living[i];
        const Job job = person.job == Job::None ? Job::Cook : person.job;
        rooms[i] = kNone;
        int ahead = placed[job]++;
        for (int room = 0; has_room(job) && ahead >= 0 && room < state.room_count(); ++room) {
            if (state.rooms[room].kind != room_for(job)) continue;
            rooms[i] = room;
            ahead -= tuning.room_cap;
        }
        if (person.sent_to != kNone) rooms[i] = person.sent_to;
    }
    return rooms;
}

// A-KEEP-6, A-KEEP-7
void build(const Turn& turn, RoomKind kind) {
    State& state = turn.state;
    const int room = state.next_room();
    spend(state.stores.stone, turn.tuning.room_stone);
    state.floors = level_of_room(room) + 1;
    state.rooms[room].kind = kind;
    turn.tell({EventKind::Built, kNone, room, 0, middle_of(room)});
}

}  // namespace afterglass
