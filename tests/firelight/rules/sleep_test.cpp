#include "firelight/rules/cabin.hpp"

namespace firelight {
namespace {

using enum Command;
using E = EventKind;

/// Nothing comes of it until a scenario sets a timer.
void stay_awake(Cabin& cabin, int days) {
    cabin.set_night(2);
    cabin.state.later.sleeplessness = {
        .days_awake = days, .dozes_in = kNever, .illusion_in = kNever, .howls_in = kNever};
}

void imagine(Cabin& cabin) {
    cabin.heard.clear();
    cabin.state.later.sleeplessness.illusion_in = 1;
    cabin.tick();
}

TEST_CASE("F-WAKE-1: each day awake counts, sleep clears them, and the fourth kills") {
    Cabin cabin;
    for (int night = 2; night <= 4; ++night) {
        cabin.reach_day(night);
        cabin.act(BeginNight);
        CHECK(cabin.seen().body.days_awake == night - 1);
    }
    cabin.reach_day(5);
    Cabin rested = cabin;
    rested.act(Sleep);
    rested.act(BeginNight);
    CHECK(rested.seen().body.days_awake == 0);
    const int banked = cabin.state.score;
    cabin.act(BeginNight);
    CHECK(cabin.died_of(Death::Sleep));
    CHECK(cabin.state.score == banked);
}

TEST_CASE("F-WAKE-1, F-WAKE-2: it quickens hunger, slows hands and feet, and brings dozes") {
    struct Row {
        double hunger, stoke, trip;
        core::Span gap, doze;
    };
    const std::array<Row, 3> rows{{{1.15, 1.25, 7.2, {15, 20}, {2, 3}},
                                   {1.25, 1.4, 7.8, {10, 15}, {3, 4}},
                                   {1.35, 1.6, 10.4, {7, 11}, {4, 5}}}};
    for (int days = 1; days <= 3; ++days) {
        const Row& row = rows.at(days - 1);
        Cabin cabin;
        stay_awake(cabin, days);
        cabin.wake_hunger();
        cabin.tick();
        CHECK((cabin.state.body.hunger - 25) * 20 == Approx(0.68 * row.hunger));
        cabin.act(Stoke);
        CHECK(cabin.state.body.stoke_cooldown.length == to_ticks(2.5 * row.stoke));
        cabin.act(Gather);
        CHECK(cabin.state.trip.timer.length == to_ticks(row.trip));
        const auto from_doze_to = [=](EventKind kind) {
            return [=](Cabin& tired) {
                stay_awake(tired, days);
                tired.state.later.sleeplessness.dozes_in = 1;
                tired.tick();
                return tired.until(kind);
            };
        };
        check_drawn_between(row.gap.low, row.gap.high, from_doze_to(E::Dozed));
        check_drawn_between(row.doze.low, row.doze.high, from_doze_to(E::Woke));
    }
}

TEST_CASE(
    "F-WAKE-2, F-TIME-5, F-TIME-8: a doze waits until you are home, and stops everything, even an answer") {
    Cabin cabin;
    stay_awake(cabin, 1);
    cabin.state.later.sleeplessness.dozes_in = 1;
    cabin.act(Gather);
    CHECK(cabin.until(E::Dozed) == Approx(7.2));
    CHECK(cabin.refusal(Stoke) == Refusal::Dozing);
    cabin.knock({.voice = Person::Trader});
    cabin.tick(cabin.seen().body.doze.left - 4);
    CHECK(std::ranges::count(cabin.seen().refusals.values, Refusal::None) == 0);
    cabin.tick();
    cabin.act(KeepShut);
}

TEST_CASE("F-WAKE-3: illusions are knocks, howls, the woman and whispers, each only where it could be real") {
    const auto shares = [](bool busy) {
        std::vector<double> found;
        for (const EventKind kind : {E::Footsteps, E::Howl, E::WindowScraped, E::Whispered}) {
            found.push_back(share_of_nights([=](Cabin& cabin) {
                stay_awake(cabin, 2);
                if (busy) cabin.act(Gather);
                if (busy) cabin.state.window.timer = Timer::of(10);
                imagine(cabin);
                return cabin.saw(kind);
            }));
        }
        return found;
    };
    const std::vector<double> idle = shares(false);
    CHECK(
        (idle[0] == about(0.3) && idle[1] == about(0.2) && idle[2] == about(0.25) && idle[3] == about(0.25)));
    const std::vector<double> busy = shares(true);
    CHECK((busy[0] == 0 && busy[1] == about(0.5) && busy[2] == 0 && busy[3] == about(0.5)));

    check_drawn_between(8, 14, [](Cabin& cabin) {
        cabin.state.later.sleeplessness.days_awake = 1;
        cabin.reach_day();
        cabin.act(BeginNight);
        return core::to_seconds(cabin.state.later.sleeplessness.illusion_in);
    });
    for (const auto& [days, gap] : {std::pair{2, Span{14, 24}}, std::pair{3, Span{6, 11}}}) {
        check_drawn_between(gap.low, gap.high, [awake = days](Cabin& cabin) {
            stay_awake(cabin, awake);
            imagine(cabin);
            return core::to_seconds(cabin.state.later.sleeplessness.illusion_in);
        });
    }
}

TEST_CASE("F-WAKE-3, F-DOOR-5, F-DOOR-8: a phantom walks up on no feet, and is not there") {
    Cabin cabin;
    stay_awake(cabin, 2);
    cabin.tuning.later.wake.knock = 1;
    cabin.fit({Gear::Lantern, Gear::Slot, Gear::DoorSalt});
    cabin.state.door.lantern_fuel = Timer::of(60);
    imagine(cabin);
    CHECK(cabin.until(E::Knocked) == Approx(3.2));
    CHECK(cabin.seen().door.feet == 0);
    cabin.act(Peek);
    CHECK(cabin.seen().door.face == Face::Nobody);
    Cabin shut = cabin;
    shut.act(KeepShut);
    CHECK(shut.saw(E::NoTracksLeft));
    cabin.act(Open);
    CHECK(cabin.saw(E::NobodyThere));
    CHECK(cabin.state.gear[Gear::DoorSalt]);
    CHECK(cabin.state.recap == Recap{});
}

TEST_CASE("F-WAKE-4: the phantom at the window breaks nothing, and has a double until the third day") {
    for (const int days : {2, 3}) {
        for (const int boards : {0, 3}) {
            Cabin cabin;
            stay_awake(cabin, days);
            cabin.tuning.later.wake = {.knock = 0, .howl = 0, .woman = 1};
            cabin.state.stores.pile = 1;
            cabin.state.window = {.timer = Timer::of(17), .boards = boards};
            const Window before = cabin.state.window;
            imagine(cabin);
            cabin.state.later.sleeplessness.illusion_in = kNever;
            cabin.wait(6.9);
            CHECK(cabin.seen().window.doubled == (days == 2));
            CHECK_FALSE(cabin.seen().mortal_danger);
            Cabin burned = cabin;
            cabin.until(E::WomanVanished);
            CHECK(cabin.state.window == before);
            if (boards == 0) continue;
            burned.act(Burn);
            CHECK(burned.state.stores.pile == 0);
            CHECK(burned.state.recap == Recap{});
            CHECK(burned.state.window == before);
        }
    }
}

TEST_CASE("F-WAKE-5, F-DOOR-5: two in three at the hatch are phantoms, and every mimic walks") {
    const auto harmless = [](int days) {
        return share_of_nights([=](Cabin& cabin) {
            stay_awake(cabin, days);
            cabin.wake_hatch();
            cabin.wait(7);
            return !cabin.state.over();
        });
    };
    CHECK(harmless(1) == 0);
    CHECK(harmless(2) == about(2.0 / 3));
    CHECK(share_of_nights([](Cabin& cabin) {
              stay_awake(cabin, 2);
              cabin.tuning.door.mimic.fill(1);
              return cabin.next_caller().value_or(Caller{}).footsteps;
          }) == 1);
}

TEST_CASE("F-WAKE-6: false howls, eyes, grins and whispers leave the real hunter where it is") {
    const auto eyes_last = [](int days) {
        return [=](Cabin& cabin) {
            stay_awake(cabin, days);
            cabin.tuning.later.wake = {.knock = 0, .howl = 1, .eyes = 0, .grin = 0};
            imagine(cabin);
            CHECK((cabin.saw(E::Howl) && !cabin.state.hunter.near));
            Ticks steps = 0;
            for (; cabin.seen().treeline.eyes; ++steps) cabin.tick();
            return core::to_seconds(steps);
        };
    };
    check_drawn_between(0, 0, eyes_last(2));
    check_drawn_between(2, 4, eyes_last(3));
    check_drawn_between(4, 9, [](Cabin& cabin) {
        stay_awake(cabin, 3);
        cabin.state.later.sleeplessness.howls_in = 1;
        cabin.tick();
        return cabin.until(E::Howl);
    });

    const auto within_5_s = [](int days, auto happened) {
        return share_of_nights([=](Cabin& cabin) {
            stay_awake(cabin, days);
            for (int step = 0; step < 100 && !happened(cabin); ++step) cabin.tick();
            return happened(cabin) && cabin.state.hunter.grin == 0;
        });
    };
    const auto eyes = [](const Cabin& cabin) { return cabin.state.later.sleeplessness.false_eyes > 0; };
    const auto grin = [](const Cabin& cabin) {
        return cabin.state.later.sleeplessness.false_grin > 0 && cabin.seen().treeline.grin == 50;
    };
    const auto whisper = [](const Cabin& cabin) { return cabin.saw(E::Whispered); };
    CHECK(within_5_s(2, eyes) == 0);
    CHECK(within_5_s(3, eyes) == about(0.452));
    CHECK(within_5_s(3, grin) == about(0.221));
    CHECK(within_5_s(2, whisper) == Approx(0.08).margin(0.02));
    CHECK(within_5_s(3, whisper) == about(0.181));
}

}  // namespace
}  // namespace firelight
