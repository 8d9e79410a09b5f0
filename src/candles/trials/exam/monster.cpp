#include <algorithm>

#include "candles/rules/house/geometry.hpp"
#include "candles/rules/rules.hpp"
#include "candles/trials/exam/props.hpp"

namespace candles::trials::exam {
namespace {

/// Each spot's `to` is where the monster begins.
void face_off(Draft& draft, const Spot& spot, double seconds, int warm_up) {
    draft.lasts(seconds);
    draft.warm_up = warm_up;
    draft.may_end = Status::Caught;
    place_monster(draft.scene, spot.to);
}

/// The sight must be one that the world wrote, and not that of the warm-up.
double first_sight(const Marker& mark) {
    return mark.first([&](const State& state) {
        return state.monster.sees && state.sighting.seen_at > mark.after(0).clock;
    });
}

void sees_and_catches(Draft& draft, const Spot& spot) {
    face_off(draft, spot, 4, 3);
    draft.check = [](Marker& mark) {
        mark.came("the sighting", first_sight(mark), 1);
        mark.caught_within(4);
    };
}

void lunges(Draft& draft, const Spot& spot) {
    face_off(draft, spot, 1, 1);
    draft.check = [](Marker& mark) {
        mark.came("the lunge",
                  mark.first([](const State& state) { return state.monster.action == Action::Lunge; }), 1);
    };
}

void touches(Draft& draft, const Spot& spot) {
    face_off(draft, spot, 0.3, 0);
    draft.check = [](Marker& mark) { mark.caught_within(0.3); };
}

void follows_runner(Draft& draft, const Spot& spot) {
    constexpr double kHeadStart = 2.8;
    const Vec2 way = spot.way();
    draft.lasts(1.2);
    draft.warm_up = 1;
    draft.may_end = Status::Caught;
    draft.scene.kid.position += way * kHeadStart;
    place_monster(draft.scene, spot.at);
    draft.kid = holding({.stick = way});
    draft.check = [way](Marker& mark) {
        mark.over("the kid ran {} m", dot(mark.moved(Body::Kid), way), 2.5);
        mark.over("the monster followed for {} m", dot(mark.moved(Body::Monster), way), 2);
        mark.want(mark.last().monster.sees, "the monster lost sight of the kid");
    };
}

// The control: in the open, it would have seen the kid from where it came to.
void is_blind_to_cover(Draft& draft, const Spot& spot) {
    draft.lasts(1.5);
    draft.may_end = Status::Caught;
    place_monster(draft.scene, spot.monster);
    draft.check = [](Marker& mark) {
        double furthest = 0;
        bool looked = false;
        for (int step = 1; step <= mark.steps(); ++step) {
            const State& now = mark.after(step);
            const Vec2 toward = now.kid.position - now.monster.position;
            if (now.monster.sees) furthest = std::max(furthest, length(toward));
            looked |= mark.speed(Body::Monster, step) > 0 && length(toward) > 1.6 &&
                      dot(now.monster.heading, toward) > 0;
        }
        mark.under("saw the kid from up to {} m", furthest, 1.6);
        mark.want(looked, "the monster never came looking");
    };
}

/// Adds to each spot the places for a monster that the kid is hidden from, so far from the noise.
Spots within_earshot(const House& house, const Spots& spots, core::Span metres) {
    Spots found;
    for (Spot spot : spots) {
        for (const Cell cell : kWholeHouse) {
            spot.monster = centre_of(cell);
            if (house.tiles[cell] == Tile::Floor && within(spot.monster, spot.to, metres.high) &&
                !within(spot.monster, spot.to, metres.low) &&
                !clear_line(house, house.shut_at_start, Stops::Sight, spot.monster, spot.at))
                found.push_back(spot);
        }
    }
    return found;
}

// The nightmare has no lead but the noise, and no sight of the kid before it has heard.
void hunts_noise(Draft& draft, const Spot& spot, NoiseKind kind, Vec2 source) {
    constexpr double kCloses = 2;
    draft.lasts(4);
    draft.may_end = Status::Caught;
    hold_ping_off(draft.scene);
    place_monster(draft.scene, spot.monster);
    const auto heard = [kind](const Marker& mark) {
        return mark.first_told(EventKind::Heard, static_cast<int>(kind));
    };
    draft.fair = [heard](const Marker& mark) {
        return mark.after(0).monster.free() && !mark.after(0).sighting.ever() &&
               heard(mark) < first_sight(mark);
    };
    draft.check = [heard, source](Marker& mark) {
        mark.came("the hearing of it", heard(mark), 2);
        mark.want(heard(mark) <=
                      std::min(mark.first_told(EventKind::OpenBegan), mark.first_told(EventKind::SmashBegan)),
                  "the monster heard nothing before it was at a door itself");
        mark.over("closed {} m on the noise",
                  distance(mark.after(0).monster.position, source) - mark.nearest(Body::Monster, source),
                  kCloses);
    };
}

/// In a room, and before one of its doors.
Spots at_doors_of(const House& house, int room) {
    Spots spots;
    for (const Doorway& door : house.doors) {
        for (const Side side : core::every<Side>()) {
            const Vec2 at = door.centre + (way_of(side) * 1.1);
            if (house.room_at(at) == room) spots.push_back({.at = at, .to = door.centre});
        }
    }
    return spots;
}

void set_hearing(Setter& setter, int room) {
    constexpr std::size_t kLanesKept = 12;
    const House& house = setter.house();
    const std::string name = area_name(room) + "-hears-";
    setter.set(name + "door", within_earshot(house, at_doors_of(house, room), {3, 3.9}),
               [](Draft& draft, const Spot& spot) {
                   draft.kid = holding(kUse);
                   hunts_noise(draft, spot, NoiseKind::Door, spot.to);
               });

    const Spots every_lane = lanes_in(house, room, Body::Kid, 3);
    Spots lanes;
    for (std::size_t index = 0; index < every_lane.size(); index += 1 + (every_lane.size() / kLanesKept))
        lanes.push_back(every_lane[index]);
    setter.set(name + "landing", within_earshot(house, lanes, {4, 6}), [&](Draft& draft, const Spot& spot) {
        hand_kid(draft.scene, room);
        draft.kid = holding(kThrow);
        draft.lasts(1);
        hunts_noise(draft, spot, NoiseKind::Landing, setter.truth_of(draft).toys[room].position);
    });
    setter.set(name + "running", within_earshot(house, lanes, {4, 6}), [](Draft& draft, const Spot& spot) {
        draft.kid = to_and_fro(spot.way());
        hunts_noise(draft, spot, NoiseKind::Kid, spot.at);
    });
}

void wakes(Draft& draft, const House& house) {
    draft.lasts(3);
    draft.warm_up = 0;
    draft.scene = begin_game(house, kTuning, 0);
    draft.check = [](Marker& mark) {
        mark.came("the waking", mark.first([](const State& state) { return state.monster.awake; }), 2.5, 1.2);
    };
}

}  // namespace

void set_monster(Setter& setter) {
    const House& house = setter.house();
    for (const int area : kAreas) {
        const std::string name = area_name(area);
        const auto lanes = [&](double metres) { return lanes_in(house, area, Body::Monster, metres); };
        setter.set(name + "-sees-and-catches", lanes(5), sees_and_catches);
        setter.set(name + "-lunge", lanes(1.8), lunges);
        setter.set(name + "-touch", lanes(0.8), touches);
        setter.set(name + "-follows-runner", lanes(6), follows_runner);
        if (area != kNone) set_hearing(setter, area);
    }
    for (const int passage : beds_and_tables(house))
        setter.set(passage_name(house, passage) + "-hides-kid", mouths_of(house, passage, 1.3, 3.2),
                   is_blind_to_cover);
    setter.set("monster-wakes", {{.at = house.kid_start}},
               [&](Draft& draft, const Spot& /*spot*/) { wakes(draft, house); });
}

}  // namespace candles::trials::exam
