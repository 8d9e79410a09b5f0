#include "firelight/bots/styled.hpp"

// What the fixed styles do with their stores and their time.
namespace firelight {
namespace {

using enum Command;

/// At 11 pm, with boards, traps and food: only the pile is left to want anything for.
Cabin snug(int pile, int night = 1) {
    Cabin cabin = Cabin::on_night(night);
    cabin.set_hour(1);
    cabin.state.stores = {.pile = pile, .cured = 2};
    cabin.state.traps.resize(kMostTraps);
    cabin.state.window.boards = kMostBoards;
    cabin.state.hearth.level = kFireRoaring;
    return cabin;
}

/// The fewest logs with which that is the first thing it does, or -1.
int logs_for(Command command, Style style, Cabin cabin) {
    for (int& pile = cabin.state.stores.pile = 0; pile <= 25; ++pile) {
        if (style.does(cabin) == command) return pile;
    }
    return -1;
}

/// The fewest logs with which it no longer gathers.
int content_with(Style style, Cabin cabin) {
    int& pile = cabin.state.stores.pile = 0;
    while (pile <= 25 && style.does(cabin) == Gather) ++pile;
    return pile;
}

TEST_CASE("Each style boards at its own number of logs, and the learner gathers for it after lesson 2") {
    Cabin cabin = snug(0);
    cabin.state.window.boards = 0;
    CHECK(logs_for(BuildBoards, kBeginner, cabin) == 14);
    CHECK(content_with(learner_after(1), cabin) == 4);
    CHECK(content_with(learner_after(2), cabin) == 9);
    CHECK(logs_for(BuildBoards, learner_after(2), cabin) == 9);
    CHECK(logs_for(BuildBoards, kStrong, cabin) == 9);
    cabin.state.time = to_ticks(49);
    CHECK(logs_for(BuildBoards, kStrong, cabin) == -1);
    cabin.state.window.phase = WindowPhase::Climb;
    CHECK(logs_for(BuildBoards, kStrong, cabin) == 8);
}

TEST_CASE("All stoke at level 2, and strong at 3 with over 12 logs") {
    Cabin cabin = snug(0);
    cabin.state.hearth.level = kFireBurning;
    CHECK(logs_for(Stoke, kStrong, cabin) == 13);
    CHECK(logs_for(Stoke, learner_after(4), cabin) == -1);
    cabin.state.hearth.level = kFireFlickering;
    for (const Style style : {kBeginner, learner_after(0), kStrong})
        CHECK(logs_for(Stoke, style, cabin) == 1);
}

TEST_CASE("Each style cooks and eats when its table says") {
    const auto eats_at = [](Style style, int raw, int cooked) {
        Cabin cabin = snug(20);
        cabin.stock_meat(raw, cooked);
        cabin.state.hearth.cooking = 1;
        double& hunger = cabin.state.body.hunger = 0;
        while (hunger < kMeterFull && style.does(cabin) != Eat) ++hunger;
        return hunger;
    };
    CHECK((eats_at(kBeginner, 0, 1) == 75 && eats_at(kBeginner, 1, 0) == 75));
    CHECK((eats_at(learner_after(0), 0, 1) == 70 && eats_at(learner_after(0), 1, 0) == 88));
    CHECK((eats_at(kStrong, 0, 1) == 60 && eats_at(kStrong, 1, 0) == 88));

    Cabin cabin = snug(20);
    cabin.stock_meat(1, 0);
    CHECK_FALSE(kBeginner.does(cabin));
    CHECK((learner_after(0).does(cabin) == Cook && kStrong.does(cabin) == Cook));
    cabin.stock_meat(1, 0);
    CHECK(kBeginner.does(cabin) == Cook);
}

TEST_CASE("The beginner sets one trap and goes out only when famished") {
    Cabin cabin = snug(13);
    cabin.state.traps.clear();
    cabin.stock_meat(0, 0);
    cabin.state.body.hunger = 50;
    CHECK_FALSE(kBeginner.does(cabin));
    cabin.state.body.hunger = 51;
    CHECK(kBeginner.does(cabin) == BuildTrap);
    cabin.act(BuildTrap);
    CHECK(kBeginner.does(cabin) == Gather);
}

TEST_CASE("After lesson 4 the learner traps and gathers for a lantern") {
    Cabin cabin = snug(12);
    cabin.state.traps.resize(1);
    CHECK_FALSE(learner_after(3).does(cabin));
    CHECK(learner_after(4).does(cabin) == BuildTrap);
    cabin.state.traps.resize(2);
    CHECK(learner_after(4).does(cabin) == Gather);
    cabin.state.stores.blood = 4;
    CHECK(content_with(learner_after(4), cabin) == 10);
    CHECK(logs_for(BuildLantern, learner_after(4), cabin) == 10);
    CHECK(logs_for(BuildLantern, learner_after(3), cabin) == -1);
}

TEST_CASE("B-STYLE-2: strong sets two traps at once and the hoarder three, short of the last firewood") {
    Cabin cabin = snug(0);
    cabin.state.traps.resize(2);
    CHECK(logs_for(BuildTrap, kStrong, cabin) == 12);
    cabin.state.window.boards = 0;
    cabin.set_hour(0);
    CHECK(logs_for(BuildTrap, kStrong, cabin) == -1);
    CHECK(logs_for(BuildTrap, kHoarder, cabin) == 6);
    cabin.state.traps.resize(1);
    CHECK(logs_for(BuildTrap, kStrong, cabin) == 6);
    cabin.state.window.boards = kMostBoards;
    cabin.set_hour(1);
    CHECK(logs_for(BuildTrap, kStrong, cabin) == 9);
}

TEST_CASE("B-STYLE-2: the hoarder fills its pile until midnight, and then idles") {
    Cabin cabin = snug(0);
    CHECK(content_with(kHoarder, cabin) == 21);
    cabin.set_hour(2);
    CHECK(content_with(kHoarder, cabin) == 6);
    CHECK(logs_for(BuildShed, kHoarder, cabin) == -1);
    cabin.state.stores = {.pile = 20};
    cabin.state.body.hunger = 40;
    CHECK(kStrong.does(cabin) == Gather);
    CHECK_FALSE(kHoarder.does(cabin));
    cabin.state.body.hunger = 41;
    CHECK(kHoarder.does(cabin) == Gather);
}

TEST_CASE("Strong gathers under 16 logs, or 40 with a shed, but never while window or hatch is active") {
    Cabin cabin = snug(5, 2);
    cabin.fit({Gear::Beam});
    CHECK(content_with(kStrong, cabin) == 16);
    cabin.fit({Gear::Shed});
    cabin.state.stores.shed_logs = 17;
    CHECK(content_with(kStrong, cabin) == 23);
    SECTION("window") { cabin.state.window.phase = WindowPhase::Warn; }
    SECTION("hatch") { cabin.state.later.hatch.phase = HatchPhase::Creak; }
    CHECK_FALSE(kStrong.does(cabin));
}

TEST_CASE("Each style goes out up to its own cold") {
    for (const auto& [style, limit] : {std::pair{kBeginner, 85}, {learner_after(0), 35}, {kStrong, 15}}) {
        Cabin cabin = snug(2, 3);
        cabin.state.later.cold.own = limit;
        CHECK(style.does(cabin) == Gather);
        cabin.state.later.cold.own = limit + 1;
        CHECK_FALSE(style.does(cabin));
    }
}

TEST_CASE("Strong starts the shed at 25 logs, unless it would at once run back") {
    Cabin cabin = snug(25);
    CHECK(logs_for(BuildShed, kStrong, cabin) == 25);
    cabin.state.hearth.blaze = Timer::of(3);
    CHECK_FALSE(kStrong.does(cabin));
    cabin.state.stores.blood = 2;
    CHECK(kStrong.does(cabin) == Douse);
}

/// All that it does before it would rest or go out.
std::vector<Command> doings(Style style, Cabin cabin) {
    std::vector<Command> done;
    const auto bot = style.in(cabin);
    for (auto next = bot->decide(cabin.seen()); next && next != Gather && next != BeginNight;
         next = bot->decide(cabin.seen())) {
        cabin.act(*next);
        if (*next < VisitGate) done.push_back(*next);
    }
    return done;
}

TEST_CASE("With every store to hand, each style builds only what its table names") {
    Cabin cabin = snug(0, 3);
    cabin.state.stores = {.pile = 25, .blood = 20, .salt = 20, .fur = 30};
    cabin.stock_meat(0, 2);
    CHECK(doings(kBeginner, cabin).empty());
    CHECK(doings(learner_after(4), cabin) == std::vector{SaltDoorway, BuildLantern});
    CHECK(doings(kStrong, cabin) ==
          std::vector{SaltDoorway, SaltSill, Cure, BuildBeam, BuildLantern, SewCoat});

    cabin = snug(0, 3);
    CHECK(logs_for(BuildBeam, kStrong, cabin) == 10);
    cabin.fit({Gear::Beam});
    CHECK(logs_for(BuildDryingRack, kStrong, cabin) == 20);
}

TEST_CASE("B-STYLE-2: each style goes through its day twice, while the hours last") {
    Cabin cabin = snug(10);
    cabin.reach_day();
    cabin.state.window.boards = 0;
    cabin.state.stranger.standing = Standing::Inside;
    CHECK(doings(kBeginner, cabin) == std::vector{Chop, Hunt, Sleep, Chop, Hunt});
    CHECK(doings(learner_after(0), cabin) == std::vector{Sleep, FixWindow, Chop, Hunt, CheckTraps, Chop});
    CHECK(doings(kStrong, cabin) == std::vector{SitWithHer, Sleep, FixWindow, Scavenge, Chop, CheckTraps});
    CHECK(doings(kHoarder, cabin) == std::vector{Sleep, Chop, FixWindow, CheckTraps, Chop});
}

TEST_CASE("Strong salts a goblin, and on night 5 shuts itself in") {
    Cabin cabin = snug(20, 5);
    cabin.fit({Gear::Shed, Gear::DoorSalt, Gear::SillSalt});
    cabin.state.window.boards = 0;
    cabin.state.stores.salt = 1;
    cabin.hide_goblin(Corner::FrontLeft);
    cabin.state.time = to_ticks(361);
    CHECK(doings(kStrong, cabin) == std::vector{BuildBoards, BuildBeam, PlankCabinet, SaltFrontLeft});
    CHECK(content_with(kStrong, cabin) == 0);
}

}  // namespace
}  // namespace firelight
