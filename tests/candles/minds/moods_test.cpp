#include <catch2/catch_approx.hpp>
#include <catch2/catch_test_macros.hpp>

#include "candles/minds/hunt.hpp"

namespace candles::minds {
namespace {

using Catch::Approx;

TEST_CASE("C-MIND-8: what it feels moves its moods") {
    struct Case {
        Feeling feeling;
        double score;
        bool sharp;
    };
    using enum Feeling;
    for (const auto& [feeling, score, sharp] : {Case{CandleOut, -0.6, true},
                                                {Escape, -0.4, true},
                                                {DoorInFace, -0.3, true},
                                                {LungeMissed, -0.25, true},
                                                {Spotted, 0.3, false},
                                                {LightHit, 0.3, false},
                                                {SightLost, -0.3, false},
                                                {HandMissed, -0.2, false},
                                                {WardrobeEmpty, -0.15, false}}) {
        Told told(Persona::Pathfinder, kSouthHall);
        told.mind.moods.frustration = 0.4;
        told.senses.news.felt[feeling] = true;
        told.heed();
        CHECK(told.mind.moods.anger == Approx(sharp ? -score * 0.9 : 0));
        CHECK(told.mind.moods.frustration == Approx(0.4 - (score * (score < 0 ? 0.8 : 0.5))));
        CHECK(told.mind.moods.confidence == Approx(score > 0 ? score : 0));
    }
}

TEST_CASE("C-MIND-8: noise and closing in please it, and a long silence frustrates it") {
    Told told(Persona::Pathfinder, kSouthHall);
    told.senses.news.noise = Noise{NoiseKind::Creak, {10, 21}};
    told.heed();
    CHECK(told.mind.moods.confidence == Approx(0.05));
    told.pass(to_ticks(10));
    told.heed();
    CHECK(told.mind.moods.frustration == 0);
    told.pass(to_ticks(1));
    told.heed();
    CHECK(told.mind.moods.frustration == Approx(0.02 * 0.8));

    told.mind.moods = {};
    for (const double apart : {6, 4}) {
        told.show(kSouthHall + Vec2{apart, 0});
        told.heed();
    }
    CHECK(told.mind.moods.confidence == Approx(0.3));
}

TEST_CASE("C-MIND-8: moods halve at their own rates, and Classic has none") {
    const auto after = [](double seconds) {
        Moods moods{1, 1, 1};
        calm(moods, {.patience = 0.5}, seconds);
        return moods;
    };
    CHECK(after(7).anger == Approx(0.5));
    CHECK(after(45).frustration == Approx(0.5));
    CHECK(after(8).confidence == Approx(0.5));

    Told told(Persona::Classic, kSouthHall);
    told.mind = begin_mind(Persona::Classic, 1, {1, 1, 1});
    told.senses.news.felt[Feeling::CandleOut] = true;
    told.senses.news.alert = Vec2{5, 5};
    told.think_once();
    CHECK(told.mind.moods == Moods{});
    CHECK(told.mind.guesses.empty());
}

TEST_CASE("C-MIND-9: it yells once as its anger rises through 0.7") {
    Told told(Persona::Pathfinder, kSouthHall);
    const auto yells_at = [&](Feeling feeling) {
        told.senses.news.felt[feeling] = true;
        told.think_once();
        return told.giant.yell;
    };
    CHECK_FALSE(yells_at(Feeling::CandleOut));
    CHECK(yells_at(Feeling::LungeMissed));
    CHECK_FALSE(yells_at(Feeling::HandMissed));
}

TEST_CASE("C-MIND-10: a fury charges for 4 s, is spent for 2.5 s, and then none comes for 30 s") {
    Told told(Persona::Brute, kSouthHall);
    const auto enrage = [&] {
        told.mind.moods = {.anger = 1, .frustration = 1};
        told.think_once();
        return told.mind.mode() == Mode::Fury;
    };
    told.senses.body.yell_cooldown = 1;
    CHECK_FALSE(enrage());
    told.senses.body.yell_cooldown = 0;
    told.senses.news.ping = Vec2{30, 21};
    told.heed();
    told.senses.news.noise = Noise{NoiseKind::Landing, {10, 21}};
    told.pass();
    REQUIRE(enrage());
    CHECK(told.mind.guesses[0].source == Source::Landing);
    CHECK(told.mind.target() == Vec2{30, 21});

    told.think_for(3.9);
    CHECK(told.mind.mode() == Mode::Fury);
    CHECK(told.giant.run);
    told.senses.body.heading = kEast;
    told.think_for(0.1);
    told.show(kSouthHall + Vec2{1.5, 0});
    told.think_for(2.4);
    CHECK(told.mind.mode() == Mode::Spent);
    CHECK_FALSE(told.giant.lunge);
    CHECK(length(told.giant.stick) * kTuning.monster.walk == Approx(kTuning.monster.patrol));
    told.think_for(0.1);
    CHECK(told.giant.lunge);

    told.senses.kid.reset();
    told.think_for(29.5);
    CHECK_FALSE(enrage());
    told.mind.moods = {};
    told.think_for(0.5);
    CHECK(enrage());
}

TEST_CASE("C-MIND-9 and 10: a fury begins with a yell, and needs both anger and frustration") {
    const auto from = [](Moods moods) {
        Told told(Persona::Brute, kSouthHall);
        told.mind = begin_mind(Persona::Brute, 1, moods);
        told.think_once();
        CHECK(told.giant.yell == told.mind.furious());
        return told.mind.furious();
    };
    CHECK(from({.anger = 0.85, .frustration = 0.7}));
    CHECK_FALSE(from({.anger = 0.84, .frustration = 1}));
    CHECK_FALSE(from({.anger = 1, .frustration = 0.69}));
}

}  // namespace
}  // namespace candles::minds
