#include "firelight/rules/cabin.hpp"

namespace firelight {
namespace {

using enum Command;

TEST_CASE("F-FIRE-1, F-FIRE-5: the fire sinks a level at a time, and its death is remembered") {
    Cabin cabin = Cabin::at_dusk();
    cabin.act(Stoke);
    CHECK_FALSE(cabin.state.hearth.went_out);
    CHECK(cabin.until(EventKind::FireSank) == 13);
    CHECK(cabin.state.hearth.level == 1);
    CHECK(cabin.until(EventKind::FireDied) == 13);
    cabin.act(Stoke);
    CHECK(cabin.state.hearth.went_out);
}

TEST_CASE("F-FIRE-2: the hour, a bare window and the grate set how long a log lasts") {
    Cabin cabin;
    cabin.set_hour(5);
    double expected = 9;
    SECTION("plain") {}
    SECTION("bare window") {
        cabin.state.window.glass_broken = true;
        expected = 7.2;
    }
    SECTION("boards over broken glass") {
        cabin.state.window.glass_broken = true;
        cabin.state.window.boards = 1;
    }
    SECTION("insane") {
        cabin.state.difficulty = Difficulty::Insane;
        expected = 9.45;
    }
    SECTION("grate") {
        cabin.state.gear[Gear::Grate] = true;
        expected = 12.6;
    }
    cabin.act(Stoke);
    cabin.state.window.glass_broken = false;  // A timer that is set stays set.
    CHECK(cabin.until(EventKind::FireSank) == expected);
}

TEST_CASE("F-FIRE-3: a log lifts a dead fire to 2 and any other by one, up to 4") {
    Cabin cabin;
    cabin.put_out_fire();
    for (const int level : {2, 3, 4, 4}) {
        cabin.act(Stoke);
        CHECK(cabin.state.hearth.level == level);
        CHECK(cabin.state.hearth.burn.left == to_ticks(13));
        cabin.wait(2.5);
    }
    CHECK(cabin.state.stores.pile == 11);
    cabin.state.stores.pile = 0;
    CHECK(cabin.refusal(Stoke) == Refusal::NoWood);
}

TEST_CASE("F-FIRE-4: starving and sickness slow the stoking") {
    const auto cooldown = [](double hunger, Ticks sickness) {
        Cabin cabin;
        cabin.state.body = {.hunger = hunger, .sickness = sickness};
        cabin.act(Stoke);
        for (Ticks ticks = 0;; ++ticks, cabin.tick()) {
            if (cabin.refusal(Stoke) != Refusal::TooSoon) return core::to_seconds(ticks);
        }
    };
    CHECK(cooldown(89, 0) == 2.5);
    CHECK(cooldown(90, 0) == 5);
    CHECK(cooldown(0, kNever) == 3.25);
    CHECK(cooldown(90, kNever) == 6.5);
}

TEST_CASE("F-DARK-1: dread grows by a low fire, and fades by a good one") {
    Cabin cabin;
    cabin.set_hour(5);
    cabin.state.body.dread = 50;
    cabin.wait(4);
    CHECK(cabin.state.body.dread == Approx(40));
    cabin.state.hearth.level = 1;
    cabin.wait(10);
    CHECK(cabin.state.body.dread == Approx(53));
}

TEST_CASE("F-DARK-1: a dead fire kills, indoors or out") {
    Cabin cabin;
    cabin.put_out_fire();
    bool outside = false;
    SECTION("indoors") {}
    SECTION("outside") {
        cabin.act(BuildShed);
        outside = true;
    }
    CHECK(cabin.until(EventKind::Died) == 12.5);
    CHECK(cabin.count(EventKind::HeartPounded) == 1);
    CHECK(cabin.demise() == Demise{.cause = Death::Dark, .outside = outside});
}

TEST_CASE("F-DARK-2: salt on a dying fire is offered only when it would work") {
    Cabin cabin;
    cabin.state.hearth.level = 1;
    cabin.state.body.dread = 80;
    cabin.state.stores.salt = 2;
    SECTION("it works") {
        cabin.act(SaltFlare);
        CHECK(cabin.state.hearth.level == 2);
        CHECK(cabin.state.hearth.burn.left == to_ticks(13));
        CHECK(cabin.state.body.dread == 10);
        CHECK(cabin.state.stores.salt == 0);
    }
    SECTION("the fire is too high") { cabin.state.hearth.level = 2; }
    SECTION("too little dread") { cabin.state.body.dread = 44.9; }
    SECTION("too little salt") { cabin.state.stores.salt = 1; }
    SECTION("outside") { cabin.act(Gather); }
    CHECK(cabin.refusal(SaltFlare) == Refusal::NotOffered);
}

TEST_CASE("F-WOOD-1, F-WOOD-3: 25 logs stand, and 26 lean until one is spent") {
    Cabin cabin;
    cabin.state.stores.pile = 25;
    cabin.wait(5);
    CHECK_FALSE(cabin.saw(EventKind::PileLeaned));
    cabin.state.stores.pile = 26;
    cabin.wait(2.9);
    CHECK(cabin.seen().hearth.lean.running());
    cabin.act(Stoke);
    CHECK(cabin.saw(EventKind::PileSettled));
    cabin.wait(5);
    CHECK(cabin.state.stores.pile == 25);
}

TEST_CASE("F-WOOD-1: the shed's logs pay for nothing") {
    Cabin cabin;
    cabin.state.stores = {.pile = 5, .shed_logs = 50};
    CHECK(cabin.refusal(BuildTrap) == Refusal::NoWood);
}

TEST_CASE("F-WOOD-3: after 3 s the pile topples, losing its excess and 4 to 7 logs more") {
    check_drawn_between(18, 21, [](Cabin& cabin) {
        cabin.state.stores.pile = 25;
        cabin.act(Gather);
        cabin.until(EventKind::PileLeaned);
        CHECK(cabin.until(EventKind::PileToppled) == 3);
        CHECK(cabin.state.hearth.level == 4);
        CHECK(cabin.state.hearth.burn.left == to_ticks(13));
        return cabin.state.stores.pile;
    });
}

TEST_CASE("F-WOOD-4: two blood put out a blaze, which otherwise kills in 9 s") {
    Cabin cabin;
    CHECK(cabin.refusal(Douse) == Refusal::NotOffered);
    cabin.state.stores = {.pile = 30, .blood = 1};
    cabin.until(EventKind::PileToppled);
    CHECK(cabin.refusal(Douse) == Refusal::NoBlood);
    SECTION("doused") {
        cabin.state.stores.blood = 2;
        cabin.wait(8.95);
        cabin.act(Douse);
        CHECK(cabin.state.hearth.level == 2);
        CHECK(cabin.state.stores.blood == 0);
        CHECK(cabin.until(EventKind::FireSank) == 13);
    }
    SECTION("a second topple buys no time") {
        cabin.state.stores.pile = 30;
        CHECK(cabin.until(EventKind::Died) == 9);
        CHECK(cabin.saw(EventKind::PileToppled));
        CHECK(cabin.died_of(Death::Burn));
    }
}

TEST_CASE("F-WOOD-2, F-SHED-2: logs above 25 go to the shed until it is full") {
    for (const auto& [difficulty, cap] :
         {std::pair{Difficulty::Normal, 100}, {Difficulty::Hard, 70}, {Difficulty::Insane, 50}}) {
        Cabin cabin(1, difficulty);
        cabin.state.gear[Gear::Shed] = true;
        cabin.state.stores = {.pile = 22, .shed_logs = cap - 10, .cured = 2};
        cabin.let_in(Person::Woodcutter);
        cabin.act(BuyManyLogs);
        CHECK(cabin.state.stores == Stores{.pile = 27, .shed_logs = cap});
    }
}

TEST_CASE("F-WOOD-2: a shed finished under a leaning pile takes the excess") {
    Cabin cabin;
    cabin.state.shed_built = 24;
    cabin.state.stores.pile = 28;
    cabin.act(BuildShed);
    cabin.wait(5);
    CHECK(cabin.state.stores == Stores{.pile = 25, .shed_logs = 2});
    CHECK_FALSE(cabin.saw(EventKind::PileToppled));
}

TEST_CASE("F-SHED-1: the shed takes 25 logs, one a second, over as many trips as it needs") {
    Cabin cabin;
    cabin.act(BuildShed);
    cabin.wait(4.5);
    cabin.act(RunBack);
    CHECK(cabin.state.shed_built == 4);
    CHECK(cabin.state.stores.pile == 11);

    cabin.act(BuildShed);
    CHECK(cabin.until(EventKind::WorkedOnShed) == 11);
    CHECK(cabin.refusal(BuildShed) == Refusal::NoWood);

    cabin.state.stores.pile = 24;
    cabin.act(BuildShed);
    CHECK(cabin.until(EventKind::ShedFinished) == 10);
    CHECK(cabin.state.stores.pile == 14);
    CHECK(cabin.refusal(BuildShed) == Refusal::NotOffered);
}

TEST_CASE("F-SHED-1: the work ends when the pile runs out") {
    Cabin cabin;
    cabin.act(BuildShed);
    cabin.state.stores.pile = 3;
    CHECK(cabin.until(EventKind::WorkedOnShed) == 3);
    CHECK_FALSE(cabin.state.outside());
}

TEST_CASE("F-SHED-3: at 20 logs the shed tops the pile up at once") {
    Cabin cabin;
    cabin.state.gear[Gear::Shed] = true;
    cabin.state.stores = {.pile = 22, .shed_logs = 7};
    cabin.act(Stoke);
    CHECK(cabin.state.stores == Stores{.pile = 21, .shed_logs = 7});
    cabin.wait(2.5);
    cabin.act(Stoke);
    CHECK(cabin.state.stores == Stores{.pile = 25, .shed_logs = 2});
    cabin.act(BuildTrap);
    CHECK(cabin.state.stores == Stores{.pile = 21, .shed_logs = 0});
}

}  // namespace
}  // namespace firelight
