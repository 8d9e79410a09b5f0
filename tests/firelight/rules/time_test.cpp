#include "firelight/rules/cabin.hpp"
#include "firelight/rules/omens.hpp"

#include <set>

namespace firelight {
namespace {

using enum Command;

TEST_CASE("F-TIME-1: one seed gives one night, and durations round up to whole steps") {
    const auto play = [](std::uint64_t seed) {
        Cabin cabin = Cabin::at_dusk(seed);
        cabin.act(Stoke);
        cabin.act(Gather);
        cabin.wait(20);
        return cabin.state;
    };
    CHECK(play(7) == play(7));
    CHECK(play(7).random != play(8).random);
    CHECK(to_ticks(1) == 20);
    CHECK(to_ticks(1.01) == 21);
}

TEST_CASE("F-TIME-2, F-TIME-9: a night is eight hours of 52.5 s, each announced once") {
    Cabin cabin;
    for (int hour = 1; hour < 8; ++hour) {
        CHECK(cabin.until(EventKind::HourStruck) == 52.5);
        CHECK(cabin.heard.back().amount == hour);
        CHECK(cabin.seen().hour == hour);
    }
    CHECK(cabin.until(EventKind::DayBroke) == 52.5);
    CHECK(cabin.state.tick == 8400);
    CHECK(cabin.seen().hour == 7);
}

TEST_CASE("F-TIME-3: the threat hour is the clock hour plus the night's offset, 7 at most") {
    State state{.time = 5 * kHourLength};
    std::vector<int> hours;
    for (state.night = 1; state.night <= 5; ++state.night) hours.push_back(state.threat_hour());
    CHECK(hours == std::vector{5, 7, 7, 7, 7});
    CHECK(State{.night = 2}.threat_hour() == 2);
    CHECK(State{.night = 5}.threat_hour() == 3);
}

TEST_CASE("F-TIME-4: nothing moves until the fire is lit, and nothing else can be done") {
    Cabin cabin = Cabin::at_dusk();
    State before = cabin.state;
    cabin.wait(600);
    before.tick = cabin.state.tick;
    CHECK(cabin.state == before);
    for (const Command command : core::every<Command>())
        CHECK(cabin.seen().offers(command) == (command == Stoke));

    cabin.act(Stoke);
    CHECK(cabin.saw(EventKind::HourStruck));
    cabin.tick();
    CHECK(cabin.state.time == 1);
}

TEST_CASE("F-TIME-5: a dialogue stops all but the cooldowns") {
    Cabin cabin;
    cabin.wake_hunger();
    cabin.act(Stoke);
    cabin.knock({});
    State before = cabin.state;
    cabin.wait(60);
    before.tick += 1200;
    before.body.stoke_cooldown.left = 0;
    CHECK(cabin.state == before);
}

TEST_CASE("F-TIME-6: the first death ends the step, and dawn beats them all") {
    Cabin cabin;
    cabin.wake_hunger();
    cabin.put_out_fire();
    cabin.state.body = {.hunger = 99.99, .dread = 99.99};
    SECTION("hunger comes before dread") {
        cabin.tick();
        CHECK(cabin.died_of(Death::Starve));
        CHECK(cabin.count(EventKind::Died) == 1);
    }
    SECTION("at 6 am") {
        cabin.reach_dawn();
        CHECK(cabin.state.phase == Phase::Dawn);
    }
}

TEST_CASE("F-TIME-6: a knock that falls due with a lesson waits for it") {
    Cabin cabin;
    cabin.seat_stranger();
    cabin.state.stranger.speaks_in = 1;
    cabin.state.door.caller = Caller{.voice = Person::Woodcutter, .knocks_in = 1};
    cabin.tick();
    CHECK(cabin.state.dialogue.talk == Talk::Lesson);
    cabin.act(Listen);
    cabin.tick();
    CHECK(cabin.state.dialogue.talk == Talk::Knock);
}

TEST_CASE("F-TIME-7: dawn cancels every threat, and a trip that it cuts short brings nothing") {
    Cabin cabin;
    cabin.wake_window(7);
    cabin.bring_hunter();
    cabin.state.hearth.blaze = Timer::of(1);
    cabin.act(Gather);
    cabin.state.door.caller = Caller{.nature = Nature::Mimic};
    cabin.reach_dawn();

    const Percept dawn = cabin.seen();
    CHECK(dawn.phase == Phase::Dawn);
    CHECK(dawn.stores.pile == 15);
    CHECK_FALSE(dawn.outside());
    CHECK_FALSE(dawn.treeline.eyes);
    CHECK_FALSE(dawn.hearth.blaze.running());
    CHECK(dawn.window.phase == WindowPhase::Idle);
    CHECK_FALSE(cabin.state.door.caller);
}

TEST_CASE("F-TIME-8: actions need the player indoors and not talking, but the room goes on") {
    Cabin cabin;
    cabin.stock_meat(1, 1);
    const auto refused_as = [&](Refusal refusal) {
        for (const Command command : {Stoke, Eat, Cook, Gather, BuildTrap, BuildShed}) {
            CHECK(cabin.refusal(command) == refusal);
        }
    };
    SECTION("outside") {
        cabin.state.hearth.burn = Timer::of(1);
        cabin.act(Gather);
        refused_as(Refusal::Outside);
        CHECK(cabin.until(EventKind::FireSank) == 1);
    }
    SECTION("talking") {
        cabin.knock({});
        refused_as(Refusal::Talking);
    }
}

TEST_CASE("F-START-4: night 1 starts cold, with six logs and one meal") {
    Cabin cabin = Cabin::at_dusk();
    const Percept dusk = cabin.seen();
    CHECK(dusk.hearth.level == 0);
    CHECK(dusk.body == BodySeen{.hunger = 25});
    CHECK(dusk.stores.pile == 6);
    CHECK(dusk.stores.meat() == 1);
    CHECK(dusk.stores.cooked[0] == to_ticks(240));
    CHECK(dusk.window == WindowSeen{});
    CHECK(cabin.state.hunter == Hunter{.turns_in = to_ticks(45)});
    CHECK(cabin.state.window.timer.left == to_ticks(30));
    CHECK(cabin.state.door.next_caller == to_ticks(62));
}

TEST_CASE("F-DIFF-1: hard and insane start leaner and starve faster") {
    const auto hunger_gained = [](Difficulty difficulty, int logs) {
        Cabin cabin = Cabin::at_dusk(1, difficulty);
        CHECK(cabin.state.stores.pile == logs);
        cabin.act(Stoke);
        cabin.wait(10);
        CHECK(cabin.seen().difficulty == difficulty);
        return cabin.state.body.hunger - 25;
    };
    CHECK(hunger_gained(Difficulty::Hard, 5) == Approx(6.2 * 1.15));
    CHECK(hunger_gained(Difficulty::Insane, 4) == Approx(6.2 * 1.3));
}

TEST_CASE("F-OMEN-1: four different omens fill the first minute, and change nothing") {
    std::set<std::vector<int>> sequences;
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        Cabin cabin(seed);
        State before = cabin.state;
        cabin.wait(56);
        std::vector<int> omens;
        for (const Event& event : cabin.heard) {
            if (event.kind == EventKind::OmenShown) omens.push_back(event.amount);
        }
        REQUIRE(std::set(omens.begin(), omens.end()).size() == 4);
        CHECK(omen_age(before.whim, cabin.state.time, static_cast<Omen>(omens.back())) >= kOmenLength);
        sequences.insert(omens);
        before.tick = before.time = cabin.state.time;
        before.hearth.burn = cabin.state.hearth.burn;
        before.door.next_caller = cabin.state.door.next_caller;
        before.hunter.turns_in = cabin.state.hunter.turns_in;
        CHECK(cabin.state == before);
    }
    CHECK(sequences.size() == 20);
}

}  // namespace
}  // namespace firelight
