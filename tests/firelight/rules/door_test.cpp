#include "firelight/rules/cabin.hpp"

namespace firelight {
namespace {

using enum Command;

constexpr Caller kMimic{.nature = Nature::Mimic, .voice = Person::Woodcutter, .footsteps = false, .feet = 3};

/// Runs the knock timer out at an hour, some time after the stranger's own knock.
std::optional<Caller> next_caller(Cabin& cabin, int hour) {
    cabin.set_hour(hour);
    cabin.state.stranger.standing = Standing::Refused;
    cabin.state.door.caller.reset();
    cabin.state.door.next_caller = 1;
    cabin.tick();
    return cabin.state.door.caller;
}

Caller next_mimic(Cabin& cabin, int hour) {
    cabin.tuning.door.mimic.fill(1);
    return next_caller(cabin, hour).value_or(Caller{});
}

TEST_CASE("F-DOOR-1: a knock waits for ever, and the door stays shut") {
    Cabin cabin;
    cabin.knock(kMimic);
    cabin.wait(1000);
    const Choices choices = cabin.seen().dialogue.choices;
    CHECK(std::vector(choices.begin(), choices.end()) == std::vector{Open, KeepShut});
    CHECK_FALSE(cabin.saw(EventKind::DoorOpened));
}

TEST_CASE("F-DOOR-2, F-DOOR-6: the first knock is the stranger's, 3.2 s after her footsteps") {
    Cabin cabin;
    cabin.state.door = Cabin::at_dusk().state.door;
    CHECK(cabin.until(EventKind::Footsteps) == 62);
    const Ticks next = cabin.state.door.next_caller;
    CHECK(cabin.until(EventKind::Knocked) == 3.2);
    CHECK(cabin.seen().dialogue.who == Person::Stranger);
    CHECK(cabin.seen().door.approach == Approach::Footsteps);
    CHECK(cabin.state.door.next_caller == next);
}

TEST_CASE("F-DOOR-2: knocks come sooner, and more of them are mimics, as the night goes on") {
    check_drawn_between(45 * 0.8, 70 * 0.8, [](Cabin& cabin) {
        next_caller(cabin, 5);
        return core::to_seconds(cabin.state.door.next_caller);
    });
    const auto mimics = [](int hour, Difficulty difficulty) {
        return share_of_nights([&](Cabin& cabin) {
            cabin.state.difficulty = difficulty;
            return next_caller(cabin, hour).value_or(Caller{}).nature == Nature::Mimic;
        });
    };
    int hour = 0;
    for (const double share : {0.0, 0.0, 0.30, 0.38, 0.45, 0.50, 0.55, 0.60}) {
        CHECK(mimics(hour++, Difficulty::Normal) == about(share));
    }
    CHECK(mimics(1, Difficulty::Insane) == 0);
    CHECK(mimics(2, Difficulty::Insane) == about(0.42));
}

TEST_CASE("F-DOOR-3: the woodcutter knocks thrice from 11 pm, the trader once from midnight") {
    Cabin cabin;
    cabin.tuning.door.mimic.fill(0);
    cabin.state.door.trader_due = true;
    const auto voice = [&](int hour) { return next_caller(cabin, hour).value_or(Caller{}).voice; };
    CHECK_FALSE(next_caller(cabin, 0));
    for (int knock = 0; knock < 3; ++knock) CHECK(voice(1) == Person::Woodcutter);
    CHECK_FALSE(next_caller(cabin, 1));
    CHECK(voice(2) == Person::Trader);
    CHECK_FALSE(next_caller(cabin, 7));

    CHECK(share_of_nights([](Cabin& other) { return other.state.door.trader_due; }) == about(0.6));
    CHECK(share_of_nights([](Cabin& other) {
              other.tuning.door.mimic.fill(0);
              other.state.door.trader_due = true;
              return next_caller(other, 2).value_or(Caller{}).voice == Person::Trader;
          }) == about(0.5));
}

TEST_CASE("F-DOOR-4: on night 1 a mimic copies the stranger twice as often as the woodcutter") {
    const auto voiced = [](Person voice) {
        return share_of_nights([&](Cabin& cabin) { return next_mimic(cabin, 2).voice == voice; });
    };
    CHECK(voiced(Person::Stranger) == about(2.0 / 3));
    CHECK(voiced(Person::Trader) == 0);
}

TEST_CASE(
    "F-DOOR-4, F-DOOR-11, B-API-3: without the lantern a walker cannot be told from the man it copies") {
    const auto met_by = [](Nature nature, int feet) {
        Cabin cabin;
        cabin.knock({.voice = Person::Woodcutter});
        CHECK_FALSE(cabin.seen().dialogue.familiar);
        cabin.act(Open);
        cabin.act(Dismiss);
        cabin.knock(
            {.nature = nature, .voice = Person::Woodcutter, .feet = feet, .approach = Approach::Footsteps});
        return std::pair{cabin.seen(), cabin.heard};
    };
    CHECK(met_by(Nature::Mimic, 3) == met_by(Nature::Real, 2));
    CHECK(met_by(Nature::Mimic, 1).first.dialogue.familiar);
}

TEST_CASE("F-DOOR-5: from 3 am most mimics walk; all have one foot or three") {
    const auto walkers = [](int hour) {
        return share_of_nights([&](Cabin& cabin) { return next_mimic(cabin, hour).footsteps; });
    };
    CHECK(walkers(4) == 0);
    CHECK(walkers(5) == about(0.6));
    CHECK(share_of_nights([](Cabin& cabin) { return next_mimic(cabin, 2).feet == 1; }) == about(0.5));
    CHECK(share_of_nights([](Cabin& cabin) { return next_mimic(cabin, 2).feet == 3; }) == about(0.5));
}

TEST_CASE("F-DOOR-5: a person comes in or walks off; a mimic kills or is simply gone") {
    Cabin cabin;
    SECTION("a person, shut out") {
        cabin.knock({.voice = Person::Trader});
        cabin.act(KeepShut);
        CHECK(cabin.saw(EventKind::StepsLeft));
    }
    Caller walker = kMimic;
    walker.footsteps = true;
    SECTION("a walker, shut out") {
        cabin.knock(walker);
        cabin.act(KeepShut);
        CHECK(cabin.saw(EventKind::NoStepsLeft));
        CHECK_FALSE(cabin.state.talking());
    }
    SECTION("a walker, let in") {
        cabin.knock(walker);
        cabin.act(Open);
        CHECK(cabin.demise() == Demise{.cause = Death::Mimic, .voice = Person::Woodcutter, .walker = true});
    }
}

TEST_CASE("F-DOOR-6: a silent caller knocks after 0.9 s, and any caller waits while the player is out") {
    Cabin cabin;
    next_mimic(cabin, 2);
    CHECK_FALSE(cabin.saw(EventKind::Footsteps));
    CHECK(cabin.seen().door == DoorSeen{});
    cabin.act(Gather);
    cabin.wait(5);
    cabin.act(RunBack);
    CHECK(cabin.until(EventKind::Knocked) == 0.9);
}

TEST_CASE("F-DOOR-7: a caller who comes during a trip is told by the snow") {
    Cabin cabin;
    cabin.act(Gather);
    SECTION("a person") {
        next_caller(cabin, 1);
        CHECK_FALSE(cabin.saw(EventKind::Footsteps));
        CHECK(cabin.seen().door == DoorSeen{});
        CHECK(cabin.until(EventKind::FootprintsSeen) == 5.95);
        CHECK(cabin.until(EventKind::Knocked) == 1.6);
        CHECK(cabin.seen().door.approach == Approach::Footprints);
    }
    SECTION("a mimic, and a second trip that only pauses the wait") {
        next_mimic(cabin, 2);
        cabin.act(RunBack);
        cabin.wait(1);
        cabin.act(Gather);
        cabin.wait(3);
        cabin.act(RunBack);
        CHECK(cabin.count(EventKind::NoFootprintsSeen) == 1);
        CHECK(cabin.until(EventKind::Knocked) == 0.6);
        CHECK(cabin.seen().door.approach == Approach::NoFootprints);
    }
}

TEST_CASE("F-DOOR-8: doorway salt lets people by, and turns one mimic away") {
    Cabin cabin;
    cabin.state.gear[Gear::DoorSalt] = true;
    cabin.let_in(Person::Woodcutter);
    cabin.act(Dismiss);
    cabin.knock(kMimic);
    cabin.act(Open);
    CHECK(cabin.saw(EventKind::DoorSaltSpent));
    CHECK(cabin.state.recap.deeds[Deed::MimicsKeptOut] == 1);
    cabin.knock(kMimic);
    cabin.act(Open);
    CHECK(cabin.died_of(Death::Mimic));
}

TEST_CASE("F-DOOR-10: the lantern drinks a blood a minute, and shows feet only while it burns") {
    Cabin cabin;
    cabin.state.stores.blood = 5;
    cabin.act(BuildLantern);
    cabin.knock(kMimic);
    CHECK(cabin.seen().door.feet == 3);
    cabin.act(KeepShut);
    CHECK(cabin.seen().door.feet == 0);
    CHECK(cabin.until(EventKind::LanternDied) == 119.95);
    cabin.knock(kMimic);
    CHECK(cabin.seen().door.feet == 0);
    cabin.act(KeepShut);

    cabin.tuning.trip.trap_catch = 1;
    cabin.act(BuildTrap);
    cabin.act(Gather);
    cabin.until(EventKind::CaughtBlood);
    CHECK(cabin.seen().door.lantern_lit);
    CHECK(cabin.state.stores.blood == 0);
}

TEST_CASE("F-DOOR-3: on insane the trader comes every night, from 11 pm") {
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        Cabin cabin(seed, Difficulty::Insane);
        cabin.state.door.woodcutter_knocks = 3;
        CHECK(next_caller(cabin, 1).value_or(Caller{}).voice == Person::Trader);
    }
}

}  // namespace
}  // namespace firelight
