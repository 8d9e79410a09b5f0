#pragma once

#include "afterglass/rules/rules.hpp"

namespace afterglass {

/// Any tuning in range that a keep can last a while under: the switches, and a few of the figures.
[[nodiscard]] inline Tuning any_tuning(core::Random& random) {
    Tuning tuning;
    for (bool* on : {&tuning.go_around, &tuning.line_guard, &tuning.traits, &tuning.fire, &tuning.dreamwell,
                     &tuning.whispers, &tuning.year}) {
        if (random.chance(0.2)) *on = !*on;
    }
    tuning.eclipse = random.chance(0.7);
    tuning.start_floors = random.between(1, 4);
    tuning.day_secs = random.between(10, 60);
    tuning.night_secs = random.between(20, 130);
    tuning.cracks_max = random.chance(0.25) ? 5 : 100;
    tuning.room_cap = random.between(1, 4);
    tuning.haunt_work = random.unit();
    tuning.start_food = random.chance(0.4) ? 0 : 300;
    tuning.work.rate[Job::Cook] = random.between(4, 12);
    tuning.unlit[UnlitKind::Creeper].health = random.chance(0.3) ? 0.3 : 2;
    tuning.start_stone = random.between(0, 130);
    tuning.start_glass = random.chance(0.5) ? 4 : 100;
    tuning.start_candles = random.between(0, 200);
    tuning.light.ward_cost = random.between(0, 2);
    tuning.raid.ward_cost = random.between(0, 2);
    tuning.rite.bind = random.between(0, 1);
    return tuning;
}

/// Anywhere in a room, on the half-step grid, and often where the fighting is.
[[nodiscard]] inline Spot any_spot(core::Random& random, const Keep& keep) {
    if (random.chance(0.3)) return line_spot(keep.floors, random.between(0, 1));
    const Stretch room = floor_of(random.between(0, keep.room_count() - 1));
    return {room.level, room.from + (random.between(0, 95) / 2.0)};
}

/// Mostly about things that are there, and now and then nonsense.
[[nodiscard]] inline Command any_command(core::Random& random, const State& state) {
    const auto one_of = [&](int count) { return random.between(random.chance(0.05) ? -2 : 0, count); };
    const auto value = [&]<class Enum>(Enum count) {
        return static_cast<Enum>(random.between(0, static_cast<int>(count)));
    };
    const auto id_in = [&](const auto& list) {
        const int index = one_of(list.size());
        return index >= 0 && index < list.size() ? list[index].id : random.between(-1, state.next_id);
    };
    const auto spot = [&] {
        return random.chance(0.9) ? any_spot(random, state)
                                  : Spot{one_of(kMostFloors), random.within({-10, 120})};
    };
    const auto fire = [&] {
        for (int room = 0; room < state.room_count(); ++room) {
            if (state.rooms[room].burning() && random.chance(0.7)) return room;
        }
        return one_of(kMostRooms);
    };
    const auto keeping = [&] { return random.chance(0.5) ? Choice::Leave : Choice::Bind; };
    // The parts of a braced list are evaluated in order.
    switch (static_cast<Verb>(random.between(0, static_cast<int>(Verb::Count) - 1))) {
        case Verb::Assign: return Assign{id_in(state.living), value(Job::Count)};
        case Verb::Build: return Build{value(RoomKind::Count)};
        case Verb::WardGate: return WardGate{};
        case Verb::SendYard: return SendYard{fire()};
        case Verb::RingBell: return RingBell{fire()};
        case Verb::HoldVigil: return HoldVigil{};
        case Verb::MakeMirror: return MakeMirror{value(MirrorKind::Count)};
        case Verb::BreakMirror: return BreakMirror{random.chance(0.05) ? id_in(state.mirrors) : kNone};
        case Verb::SetHelp: return SetHelp{id_in(state.shades), value(Help::Count), value(Job::Count)};
        case Verb::SetFuneral: return SetFuneral{id_in(state.bodies), random.chance(0.5)};
        case Verb::Cross: return Cross{};
        case Verb::PlaceCandle: return PlaceCandle{spot()};
        case Verb::Post: return Post{id_in(state.shades), spot()};
        case Verb::WardStair: return WardStair{one_of(stair_count(state.floors))};
        case Verb::WardRift: return WardRift{one_of(2)};
        case Verb::Hush: return Hush{random.chance(0.15)};
        case Verb::BeginNight: return BeginNight{};
        case Verb::Choose:
            return Choose{id_in(state.shades), random.chance(0.6) ? keeping() : value(Choice::Count)};
        case Verb::SetVigils: return SetVigils{random.chance(0.7) ? 0 : one_of(11)};
        case Verb::NameShade: return NameShade{id_in(state.shades)};
        case Verb::Remember: return Remember{id_in(state.shades)};
        case Verb::BeginDay: return BeginDay{};
        default: return NextSeason{};
    }
}

/// A command while the keep waits, and otherwise mostly a tick.
inline void play_at_random(core::Random& random, State& state, const Tuning& tuning, Events& events) {
    if (state.waits() || random.chance(0.15)) {
        perform(state, tuning, any_command(random, state), events);
    } else {
        step(state, tuning, events);
    }
}

}  // namespace afterglass
