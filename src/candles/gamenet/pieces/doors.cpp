#include "candles/gamenet/pieces/doors.hpp"

#include <algorithm>

#include "candles/gamenet/pieces/monster.hpp"
#include "candles/gamenet/pieces/nearby.hpp"

namespace candles::gamenet {
namespace {

/// From the doorway's middle: along its width, and through it.
Vec2 seen_from(const Doorway& doorway, Vec2 point) {
    const Vec2 off{std::abs(point.x - doorway.centre.x), std::abs(point.z - doorway.centre.z)};
    return doorway.tiles.width > doorway.tiles.depth ? off : Vec2{off.z, off.x};
}

void read_beside(Reading& in, const Doorway& doorway, Vec2 point) {
    const Vec2 off = seen_from(doorway, point);
    in.metres(off.x);
    in.metres(off.z);
}

/// The place of the one nearest to the doorway's tiles.
Vec2 nearest_lying(const Doorway& doorway, const auto& things, int but = kNone) {
    const Vec2 low = doorway.tiles.low();
    const Vec2 high = doorway.tiles.high();
    Nearby nearest;
    for (int id = 0; id < std::ssize(things); ++id) {
        const Vec2 at = things[id].position;
        const Vec2 edge{std::clamp(at.x, low.x, high.x), std::clamp(at.z, low.z, high.z)};
        if (id != but) nearest.offer(id, distance(at, edge));
    }
    return things[std::max(nearest.id, 0)].position;
}

void swing(Step& step, int door, bool shut, EventKind how, Cause by) {
    Doors& doors = step.now.doors;
    if (is_shut(doors.shut, door) == shut) return;
    doors.shut ^= door_bit(door);
    doors.changed_at[door] = step.was.clock + 1;
    step.report(how, step.house->doors[door].centre, door, by);
}

}  // namespace

void DoorUse::read(Reading& in, const Step& step, int door) {
    const House& house = *step.house;
    const State& was = step.was;
    const Doorway& doorway = house.doors[door];
    const Vec2 kid = was.kid.position;
    const double apart = distance(kid, doorway.centre);
    in.flag(step.kid.use);
    in.flag(was.kid.hidden());
    in.flag(is_shut(was.doors.shut, door));
    in.metres(apart);
    in.metres(nearest_door(house, kid, ~door_bit(door)).metres - apart);
    in.metres(nearest_wardrobe(house, kid).metres - apart);
    read_flame(in, house, nearest_flame(house, was.candles, kid), kid);

    read_beside(in, doorway, kid);
    read_beside(in, doorway, was.monster.position);
    read_beside(in, doorway, nearest_lying(doorway, was.toys, was.kid.toy));
    read_beside(in, doorway, nearest_lying(doorway, was.squeakies));

    in.flag(was.monster.awake);
    in.metres(distance(was.monster.position, doorway.centre));
    in.angle(was.monster.heading, doorway.centre - was.monster.position);
}

void DoorUse::apply(Step& step, int door) const {
    const Vec2 centre = step.house->doors[door].centre;
    const auto refuse_for = [&](Cause obstacle) {
        step.report(EventKind::ShutRefused, centre, door, obstacle);
    };
    switch (outcome) {
        case Outcome::Opens: return swing(step, door, false, EventKind::DoorOpened, Cause::Kid);
        case Outcome::Shuts:
            swing(step, door, true, EventKind::DoorShut, Cause::Kid);
            if (in_face) step.report_felt(EventKind::DoorInFace, Feeling::DoorInFace, centre, door);
            return;
        case Outcome::KidInWay: return refuse_for(Cause::Kid);
        case Outcome::MonsterInWay: return refuse_for(Cause::Monster);
        case Outcome::ToyInWay: return refuse_for(Cause::Toy);
        case Outcome::SqueakyInWay: return refuse_for(Cause::Squeaky);
        default: return;
    }
}

void DoorWork::read(Reading& in, const Step& step, int door) {
    const House& house = *step.house;
    const Monster& monster = step.was.monster;
    const Vec2 toward = house.doors[door].centre - monster.position;
    in.flag(is_shut(step.was.doors.shut, door));
    in.flag(monster.action_target == door);
    in.metres(length(toward));
    in.metres(nearest_door(house, monster.position, step.was.doors.shut & ~door_bit(door)).metres -
              length(toward));
    const double to_wardrobe = nearest_wardrobe(house, monster.position).metres;
    in.metres(to_wardrobe - length(toward));
    in.metres(to_wardrobe);
    in.number(length(step.giant.stick));
    in.angle(step.giant.stick, toward);
    in.angle(monster.heading, toward);
    read_monster_will(in, step);
}

void DoorWork::apply(Step& step, int door) const {
    const auto begin = [&](Action action, EventKind event) {
        step.now.monster.action = action;
        step.now.monster.action_target = door;
        step.report(event, step.house->doors[door].centre, door);
    };
    switch (outcome) {
        case Outcome::BeginsToOpen: return begin(Action::Open, EventKind::OpenBegan);
        case Outcome::BeginsToSmash: return begin(Action::Smash, EventKind::SmashBegan);
        case Outcome::Opens: return swing(step, door, false, EventKind::DoorOpened, Cause::Monster);
        case Outcome::Smashes: return swing(step, door, false, EventKind::DoorSmashed, Cause::Monster);
        default: return;
    }
}

}  // namespace candles::gamenet
