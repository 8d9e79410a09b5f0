#include "afterglass/rules/by_day.hpp"
#include "afterglass/rules/the_dead.hpp"

namespace afterglass {
namespace {

using RoomList = core::FixedList<int, kMostRooms>;

bool ignite_one_of(const Turn& turn, const RoomList& rooms, EventKind how) {
    if (rooms.empty()) return false;
    const int room = any_of(turn.state.random, rooms);
    turn.state.rooms[room].heat = turn.tuning.blaze.first_heat;
    turn.tell({how, kNone, room, 0, middle_of(room)});
    return true;
}

// A-FIRE-5
void spread_from(const Turn& turn, int room) {
    const State& state = turn.state;
    RoomList neighbours;
    for (const int other : {room % 2 == 0 ? room + 1 : room - 1, room + 2, room - 2}) {
        if (other >= 0 && other < state.room_count() && !state.rooms[other].burning())
            neighbours.push_back(other);
    }
    ignite_one_of(turn, neighbours, EventKind::FireSpread);
}

void put_out(State& state, int room) {
    state.rooms[room].heat = 0;
    state.rooms[room].blazed = 0;
    for (Person& person : state.living) {
        if (person.sent_to == room) person.sent_to = kNone;
    }
}

// A-FIRE-2, A-FIRE-4
void burn_room(const Turn& turn, int index) {
    State& state = turn.state;
    const BlazeTuning& blaze = turn.tuning.blaze;
    const Whereabouts rooms = whereabouts(state, turn.tuning);
    Helpers present;
    for (int i = 0; i < state.living.size(); ++i) {
        if (rooms[i] == index) present.push_back(state.living[i].id);
    }

    Room& room = state.rooms[index];
    room.heat = std::min(1.0, room.heat + ((blaze.growth - (blaze.dousing * present.size())) * kTickSeconds));
    if (at_most(room.heat, 0)) {
        put_out(state, index);
        turn.tell({EventKind::FireOut, kNone, index, 0, middle_of(index)});
        return;
    }
    for (const Id person : present) {
        if (state.random.chance(blaze.risk * room.heat * room.heat * kTickSeconds))
            kill(turn, person, Death::Fire);
    }
    if (at_least(room.heat, 1) && ++room.blazed >= to_ticks(blaze.spreads_after)) {
        room.blazed = 0;
        spread_from(turn, index);
    }
}

}  // namespace

// A-FIRE-3
Helpers yard_hands(const State& state, int room) {
    return ids_of(state.living, [room](const Person& person) {
        return person.job == Job::Mason && !person.sick() && person.sent_to != room;
    });
}

Helpers bell_hands(const State& state, const Tuning& tuning) {
    const Whereabouts rooms = whereabouts(state, tuning);
    Helpers helpers;
    for (int i = 0; i < state.living.size(); ++i) {
        const bool at_a_fire = rooms[i] != kNone && state.rooms[rooms[i]].burning();
        if (!at_a_fire && !state.living[i].sick()) helpers.push_back(state.living[i].id);
    }
    return helpers;
}

void send_to_fire(const Turn& turn, const Helpers& helpers, int room, EventKind call) {
    for (Person& person : turn.state.living) {
        if (helpers.contains(person.id)) person.sent_to = room;
    }
    turn.tell({call, kNone, room, static_cast<double>(helpers.size()), middle_of(room)});
}

// A-FIRE-1
void draw_fire(const Turn& turn) {
    State& state = turn.state;
    const Tuning& tuning = turn.tuning;
    const double chance = tuning.blaze.chance * core::factor_if(state.unlucky, tuning.rite.bad_luck);
    state.fate.fire_at = 0;
    if (!tuning.fire || !state.random.chance(chance)) return;
    state.fate.fire_at = moment_of(state.calendar.day_ticks, state.random.within(tuning.blaze.at));
}

void start_fire(const Turn& turn) {
    State& state = turn.state;
    if (state.calendar.tick != state.fate.fire_at || !turn.tuning.fire) return;
    RoomList hot;
    for (int room = 0; room < state.room_count(); ++room) {
        const RoomKind kind = state.rooms[room].kind;
        if (kind == RoomKind::Hearth || kind == RoomKind::Forge) hot.push_back(room);
    }
    if (ignite_one_of(turn, hot, EventKind::FireBegan)) ++state.annals.season.fires;
}

void burn_rooms(const Turn& turn) {
    // A room that catches in this tick burns from the next.
    RoomList alight;
    for (int room = 0; room < turn.state.room_count(); ++room) {
        if (turn.state.rooms[room].burning()) alight.push_back(room);
    }
    for (const int room : alight) burn_room(turn, room);
}

// A-FIRE-6
void scorch_rooms(const Turn& turn) {
    State& state = turn.state;
    for (int room = 0; room < state.room_count(); ++room) {
        state.rooms[room].scorched = state.rooms[room].burning();
        if (!state.rooms[room].scorched) continue;
        put_out(state, room);
        turn.tell({EventKind::Scorched, kNone, room, 0, middle_of(room)});
    }
}

}  // namespace afterglass
