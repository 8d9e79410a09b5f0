#include "candles/rules/hall.hpp"

namespace candles {
namespace {

using enum EventKind;

TEST_CASE("C-VIEW-3: the monster's place always shows, and its body only in line and within 16 m") {
    Hall hall;
    const auto shows_at = [&](Vec2 place) {
        hall.monster_at(place);
        CHECK(hall.percept().monster.position == place);
        return hall.percept().monster.body_shows;
    };
    CHECK(shows_at({26.4, 8.5}));
    CHECK_FALSE(shows_at({26.6, 8.5}));
    SECTION("from a crack") {
        hall.crack();
        CHECK_FALSE(shows_at({15, 8.5}));
        hall.state.kid.position = {12.5, 8.5};
        CHECK(shows_at({15, 8.5}));
        CHECK(shows_at({9, 6}));
    }
    SECTION("along the vent") {
        hall.vent();
        CHECK(shows_at({15, 8.5}));
        hall.state.kid.position = {20, 8.5};
        CHECK(shows_at({25, 8.5}));
        CHECK_FALSE(shows_at({20, 11}));
    }
}

TEST_CASE("C-VIEW-4 C-VIEW-10: fear follows the distance, and the danger what the monster knows") {
    Hall hall;
    CHECK(hall.percept().fear == 0);
    CHECK(hall.percept().danger == Danger::Calm);
    hall.monster_at({16.5, 8.5}, kEast);
    CHECK(hall.percept().fear == about(0.6));
    CHECK(hall.percept().danger == Danger::Threat);
    hall.state.monster.awake = false;
    CHECK(hall.percept().fear == 0);

    hall.monster_at({16.5, 8.5});
    hall.tick();
    hall.monster_at({35, 2});
    hall.wait(2);
    CHECK(hall.percept().danger == Danger::Chase);
    hall.wait(6);
    CHECK(hall.percept().danger == Danger::Threat);
    hall.tick();
    CHECK(hall.percept().danger == Danger::Calm);
}

TEST_CASE("The percept keeps the monster's leads and the giant's aim from the player") {
    Hall hall;
    hall.state.ping_in = 1;
    hall.giant = {.stick = {0, 5}, .run = true, .aim = {4, 4}};
    hall.press(hall.kid.use);
    REQUIRE(hall.count(Ping) == 1);
    const Percept percept = hall.percept();
    REQUIRE(percept.events.size() == 1);
    CHECK(percept.events[0].kind == UseAtNothing);
    CHECK(percept.pad == GiantInput{.stick = kSouth, .run = true});
    CHECK(reveal(hall.state, hall.house, kTuning).unread.ping == hall.last(Ping).place);
}

}  // namespace
}  // namespace candles
