#include <limits>

#include "candles/rules/hall.hpp"
#include "candles/rules/streams.hpp"

namespace candles {
namespace {

using enum EventKind;

/// A hall in which the kid's next tick of blowing wins.
Hall on_the_brink() {
    Hall hall;
    hall.leave_lit(1);
    hall.house.candles[0] = {11, 8.5};
    hall.state.candles[0].progress = 0.995;
    return hall;
}

TEST_CASE("C-GAME-1 C-GAME-2: the last candle wins, a touch loses, and either freezes the world") {
    Hall hall = on_the_brink();
    const bool wins = GENERATE(true, false);
    if (!wins) hall.monster_at({10.5, 9.2});
    hall.kid.blow = wins;
    hall.tick();
    CHECK(hall.state.status == (wins ? Status::Won : Status::Caught));
    CHECK(hall.count(wins ? Won : Caught) == 1);

    const State ended = hall.state;
    hall.log.clear();
    hall.kid = {.stick = kEast, .use = true};
    hall.giant = {.stick = kWest, .yell = true};
    hall.wait(1);
    CHECK(hall.state == ended);
    CHECK(hall.log.empty());
}

TEST_CASE("C-GAME-3: a win beats a touch and the hand on the same tick") {
    Hall hall = on_the_brink();
    hall.monster_at({10.5, 9.2});
    hall.state.hand = {.phase = HandPhase::Down, .left = 1, .place = hall.state.kid.position, .armed = true};
    hall.press(hall.kid.blow);
    CHECK(hall.state.status == Status::Won);
    CHECK(hall.count(Caught) == 0);
}

TEST_CASE("C-GAME-4: the world caps a long stick, and ignores one that is not a number") {
    Hall hall;
    hall.monster_at({30, 14});
    hall.kid.stick = {30, 40};
    hall.giant.stick = {-1e9, 0};
    hall.wait(0.5);
    CHECK(hall.kid_speed() == about(3.2));
    CHECK(hall.state.monster.speed == about(3));

    const double bad =
        GENERATE(std::numeric_limits<double>::quiet_NaN(), std::numeric_limits<double>::infinity());
    hall.state.light.cooldown = 0;
    hall.kid.stick = {bad, 1};
    hall.giant = {.stick = {0, bad}, .light = true, .aim = {bad, -bad}, .light_stick = {bad, bad}};
    hall.wait(3);
    CHECK(hall.kid_speed() == 0);
    CHECK(hall.state.monster.speed == 0);
    CHECK(hall.state.light.phase == LightPhase::On);
    CHECK(within(hall.state.light.place, {18.5, 11.5}, 21));
}

TEST_CASE("C-GAME-5 C-IN-2: sticks and holds outlast a step's first tick, and presses do not") {
    CHECK(KidInput{kEast, true, true, true, true}.held() ==
          KidInput{.stick = kEast, .creep = true, .blow = true});
    CHECK(GiantInput{kEast, true, true, true, true, true, true, true, kWest, kSouth}.held() ==
          GiantInput{.stick = kEast, .run = true, .aim = kWest, .light_stick = kSouth});
}

TEST_CASE("C-GAME-6: a fresh game") {
    const House& house = our_house();
    const State state = begin_game(house, kTuning, 5);
    CHECK(state.clock == 0);
    CHECK(count_lit(state.candles) == 6);
    CHECK(state.kid.position == house.kid_start);
    CHECK(state.kid.facing == Vec2{0, -1});
    CHECK(state.monster.position == house.monster_start);
    CHECK_FALSE(state.monster.awake);
    CHECK(state.doors.shut == house.shut_at_start);
    CHECK(state.toys[6].position == house.toys[6]);
    CHECK(state.squeakies[4].position == house.squeakies[4]);
}

TEST_CASE("C-GAME-7: each party has its own stream, and the hash takes the state in once a second") {
    CHECK(stream_of(1, Stream::World) != stream_of(1, Stream::Mind));
    CHECK(stream_of(1, Stream::Kid) != stream_of(1, Stream::Start));
    CHECK(stream_of(1, Stream::Mind) != stream_of(2, Stream::World));

    Hall hall;
    int folds = 0;
    for (int tick = 0; tick < 180; ++tick) {
        hall.tick();
        folds += folded(7, hall.state) != 7 ? 1 : 0;
    }
    CHECK(folds == 3);
    hall.monster_at({11, 8.5});
    hall.tick();
    CHECK(folded(7, hall.state) != 7);
}

TEST_CASE("C-GAME-9: a refusal is an event, and changes nothing else") {
    Hall refused;
    Hall idle;
    refused.kid = {.blow = true, .use = true, .throw_toy = true};
    refused.giant = {.use = true, .bash = true, .light = true, .reach = true};
    refused.wait(1);
    idle.wait(1);
    for (const EventKind kind :
         {BlowAtNothing, UseAtNothing, ThrowRefused, WorkRefused, LightRefused, HandRefused}) {
        CHECK(refused.count(kind) == 1);
    }
    idle.state.kid.blow_held = true;
    CHECK(refused.state == idle.state);
}

TEST_CASE("C-KID-1: the kid gathers and loses speed at 28 m/s each second, as a vector") {
    Hall hall;
    hall.kid.stick = kEast;
    hall.tick(3);
    CHECK(hall.kid_speed() == about(1.4));
    hall.tick(4);
    CHECK(hall.state.kid.velocity == Vec2{3.2, 0});

    hall.kid.stick = kSouth;
    hall.tick();
    CHECK(distance(hall.state.kid.velocity, {3.2, 0}) == about(28.0 / 60));
    hall.wait(0.5);
    hall.kid.stick = {};
    hall.tick(3);
    CHECK(hall.kid_speed() == about(1.8));
    hall.tick(4);
    CHECK(hall.kid_speed() == 0);
}

TEST_CASE("C-KID-2: the kid crawls from the tick after it gets under, and creeps slower still") {
    Hall hall;
    hall.passage(Tile::Table, {12, 8, 8, 1});
    const bool creep = GENERATE(false, true);
    hall.kid = {.stick = kEast, .creep = creep};
    hall.until(EnteredPassage);
    CHECK_FALSE(hall.state.kid.crawling);
    CHECK(hall.kid_speed() == about(creep ? 1.4 : 3.2));
    hall.tick();
    CHECK(hall.state.kid.crawling);
    hall.wait(0.2);
    CHECK(hall.kid_speed() == about(creep ? 1.0 : 1.7));
    hall.until(LeftPassage);
    CHECK(hall.state.kid.crawling);
    hall.tick();
    CHECK_FALSE(hall.state.kid.crawling);
}

TEST_CASE("C-KID-3 C-KID-5: a wall takes the kid's speed, so pushing at it is silent") {
    Hall hall;
    hall.wall_at(12);
    hall.kid.stick = kEast;
    hall.wait(1);
    CHECK(hall.state.kid.position.x == about(11.76));
    CHECK(hall.kid_speed() == 0);
    CHECK(hall.state.kid.noise == KidNoise::None);

    hall.kid.stick = {0.6, 0.8};
    hall.wait(1);
    CHECK(hall.state.kid.velocity.x == 0);
    CHECK(hall.state.kid.velocity.z == about(0.8 * 3.2, 1e-3));
    CHECK(hall.state.kid.running);
}

TEST_CASE("C-KID-4: the kid faces the way it goes, unless it barely moves") {
    Hall hall;
    hall.kid.stick = {0.03, 0};
    hall.wait(1);
    CHECK(hall.state.kid.facing == kNorth);
    hall.kid.stick = {0.04, 0};
    hall.tick();
    CHECK(hall.state.kid.facing.x == about(1));
}

TEST_CASE("C-KID-5 C-KID-6: only speed above 2 m/s is running, and its steps are longer") {
    Hall hall;
    const double tilt = GENERATE(0.5, 0.62, 0.63, 1.0);
    const bool runs = tilt > 0.625;
    hall.kid.stick = {tilt, 0};
    hall.wait(0.5);
    CHECK(hall.state.kid.running == runs);

    hall.until(KidStep);
    const double from = hall.state.kid.position.x;
    for (int step = 0; step < 20; ++step) hall.until(KidStep);
    CHECK((hall.state.kid.position.x - from) / 20 == about(runs ? 0.62 : 0.45, 0.003));
    CHECK(hall.last(KidStep).cause == (runs ? Cause::Running : Cause::Walking));
}

TEST_CASE("C-KID-7: one tick opens a door, moves, creaks, squeaks and throws, in that order") {
    Hall hall;
    hall.door(true);
    hall.state.kid = {.position = {11.6, 7.99}, .velocity = {0, 3.2}};
    hall.house.belongs[{11, 8}].creak = 0;
    hall.state.squeakies[0].position = {11.6, 8.2};
    hall.hand_over_toy();
    hall.kid = {.stick = kSouth, .blow = true, .use = true, .throw_toy = true};
    hall.tick();
    std::vector<EventKind> kinds;
    for (const Event& event : hall.log) kinds.push_back(event.kind);
    CHECK(kinds == std::vector{DoorOpened, BlowAtNothing, Creak, Squeak, ToyThrown});
}

struct Source {
    NoiseKind kind;
    double range;
    double muffled;
    void (*stage)(Hall&);  ///< So that the next tick makes the noise at (10.5, 8.5).
};

void arrive_at(Hall& hall, double speed) {
    hall.state.kid = {.position = {10.5 - (speed / 60), 8.5}, .velocity = {speed, 0}};
    hall.kid.stick = {speed / 3.2, 0};
}

void stage_door(Hall& hall) {
    hall.doorway(0, {10, 8, 1, 1});
    hall.state.doors.shut = door_bit(0);
    hall.state.kid.position = {9.5, 8.5};
}

const std::vector<Source> kSources{
    {NoiseKind::Kid, 10, 6, [](Hall& hall) { arrive_at(hall, 3.2); }},
    {NoiseKind::Kid, 6, 3.6,
     [](Hall& hall) {
         hall.house.candles[0] = {10, 8.5};
         hall.kid.blow = true;
     }},
    {NoiseKind::Door, 6, 3.9,
     [](Hall& hall) {
         stage_door(hall);
         hall.kid.use = true;
     }},
    {NoiseKind::Smash, 12, 7.8,
     [](Hall& hall) {
         stage_door(hall);
         hall.state.monster = {.action = Action::Smash, .action_left = 1, .action_target = 0, .awake = true};
     }},
    {NoiseKind::Creak, 7, 4.55,
     [](Hall& hall) {
         arrive_at(hall, 1.5);
         hall.state.kid.position.x = 9.99;
         hall.house.belongs[{10, 8}].creak = 0;
     }},
    {NoiseKind::Squeak, 9, 5.85,
     [](Hall& hall) {
         arrive_at(hall, 1.5);
         hall.state.kid.position.x = 9.7;
         hall.state.squeakies[0].position = {9.9, 8.5};
     }},
    {NoiseKind::Landing, 13, 8.45,
     [](Hall& hall) { hall.state.toys[0] = {{10.4, 8.5}, ToyPhase::Flying, kEast, 7.4}; }},
};

TEST_CASE("C-NOISE-1: each noise carries its range, and any number of walls cut that once") {
    for (const Source& source : kSources) {
        for (const int walls : {0, 1, 2}) {
            for (const double beyond : {-0.01, 0.01}) {
                CAPTURE(source.range, walls, beyond);
                Hall hall;
                source.stage(hall);
                for (int wall = 0; wall < walls; ++wall) hall.wall_at(11 + wall);
                hall.monster_at({10.5 + (walls == 0 ? source.range : source.muffled) + beyond, 8.5});
                hall.tick();
                const std::optional<Noise> heard = hall.state.unread.noise;
                REQUIRE(heard.has_value() == (beyond < 0));
                if (!heard) continue;
                CHECK(heard->kind == source.kind);
                const double error = distance(heard->place, {10.5, 8.5});
                CHECK(error == (source.kind == NoiseKind::Kid ? about(0.355, 0.354) : about(0)));
            }
        }
    }
}

TEST_CASE("C-NOISE-2: a door that shuts is muffled by itself") {
    Hall hall;
    hall.door(false);
    hall.state.kid.position = {11.4, 8};
    const double apart = GENERATE(3.85, 3.95);
    hall.monster_at({12.5 - apart, 8});
    hall.press(hall.kid.use);
    CHECK(hall.count(Heard) == (apart < 3.9 ? 1 : 0));
}

TEST_CASE("C-NOISE-2: the vent muffles a rattle, and all that a monster hears from inside it") {
    Hall hall;
    hall.vent();
    const bool near = GENERATE(true, false);
    SECTION("a rattle") {
        hall.state.kid = {.position = {13, 8.5}, .velocity = {1.7, 0}};
        hall.monster_at({near ? 11.3 : 11.2, 8.5});
    }
    SECTION("a runner") {
        hall.monster_at({12.5, 8.5});
        hall.state.kid = {.position = {near ? 6.5 : 6.4, 8.5}, .velocity = {3.2, 0}};
    }
    hall.kid.stick = kEast;
    hall.tick();
    CHECK(hall.state.kid.noise != KidNoise::None);
    CHECK(hall.count(Heard) == (near ? 1 : 0));
}

TEST_CASE("C-NOISE-3: the monster hears its own door, and sleeps through any noise") {
    Hall hall;
    hall.door(true);
    hall.monster_at({13.5, 8});
    SECTION("its own door") {
        hall.giant.use = true;
        hall.until(DoorOpened);
        CHECK(hall.state.unread.noise == Noise{NoiseKind::Door, {12.5, 8}});
    }
    SECTION("asleep") {
        hall.state.clock = 0;
        hall.state.monster.awake = false;
        hall.kid.stick = kSouth;
        hall.wait(1);
        CHECK(hall.count(Heard) > 0);
        CHECK_FALSE(hall.state.monster.awake);
    }
}

TEST_CASE("C-NOISE-4: a board creaks once, and only under a kid that steps on it briskly") {
    const auto creaks = [](KidInput input) {
        Hall hall;
        hall.house.belongs[{11, 8}].creak = 3;
        hall.kid = input;
        hall.wait(3);
        REQUIRE(hall.state.kid.position.x > 12);
        return hall.count(Creak);
    };
    CHECK(creaks({.stick = kEast}) == 1);
    CHECK(creaks({.stick = {0.29, 0}}) == 1);
    CHECK(creaks({.stick = {0.28, 0}}) == 0);
    CHECK(creaks({.stick = kEast, .creep = true}) == 0);
}

TEST_CASE("C-NOISE-5: a squeaky toy skids, sounds from where it stops, and rests") {
    Hall hall;
    Vec2& toy = hall.state.squeakies[2].position;
    toy = {11.5, 8.5};
    hall.kid.stick = kEast;
    SECTION("in the open") {
        hall.until(Squeak);
        CHECK(hall.state.kid.position.x == about(11.5 - 0.42 + 0.027, 0.027));
        CHECK(toy.x == about(12.1));
        CHECK(hall.last(Squeak) == Event{Squeak, Cause::None, 2, toy});
        hall.wait(1);
        CHECK(hall.count(Squeak) == 1);
    }
    SECTION("against a wall it stays, and sounds again after 1.5 s") {
        hall.wall_at(12);
        hall.until(Squeak);
        CHECK(toy == Vec2{11.5, 8.5});
        hall.kid.stick = {};
        hall.tick(88);
        hall.state.kid = {.position = toy, .velocity = {3.2, 0}};
        CHECK(hall.until(Squeak) == 2);
    }
    SECTION("not under a kid that creeps, goes slowly or passes wide") {
        const int way = GENERATE(0, 1, 2);
        hall.kid = {.stick = {way == 1 ? 0.18 : 1, 0}, .creep = way == 0};
        if (way == 2) toy.z += 0.43;
        hall.wait(3);
        CHECK(hall.state.kid.position.x > 12);
        CHECK(hall.count(Squeak) == 0);
    }
}

TEST_CASE("C-NOISE-6: hiding, picking up, crawling under a bed and creeping in the vent are silent") {
    Hall hall;
    hall.monster_at({10.5, 10.2}, kSouth);
    SECTION("a wardrobe and a toy") {
        hall.wardrobe(0, {10, 7});
        hall.state.toys[0].position = {10.6, 8.5};
        hall.press(hall.kid.use);
        hall.press(hall.kid.use);
        CHECK(hall.count(LeftWardrobe) + hall.count(ToyTaken) == 2);
    }
    SECTION("crawling") {
        const Tile kind = GENERATE(Tile::Bed, Tile::Vent);
        hall.passage(kind, {9, 8, 6, 1});
        hall.kid = {.stick = kEast, .creep = kind == Tile::Vent};
        hall.wait(1);
        CHECK(hall.count(KidStep) > 0);
    }
    CHECK(hall.count(Heard) == 0);
}

}  // namespace
}  // namespace candles
