#include "candles/rules/hall.hpp"

namespace candles {
namespace {

using enum EventKind;

TEST_CASE("C-CANDLE-1 C-CANDLE-6: blowing takes the nearest lit candle in reach and in line") {
    Hall hall;
    hall.house.candles[0] = {11.54, 8.5};
    hall.house.candles[1] = {9.7, 8.5};
    hall.house.candles[2] = {10.5, 7.44};
    const auto blown = [&] {
        hall.press(hall.kid.blow);
        return hall.state.kid.blowing;
    };
    CHECK(blown() == 1);
    hall.state.candles[1] = {.lit = false, .progress = 1};
    CHECK(blown() == 0);
    hall.put(Tile::Tall, {11, 8});
    CHECK(blown() == kNone);
    CHECK(hall.state.candles[1] == Candle{.lit = false, .progress = 1});
    CHECK(hall.state.candles[2].progress == 0);
}

TEST_CASE("C-CANDLE-2 C-KID-4: a kid that blows brakes, faces the candle and ignores the stick") {
    Hall hall;
    hall.house.candles[0] = {10.5, 9.2};
    hall.state.kid.velocity = {3.2, 0};
    hall.kid = {.stick = kEast, .blow = true};
    hall.tick();
    CHECK(hall.kid_speed() == about(3.2 - (28.0 / 60)));
    CHECK(hall.state.kid.facing.z == about(1));
    hall.wait(1);
    CHECK(hall.kid_speed() == 0);
    CHECK(hall.count(BlowBegan) == 1);
}

TEST_CASE("C-CANDLE-3: a candle takes 1.5 s of blowing in all, and stays out") {
    Hall hall;
    hall.house.candles[0] = {11, 8.5};
    hall.kid.blow = true;
    hall.wait(1);
    hall.kid.blow = false;
    hall.wait(10);
    CHECK(hall.state.candles[0].progress == about(2.0 / 3));
    hall.kid.blow = true;
    CHECK(hall.until(CandleOut) == 30);
    hall.wait(10);
    CHECK_FALSE(hall.state.candles[0].lit);
    CHECK(hall.state.candles[0].progress >= 1);
    CHECK(count_lit(hall.state.candles) == 5);
    CHECK(hall.count(CandleOut) == 1);
}

TEST_CASE("C-CANDLE-4 C-SENSE-6: a candle going out wakes, alerts and enrages the monster, however far") {
    Hall hall;
    hall.state.clock = 0;
    hall.state.monster.awake = false;
    hall.house.candles[0] = {11, 8.5};
    hall.state.candles[0].progress = 0.995;
    hall.press(hall.kid.blow);
    CHECK(hall.last(Woke).cause == Cause::Alert);
    CHECK(hall.state.unread.alert == Vec2{11, 8.5});
    CHECK(hall.felt(Feeling::CandleOut));
    CHECK(hall.count(Thump) == 1);
    hall.tick(298);
    CHECK(hall.read().top_speed == about(3.8));
    hall.tick();
    CHECK(hall.read().top_speed == about(3.55));
}

TEST_CASE("C-CANDLE-5: candles add their light, walls shade it, and the searchlight adds 1") {
    Hall hall;
    const auto light = [&] { return reveal(hall.state, hall.house, kTuning).light_on_kid; };
    CHECK(light() == 0);
    hall.house.candles[0] = {13.25, 8.5};
    CHECK(light() == about(0.25));
    hall.house.candles[1] = {10.5, 7.4};
    CHECK(light() == about(0.25 + 0.64));
    hall.wall_at(12);
    CHECK(light() == about(0.64));
    hall.leave_lit(1);
    CHECK(light() == 0);
    hall.state.light = {.phase = LightPhase::Warning, .place = {12, 8.5}};
    CHECK(light() == 0);
    hall.state.light.phase = LightPhase::On;
    CHECK(light() == 1);
}

TEST_CASE("C-CANDLE-6: nothing is blown from a wardrobe") {
    Hall hall;
    hall.wardrobe(0, {10, 7});
    hall.press(hall.kid.use);
    hall.house.candles[0] = {11, 8.5};
    hall.kid.blow = true;
    hall.wait(2);
    CHECK(hall.state.candles[0] == Candle{});
    CHECK(hall.count(BlowAtNothing) == 1);
}

/// The kid is 1.1 west of the door's centre.
Hall at_the_door(bool shut) {
    Hall hall;
    hall.door(shut);
    hall.state.kid.position = {11.4, 8};
    return hall;
}

TEST_CASE("C-DOOR-1: use does nothing while a candle could be blown") {
    Hall hall = at_the_door(true);
    hall.house.candles[0] = {10.5, 8};
    hall.press(hall.kid.use);
    CHECK(hall.log.empty());
    hall.state.candles[0].lit = false;
    hall.press(hall.kid.use);
    CHECK_FALSE(hall.door_is_shut());
}

TEST_CASE("C-DOOR-2: use takes the nearer of a door and a wardrobe, each within its reach") {
    const auto used_from = [](Vec2 place) {
        Hall hall = at_the_door(true);
        hall.wardrobe(0, {10, 7});
        hall.state.kid = {.position = place, .facing = kWest};
        hall.press(hall.kid.use);
        return hall.log.front().kind;
    };

    CHECK(used_from({11.44, 8.5}) == Hid);

    CHECK(used_from({11.46, 8.5}) == DoorOpened);
    CHECK(used_from({13.84, 8}) == DoorOpened);
    CHECK(used_from({13.86, 8}) == UseAtNothing);

    Hall hall = at_the_door(true);
    hall.wardrobe(0, {11, 8});
    hall.house.wardrobes[0].front = {10.8, 7.5};
    hall.state.kid.position = {11.7, 7.7};
    hall.press(hall.kid.use);
    CHECK(hall.log.front().kind == DoorOpened);
}

TEST_CASE("C-DOOR-3: a press swings a door at once, and walking into one does not") {
    Hall hall = at_the_door(true);
    hall.kid.stick = kEast;
    hall.wait(2);
    CHECK(hall.state.kid.position.x == about(11.76));
    hall.press(hall.kid.use);
    CHECK(hall.last(DoorOpened) == Event{DoorOpened, Cause::Kid, 0, {12.5, 8}});
    CHECK(hall.state.doors.changed_at[0] == hall.state.clock);
    while (hall.state.kid.position.x < 13.3) hall.tick();
    hall.press(hall.kid.use);
    CHECK(hall.door_is_shut());
}

TEST_CASE("C-DOOR-4: a door will not shut on a body or a toy") {
    Hall hall = at_the_door(false);
    const double gap = GENERATE(-0.01, 0.01);
    const Cause obstacle = GENERATE(Cause::Kid, Cause::Monster, Cause::Toy, Cause::Squeaky);
    if (obstacle == Cause::Kid) hall.state.kid.position.x = 12 - 0.24 - gap;
    if (obstacle == Cause::Monster) hall.monster_at({13 + 0.42 + gap, 8});
    if (obstacle == Cause::Toy) hall.state.toys[3].position = {13 + 0.1 + gap, 8};
    if (obstacle == Cause::Squeaky) hall.state.squeakies[3].position = {13 + 0.1 + gap, 8};
    CHECK(hall.percept().use == Prompt{Deed::ShutDoor, 0, gap < 0 ? obstacle : Cause::None});
    hall.press(hall.kid.use);
    CHECK(hall.door_is_shut() == (gap > 0));
    if (gap < 0) CHECK(hall.last(ShutRefused).cause == obstacle);
}

TEST_CASE("C-DOOR-5: the monster works a shut door that is near and ahead") {
    const auto works = [](double x, Vec2 heading, Vec2 stick) {
        Hall hall;
        hall.door(true);
        hall.monster_at({x, 8}, heading);
        hall.giant.stick = stick;
        hall.press(hall.giant.use);
        return hall.state.monster.action == Action::Open;
    };
    CHECK(works(13.84, kWest, {}));
    CHECK_FALSE(works(13.86, kWest, {}));
    CHECK_FALSE(works(13.5, kNorth, {-0.29, 0}));
    CHECK(works(13.5, kNorth, {-0.31, 0}));
    CHECK(works(13.5, kEast, {-0.61, 0.79}));
    CHECK_FALSE(works(13.5, kWest, {-0.59, 0.8}));
}

TEST_CASE("C-DOOR-5 C-DOOR-6: the door gives as the action ends, and only the kid shuts it again") {
    Hall hall = at_the_door(true);
    hall.monster_at({13.6, 8});
    const bool smashes = GENERATE(false, true);
    hall.press(smashes ? hall.giant.bash : hall.giant.use);
    CHECK(hall.until(smashes ? DoorSmashed : DoorOpened) == (smashes ? 54 : 36));
    hall.press(hall.giant.use);
    hall.wait(2);
    CHECK_FALSE(hall.door_is_shut());
    hall.press(hall.kid.use);
    CHECK(hall.door_is_shut());
}

TEST_CASE("C-DOOR-6: a door that the kid opens under the monster's hands stays open") {
    Hall hall = at_the_door(true);
    hall.monster_at({13.6, 8});
    hall.press(hall.giant.bash);
    hall.press(hall.kid.use);
    hall.wait(2);
    CHECK_FALSE(hall.door_is_shut());
    CHECK(hall.count(DoorSmashed) == 0);
}

constexpr Vec2 kFront{10.5, 8.5};

Hall at_the_wardrobe() {
    Hall hall;
    hall.wardrobe(1, {10, 7});
    hall.state.kid.position = {10.9, 8.7};
    return hall;
}

TEST_CASE("C-WARD-1: hiding is instant, and keeps the kid's place and toy") {
    Hall hall = at_the_wardrobe();
    hall.hand_over_toy();
    hall.state.kid.velocity = {3.2, 0};
    hall.kid.stick = kEast;
    hall.press(hall.kid.use);
    CHECK(hall.state.kid.wardrobe == 1);
    CHECK(hall.kid_speed() == 0);
    CHECK(hall.state.kid.position == Vec2{10.9, 8.7});
    hall.press(hall.kid.throw_toy);
    CHECK(hall.last(ThrowRefused).cause == Cause::Hidden);
    CHECK(hall.state.kid.toy == 0);
}

TEST_CASE("C-WARD-2 C-CATCH-4: a hidden kid is safe from eye, ear, touch, light and hand") {
    Hall hall = at_the_wardrobe();
    hall.kid.stick = kEast;
    hall.press(hall.kid.use);
    hall.monster_at({11.2, 8.7});
    hall.state.light = {.phase = LightPhase::On, .left = 60, .place = kFront, .direction = kEast};
    hall.state.hand = {.phase = HandPhase::Down, .left = 5, .place = kFront, .armed = true};
    hall.wait(2);
    CHECK_FALSE(hall.caught());
    CHECK(hall.count(Spotted) + hall.count(Heard) + hall.count(LightHit) == 0);
    CHECK(hall.count(HandMissed) == 1);
}

TEST_CASE("C-WARD-3: use leaves at once; the stick only once let go, and after 0.4 s") {
    Hall hall = at_the_wardrobe();
    hall.kid.stick = kEast;
    hall.press(hall.kid.use);
    SECTION("use") {
        hall.press(hall.kid.use);
        CHECK(hall.last(LeftWardrobe).cause == Cause::Use);
    }
    SECTION("a stick that was never let go") {
        hall.kid.stick = {0.21, 0};
        hall.wait(1);
        hall.kid.stick = kEast;
        CHECK(hall.until(LeftWardrobe) == -1);
    }
    SECTION("a fresh push") {
        hall.kid.stick = {0.19, 0};
        hall.tick();
        hall.kid.stick = {0.51, 0};
        CHECK(hall.until(LeftWardrobe) == 23);
        CHECK(hall.last(LeftWardrobe).cause == Cause::Stick);
    }
    SECTION("a faint push") {
        hall.kid.stick = {};
        hall.tick();
        hall.kid.stick = {0.49, 0};
        CHECK(hall.until(LeftWardrobe) == -1);
    }
}

TEST_CASE("C-WARD-4: a monster at the front bars the way out") {
    Hall hall = at_the_wardrobe();
    hall.press(hall.kid.use);
    hall.monster_at(kFront + kEast * 1.43);
    CHECK(hall.percept().use == Prompt{Deed::Leave, 1, Cause::Monster});
    hall.press(hall.kid.use);
    CHECK(hall.count(ExitRefused) == 1);
    hall.wait(1);
    hall.kid.stick = kSouth;
    hall.wait(1);
    CHECK(hall.count(ExitRefused) == 5);
    CHECK(hall.state.kid.hidden());

    hall.kid.stick = {};
    hall.monster_at(kFront + kEast * 1.45);
    hall.press(hall.kid.use);
    CHECK_FALSE(hall.state.kid.hidden());
    CHECK(hall.state.kid.position == kFront);
}

TEST_CASE("C-WARD-5: the monster knows of a hide just after it saw the kid near that wardrobe") {
    const auto told = [](Ticks ago, double away) {
        Hall hall = at_the_wardrobe();
        hall.state.sighting = {.place = kFront + kEast * away, .seen_at = hall.state.clock + 1 - ago};
        hall.press(hall.kid.use);
        return hall.read().news.saw_hide;
    };
    CHECK(told(89, 2.99) == 1);
    CHECK(told(90, 2.99) == kNone);
    CHECK(told(1, 3.01) == kNone);
}

TEST_CASE("C-WARD-6 C-CATCH-4: a look inside takes 0.7 s, and finds the kid or nothing") {
    Hall hall = at_the_wardrobe();
    const bool inside = GENERATE(true, false);
    if (inside) hall.press(hall.kid.use);
    if (!inside) hall.state.kid.position = {3, 3};
    hall.monster_at(kFront + kSouth * 0.81, kSouth);
    hall.press(hall.giant.use);
    CHECK(hall.count(LookBegan) == 0);

    hall.monster_at(kFront + kSouth * 0.79, kSouth);
    hall.press(hall.giant.use);
    CHECK(hall.until(inside ? Caught : WardrobeEmpty) == 42);
    CHECK(hall.state.caught_by == (inside ? Cause::Wardrobe : Cause::None));
    CHECK(hall.felt(Feeling::WardrobeEmpty) == !inside);
    CHECK(hall.state.monster.heading.z < -0.99);
    CHECK(hall.read().looked_at[1] == hall.state.clock);
}

TEST_CASE("C-WARD-6: a nearer shut door takes the monster's press") {
    Hall hall;
    hall.state.kid.position = {3, 3};
    hall.door(true);
    hall.wardrobe(0, {11, 5});
    hall.house.doors[0].centre = {12, 7.3};
    const double z = GENERATE(6.9, 7.25);
    hall.monster_at({11.5, z}, kEast);
    hall.press(hall.giant.use);
    CHECK(hall.state.monster.action == (z < 7 ? Action::Look : Action::Open));
}

TEST_CASE("C-CRAWL-1 C-CRAWL-4: the middle of a bed is out of reach only until the monster strains") {
    Hall hall;
    hall.passage(Tile::Bed, {12, 7, 2, 3});
    hall.state.kid.position = {13, 8.5};
    hall.monster_at({14.42, 8.5});
    hall.wait(5);
    CHECK_FALSE(hall.caught());

    hall.giant.stick = kWest;
    hall.tick(20);
    CHECK(hall.percept().monster.strains);
    SECTION("a kid that lies still") {
        CHECK(hall.until(Caught) == 10);
        CHECK(hall.state.caught_by == Cause::Arm);
    }
    SECTION("a kid that shrinks back") {
        hall.kid.stick = kWest;
        hall.tick(10);
        hall.kid.stick = {};
        hall.wait(3);
        CHECK_FALSE(hall.caught());
    }
}

TEST_CASE("C-WARD-4: a kid that hid from under a bed comes out of that passage too") {
    Hall hall = at_the_wardrobe();
    hall.passage(Tile::Bed, {11, 8});
    hall.state.kid.position = {11.2, 8.5};
    hall.press(hall.kid.use);
    hall.press(hall.kid.use);
    CHECK(hall.count(LeftPassage) == 1);
    CHECK_FALSE(hall.percept().covered);
}

TEST_CASE("C-CRAWL-2: under a bed or a table the kid shows only within 1.4") {
    Hall hall;
    hall.passage(GENERATE(Tile::Bed, Tile::Table), {10, 8});
    hall.monster_at({11.91, 8.5});
    CHECK_FALSE(hall.sees());
    hall.monster_at({11.89, 8.5});
    CHECK(hall.sees());
}

TEST_CASE("C-CRAWL-3: a kid in a crack never shows") {
    Hall hall;
    hall.crack();
    hall.state.kid.position = {12.5, 8.5};
    hall.monster_at({13.7, 8.5});
    CHECK_FALSE(hall.sees());
}

TEST_CASE("C-CRAWL-3 C-CRAWL-6: only a monster in the vent sees along it, and out of it") {
    Hall hall;
    hall.vent();
    hall.state.kid.position = {20, 8.5};
    hall.monster_at({24.1, 8.5});
    CHECK_FALSE(hall.sees());
    hall.monster_at({23.9, 8.5});
    CHECK(hall.sees());
    hall.state.kid.position = {10.5, 8.5};
    hall.monster_at({16, 8.5});
    CHECK(hall.sees());
}

TEST_CASE("C-CRAWL-5: the vent slows the monster at once, and leaves it no room to lunge") {
    Hall hall;
    hall.vent();
    hall.state.kid.position = {15, 8.5};
    hall.monster_at({11.98, 8.5}, kEast);
    hall.state.monster.velocity = {3.55, 0};
    hall.giant = {.stick = kEast, .run = true};
    hall.tick(2);
    CHECK(hall.state.monster.speed == about(1.35));
    hall.press(hall.giant.lunge);
    CHECK(hall.last(LungeRefused).cause == Cause::Vent);

    const bool creeps = GENERATE(false, true);
    hall.state.kid.position = {14, 8.5};
    hall.kid = {.stick = kEast, .creep = creeps};
    hall.wait(5);
    CHECK(hall.state.caught_by == (creeps ? Cause::Vent : Cause::None));
    CHECK(hall.count(Kicked) == 0);
}

TEST_CASE("C-TOY-1 C-TOY-2: empty hands take the nearest toy, and it goes where the kid goes") {
    Hall hall;
    hall.state.toys[0].position = {11.11, 8.5};
    hall.tick();
    CHECK(hall.state.kid.toy == kNone);
    hall.state.toys[1].position = {11.09, 8.5};
    hall.state.toys[2].position = {10.5, 8};
    hall.tick();
    CHECK(hall.state.kid.toy == 2);
    hall.kid.stick = kEast;
    hall.wait(1);
    CHECK(hall.count(ToyTaken) == 1);
    CHECK(hall.state.toys[2].position == hall.state.kid.position);
}

Hall ready_to_throw() {
    Hall hall;
    hall.hand_over_toy();
    hall.state.kid.facing = kEast;
    return hall;
}

TEST_CASE("C-TOY-3 C-TOY-5: a toy flies 7.5 m at 10 m/s, over a table and the monster, to be taken again") {
    Hall hall = ready_to_throw();
    hall.passage(Tile::Table, {12, 8, 2, 1});
    hall.monster_at({15, 8.5});
    hall.press(hall.kid.throw_toy);
    CHECK(hall.state.kid.toy == kNone);
    CHECK(hall.state.toys[0].position.x == about(10.5 + (10.0 / 60)));
    CHECK(hall.until(ToyLanded) == 44);
    CHECK(hall.state.toys[0].position.x == about(18));
    hall.state.kid.position = {18.4, 8.5};
    hall.tick();
    CHECK(hall.state.kid.toy == 0);
}

TEST_CASE("C-TOY-4: no throw from a crawl, or with a wall just ahead") {
    Hall hall = ready_to_throw();
    hall.wall_at(11);
    const Cause cause = GENERATE(Cause::None, Cause::Wall, Cause::Crawling);
    hall.state.kid.position.x = cause == Cause::Wall ? 10.56 : 10.54;
    if (cause == Cause::Crawling) hall.passage(Tile::Bed, {10, 8});
    CHECK(hall.percept().throw_refusal == cause);
    hall.press(hall.kid.throw_toy);
    CHECK(hall.last(cause == Cause::None ? ToyThrown : ThrowRefused).cause == cause);
    CHECK(hall.state.kid.toy == (cause == Cause::None ? kNone : 0));
}

TEST_CASE("C-TOY-5: a toy drops short of what stops it") {
    Hall hall = ready_to_throw();
    hall.put(GENERATE(Tile::Wall, Tile::Low, Tile::Crack, Tile::Vent), {14, 8});
    hall.press(hall.kid.throw_toy);
    hall.wait(2);
    CHECK(hall.last(ToyLanded).cause == Cause::Wall);
    CHECK(hall.state.toys[0].position.x < 14);
    CHECK(hall.state.toys[0].position.x > 13.8);
}

}  // namespace
}  // namespace candles
