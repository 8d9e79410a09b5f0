#include <cmath>
#include "firelight/rules/cabin.hpp"

namespace firelight {
namespace {

using enum Command;
using E = EventKind;

double settled_room(int fire, std::initializer_list<Gear> gear, bool broken = false, int boards = 0,
                    int hour = 0) {
    Cabin cabin = Cabin::on_night(4);
    cabin.set_hour(hour);
    cabin.tuning.fire.dread_dead = {};
    cabin.state.hearth.level = fire;
    cabin.fit(gear);
    cabin.state.later.cold.curtains_shut = cabin.state.gear[Gear::Curtains];
    cabin.state.window.glass_broken = broken;
    cabin.state.window.boards = boards;
    cabin.wait(30);
    return std::round(cabin.seen().room_cold * 10) / 10;
}

TEST_CASE("F-COLD-1, F-CALM-1: the room settles by fire, stove, wind and insulation") {
    const std::array by_fire{92, 72, 45, 18, 4};
    for (int fire = 0; fire <= 4; ++fire) CHECK(settled_room(fire, {}) == by_fire.at(fire));
    CHECK(settled_room(1, {Gear::Stove}) == Approx(61.2));
    CHECK(settled_room(2, {}, true) == 61);
    CHECK(settled_room(2, {}, true, 1) == 51);
    CHECK(settled_room(2, {Gear::Curtains}, true) == 45);
    CHECK(settled_room(2, {}, true, 0, 4) == 45);
    CHECK(settled_room(2, {Gear::Insulation}) == 33);
    CHECK(settled_room(4, {Gear::Insulation}) == 0);
    CHECK(settled_room(0, {}, true) == 100);
}

TEST_CASE("F-COLD-2: the room follows its target, and each opening of the door lets cold in") {
    Cabin cabin = Cabin::on_night(3);
    const double& room = cabin.state.later.cold.room;
    cabin.tick();
    CHECK(room == Approx(0.35 * 18 / 20));
    const auto adds = [&](Command command) {
        const double before = room;
        cabin.act(command);
        return room - before;
    };
    CHECK(adds(Gather) == Approx(8));
    CHECK(adds(RunBack) == Approx(8));
    cabin.knock({.voice = Person::Woodcutter});
    CHECK(adds(Open) == Approx(8));
    CHECK(adds(Dismiss) == Approx(8));
    cabin.hide_goblin(Corner::BackLeft);
    cabin.state.stores.salt = 1;
    CHECK(adds(SaltBackLeft) == Approx(4));
}

TEST_CASE("F-COLD-3: your own cold, outside and in, by fur and stove") {
    const auto rate = [](bool out, double own, std::initializer_list<Gear> gear) {
        Cabin cabin = Cabin::on_night(3);
        cabin.tuning.later.cold.room_follows = 0;
        cabin.fit(gear);
        if (out) cabin.act(Gather);
        cabin.state.later.cold = {.own = own, .room = 30, .gust_in = kNever};
        cabin.tick();
        return (cabin.seen().body.cold - own) * 20;
    };
    CHECK(rate(true, 0, {}) == Approx(6.5));
    CHECK(rate(true, 0, {Gear::Coat}) == Approx(6.5 * 0.65));
    CHECK(rate(true, 0, {Gear::Trousers, Gear::Socks}) == Approx(6.5 * 0.65));
    CHECK(rate(true, 0, {Gear::Coat, Gear::Trousers, Gear::Hat, Gear::Socks}) == Approx(0.65));
    CHECK(rate(false, 50, {}) == Approx(-3));
    CHECK(rate(false, 50, {Gear::Stove}) == Approx(-3.9));
    CHECK(rate(false, 10, {}) == Approx(1));
    CHECK(rate(false, 10, {Gear::Coat}) == Approx(0.4 + (0.6 * 0.65)));
}

TEST_CASE(
    "F-COLD-4, F-TRIP-1, F-FIRE-4, F-FOOD-1: cold quickens hunger, slows you, and two bare trips kill") {
    Cabin cabin = Cabin::on_night(3);
    cabin.tuning.later.blizzard.stumble = 0;
    cabin.act(Gather);
    CHECK(cabin.until(E::BroughtWood) == 9);
    CHECK(cabin.seen().body.cold == Approx(58.5));
    Cabin again = cabin;
    again.act(Gather);
    again.until(E::Died);
    CHECK(again.died_of(Death::Freeze));
    CHECK(again.count(E::TeethChattered) == 1);

    cabin.wake_hunger();
    cabin.state.later.cold.own = 70;
    const double hunger = cabin.state.body.hunger;
    cabin.tick();
    CHECK((cabin.state.body.hunger - hunger) * 20 == Approx(0.68 * 1.3));
    cabin.act(Stoke);
    CHECK(cabin.state.body.stoke_cooldown.length == to_ticks(2.5 * 1.3));
    cabin.act(Gather);
    CHECK(cabin.state.trip.timer.length == to_ticks(9 * 1.15));
    CHECK_FALSE(cabin.seen().mortal_danger);
    cabin.state.later.cold.own = 92;
    CHECK(cabin.seen().mortal_danger);  // P-EDGE-2
    cabin.tick();
    CHECK(cabin.state.recap.close_calls[Peril::Cold].closeness == Approx((92.325 - 55) / 45));  // F-RECAP-2
}

TEST_CASE("F-COLD-5, F-CALM-1: the storm hides the treeline but for glimpses, and the calm shows it") {
    const auto steps_seen = [](Difficulty difficulty, int hour) {
        Cabin cabin = Cabin::on_night(4, 1, difficulty);
        cabin.set_hour(hour);
        cabin.bring_hunter();
        CHECK(cabin.saw(E::Howl));
        int steps = 0;
        for (int step = 0; step < 120; ++step, cabin.tick()) {
            const TreelineSeen treeline = cabin.seen().treeline;
            if (treeline.eyes) CHECK(treeline.clarity == (hour == 4 ? 1 : 0.1));
            steps += treeline.eyes ? 1 : 0;
        }
        return steps;
    };
    CHECK(steps_seen(Difficulty::Normal, 1) == 14);
    CHECK(steps_seen(Difficulty::Hard, 5) == 14);
    CHECK(steps_seen(Difficulty::Insane, 1) == 0);
    CHECK(steps_seen(Difficulty::Insane, 4) == 120);
}

TEST_CASE("F-CALM-1: only night 4 has a calm, from 2 to 3, and trips stay slow in it") {
    Cabin cabin = Cabin::on_night(4);
    CHECK(cabin.until(E::WindDropped) == 210);
    cabin.act(Gather);
    CHECK(cabin.state.trip.timer.length == to_ticks(9));
    cabin.act(RunBack);
    cabin.state.later.goblins.inside.clear();
    CHECK(cabin.until(E::WindRose) == 52.5);
    CHECK(Cabin::on_night(3).until(E::WindDropped) == -1);
}

TEST_CASE("F-COLD-6, F-WIN-2, F-WIN-5: shut curtains hide the trees and hurry her, and so does the storm") {
    Cabin cabin = Cabin::on_night(5);
    cabin.state.stores.fur = 5;
    cabin.bring_hunter();
    cabin.act(BuildCurtains);
    CHECK(cabin.seen().window.curtains_shut);
    CHECK_FALSE(cabin.seen().treeline.eyes);
    cabin.act(ToggleCurtains);
    CHECK(cabin.seen().treeline.eyes);

    const auto pull = [](int night, bool shut, int boards) {
        Cabin room = Cabin::on_night(night);
        room.fit({Gear::Curtains});
        room.state.later.cold.curtains_shut = shut;
        room.state.window.boards = boards;
        room.wake_window(1);
        room.wait(4);
        if (boards == 0) room.act(BuildBoards);
        CHECK(room.refusal(Burn) == Refusal::None);
        return room.state.window.timer.length;
    };
    CHECK(pull(2, true, 3) == to_ticks(5.5 * 0.6));
    CHECK(pull(3, false, 3) == to_ticks(5.5 * 0.7));
    CHECK(pull(3, true, 3) == to_ticks(5.5 * 0.7 * 0.6));
    CHECK(pull(3, true, 0) == to_ticks(3.5 * 0.7));
}

TEST_CASE("F-ICE-1: logs from a trip or the shed come in frozen, and the newest go to the shed") {
    Cabin cabin = Cabin::on_night(3);
    cabin.act(Gather);
    cabin.until(E::BroughtWood);
    CHECK(cabin.seen().stores.frozen == cabin.amount(E::BroughtWood));

    Cabin stocked = Cabin::on_night(3);
    stocked.fit({Gear::Shed});
    stocked.state.stores = {.pile = 20, .shed_logs = 3};
    stocked.wait(1);
    CHECK(stocked.seen().stores.frozen == 3);
    stocked.act(Gather);
    stocked.until(E::BroughtWood);
    const auto& frozen = stocked.state.later.cold.frozen_logs;
    REQUIRE(frozen.size() == 5);
    CHECK(frozen[2] < 50);
    CHECK(frozen[3] == 60);

    Cabin dealt = Cabin::on_night(3);  // F-CUT-2
    dealt.stock_meat(1, 0);
    dealt.let_in(Person::Woodcutter);
    dealt.act(BuyFewLogs);
    CHECK(dealt.seen().stores.frozen == 0);
}

TEST_CASE("F-ICE-2: logs thaw by the fire, faster by a stove, and eight at a time on the rack") {
    const auto thawed_after = [](double seconds, std::initializer_list<Gear> gear) {
        Cabin cabin = Cabin::on_night(3);
        cabin.fit(gear);
        for (int log = 0; log < 10; ++log) cabin.state.later.cold.frozen_logs.push_back(60);
        cabin.wait(seconds);
        return 10 - cabin.seen().stores.frozen;
    };
    CHECK(thawed_after(49.95, {}) == 0);
    CHECK(thawed_after(50, {}) == 10);
    CHECK(thawed_after(38.4, {Gear::Stove}) == 0);
    CHECK(thawed_after(38.5, {Gear::Stove}) == 10);
    CHECK(thawed_after(16.6, {Gear::DryingRack}) == 0);
    CHECK(thawed_after(16.7, {Gear::DryingRack}) == 8);
}

TEST_CASE("F-ICE-3, F-FIRE-2: dry logs go first, and a frozen one burns half as long") {
    Cabin cabin = Cabin::on_night(3);
    cabin.state.stores.pile = 3;
    for (int log = 0; log < 2; ++log) cabin.state.later.cold.frozen_logs.push_back(60);
    cabin.act(Stoke);
    CHECK(cabin.state.hearth.burn.length == to_ticks(11.4 * 0.8));
    CHECK(cabin.seen().stores.frozen == 2);
    cabin.wait(2.5);
    cabin.act(Stoke);
    CHECK(cabin.state.hearth.burn.length == to_ticks(11.4 * 0.8 / 2));
    CHECK(cabin.count(E::LogHissed) == 1);
    CHECK(cabin.seen().stores.frozen == 1);
}

TEST_CASE("F-TRIP-6: one blizzard trip in 25 has a stumble, which costs 2.5 s") {
    CHECK(share_of_nights([](Cabin& cabin) {
              cabin.set_night(3);
              cabin.act(Gather);
              const double took = cabin.until(E::BroughtWood);
              if (took > 0) CHECK(took == (cabin.saw(E::Stumbled) ? 11.5 : 9));
              return cabin.saw(E::Stumbled);
          }) == Approx(0.04).margin(0.012));
    check_drawn_between(1, 6.3, [](Cabin& cabin) {
        cabin.set_night(3);
        cabin.tuning.later.blizzard = {.stumble = 1, .lost = 0};
        cabin.act(Gather);
        return cabin.until(E::Stumbled);
    });
}

TEST_CASE("F-TRIP-7: one blizzard trip in 2,500 is lost, unless you are home by then") {
    Cabin cabin = Cabin::on_night(3);
    int doomed = 0;
    for (int trip = 0; trip < 250'000; ++trip) {
        cabin.heard.clear();
        cabin.attempt(Gather);
        doomed += cabin.state.trip.lost_in > 0 ? 1 : 0;
        cabin.attempt(RunBack);
    }
    CHECK(doomed == Approx(100).margin(30));
    CHECK_FALSE(cabin.state.over());
    check_drawn_between(1, 7.2, [](Cabin& lost) {
        lost.set_night(3);
        lost.tuning.later.blizzard.lost = 1;
        lost.act(Gather);
        return lost.until(E::Died);
    });
}

}  // namespace
}  // namespace firelight
