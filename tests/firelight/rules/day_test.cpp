#include "firelight/rules/cabin.hpp"

namespace firelight {
namespace {

using enum Command;
using E = EventKind;

TEST_CASE("F-DAY-1: at a dawn you bank or go on, and the day has 16 hours that do not pass by themselves") {
    Cabin cabin;
    cabin.reach_dawn();
    const int score = cabin.state.score;
    Cabin banked = cabin;
    banked.act(EndRun);
    CHECK((banked.state.over() && !banked.state.ending && banked.state.score == score));

    cabin.act(GoOn);
    State morning = cabin.state;
    cabin.wait(100);
    morning.tick = cabin.state.tick;
    CHECK(cabin.state == morning);
    CHECK(cabin.seen().day.hours_left == 16);
    CHECK(cabin.refusal(BeginNight) == Refusal::None);
    for (int hunts = 0; hunts < 6; ++hunts) cabin.act(Hunt);
    CHECK(cabin.refusal(Sleep) == Refusal::NoHours);
    cabin.act(Chop);
    cabin.act(Chop);
    CHECK(cabin.refusal(Chop) == Refusal::NoHours);
}

TEST_CASE("F-DAY-2: morning spoils the meat, thaws the logs, crumbles the charm and thins insane's shed") {
    Cabin cabin = Cabin::on_night(3, 1, Difficulty::Insane);
    cabin.stock_meat(2, 2, 2);
    cabin.fit({Gear::Charm, Gear::Shed});
    cabin.state.stores.pile = 25;
    cabin.state.stores.shed_logs = 21;
    cabin.state.later.cold.frozen_logs.push_back(60);
    Cabin even = cabin;
    cabin.reach_day(4);
    const Percept seen = cabin.seen();
    CHECK((seen.stores.meat() == 2 && seen.stores.frozen == 0 && !seen.gear[Gear::Charm]));
    CHECK(seen.hearth.level == kFireSmoldering);
    CHECK(seen.stores.shed_logs == 17);
    even.state.stores.shed_logs = 20;
    even.reach_day(4);
    CHECK(even.state.stores.shed_logs == 17);

    cabin.act(Hunt);
    cabin.wait(100);
    cabin.act(BeginNight);
    CHECK(cabin.seen().stores.raw[0] == to_ticks(55 * 0.65));
}

TEST_CASE("F-DAY-2: chopping and hunting; what fits nowhere is lost, and no pile leans into the night") {
    const auto yield = [](Command chore, EventKind kind, Difficulty difficulty = Difficulty::Normal) {
        return [=](Cabin& cabin) {
            cabin.state.difficulty = difficulty;
            cabin.reach_day();
            cabin.act(chore);
            CHECK(cabin.seen().day.hours_left == 14);
            return cabin.amount(kind);
        };
    };
    check_drawn_between(9, 12, yield(Chop, E::Chopped));
    check_drawn_between(5, 7, yield(Chop, E::Chopped, Difficulty::Insane));
    check_drawn_between(2, 3, yield(Hunt, E::Hunted));
    CHECK(share_of_nights([&](Cabin& cabin) {
              return yield(Hunt, E::FoundBlood)(cabin) == cabin.state.stores.blood;
          }) == about(0.45));

    Cabin cabin;
    cabin.state.stores.pile = 28;
    cabin.reach_day();
    CHECK(cabin.amount(E::LogsLeft) == 3);
    cabin.act(Chop);
    CHECK(cabin.amount(E::LogsLeft) == cabin.amount(E::Chopped));
    CHECK((cabin.state.stores.pile == 25 && !cabin.saw(E::PileLeaned)));
}

TEST_CASE("F-DAY-2, F-TRAP-2, F-TRAP-3: traps are checked twice by day, and give fur from night 2") {
    const auto by_day = [](int night) {
        Cabin cabin;
        cabin.tuning.trip.trap_catch = 1;
        cabin.tuning.trip.trap_wreck = 0;
        cabin.tuning.later.dusk.fur = 1;
        cabin.reach_day(night);
        CHECK(cabin.refusal(CheckTraps) == Refusal::NotOffered);
        cabin.state.traps.push_back({.uses = 3});
        cabin.act(CheckTraps);
        CHECK((cabin.state.traps[0].uses == 1 && cabin.state.stores.raw.size() == 2));
        CHECK((cabin.refusal(CheckTraps) == Refusal::NotOffered && cabin.seen().day.hours_left == 15));
        return cabin.state.stores.fur;
    };
    CHECK(by_day(2) == 0);
    CHECK(by_day(3) == 2);

    const auto fur = [](int night, bool salted) {
        return share_of_nights([=](Cabin& cabin) {
            cabin.state.difficulty = Difficulty::Insane;
            cabin.set_night(night);
            cabin.tuning.trip.trap_catch = 0;
            cabin.tuning.trip.trap_wreck = 0;
            cabin.state.traps.push_back({.uses = 1, .salted = salted});
            cabin.act(Gather);
            cabin.until(E::BroughtWood);
            return cabin.state.stores.fur == 1 && cabin.state.traps.size() == 1;
        });
    };
    CHECK(fur(1, true) == 0);
    CHECK(fur(2, false) == about(0.15));
    CHECK(fur(2, true) == about(0.3));
}

TEST_CASE("F-DAY-2, F-DAY-3: the village gives less the second time, and nails only once") {
    for (const int times : {1, 2}) {
        const auto last_time = [=](Cabin& cabin, EventKind kind) {
            cabin.reach_day();
            for (int time = 0; time < times; ++time) {
                cabin.heard.clear();
                cabin.state.gear[Gear::Nails] = false;
                cabin.act(Scavenge);
                cabin.act(LeaveVillage);
            }
            CHECK(cabin.seen().day.hours_left == 16 - (3 * times));
            return cabin.amount(kind);
        };
        check_drawn_between(times == 1 ? 3 : 1, times == 1 ? 4 : 2,
                            [&](Cabin& cabin) { return last_time(cabin, E::FoundSalt); });
        CHECK(share_of_nights([&](Cabin& cabin) { return last_time(cabin, E::FoundNails) == 0; }) ==
              about(times == 1 ? 0.55 : 0.35));
        CHECK(share_of_nights([&](Cabin& cabin) { return last_time(cabin, E::FoundBlood) == 1; }) ==
              about(0.4));
    }
    CHECK(share_of_nights([](Cabin& cabin) {
              cabin.fit({Gear::Nails});
              cabin.reach_day();
              cabin.act(Scavenge);
              return cabin.saw(E::FoundNails);
          }) == 0);
}

TEST_CASE("F-DAY-3, F-WIN-4: nails give one more whole pull on each visit, before the salt") {
    Cabin cabin = Cabin::on_night(2);
    cabin.fit({Gear::Nails, Gear::SillSalt});
    cabin.state.window.boards = 3;
    for (const EventKind then : {E::SillSaltSpent, E::BoardTorn}) {
        cabin.wake_window(1);
        CHECK(cabin.until(E::NailsHeld) == 9.5);
        CHECK(cabin.until(then) == 5.5);
        cabin.wait(1);
    }
}

TEST_CASE("F-DAY-2: the window, the burial and an hour with her") {
    Cabin cabin;
    cabin.seat_stranger();
    cabin.state.hunter.carcass = true;
    cabin.reach_day();
    Cabin mended = cabin;
    mended.state.window.boards = 1;
    mended.act(FixWindow);
    CHECK((mended.state.stores.pile == 15 && mended.state.window.boards == 3));
    for (const Command chore : {FixWindow, Bury, SitWithHer, Sleep}) {
        cabin.act(chore);
        CHECK(cabin.refusal(chore) == Refusal::NotOffered);
    }
    const Percept seen = cabin.seen();
    CHECK((seen.stores.pile == 9 && seen.window.boards == 3 && seen.stores.salt == 2 &&
           !seen.treeline.carcass));
    CHECK(seen.day.hours_left == 5);
}

TEST_CASE("F-DAY-4: nothing is built, cooked or eaten by day") {
    Cabin cabin;
    cabin.reach_day(5);
    cabin.state.stores = {.pile = 25, .cured = 5, .blood = 9, .salt = 9, .fur = 9};
    cabin.state.body.hunger = 50;
    cabin.act(Hunt);
    for (const Command command : kBuilds) CHECK(cabin.refusal(command) == Refusal::NotOffered);
    for (const Command command : {Cook, Eat, Stoke, Gather})
        CHECK(cabin.refusal(command) == Refusal::NotOffered);
}

TEST_CASE("F-VIL-1, F-VIL-2: three new places a visit, remembered across the run, and the hall last") {
    Cabin cabin;
    const auto visit = [&](std::initializer_list<Command> places) {
        for (const Command place : places) {
            cabin.act(place);
            CHECK(cabin.seen().day.village.place == kVisits.find(place));
            cabin.act(LeavePlace);
        }
    };
    cabin.reach_day();
    CHECK(cabin.refusal(VisitWell) == Refusal::NotOffered);
    cabin.act(Scavenge);
    const State arrived = cabin.state;
    CHECK(cabin.refusal(BeginNight) == Refusal::NotOffered);
    visit({VisitWell, VisitInn, VisitWell, VisitGate, VisitInn});
    CHECK(cabin.refusal(VisitChapel) == Refusal::NoHours);
    cabin.act(LeaveVillage);
    CHECK((cabin.state.stores == arrived.stores && cabin.state.random == arrived.random &&
           cabin.state.later.day == arrived.later.day));

    cabin.act(BeginNight);
    cabin.reach_day(3);
    cabin.act(Scavenge);
    visit({VisitGate, VisitChapel});
    CHECK(cabin.refusal(VisitHall) == Refusal::Barred);
    visit({VisitSmithy, VisitHall});
    CHECK(cabin.refusal(VisitCottage) == Refusal::NoHours);
}

TEST_CASE("F-START-1, F-START-2, F-START-5: what a later night keeps, and what it starts afresh") {
    Cabin cabin = Cabin::on_night(3);
    State& state = cabin.state;
    cabin.seat_stranger();
    cabin.fit({Gear::Axe, Gear::Beam, Gear::Plank, Gear::Shed, Gear::Nails, Gear::DoorSalt, Gear::Lantern});
    state.stores = {.pile = 9, .shed_logs = 7, .cured = 3, .blood = 2, .salt = 4, .fur = 1};
    state.traps.push_back({.uses = 2, .salted = true});
    state.door.lantern_fuel = Timer::of(33);
    state.door.let_in[Person::Trader] = true;
    state.door.woodcutter_knocks = 3;
    state.window.glass_broken = true;
    state.window.boards = 2;
    state.hunter.carcass = true;
    state.hearth.went_out = true;
    state.stranger.lessons = 3;
    state.stranger.pleas = 2;
    state.body = {.hunger = 80, .dread = 50, .sickness = 100};
    state.later.cold.own = 70;
    state.later.cold.room = 70;
    state.later.goblins.torches[Corner::FrontLeft] = Torch::Lit;
    const State before = state;
    cabin.reach_day(4);
    cabin.act(BeginNight);

    CHECK((state.stores == before.stores && state.gear == before.gear && state.traps == before.traps));
    CHECK((state.door.lantern_fuel == before.door.lantern_fuel && state.door.let_in == before.door.let_in));
    CHECK((state.window.glass_broken && state.window.boards == 2 && state.hunter.carcass &&
           state.hearth.went_out));
    CHECK(state.later.goblins.torches == before.later.goblins.torches);
    CHECK((state.stranger.lessons == 3 && state.score > 0));

    CHECK(
        (state.night == 4 && state.time == 0 && state.recap == Recap{} && state.door.woodcutter_knocks == 0));
    CHECK(state.body == Body{.hunger = 20});
    CHECK(state.later.cold == Cold{.gust_in = to_ticks(40)});
    CHECK(state.later.goblins.cabinet_in == to_ticks(35));
    CHECK((state.hearth.level == 1 && state.hearth.burn == Timer::of(11.4 * 0.8)));
    CHECK(
        (!state.hunter.near && state.hunter.turns_in == to_ticks(24) && state.window.timer == Timer::of(40)));
    CHECK((state.later.hatch.timer == Timer::of(18) && state.door.next_caller == to_ticks(30)));
    // F-STR-3, F-STR-5
    CHECK((state.stranger.hunger == 30 && state.stranger.pleas == 0 && state.stranger.strength == 35));

    CHECK(share_of_nights([](Cabin& next) {
              next.state.door.trader_due = false;
              next.reach_day();
              next.act(BeginNight);
              return next.state.door.trader_due;
          }) == about(0.6));
}

TEST_CASE("F-STR-9, F-STR-10: one story a night, and from the third a word on her strength") {
    const std::array<double, 4> times{9, 60, 70, 8};
    const std::array strengths{0, 34, 35, 60};
    for (int night = 2; night <= 5; ++night) {
        Cabin cabin = Cabin::on_night(night);
        cabin.tuning.stranger.starves_in = 3600;
        cabin.state.stranger = {
            .standing = Standing::Inside, .strength = strengths.at(night - 2), .lessons = kLessons};
        if (night > 2) CHECK(Cabin(cabin).until(E::StrengthShown) == 6);
        CHECK(cabin.until(E::StoryTold) == times.at(night - 2));
        CHECK(cabin.amount(E::StrengthShown) == night - 3);
        CHECK(cabin.seen().dialogue.line == night);
        cabin.act(Listen);
        CHECK(cabin.until(E::StoryTold) == -1);
    }
}

}  // namespace
}  // namespace firelight
