#include <memory>
#include <string>

#include <catch2/catch_approx.hpp>
#include <catch2/catch_test_macros.hpp>

#include "candles/minds/hunt.hpp"
#include "candles/rules/house/generator.hpp"

namespace candles::minds {
namespace {

using Catch::Approx;

struct Trip {
    bool arrived = false;
    int kicks = 0;
    State state;
};

Trip travel(const Atlas& atlas, const State& from, Vec2 goal, Gait gait) {
    Trip trip{.state = from};
    trip.state.kid.wardrobe = 0;
    Route route;
    while (trip.state.clock < from.clock + to_ticks(60)) {
        const Senses senses = read_senses(trip.state, atlas.house(), kTuning);
        const Situation now{senses, atlas};
        const GiantInput input = steer(route, now, goal, gait);
        trip.kicks += senses.news.kicked ? 1 : 0;
        trip.arrived = arrived(route, now);
        if (trip.arrived) break;
        for (Ticks tick = 0; tick < kTicksPerStep; ++tick) {
            Events events;
            step(trip.state, atlas.house(), kTuning, {}, tick == 0 ? input : input.held(), events);
        }
    }
    return trip;
}

void travel_at_random(const Atlas& atlas, int trips) {
    core::Random random{7};
    const auto anywhere = [&] {
        const double x = random.within({1, kHouseWidth - 1});
        return Vec2{x, random.within({1, kHouseDepth - 1})};
    };
    constexpr ShutDoors kAllShut = (1U << kDoorCount) - 1;
    for (int made = 0; made < trips;) {
        const Vec2 from = anywhere();
        if (!fits_at(atlas.house(), kAllShut, Stops::Monster, from, kTuning.monster.radius)) continue;
        State state = awake_at(atlas.house(), from);
        state.doors.shut = random.between(0, kAllShut);
        const Vec2 goal = anywhere();
        const Trip trip =
            travel(atlas, state, goal, {.pace = ++made % 2 == 0 ? kFlatOut : kTuning.monster.patrol});
        CAPTURE(from.x, from.z, goal.x, goal.z, trip.state.monster.position.x, trip.state.monster.position.z);
        REQUIRE(trip.arrived);
        REQUIRE(trip.kicks == 0);
    }
}

TEST_CASE("C-MIND-1: it gets from anywhere to anywhere without sticking, whichever doors are shut") {
    travel_at_random(our_atlas(), 300);
    for (const char* key : {"p3", "p5"}) travel_at_random(*std::make_unique<Atlas>(generate_house(key)), 300);
}

TEST_CASE("C-MIND-1: it never sticks in a hundred generated houses", "[.][long]") {
    for (int key = 0; key < 100; ++key) {
        CAPTURE(key);
        travel_at_random(*std::make_unique<Atlas>(generate_house("steer-" + std::to_string(key))), 500);
    }
}

TEST_CASE("C-MIND-1: it steers straight where it fits, and slows to four times the distance left") {
    const Told told(Persona::Pathfinder, kSouthHall);
    Route route;
    const GiantInput far = steer(route, told.now(), kSouthHall + Vec2{9, 0}, {.pace = kFlatOut});
    CHECK(far.stick.x == Approx(1));
    CHECK(far.run);
    const GiantInput near = steer(route, told.now(), kSouthHall + Vec2{0.5, 0}, {.pace = kFlatOut});
    CHECK(near.stick.x * kTuning.monster.walk == Approx(2).margin(0.05));
    CHECK_FALSE(near.run);
}

TEST_CASE(
    "C-MIND-1: it plans again after a quarter of a second, or when the goal moves 0.8, or after a kick") {
    Told told(Persona::Pathfinder, kSouthHall);
    Route route;
    Vec2 goal{8, 9};
    const auto plans = [&] {
        (void)steer(route, told.now(), goal, {.pace = 3});
        return route.planned_at == told.senses.clock;
    };
    CHECK(plans());
    told.pass(14);
    goal.x += 0.7;
    CHECK_FALSE(plans());
    told.pass(1);
    CHECK(plans());
    told.pass(1);
    goal.x += 0.9;
    CHECK(plans());
    told.pass(1);
    told.senses.news.kicked = true;
    CHECK(plans());
}

TEST_CASE("C-MIND-1: it opens a shut door on its way, and leaves one that it only passes") {
    const House& house = our_house();
    const int door = house.door_at({18.5, 19.5});
    const State from = awake_at(house, {24, 20.5});
    REQUIRE(is_shut(from.doors.shut, door));
    CHECK(is_shut(travel(our_atlas(), from, {12, 20.5}, {.pace = 3}).state.doors.shut, door));
    CHECK_FALSE(is_shut(travel(our_atlas(), from, {18.5, 17}, {.pace = 3}).state.doors.shut, door));
}

TEST_CASE("C-MIND-1 and C-CRAWL-1: it presses up against a crawl space, so that no spot in one is safe") {
    for (const Passage& passage : our_house().passages) {
        for (const Cell tile : passage.tiles) {
            for (const Vec2 offset : {Vec2{-0.25, -0.25}, Vec2{0.25, 0.25}, Vec2{0.25, -0.25}}) {
                const Vec2 kid = centre_of(tile) + offset;
                CAPTURE(kid.x, kid.z);
                Hunt hunt(Persona::Nightmare, kSouthHall, kid);
                hunt.goal = Goal::Search;
                CHECK(hunt.catches_within(90));
            }
        }
    }
}

TEST_CASE("C-MIND-2: a lunge needs the kid seen, in range, ahead, and a straight run") {
    Told told(Persona::Pathfinder, kSouthHall);
    told.senses.body.heading = kEast;
    CHECK_FALSE(can_lunge(told.now(), 2));
    told.show(kSouthHall + Vec2{1.9, 0});
    CHECK(can_lunge(told.now(), 2));
    CHECK_FALSE(can_lunge(told.now(), 1.8));
    told.senses.body.heading = {0.79, 0.613};
    CHECK_FALSE(can_lunge(told.now(), 2));

    told.senses.body = {.position = {17, 6.5}, .heading = {0, 1}, .awake = true};
    told.show({17, 8.4});  // Across the sofa.
    CHECK_FALSE(can_lunge(told.now(), 2));
}

}  // namespace
}  // namespace candles::minds
