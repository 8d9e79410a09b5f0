#include <numbers>

#include "candles/rules/hall.hpp"
#include "core/portable.hpp"

namespace candles {
namespace {

using enum EventKind;

/// The monster has 30 m of floor to its west, and the kid is walled off.
Hall on_the_straight() {
    Hall hall;
    hall.put(Tile::Wall, {1, 11, 35, 1});
    hall.monster_at({34, 14});
    hall.giant.stick = kWest;
    return hall;
}

TEST_CASE("C-MON-1: for 1.5 s the monster sleeps, and does not move, see or catch") {
    Hall hall;
    hall.state = begin_game(hall.house, kTuning, 1);
    hall.monster_at({11, 8.5});
    hall.giant = {.stick = kWest, .lunge = true};
    hall.tick(90);
    CHECK(hall.state.monster == Monster{.position = {11, 8.5}, .heading = kWest});
    CHECK(hall.log.empty());
    hall.tick();
    CHECK(hall.count(Woke) == 1);
    CHECK(hall.caught());
}

TEST_CASE("C-MON-2: yell comes before lunge before bash before use, and nothing cuts an action short") {
    Hall hall;
    hall.door(true);
    hall.monster_at({13.5, 8});
    const GiantInput all{.lunge = true, .use = true, .bash = true, .yell = true};
    const auto started = [&](GiantInput input) {
        Hall trial = hall;
        trial.giant = input;
        trial.tick();
        return trial.state.monster.action;
    };
    CHECK(started(all) == Action::Yell);
    CHECK(started({.lunge = true, .use = true, .bash = true}) == Action::Crouch);
    CHECK(started({.use = true, .bash = true}) == Action::Smash);
    CHECK(started({.use = true}) == Action::Open);

    hall.press(hall.giant.yell);
    hall.tick(46);
    CHECK(started(all) == Action::Yell);
    hall.tick(2);
    CHECK(started(all) == Action::Crouch);
    hall.tick(310);
    CHECK(started({.yell = true}) == Action::None);
    hall.tick();
    CHECK(started({.yell = true}) == Action::Yell);
}

TEST_CASE("C-MON-3: crouch, lunge and recover, aimed as the crouch ends") {
    Hall hall = on_the_straight();
    const Monster& monster = hall.state.monster;
    hall.giant.run = true;
    hall.wait(1);
    hall.press(hall.giant.lunge);
    hall.tick(14);
    CHECK(monster.speed == about(1.775));

    hall.giant.stick = {0, 0.4};
    CHECK(hall.until(Lunge) == 1);
    const Vec2 from = monster.position;
    hall.giant.stick = kWest;
    hall.tick(23);
    CHECK(monster.velocity == Vec2{0, 5.4});
    CHECK(monster.position.z - from.z == about(5.4 * 23 / 60));

    CHECK(hall.until(LungeMissed) == 1);
    CHECK(hall.felt(Feeling::LungeMissed));
    hall.tick(89);
    CHECK(monster.action == Action::Recover);
    CHECK(monster.speed == about(1.775));
    hall.tick();
    hall.press(hall.giant.lunge);
    CHECK(monster.action == Action::Crouch);
}

TEST_CASE("C-MON-3: a lunge catches only by touch, and one that does has not missed") {
    Hall hall;
    const double apart = GENERATE(3.08, 4.5);
    hall.monster_at({10.5 + apart, 8.5});
    hall.press(hall.giant.lunge);
    hall.wait(0.7);
    CHECK(hall.state.caught_by == (apart < 4 ? Cause::Touch : Cause::None));
    CHECK(hall.count(LungeMissed) == (apart < 4 ? 0 : 1));
}

TEST_CASE("C-MON-4: standing halves what braking leaves") {
    Hall hall = on_the_straight();
    hall.tick(6);
    CHECK(hall.state.monster.speed == about(1));
    hall.wait(1);
    hall.press(hall.giant.yell);
    CHECK(hall.state.monster.speed == about((3 - (10.0 / 60)) / 2));
    hall.tick(5);
    CHECK(hall.state.monster.speed == 0);
}

TEST_CASE("C-MON-5: bloodlust grows with sight, and goes after a second without, or into a passage") {
    Hall hall;
    hall.monster_at({15, 8.5});
    const double& bloodlust = hall.state.monster.bloodlust;
    CHECK(hall.until(BloodlustRose) == 360);
    CHECK(bloodlust == 0.15);
    CHECK(hall.until(BloodlustRose) == 240);
    CHECK(bloodlust == 0.30);
    hall.state.monster.heading = kEast;
    hall.wait(1);
    hall.state.monster.heading = kWest;
    CHECK(hall.until(BloodlustRose) == 300);
    CHECK(bloodlust == 0.45);

    SECTION("unseen") {
        hall.state.monster.heading = kEast;
        hall.tick(61);
    }
    SECTION("a passage") {
        hall.passage(Tile::Table, {9, 8});
        hall.kid.stick = kWest;
        hall.until(EnteredPassage);
    }
    CHECK(bloodlust == 0);
}

TEST_CASE("C-MON-6: rage and bloodlust speed only its run") {
    Hall hall = on_the_straight();
    hall.state.monster.rage_left = 300;
    hall.state.sighting = {.seen_at = hall.state.clock, .seen_for = to_ticks(15)};
    hall.giant.run = GENERATE(false, true);
    hall.wait(0.9);
    CHECK(hall.state.monster.speed == about(hall.giant.run ? 3.55 + 0.45 + 0.25 : 3));
}

TEST_CASE("C-MON-7: the heading closes 15% of its angle to the real motion each tick") {
    Hall hall = on_the_straight();
    Monster& monster = hall.state.monster;
    const double angle = GENERATE(0.3, -2.0, std::numbers::pi);
    monster.heading = {-core::cos(angle), core::sin(angle)};
    hall.tick();
    CHECK(monster.heading.x == -core::cos(angle));
    hall.tick(4);
    CHECK(std::abs(core::atan2(monster.heading.z, -monster.heading.x)) ==
          about(std::abs(angle) * 0.85 * 0.85 * 0.85 * 0.85));
}

TEST_CASE("C-MON-8 C-MON-9: at a wall the monster keeps its velocity, and is kicked after 0.6 s") {
    Hall hall = on_the_straight();
    Monster& monster = hall.state.monster;
    monster.position = {1.42, 14};
    SECTION("pushing") {
        hall.tick(35);
        CHECK(monster.velocity == Vec2{-3, 0});
        CHECK(monster.speed == about(0));
        CHECK(hall.until(Kicked) == 1);
        CHECK(hall.read().news.kicked);
        CHECK(monster.velocity.x == about(-3, 1.5));
        CHECK(monster.velocity.z == about(0, 1.5));
        CHECK(monster.velocity.z != 0);
    }
    SECTION("leaning") {
        hall.giant.stick = {-0.16, 0};
        CHECK(hall.until(Kicked) == -1);
    }
}

TEST_CASE("C-MON-10: its stride lengthens above 3 m/s") {
    Hall hall = on_the_straight();
    hall.giant.run = GENERATE(false, true);
    hall.wait(0.5);
    hall.until(MonsterStep);
    const double from = hall.state.monster.position.x;
    for (int step = 0; step < 20; ++step) hall.until(MonsterStep);
    CHECK((from - hall.state.monster.position.x) / 20 == about(hall.giant.run ? 1.25 : 0.95, 0.004));
}

TEST_CASE("C-SENSE-1: the senses tell nothing of a kid that is unseen and unheard") {
    Hall here;
    Hall there;
    there.wardrobe(0, {4, 3});
    there.state.kid.position = {4.5, 4.5};
    there.hand_over_toy();
    there.kid.use = true;
    here.kid.stick = kSouth;
    here.wait(1);
    there.wait(1);
    REQUIRE(there.state.kid.hidden());
    CHECK(here.read() == there.read());

    here.monster_at({14, 12});
    here.tick();
    CHECK(here.read().kid == Glimpse{here.state.kid.position, {0, 3.2}, false});
}

TEST_CASE("C-SENSE-2: sight needs range, a side or nearness, and a clear line") {
    Hall hall;
    const auto sees_from = [&](double apart, Vec2 heading = kWest) {
        hall.monster_at({10.5 + apart, 8.5}, heading);
        return hall.sees();
    };
    CHECK(sees_from(7.99));
    CHECK_FALSE(sees_from(8.01));
    hall.house.candles[0] = {18, 8.5};
    CHECK_FALSE(sees_from(8.01));
    hall.house.candles[0] = {10.5, 8.5 - 2.95};
    CHECK_FALSE(sees_from(8.01));
    hall.house.candles[0] = {10.5, 8.5 - 2.9};
    CHECK(sees_from(12.99));
    CHECK_FALSE(sees_from(13.01));

    CHECK(sees_from(5, unit({-0.01, 1})));
    CHECK_FALSE(sees_from(5, unit({0.01, 1})));
    CHECK(sees_from(2.19, kEast));
    CHECK_FALSE(sees_from(2.21, kEast));

    hall.put(Tile::Low, {12, 8});
    CHECK(sees_from(5));
    hall.put(Tile::Tall, {12, 8});
    CHECK_FALSE(sees_from(5));
}

TEST_CASE(
    "C-SENSE-3 C-SENSE-8: every loss of sight is felt, and a sighting after 3 s without is a spotting") {
    Hall hall;
    hall.monster_at({15, 8.5});
    hall.tick();
    CHECK(hall.read().news.felt[Feeling::Spotted]);
    const Ticks away = GENERATE(179, 181);
    hall.state.monster.heading = kEast;
    hall.tick(away);
    CHECK(hall.felt(Feeling::SightLost));
    CHECK(hall.count(SightLost) == 1);
    hall.state.monster.heading = kWest;
    CHECK(hall.sees());
    CHECK(hall.felt(Feeling::Spotted) == (away > 180));
}

TEST_CASE("C-SENSE-4: the ping finds even a hidden kid to within 3 m, and quickens as candles go out") {
    Hall hall;
    hall.wardrobe(0, {10, 7});
    hall.state = begin_game(hall.house, kTuning, 1);
    const int lit = GENERATE(6, 1);
    hall.leave_lit(lit);
    hall.kid.use = true;
    CHECK(hall.until(Ping) == 210);
    REQUIRE(hall.state.kid.hidden());

    std::vector<double> waits;
    std::vector<double> errors;
    Vec2 drift;
    for (int ping = 0; ping < 200; ++ping) {
        hall.log.clear();
        waits.push_back(to_seconds(hall.until(Ping)) / (lit == 6 ? 7 : 3.5));
        const Vec2 error = hall.read().news.ping.value() - hall.state.kid.position;
        errors.push_back(length(error));
        drift += error / 200;
    }
    CHECK(std::ranges::min(waits) == about(0.81, 0.013));
    CHECK(std::ranges::max(waits) == about(1.19, 0.013));
    CHECK(std::ranges::min(errors) < 0.1);
    CHECK(std::ranges::max(errors) == about(2.95, 0.05));
    CHECK(length(drift) < 0.3);
}

TEST_CASE("C-SENSE-5: a due ping waits for a quiet tick") {
    Hall hall;
    hall.monster_at({14, 8.5}, kEast);
    hall.house.candles[0] = {11, 8.5};
    hall.state.ping_in = 10;
    hall.kid.blow = true;
    CHECK(hall.until(Ping) == 91);
}

TEST_CASE("C-SENSE-7: the monster knows the passage that a kid in sight took, and counts its uses") {
    const auto enter_after = [](Ticks unseen) {
        Hall hall;
        hall.crack();
        hall.state.kid = {.position = {11.995, 8.5}, .velocity = kEast};
        hall.state.sighting.seen_at = hall.state.clock + 1 - unseen;
        hall.tick();
        return hall;
    };
    CHECK(enter_after(30).read().news == News{});

    Hall hall = enter_after(29);
    const Senses senses = hall.read();
    CHECK(senses.news.saw_passage == 0);
    CHECK(senses.news.felt[Feeling::Escape]);
    CHECK(senses.passage_uses[0] == 1);
    hall.wait(8);
    CHECK(hall.read().passage_uses[0] == 0);
}

TEST_CASE("C-SENSE-8: the monster feels a door shut near it and before it") {
    const auto feels = [](double apart, Vec2 heading) {
        Hall hall;
        hall.door(false);
        hall.state.kid.position = {11.4, 8};
        hall.monster_at({12.5 + apart, 8}, heading);
        hall.press(hall.kid.use);
        return hall.felt(Feeling::DoorInFace);
    };
    CHECK(feels(2.99, unit({-0.31, 0.95})));
    CHECK_FALSE(feels(2.99, unit({-0.29, 0.96})));
    CHECK_FALSE(feels(3.01, kWest));
}

TEST_CASE("C-SENSE-9: news waits for the mind, and is read once") {
    Hall hall;
    hall.house.candles[0] = {11, 8.5};
    hall.monster_at({14, 8.5}, kEast);
    hall.kid.blow = true;
    hall.wait(10);
    const Senses peeked = peek_senses(hall.state, hall.house, kTuning);
    CHECK(peeked.news.noise.has_value());
    CHECK(peeked.news.alert.has_value());
    CHECK(hall.read() == peeked);
    CHECK(hall.read().news == News{});
}

Cause catch_from(Hall hall, Vec2 kid, Vec2 monster) {
    hall.state.kid.position = kid;
    hall.monster_at(monster, kSouth);
    hall.press(hall.giant.yell);
    return hall.state.caught_by;
}

TEST_CASE("C-CATCH-1: a touch reaches 0.93 whatever the monster is doing") {
    Hall hall;
    CHECK(catch_from(hall, {10.5, 8.5}, {10.5, 9.42}) == Cause::Touch);
    CHECK(catch_from(hall, {10.5, 8.5}, {10.5, 9.44}) == Cause::None);
    hall.vent();
    CHECK(catch_from(hall, {11.6, 8.5}, {12.5, 8.5}) == Cause::Touch);
}

TEST_CASE("C-CATCH-2 C-CRAWL-4: the arm reaches 1.1 into every crawl space") {
    Hall hall;
    hall.wall_at(12);
    hall.passage(GENERATE(Tile::Bed, Tile::Table, Tile::Crack, Tile::Vent), {12, 8});
    CHECK(catch_from(hall, {12.5, 8.5}, {13.59, 8.5}) == Cause::Arm);
    CHECK(catch_from(hall, {12.5, 8.5}, {13.61, 8.5}) == Cause::None);
    CHECK(catch_from(hall, {12.76, 8.24}, {13.42, 7.55}) == Cause::None);
}

TEST_CASE("C-CATCH-3: with both in the vent, only a touch catches") {
    Hall hall;
    hall.vent();
    CHECK(catch_from(hall, {15, 8.5}, {15.92, 8.5}) == Cause::Vent);
    CHECK(catch_from(hall, {15, 8.5}, {15.94, 8.5}) == Cause::None);
}

}  // namespace
}  // namespace candles
