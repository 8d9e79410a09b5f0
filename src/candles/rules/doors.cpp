#include "candles/rules/rules.hpp"
#include "candles/rules/tick.hpp"

namespace candles {
namespace {

void swing_door(Tick& tick, int door, EventKind how, Cause by) {
    Doors& doors = tick.state.doors;
    doors.shut ^= door_bit(door);
    doors.changed_at[door] = tick.state.clock;

    const Vec2 centre = tick.house.doors[door].centre;
    tick.report(how, centre, door, by);
    const NoiseTuning& noise = tick.tuning.noise;
    const bool smashed = how == EventKind::DoorSmashed;
    make_noise(tick, smashed ? NoiseKind::Smash : NoiseKind::Door, smashed ? noise.smash : noise.door,
               centre);
}

}  // namespace

Cause in_doorway(const State& state, const House& house, const Tuning& tuning, int door) {
    const Block& doorway = house.doors[door].tiles;
    if (doorway.overlaps(state.kid.position, tuning.kid.radius)) return Cause::Kid;
    if (doorway.overlaps(state.monster.position, tuning.monster.radius)) return Cause::Monster;
    for (const Toy& toy : state.toys) {
        if (toy.phase != ToyPhase::Held && doorway.overlaps(toy.position, tuning.door.toy_half_size))
            return Cause::Toy;
    }
    for (const Squeaky& toy : state.squeakies) {
        if (doorway.overlaps(toy.position, tuning.door.toy_half_size)) return Cause::Squeaky;
    }
    return Cause::None;
}

// C-DOOR-5.
Nearest door_ahead(const Tick& tick, Vec2 stick) {
    const Monster& monster = tick.state.monster;
    const DoorTuning& tuning = tick.tuning.door;
    const Vec2 ahead = length(stick) < tuning.stick_aims_from ? monster.heading : unit(stick);
    Nearest nearest(monster.position, tuning.reach);
    for (int door = 0; door < kDoorCount; ++door) {
        const Vec2 centre = tick.house.doors[door].centre;
        if (!is_shut(tick.state.doors.shut, door) || !nearest.would_take(centre)) continue;
        if (dot(ahead, unit(centre - monster.position)) >= tuning.ahead) nearest.offer(door, centre);
    }
    return nearest;
}

// The kid may have opened the door while the monster worked at it.
void open_door(Tick& tick, int door, Cause by) {
    if (is_shut(tick.state.doors.shut, door)) swing_door(tick, door, EventKind::DoorOpened, by);
}

void smash_door(Tick& tick, int door) {
    if (is_shut(tick.state.doors.shut, door)) swing_door(tick, door, EventKind::DoorSmashed, Cause::Monster);
}

void shut_door(Tick& tick, int door) {
    const Vec2 centre = tick.house.doors[door].centre;
    if (const Cause obstacle = in_doorway(tick.state, tick.house, tick.tuning, door);
        obstacle != Cause::None) {
        return tick.report(EventKind::ShutRefused, centre, door, obstacle);
    }
    swing_door(tick, door, EventKind::DoorShut, Cause::Kid);

    const Monster& monster = tick.state.monster;
    const SenseTuning& sense = tick.tuning.sense;
    if (monster.awake && within(monster.position, centre, sense.in_face) &&
        dot(monster.heading, unit(centre - monster.position)) > sense.in_face_ahead) {
        tick.report_felt(EventKind::DoorInFace, Feeling::DoorInFace, centre, door);
    }
}

}  // namespace candles
