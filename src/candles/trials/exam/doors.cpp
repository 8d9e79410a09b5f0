#include "candles/trials/exam/props.hpp"
#include "core/names.hpp"

namespace candles::trials::exam {
namespace {

Spots in_reach_of(Vec2 centre, Side side) {
    Spots spots;
    for (const double aside : {-0.4, 0.0, 0.4})
        spots.push_back({.at = centre + (way_of(side) * 1.1) + (across(way_of(side)) * aside), .to = centre});
    return spots;
}

bool door_is_shut(const State& state, int door) { return is_shut(state.doors.shut, door); }

void toggles(Draft& draft, int door, bool shuts) {
    draft.lasts(0.5);
    set_door(draft.scene, door, !shuts);
    draft.kid = holding(kUse);
    draft.check = [door, shuts](Marker& mark) {
        mark.want(door_is_shut(mark.last(), door) == shuts,
                  shuts ? "the door did not shut" : "the door did not open");
    };
}

void walks_through(Draft& draft, const Spot& spot, int door) {
    draft.lasts(1.2);
    set_door(draft.scene, door, false);
    draft.kid = holding({.stick = spot.way()});
    draft.check = [spot](Marker& mark) {
        mark.over("got {} m past the door", dot(mark.last().kid.position - spot.to, spot.way()), 0.9);
    };
}

void is_blocked(Draft& draft, const Spot& spot, int door) {
    draft.lasts(1.2);
    set_door(draft.scene, door, true);
    draft.kid = holding({.stick = spot.way()});
    draft.check = [spot, door](Marker& mark) {
        const Vec2 left = spot.to - mark.last().kid.position;
        mark.want(!mark.ever([door](const State& state) { return !door_is_shut(state, door); }),
                  "the door opened unasked");
        mark.want(dot(left, spot.way()) > 0, "the kid went through the shut door");
        mark.between("stopped {} m from the door", length(left), 0.68, 0.85);
    };
}

void presses_twice(Draft& draft, const Spot& /*spot*/, int door) {
    draft.lasts(1.2);
    draft.kid = in_beats({{0, kUse}, {0.6, kUse}});
    draft.check = [door](Marker& mark) {
        const bool was = door_is_shut(mark.after(0), door);
        mark.want(door_is_shut(mark.after(steps_in(0.6)), door) != was,
                  "the first press did not swing the door");
        mark.want(door_is_shut(mark.last(), door) == was, "the second press did not swing it back");
    };
}

void will_not_shut_on_toy(Draft& draft, const Spot& spot, int door) {
    draft.lasts(0.6);
    set_door(draft.scene, door, false);
    draft.scene.toys[door % kToyCount].position = spot.to;
    draft.kid = holding(kUse);
    draft.check = [door](Marker& mark) {
        mark.want(!mark.ever([door](const State& state) { return door_is_shut(state, door); }),
                  "the door shut on a toy");
        mark.came("the refusal", mark.first_told(EventKind::ShutRefused, door), 0.6);
    };
}

/// The kid to one side of a door with room to run about, and the monster on the other.
Spots either_side_of(const House& house, Vec2 centre, Vec2 through) {
    Spots spots;
    for (const Vec2 way : {through, -through}) {
        for (const double kid : {1.5, 2.0, 3.0}) {
            const Vec2 at = centre - (way * kid);
            for (const Vec2 run : {across(way), -across(way), -way}) {
                if (!is_lane(house, Body::Kid, at, at + (run * 1.3))) continue;
                for (const Vec2 off : {way * 2, way + (across(way) * 0.5), way - (across(way) * 0.5)})
                    spots.push_back({.at = at, .to = at + run, .monster = centre + off});
            }
        }
    }
    return spots;
}

void is_opened_by_monster(Draft& draft, const Spot& spot, int door) {
    draft.lasts(5);
    draft.may_end = Status::Caught;
    set_door(draft.scene, door, true);
    place_monster(draft.scene, spot.monster);
    draft.kid = to_and_fro(spot.way());
    draft.check = [door](Marker& mark) {
        mark.want(mark.told(EventKind::Heard, static_cast<int>(NoiseKind::Kid)),
                  "the monster never heard the kid");
        mark.came("the door's opening",
                  mark.first([door](const State& state) { return !door_is_shut(state, door); }), 5);
    };
}

}  // namespace

void set_doors(Setter& setter) {
    const House& house = setter.house();
    for (int door = 0; door < kDoorCount; ++door) {
        const std::string name = numbered("door", door);
        const Vec2 centre = house.doors[door].centre;
        const Side first = house.doors[door].tiles.width > 1 ? Side::North : Side::West;
        const auto before = [&](Side side, double metres) {
            return Spot{.at = centre + (way_of(side) * metres), .to = centre};
        };
        for (const Side side : {first, opposite(first)}) {
            const std::string from = "-from-" + std::string(core::name_of(side));
            const bool shuts = (side == first) == (door % 2 == 0);
            setter.set(name + (shuts ? "-shuts" : "-opens") + from, in_reach_of(centre, side),
                       [&](Draft& draft, const Spot& /*spot*/) { toggles(draft, door, shuts); });
            const Spots run_ups{before(side, 1.25), before(side, 1.6), before(side, 2)};
            setter.set_for(door, name + "-passed" + from, run_ups, walks_through);
            setter.set_for(door, name + "-blocks" + from, run_ups, is_blocked);
        }
        Spots near = in_reach_of(centre, first);
        for (const Spot& spot : in_reach_of(centre, opposite(first))) near.push_back(spot);
        setter.set_for(door, name + "-pressed-twice", near, presses_twice);
        setter.set_for(door, name + "-spares-toy", near, will_not_shut_on_toy);
        setter.set_for(door, name + "-opened-by-monster", either_side_of(house, centre, way_of(first)),
                       is_opened_by_monster);
    }
}

}  // namespace candles::trials::exam
