#include "candles/minds/tactics.hpp"

#include <algorithm>
#include <cmath>

#include <catch2/catch_approx.hpp>
#include <catch2/catch_test_macros.hpp>

#include "candles/minds/hunt.hpp"
#include "candles/minds/softmax.hpp"

namespace candles::minds {
namespace {

using Catch::Approx;

double score(Told& told, Mode tactic) {
    told.heed();
    return score_tactics(told.mind, told.now())[tactic];
}

TEST_CASE("C-PERS-1: each game shifts a persona's traits a little, and never out of 0 to 1") {
    double sum = 0;
    double squares = 0;
    const double deaf_to_nothing = share_of([&](std::uint64_t key) {
        const Traits traits = begin_mind(Persona::Hound, key).traits;
        sum += traits.smart - 0.5;
        squares += (traits.smart - 0.5) * (traits.smart - 0.5);
        REQUIRE(traits.ears <= 1);
        return traits.ears == 1;
    });
    CHECK(sum / 400 == Approx(0).margin(0.015));
    CHECK(std::sqrt(squares / 400) == Approx(0.08).margin(0.01));
    CHECK(deaf_to_nothing > 0.15);
    CHECK(begin_mind(Persona::Nightmare, 5).traits == Traits{1, 1, 0.7, 1, 0.5, 1, 0.5, 1});
}

TEST_CASE("C-PERS-2: tactics are drawn by softmax, at a temperature that follows the moods") {
    CHECK(temperature({.frustration = 0.5, .confidence = 0.4}) == Approx(0.6 * 1.55));
    const double guards = share_of([](std::uint64_t key) {
        Told told(Persona::Stalker, kSouthHall, key);
        told.think_once();
        REQUIRE((told.mind.mode() == Mode::Guard || told.mind.mode() == Mode::Patrol));
        return told.mind.mode() == Mode::Guard;
    });
    CHECK(guards == Approx(1 / (1 + std::exp((1 - 1.5) / 0.6))).margin(0.06));
}

TEST_CASE("C-PERS-2: the scores of the tactics") {
    Told told(Persona::Stalker, kSouthHall);
    News& news = told.senses.news;
    SECTION("with no lead, and for the one in hand") {
        CHECK(std::ranges::count(score_tactics(told.mind, told.now()).values, kRuledOut) == 11);
        CHECK(score(told, Mode::Patrol) == 1);
        told.senses.lit = 4;
        CHECK(score(told, Mode::Guard) == Approx(1.8));
        told.mind.errand.mode = Mode::Patrol;
        CHECK(score(told, Mode::Patrol) == 1.8);
    }
    SECTION("chase") {
        told.show({25, 21});
        CHECK(score(told, Mode::Chase) == 10);
        told.show({8.5, 7});
        CHECK(score(told, Mode::Chase) == Approx(10 - 5.4));
        told.pass(to_ticks(2));
        CHECK(score(told, Mode::Chase) == Approx(10 - 5.4 - 8));
        told.senses.kid.reset();
        told.mind.errand.mode = Mode::Chase;
        CHECK(score(told, Mode::Chase) == 6.8);
    }
    SECTION("hunt, and guard given a strong lead") {
        news.noise = Noise{NoiseKind::Kid, {5, 21}};
        CHECK(score(told, Mode::Hunt) == Approx(1 + (3 * 0.8) - 0.25));
        CHECK(score(told, Mode::Guard) == Approx(0));
        told.pass(to_ticks(21));
        CHECK(score(told, Mode::Hunt) == Approx(1 + (3 * 0.8) - 2 - 1));
    }
    SECTION("search") {
        news.ping = kSouthHall + Vec2{1, 0};
        CHECK(score(told, Mode::Search) == 3);
        CHECK(score(told, Mode::Hunt) == kRuledOut);
        told.mind.errand.mode = Mode::Search;
        CHECK(score(told, Mode::Search) == 3.3);
    }
    SECTION("check") {
        news.ping = our_house().wardrobes[2].front + Vec2{2, 0};
        CHECK(score(told, Mode::Check) == Approx(1.8));
        told.mind.errand.mode = Mode::Check;
        CHECK(score(told, Mode::Check) == 8.8);
        news.saw_hide = 1;
        CHECK(score(told, Mode::Check) == 20.8);
    }
    SECTION("intercept") {
        news.ping = Vec2{19, 9};
        CHECK(score(told, Mode::Intercept) == Approx(1.35));
        told.mind.traits.smart = 0.49;
        CHECK(score(told, Mode::Intercept) == kRuledOut);
    }
    SECTION("ambush") {
        news.saw_passage = 3;
        CHECK(score(told, Mode::Ambush) == Approx(2.8));
        told.senses.passage_uses[3] = 3;
        CHECK(score(told, Mode::Ambush) == Approx(8.8));
        told.pass(to_ticks(6.1));
        CHECK(score(told, Mode::Ambush) == kRuledOut);
    }
    SECTION("breather and fury") {
        told.mind.menace = 32.9;
        CHECK(score(told, Mode::Breather) == kRuledOut);
        told.mind.menace = 33.1;
        told.mind.moods = {.anger = 1, .frustration = 1};
        CHECK(score(told, Mode::Breather) == 20);
        CHECK(score(told, Mode::Fury) == 100);
    }
}

TEST_CASE("C-PERS-3: great news brings a new draw at once, and the rest waits its turn") {
    Told told(Persona::Pathfinder, kSouthHall);
    told.think_once();
    const auto redraws = [&] {
        told.think_once();
        return told.mind.decided_at == told.mind.thought_at;
    };
    News& news = told.senses.news;
    SECTION("sight gained and lost") {
        told.show({25, 21});
        CHECK(redraws());
        CHECK_FALSE(redraws());
        told.senses.kid.reset();
    }
    SECTION("a hide") { news.saw_hide = 0; }
    SECTION("an alert") { news.alert = told.mind.errand.target; }
    SECTION("a lead elsewhere") {
        news.ping = told.mind.errand.target;
        CHECK_FALSE(redraws());
        news.noise = Noise{NoiseKind::Creak, kSouthHall + Vec2{15, 0}};
    }
    SECTION("the timer") {
        for (int step = 1; step < 30; ++step) CHECK_FALSE(redraws());
    }
    CHECK(redraws());
}

TEST_CASE("C-PERS-4: aggression and anger lengthen the lunge, and it runs only to a young guess") {
    CHECK(lunge_range({.aggression = 0.5}, {.anger = 0.5}) == Approx(2.2));
    CHECK(lunge_range({.aggression = 0.9}, {.anger = 0.9}) == 2.4);

    Told told(Persona::Pathfinder, kSouthHall);
    told.senses.news.alert = Vec2{5, 21};
    told.think_for(3.9);
    REQUIRE(told.mind.mode() == Mode::Hunt);
    CHECK(told.giant.run);
    told.think_for(0.2);
    REQUIRE(told.mind.mode() == Mode::Hunt);
    CHECK_FALSE(told.giant.run);
}

TEST_CASE("C-PERS-5: it smashes a door when angry, or in a chase if it is a brute") {
    const auto smashes = [](Persona persona, double anger) {
        Told told(persona, {19, 20.5});
        told.mind.moods.anger = anger;
        told.show({19, 17});
        told.think_once();
        REQUIRE(told.giant.use != told.giant.bash);
        return told.giant.bash;
    };
    CHECK_FALSE(smashes(Persona::Hound, 0.39));
    CHECK(smashes(Persona::Hound, 0.41));
    CHECK(smashes(Persona::Brute, 0));
}

TEST_CASE("C-PERS-6: twice a second it may try a tool on its best guess") {
    const auto tries_in_five_seconds = [](bool light, bool in_sight) {
        return share_of([&](std::uint64_t key) {
            Told told(Persona::Warden, kSouthHall, key);
            told.senses.light_ready = light;
            told.senses.hand_ready = !light;
            if (in_sight) told.show({30, 21});
            for (int step = 0; step < 100; ++step) {
                told.mind.guesses = {};
                told.senses.news.ping = Vec2{5, 21};
                told.think_once();
                if (told.giant.light || told.giant.reach) return told.giant.aim == Vec2{5, 21};
            }
            return false;
        });
    };
    CHECK(tries_in_five_seconds(true, false) ==
          Approx(1 - std::pow(1 - (0.15 * 0.4 * 0.5), 10)).margin(0.06));
    CHECK(tries_in_five_seconds(false, false) == Approx(1 - std::pow(1 - (0.1 * 0.4), 10)).margin(0.06));
    CHECK(tries_in_five_seconds(true, true) == 0);
}

}  // namespace
}  // namespace candles::minds
