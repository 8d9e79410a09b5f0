#include "afterglass/rules/by_day.hpp"
#include "afterglass/rules/by_night.hpp"
#include "afterglass/rules/the_dead.hpp"
#include "afterglass/rules/year.hpp"

namespace afterglass {
namespace {

void let_last_night_lapse(State& state) {
    state.watch = 0;
    state.dreams = 1;
    for (Room& room : state.rooms) room.haunted = false;
    for (Person& person : state.living) person.nightmare = false;
}

// A-TRAIT-2
void hoard(const Turn& turn) {
    const QuirkTuning& quirks = turn.tuning.quirks;
    double& candles = turn.state.stores.candles;
    for (const Shade& shade : turn.state.shades) {
        const bool hoards = shade.housed() && turn.tuning.haunting(shade.trait) == DeadTrait::Hoarding;
        if (!hoards || !at_least(candles, quirks.hoards_from)) continue;
        spend(candles, quirks.hoard);
        turn.tell({EventKind::Hoarded, shade.id, kNone, quirks.hoard, shade.post});
    }
}

}  // namespace

// A-DUSK-1
void begin_dusk(const Turn& turn) {
    State& state = turn.state;
    if (state.eclipsed) end_eclipse(turn);
    state.calendar.phase = state.bodies.empty() ? Phase::Place : Phase::Crypt;
    state.calendar.tick = 0;
    state.calendar.dark_ticks = night_length(state.calendar, turn.tuning);
    turn.tell({EventKind::DuskFell});

    scorch_rooms(turn);
    let_last_night_lapse(state);
    draw_night(turn);
    hoard(turn);
    pay_for_help(turn);
}

// A-DUSK-3, A-DUSK-4
void wake(const Turn& turn, const Body& body) {
    State& state = turn.state;
    if (state.shades.full()) return lay_down(turn, body, Ending::Faded, middle_of(kWakingRoom));

    Shade shade{static_cast<const Life&>(body)};
    shade.kind = ShadeKind::Restless;
    shade.true_kind = body.kind;
    stand(shade, middle_of(kWakingRoom));
    if (is_housed(body.kind)) house(state, turn.tuning, shade);
    shade.choice = usual_choice(shade);
    state.shades.push_back(shade);
    write_page(state, shade.id, [&](Page& page) {
        page.woke = true;
        page.overflowed = shade.overflow();
    });
    turn.tell({EventKind::Woke, shade.id, code_of(shade.kind), 0, shade.post});
}

// A-DUSK-2
void cross(const Turn& turn) {
    State& state = turn.state;
    turn.tell({EventKind::Crossed});
    for (const Body& body : state.bodies) {
        if (body.funeral) {
            lay_down(turn, body, Ending::Buried, middle_of(kWakingRoom));
        } else {
            wake(turn, body);
        }
    }
    state.bodies.clear();
    state.calendar.phase = Phase::Place;
}

}  // namespace afterglass
