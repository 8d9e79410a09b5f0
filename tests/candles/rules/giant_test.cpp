#include "candles/rules/hall.hpp"
#include "core/portable.hpp"

namespace candles {
namespace {

using enum EventKind;

Hall with_tools_ready(Vec2 aim, int lit = 4) {
    Hall hall;
    hall.leave_lit(lit);
    hall.state.light.cooldown = 0;
    hall.state.hand.armed = true;
    hall.giant.aim = aim;
    return hall;
}

/// The ticks of pressing until the press is taken.
Ticks presses_until(Hall& hall, bool& button, EventKind taken) {
    Ticks presses = 0;
    do {
        hall.log.clear();
        hall.press(button);
    } while (hall.count(taken) == 0 && ++presses < to_ticks(100));
    return presses;
}

TEST_CASE("C-LIGHT-1: the searchlight warns for 1.6 s and shines for 4.5") {
    Hall hall = with_tools_ready({25, 8});
    hall.press(hall.giant.light);
    hall.tick(48);
    CHECK(hall.percept().light == ToolShown<LightPhase>{LightPhase::Warning, 0.5, {25, 8}, 2.5});
    CHECK(hall.until(LightOn) == 48);
    CHECK(hall.until(LightOff) == 270);
    CHECK(hall.state.light.phase == LightPhase::Idle);
}

TEST_CASE("C-LIGHT-2 C-LIGHT-3: it is ready after 45 s, and then cools, while idle, by the candles left") {
    Hall hall;
    hall.state = begin_game(hall.house, kTuning, 1);
    const int lit = GENERATE(6, 1);
    hall.leave_lit(lit);
    CHECK(presses_until(hall, hall.giant.light, LightWarning) == to_ticks(45));
    hall.until(LightOff);
    CHECK_FALSE(hall.read().light_ready);
    CHECK(presses_until(hall, hall.giant.light, LightWarning) == to_ticks(lit == 6 ? 40 : 20.8));
}

TEST_CASE("C-LIGHT-3 C-HAND-3: one tool at a time, and the light first") {
    Hall hall = with_tools_ready({25, 8});
    CHECK(hall.read().light_ready);
    CHECK(hall.read().hand_ready);
    const bool both = GENERATE(true, false);
    hall.giant.light = both;
    hall.press(hall.giant.reach);
    hall.press(both ? hall.giant.reach : hall.giant.light);
    CHECK(hall.state.light.phase == (both ? LightPhase::Warning : LightPhase::Idle));
    CHECK(hall.state.hand.phase == (both ? HandPhase::Idle : HandPhase::Shadow));
    CHECK(hall.last(both ? HandRefused : LightRefused).cause == Cause::Busy);
    CHECK_FALSE(hall.read().light_ready);
    CHECK_FALSE(hall.read().hand_ready);
}

TEST_CASE("C-LIGHT-4 C-LIGHT-5: it starts 2 m inside the map, and drifts no nearer the edge than 1 m") {
    Hall hall = with_tools_ready({-5, 99});
    Hall other = hall;
    other.state.random.next();
    hall.press(hall.giant.light);
    other.press(other.giant.light);
    CHECK(hall.state.light.direction != other.state.light.direction);
    hall.wait(1.5);
    CHECK(hall.state.light.place == Vec2{2, 21});
    hall.state.light.direction = unit({-1, 1});
    hall.until(LightOff);
    CHECK(hall.state.light.place == Vec2{1, 22});
}

TEST_CASE("C-LIGHT-5: it drifts at 0.8 m/s, and bends slowly to the stick") {
    Hall hall;
    Searchlight& light = hall.state.light;
    light = {.phase = LightPhase::On, .left = 270, .place = {25, 8}, .direction = kEast};
    hall.wait(1);
    CHECK(light.place.x == about(25.8));
    hall.giant.light_stick = kSouth;
    hall.wait(1);
    CHECK(core::atan2(light.direction.x, light.direction.z) ==
          about(core::atan2(1, 0) * core::pow(0.99, 60)));
}

TEST_CASE("C-LIGHT-6 C-CRAWL-1: once a sweep it gives away an uncovered kid, walls or not") {
    Hall hall = with_tools_ready({12.9, 8.5});
    hall.wall_at(11);
    hall.press(hall.giant.light);
    hall.state.light.direction = kWest;
    SECTION("in the open") {
        CHECK(hall.until(LightHit) == 96);
        CHECK(hall.felt(Feeling::LightHit));
        CHECK(hall.state.unread.alert == hall.state.kid.position);
        hall.until(LightOff);
        CHECK(hall.count(LightHit) == 1);
        CHECK_FALSE(hall.caught());
    }
    SECTION("outside the beam") {
        hall.state.light = {.phase = LightPhase::On, .left = 270, .place = {13.01, 8.5}, .direction = kSouth};
        CHECK(hall.until(LightHit) == -1);
    }
    SECTION("under cover") {
        hall.passage(GENERATE(Tile::Bed, Tile::Table, Tile::Crack, Tile::Vent), {10, 8});
        CHECK(hall.until(LightHit) == -1);
    }
}

TEST_CASE("C-HAND-1: the hand is ready 35 s after the second candle") {
    Hall hall;
    hall.leave_lit(5);
    hall.wait(50);
    hall.press(hall.giant.reach);
    CHECK(hall.last(HandRefused).cause == Cause::Unarmed);
    hall.leave_lit(4);
    CHECK(presses_until(hall, hall.giant.reach, HandShadow) == to_ticks(35));
}

TEST_CASE("C-HAND-2 C-HAND-4: shadow, down, hold and up, and only then does it cool") {
    const int lit = GENERATE(4, 1);
    Hall hall = with_tools_ready({25, 8}, lit);
    hall.press(hall.giant.reach);
    CHECK(hall.until(HandDown) == 132);
    CHECK(hall.until(HandMissed) == 21);
    CHECK(hall.felt(Feeling::HandMissed));
    CHECK(hall.until(HandUp) == 54);
    hall.tick(59);
    CHECK(hall.state.hand.phase == HandPhase::Up);
    hall.tick();
    CHECK(presses_until(hall, hall.giant.reach, HandShadow) == to_ticks(lit == 4 ? 48.8 : 32));
}

TEST_CASE("C-HAND-5: its target is fixed at the press, 1.5 m inside the map") {
    Hall hall = with_tools_ready({99, 0});
    hall.press(hall.giant.reach);
    hall.giant.aim = hall.state.kid.position;
    hall.until(HandMissed);
    CHECK(hall.state.hand.place == Vec2{35.5, 1.5});
}

TEST_CASE("C-HAND-6 C-CRAWL-1: it grabs once, over walls, an uncovered kid within 1.35") {
    const double apart = GENERATE(1.34, 1.36);
    const bool covered = GENERATE(false, true);
    Hall hall = with_tools_ready({10.5 + apart, 8.5});
    hall.wall_at(11);
    if (covered) hall.passage(Tile::Table, {10, 8});
    hall.press(hall.giant.reach);
    hall.tick(152);
    CHECK_FALSE(hall.caught());
    hall.tick();
    const bool grabbed = apart < 1.35 && !covered;
    CHECK(hall.state.caught_by == (grabbed ? Cause::Hand : Cause::None));

    hall.state.kid.position = {12.3, 8.5};
    hall.wait(3);
    CHECK(hall.caught() == grabbed);
}

}  // namespace
}  // namespace candles
