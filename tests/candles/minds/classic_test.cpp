#include <catch2/catch_approx.hpp>
#include <catch2/catch_test_macros.hpp>

#include "candles/minds/errands.hpp"
#include "candles/minds/hunt.hpp"

namespace candles::minds {
namespace {

using Catch::Approx;

constexpr Vec2 kCrack{26.5, 19.5};
constexpr Vec2 kBelowCrack{26.5, 20.5};

/// It has seen the kid at `place`, lost it, and run there.
Told having_lost(Vec2 place, std::uint64_t key = 1, int into_passage = kNone) {
    Told told(Persona::Classic, kSouthHall, key);
    told.show(place);
    told.think_once();
    told.senses.kid.reset();
    told.senses.news.saw_passage = into_passage;
    told.think_once();
    REQUIRE(told.mind.target() == place);
    told.arrive();
    told.think_for(0.1);
    return told;
}

TEST_CASE("C-MIND-3: an ambush takes the far exit, and the near one a quarter of the time") {
    const double near = share_of([](std::uint64_t key) {
        Told told(Persona::Classic, kSouthHall, key);
        const Vec2 exit = ambush_errand(told.mind, told.now(), our_house().passage_at(kCrack), 0).target;
        REQUIRE((exit == kBelowCrack || exit == Vec2{26.5, 18.5}));
        return exit == kBelowCrack;
    });
    CHECK(near == Approx(0.25).margin(0.06));
}

TEST_CASE("C-CLASSIC-1: it chases ahead of the kid, and lunges within 2") {
    Told told(Persona::Classic, kSouthHall);
    told.senses.body.heading = kEast;
    told.show(kSouthHall + Vec2{6, 0}, {3, 0});
    told.think_once();
    CHECK(told.mind.mode() == Mode::Chase);
    CHECK(told.mind.target()->x == Approx(kSouthHall.x + 6 + 1.5));
    CHECK(told.giant.run);

    told.show(kSouthHall + Vec2{2.4, 0}, {3, 0});
    told.think_once();
    CHECK(told.mind.target()->x == Approx(kSouthHall.x + 2.4 + 0.9));
    CHECK_FALSE(told.giant.lunge);
    told.show(kSouthHall + Vec2{1.9, 0});
    told.think_once();
    CHECK(told.giant.lunge);
}

TEST_CASE("C-CLASSIC-1: it smashes a door only in a chase") {
    Told told(Persona::Classic, {19, 20.5});
    told.senses.news.alert = Vec2{19, 17};
    told.think_once();
    CHECK((told.giant.use && !told.giant.bash));
    told.show({19, 17});
    told.think_once();
    CHECK((told.giant.bash && !told.giant.use));
}

TEST_CASE("C-CLASSIC-2: where it lost the kid it checks a wardrobe, or ambushes the passage, or searches") {
    CHECK(having_lost(our_house().wardrobes[2].front + Vec2{2, 0}).mind.mode() == Mode::Check);
    CHECK(having_lost(kBelowCrack, 1, our_house().passage_at(kCrack)).mind.mode() == Mode::Ambush);
    CHECK(having_lost(kBelowCrack).mind.mode() == Mode::Search);

    Told told(Persona::Classic, kSouthHall);
    told.show({30, 21});
    told.think_once();
    told.senses.kid.reset();
    told.think_for(2.4);
    CHECK(told.mind.mode() == Mode::Chase);
    told.think_for(0.2);
    CHECK(told.mind.mode() == Mode::Search);
}

TEST_CASE("C-CLASSIC-3: a lead starts a hunt at a full stick, which ends in a search") {
    Told told(Persona::Classic, kSouthHall);
    told.senses.news.ping = Vec2{30, 21};
    told.think_once();
    CHECK(told.mind.mode() == Mode::Hunt);
    CHECK(told.giant.stick.x == Approx(1));
    CHECK_FALSE(told.giant.run);
    SECTION("on arriving") { told.arrive(); }
    SECTION("after 12 s") {
        told.think_for(11.9);
        CHECK(told.mind.mode() == Mode::Hunt);
    }
    told.think_for(0.2);
    CHECK(told.mind.mode() == Mode::Search);
}

TEST_CASE("C-CLASSIC-4: a search pauses at three spots") {
    Told told = having_lost(kBelowCrack);
    for (int spot = 0; spot < 3; ++spot) {
        REQUIRE(told.mind.mode() == Mode::Search);
        CHECK(told.mind.errand.pace == 2.6);
        const Vec2 target = told.mind.errand.target;
        CHECK(within(target, kBelowCrack, 3.5));
        told.arrive();
        told.think_for(1.15);
        CHECK(told.mind.errand.target == target);
        told.think_for(0.15);
    }
    CHECK(told.mind.mode() == Mode::Patrol);
}

TEST_CASE("C-CLASSIC-4: a search checks a wardrobe two times in five, and a seen hide is always checked") {
    const Vec2 front = our_house().wardrobes[2].front;
    const auto checks = [&](Ticks looked_ago) {
        return share_of([&](std::uint64_t key) {
            Told told(Persona::Classic, front + Vec2{3, 0}, key);
            told.senses.looked_at[2] = told.senses.clock - looked_ago;
            told.senses.news.ping = told.senses.body.position;
            told.think_for(0.1);
            return told.mind.mode() == Mode::Check;
        });
    };
    CHECK(checks(to_ticks(15)) == Approx(0.4).margin(0.07));
    CHECK(checks(to_ticks(14)) == 0);

    Hunt hunt(Persona::Classic, front + Vec2{5, -1}, front);
    hunt.state.monster.heading = -kEast;
    hunt.take_step();
    hunt.kid.use = true;
    hunt.take_step();
    hunt.kid = {};
    REQUIRE(hunt.catches_within(3));
    CHECK(hunt.state.caught_by == Cause::Wardrobe);
}

TEST_CASE("C-CLASSIC-5: with nothing to go on it patrols, mostly among the lit candles") {
    const auto to_candles = [](int lit) {
        return share_of([&](std::uint64_t key) {
            Told told(Persona::Classic, kSouthHall, key);
            told.senses.lit = lit;
            for (int id = 0; id < kCandleCount - lit; ++id) told.senses.candles[id].lit = false;
            told.think_once();
            const Errand& errand = told.mind.errand;
            REQUIRE((errand.mode == Mode::Patrol && errand.pace == 2.2 && errand.wait == to_ticks(2.2)));
            return errand.subject != kNone && told.senses.candles[errand.subject].lit;
        });
    };
    CHECK(to_candles(6) == Approx(0.78).margin(0.07));
    CHECK(to_candles(1) == Approx(0.38).margin(0.07));
}

TEST_CASE("C-CLASSIC-6: a third use of a passage, or a stand-off, starts an ambush") {
    Told told(Persona::Classic, kSouthHall);
    SECTION("a third use") {
        const int crack = our_house().passage_at(kCrack);
        told.show(kBelowCrack);
        told.think_once();
        told.senses.kid.reset();
        for (const int uses : {2, 3}) {
            CHECK(told.mind.mode() == Mode::Chase);
            told.senses.news.saw_passage = crack;
            told.senses.passage_uses[crack] = uses;
            told.think_once();
        }
    }
    SECTION("a stand-off") {
        told.senses.body.position = {8.5, 8.45};
        told.show({8.5, 7.2});
        told.think_for(1.9);
        CHECK(told.mind.mode() == Mode::Chase);
        told.think_for(0.5);
    }
    CHECK(told.mind.mode() == Mode::Ambush);
    CHECK(told.mind.errand.wait == to_ticks(4.5));
}

TEST_CASE("C-CLASSIC-7: after 25 s of menace it retreats to the far candle, for 9 s at most") {
    Told told(Persona::Classic, kSouthHall);
    told.show({27, 21});
    told.think_for(10.05);
    CHECK(told.mind.menace == Approx(10));
    told.show({30, 21});
    told.think_for(4);
    CHECK(told.mind.menace == Approx(8));
    told.show({27, 21});
    told.think_for(17.1);
    CHECK(told.mind.mode() == Mode::Breather);
    CHECK(told.mind.errand.subject == 0);
    told.think_for(8.7);
    CHECK(told.mind.mode() == Mode::Breather);
    told.think_for(0.5);
    CHECK(told.mind.mode() == Mode::Chase);
}

TEST_CASE("C-CLASSIC-8: it uses its tools by a timetable, a little off its last lead") {
    constexpr Vec2 kLead{20, 8};
    for (std::uint64_t key = 0; key < 20; ++key) {
        Told told(Persona::Classic, kSouthHall, key);
        told.senses.news.ping = kLead;
        told.senses.light_ready = told.senses.hand_ready = true;
        told.think_once();
        REQUIRE((told.giant.light && !told.giant.reach));
        CHECK(distance(told.giant.aim, kLead) == Approx(4).margin(2));
        told.think_once();
        REQUIRE(told.giant.reach);
        CHECK(within(told.giant.aim, kLead, 2.5));

        const Ticks from = told.senses.clock;
        while (!told.giant.light) told.think_once();
        CHECK(to_seconds(told.senses.clock - from) == Approx(50).margin(10.1));
        while (!told.giant.reach) told.think_once();
        CHECK(to_seconds(told.senses.clock - from) == Approx(75).margin(15.1));
    }
}

}  // namespace
}  // namespace candles::minds
