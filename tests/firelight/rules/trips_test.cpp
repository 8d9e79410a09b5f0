#include "firelight/rules/cabin.hpp"

namespace firelight {
namespace {

using enum Command;

int logs_of_one_trip(Cabin& cabin) {
    cabin.act(Gather);
    cabin.until(EventKind::BroughtWood);
    return cabin.state.stores.pile - 15;
}

TEST_CASE("F-TRIP-1: a trip's time is fixed on leaving, and the next may follow at once") {
    Cabin cabin;
    double expected = 6;
    SECTION("plain") {}
    SECTION("starving") {
        cabin.state.body.hunger = 90;
        expected = 7.8;
    }
    SECTION("starving and sick") {
        cabin.state.body = {.hunger = 90, .sickness = kNever};
        expected = 10.15;
    }
    SECTION("snowshoes") {
        cabin.state.gear[Gear::Snowshoes] = true;
        expected = 4.2;
    }
    cabin.act(Gather);
    cabin.state.body = {};
    CHECK(cabin.until(EventKind::BroughtWood) == expected);
    CHECK(cabin.refusal(Gather) == Refusal::None);
}

TEST_CASE("F-TRIP-2: a trip brings 3 to 5 logs, mostly 4, and two more with the axe") {
    CHECK(share_of_nights([](Cabin& cabin) { return logs_of_one_trip(cabin) == 3; }) == about(0.2));
    CHECK(share_of_nights([](Cabin& cabin) { return logs_of_one_trip(cabin) == 4; }) == about(0.6));
    check_drawn_between(3, 5, logs_of_one_trip);
    check_drawn_between(5, 7, [](Cabin& cabin) {
        cabin.state.gear[Gear::Axe] = true;
        return logs_of_one_trip(cabin);
    });
    check_drawn_between(4, 5, [](Cabin& cabin) {  // 5, 6 and 7 x 0.75, where 4.5 rounds up.
        cabin.state.difficulty = Difficulty::Insane;
        cabin.state.gear[Gear::Axe] = true;
        return logs_of_one_trip(cabin);
    });
}

TEST_CASE("F-TRIP-3, F-TRIP-4: running back is instant and brings nothing; the door opens both ways") {
    Cabin cabin;
    CHECK(cabin.refusal(RunBack) == Refusal::NotOffered);
    cabin.tuning.trip.trap_catch = 1;
    cabin.act(BuildTrap);
    const Stores before = cabin.state.stores;
    cabin.act(Gather);
    CHECK(cabin.count(EventKind::DoorOpened) == 1);
    cabin.wait(5.95);
    cabin.act(RunBack);
    CHECK(cabin.count(EventKind::DoorOpened) == 2);
    CHECK_FALSE(cabin.state.outside());
    CHECK(cabin.state.stores == before);
}

TEST_CASE("F-TRIP-5: without a trap no trip brings meat") {
    CHECK(share_of_nights([](Cabin& cabin) {
              logs_of_one_trip(cabin);
              return cabin.seen().stores.meat() > 0;
          }) == 0);
}

TEST_CASE("F-TRAP-1: three traps at most, each good for 3 or 4 catches") {
    check_drawn_between(3, 4, [](Cabin& cabin) {
        cabin.act(BuildTrap);
        return cabin.state.traps[0].uses;
    });
    Cabin cabin;
    cabin.state.stores.pile = 25;
    for (int trap = 0; trap < 3; ++trap) cabin.act(BuildTrap);
    CHECK(cabin.refusal(BuildTrap) == Refusal::NotOffered);
}

TEST_CASE("F-TRAP-2: meat and blood each come three checks in ten, six with salt") {
    const auto share = [](bool salted, auto caught) {
        return share_of_nights([&](Cabin& cabin) {
            cabin.state.traps.push_back({.uses = 4, .salted = salted});
            logs_of_one_trip(cabin);
            return caught(cabin.state.stores);
        });
    };
    const auto meat = [](const Stores& stores) { return !stores.raw.empty(); };
    const auto blood = [](const Stores& stores) { return stores.blood > 0; };
    CHECK(share(false, meat) == about(0.3));
    CHECK(share(false, blood) == about(0.3));
    CHECK(share(false, [&](const Stores& stores) { return meat(stores) && blood(stores); }) == about(0.09));
    CHECK(share(true, meat) == about(0.6));
    CHECK(share(true, blood) == about(0.6));
}

TEST_CASE("F-TRAP-3: a catch costs one use, and any check may wreck the trap") {
    Cabin cabin;
    cabin.state.traps.push_back({.uses = 2});
    cabin.tuning.trip.trap_wreck = 0;
    cabin.tuning.trip.trap_catch = 0;
    logs_of_one_trip(cabin);
    CHECK(cabin.state.traps[0].uses == 2);
    cabin.tuning.trip.trap_catch = 1;
    logs_of_one_trip(cabin);
    CHECK(cabin.state.traps[0].uses == 1);
    logs_of_one_trip(cabin);
    CHECK(cabin.saw(EventKind::TrapWoreOut));
    CHECK(cabin.state.traps.empty());
    CHECK(cabin.state.stores.blood == 2);

    CHECK(share_of_nights([](Cabin& other) {
              other.tuning.trip.trap_catch = 1;
              other.state.traps.push_back({.uses = 4});
              logs_of_one_trip(other);
              return other.saw(EventKind::TrapWrecked) && other.state.traps.empty() &&
                     other.state.stores.blood == 1;
          }) == Approx(0.08).margin(0.015));
}

TEST_CASE("F-TRAP-4: an iron trap takes a slot, and neither wears nor breaks") {
    Cabin cabin(1, Difficulty::Insane);
    cabin.tuning.trip.trap_catch = 3;
    cabin.tuning.trip.trap_wreck = 1;
    cabin.state.stores.blood = 4;
    cabin.let_in(Person::Trader);
    cabin.state.traps.resize(3);
    CHECK(cabin.refusal(BuyIronTrap) == Refusal::NoTrapSlot);
    cabin.state.traps.clear();
    cabin.act(BuyIronTrap);
    CHECK(cabin.refusal(BuyIronTrap) == Refusal::NotOffered);
    cabin.act(Dismiss);
    for (int trip = 0; trip < 2; ++trip) logs_of_one_trip(cabin);
    CHECK(cabin.state.traps.size() == 1);
    CHECK(cabin.state.stores.blood == 2);
}

TEST_CASE("F-BUILD-1: each build is instant, costs its price and is then off the list") {
    struct Row {
        Command build;
        Stores left;
    };
    for (const Row& row : {Row{BuildBoards, {.pile = 7, .blood = 4, .salt = 3}},
                           Row{BuildLantern, {.pile = 7, .blood = 0, .salt = 3}},
                           Row{SaltSill, {.pile = 15, .blood = 4, .salt = 1}},
                           Row{SaltDoorway, {.pile = 15, .blood = 4, .salt = 1}},
                           Row{SaltTrap, {.pile = 15, .blood = 4, .salt = 2}}}) {
        Cabin cabin;
        cabin.state.stores = {.pile = 15, .blood = 4, .salt = 3};
        cabin.state.traps.push_back({.uses = 3});
        cabin.act(row.build);
        CHECK(cabin.state.stores == row.left);
        CHECK(cabin.refusal(row.build) == Refusal::NotOffered);
    }
}

TEST_CASE("F-BUILD-1: salt lines are offered once there is salt") {
    Cabin cabin;
    CHECK(cabin.refusal(SaltSill) == Refusal::NotOffered);
    CHECK(cabin.refusal(SaltDoorway) == Refusal::NotOffered);
    cabin.state.stores.salt = 1;
    CHECK(cabin.refusal(SaltSill) == Refusal::NoSalt);
}

TEST_CASE("F-BUILD-1: a board is repaired for 3 logs, but not while she tears") {
    Cabin cabin;
    CHECK(cabin.refusal(RepairBoard) == Refusal::NotOffered);
    cabin.state.window.boards = 2;
    cabin.state.window.phase = WindowPhase::Tear;
    CHECK(cabin.refusal(RepairBoard) == Refusal::NotOffered);
    cabin.state.window.phase = WindowPhase::Idle;
    cabin.act(RepairBoard);
    CHECK(cabin.state.window.boards == 3);
    CHECK(cabin.state.stores.pile == 12);
    CHECK(cabin.refusal(RepairBoard) == Refusal::NotOffered);
}

TEST_CASE("F-BUILD-1: one salt cures the two pieces nearest to spoiling") {
    Cabin cabin;
    cabin.stock_meat(0, 3);
    cabin.state.stores.salt = 2;
    cabin.act(Cure);
    CHECK(cabin.state.stores.cured == 2);
    CHECK(cabin.state.stores.cooked[0] == kNever + 2);
    CHECK(cabin.state.stores.salt == 1);
    CHECK(cabin.refusal(Cure) == Refusal::NotOffered);
}

TEST_CASE("F-TRAP-2, F-DIFF-1: traps catch less on hard and insane") {
    const auto share = [](Difficulty difficulty) {
        return share_of_nights([&](Cabin& cabin) {
            cabin.state.difficulty = difficulty;
            cabin.state.traps.push_back({.uses = 4});
            logs_of_one_trip(cabin);
            return cabin.state.stores.blood > 0;
        });
    };
    CHECK(share(Difficulty::Hard) == about(0.21));
    CHECK(share(Difficulty::Insane) == about(0.126));
}

}  // namespace
}  // namespace firelight
