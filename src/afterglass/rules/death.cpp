#include "afterglass/rules/by_day.hpp"
#include "afterglass/rules/the_dead.hpp"

namespace afterglass {
namespace {

ShadeKind wakes_as(Death death) {
    switch (death) {
        case Death::OldAge: return ShadeKind::Serene;
        case Death::Sickness: return ShadeKind::Pale;
        case Death::Neglect: return ShadeKind::Restless;
        case Death::Raiding: return ShadeKind::Stranger;
        default: return ShadeKind::Loyal;
    }
}

// A-DEATH-1
bool guide(const Turn& turn, Body& body) {
    const bool needs_it = body.kind == ShadeKind::Pale || body.kind == ShadeKind::Restless;
    if (!needs_it || turn.state.guidance == 0) return false;
    --turn.state.guidance;
    body.kind = body.kind == ShadeKind::Pale ? ShadeKind::Serene : ShadeKind::Pale;
    turn.tell({EventKind::Guided, body.id, code_of(body.kind)});
    return true;
}

// A-DEATH-2
void bereave(const Turn& turn, Id id) {
    Person* partner = with_id(turn.state.living, id);
    if (partner == nullptr) return;
    partner->peace = 0;
    if (turn.tuning.acting(partner->trait) == Trait::Cheerful) return;
    partner->grieving = true;
    turn.tell({EventKind::GriefBegan, id});
}

void forget_oldest_page(Annals& annals) {
    for (int i = 0; i < annals.book.size(); ++i) {
        const Ending ending = annals.book[i].ending;
        if (ending == Ending::None) continue;
        ++(is_at_rest(ending) ? annals.forgotten_at_rest : annals.forgotten_lost);
        annals.book.erase(i);
        return;
    }
}

// A-BOOK-1
void open_page(State& state, const Body& body, bool guided) {
    if (state.annals.book.full()) forget_oldest_page(state.annals);
    Page page{static_cast<const Life&>(body)};
    page.death = body.death;
    page.died_season = state.calendar.season;
    page.died_day = state.calendar.day;
    page.kind = body.kind;
    page.guided = guided;
    state.annals.book.push_back(page);
}

void pass_away(const Turn& turn, const Life& life, Death death, Spot at) {
    State& state = turn.state;
    Body body{life};
    body.death = death;
    body.kind = wakes_as(death);
    turn.tell({EventKind::Died, life.id, code_of(death), 0, at});
    open_page(state, body, guide(turn, body));
    bereave(turn, life.partner);

    if (death == Death::Hollow) {
        lay_down(turn, life, Ending::Taken, at);
    } else if (state.eclipsed) {
        wake(turn, body);  // A-ECL-4
    } else {
        state.bodies.push_back(body);
    }
}

}  // namespace

void kill(const Turn& turn, Id person, Death death) {
    State& state = turn.state;
    const Person* found = with_id(state.living, person);
    if (found == nullptr) return;
    const Life life = static_cast<const Life&>(*found);
    const int room = whereabouts(state, turn.tuning)[found - state.living.begin()];
    drop(state.living, person);
    ++state.mourned;
    ++state.annals.today.deaths;
    ++state.annals.season.deaths;
    pass_away(turn, life, death, room == kNone ? Event{}.at : middle_of(room));
}

void leave_raider(const Turn& turn) {
    State& state = turn.state;
    Life life{.id = state.next_id++};
    const auto drawn =
        static_cast<int>(core::mix(state.seed, static_cast<std::uint64_t>(life.id)) % kRaiderNames);
    life.name = unused_name(state, kKeepNames, kRaiderNames, drawn);
    life.arrived_season = state.calendar.season;
    life.arrived_day = state.calendar.day;
    pass_away(turn, life, Death::Raiding, Event{}.at);
}

void give_peace(const Turn& turn, Person& person) {
    person.grieving = false;
    person.peace = share_of(turn.state.calendar.day_ticks, turn.tuning.life.peace_days);
    turn.tell({EventKind::PeaceCame, person.id});
}

// A-DEATH-3
void lay_down(const Turn& turn, const Life& life, Ending ending, Spot at) {
    State& state = turn.state;
    write_page(state, life.id, [&](Page& page) {
        page.ending = ending;
        page.ended_season = state.calendar.season;
        page.ended_day = state.calendar.day;
    });
    turn.tell({EventKind::Departed, life.id, code_of(ending), 0, at});
    if (is_at_rest(ending)) state.stores.remembrance += turn.tuning.rite.at_rest;

    Person* partner = with_id(state.living, life.partner);
    if (partner == nullptr || !partner->grieving || ending == Ending::Taken) return;
    partner->grieving = false;
    if (is_at_rest(ending)) give_peace(turn, *partner);
}

void depart(const Turn& turn, Id shade, Ending ending) {
    State& state = turn.state;
    const Shade* found = with_id(state.shades, shade);
    if (found == nullptr) return;
    lay_down(turn, *found, ending, found->walker.at);
    drop(state.shades, shade);
    for (Unlit& unlit : state.unlit) {
        if ((unlit.aim != Aim::Chase && unlit.aim != Aim::Grip) || unlit.target != shade) continue;
        unlit.aim = Aim::Wait;
        unlit.target = kNone;
        unlit.replan_in = 0;
    }
}

// A-SHADE-1
void lose_the_forgotten(const Turn& turn, Ending ending) {
    const auto& shades = turn.state.shades;
    for (int i = 0; i < shades.size();) {
        if (at_most(shades[i].memory, 0)) {
            depart(turn, shades[i].id, ending);
        } else {
            ++i;
        }
    }
}

}  // namespace afterglass
