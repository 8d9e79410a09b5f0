#include <algorithm>

#include <catch2/catch_approx.hpp>
#include <catch2/catch_test_macros.hpp>

#include "candles/minds/hunt.hpp"

namespace candles::minds {
namespace {

using Catch::Approx;

TEST_CASE("C-MIND-4: each lead adds a guess, four are kept, and sight replaces them all") {
    Guesses guesses;
    guesses.add({Source::Ping, {5, 5}, 0});
    guesses.add({Source::KidNoise, {10, 5}, 0});
    guesses.add({Source::Alert, {15, 5}, 0});
    guesses.add({Source::Noise, {20, 5}, 0});
    const std::array<Vec2, 4> worth{{{0.3, 1}, {0.5, 0.7}, {1.5, 0.6}, {3, 0.5}}};
    for (int rank = 0; rank < 4; ++rank) {
        CHECK(Vec2{guesses[rank].spread, guesses[rank].confidence} == worth[rank]);
        CHECK(guesses.weight(rank) == Approx(worth[rank].z / 2.8));
    }

    guesses.add({Source::Ping, {25, 5}, 1});
    REQUIRE(guesses.size() == 4);
    CHECK(guesses[3].place == Vec2{25, 5});

    guesses.add({Source::Sight, {16, 5}, 2});
    REQUIRE(guesses.size() == 1);
    CHECK(guesses[0].place == Vec2{16, 5});
    CHECK(guesses.weight(0) == 1);
}

TEST_CASE("C-MIND-5: a lead within 2 of a guess merges with it") {
    Guesses guesses;
    guesses.add({Source::Alert, {5, 5}, 0});
    guesses.add({Source::Ping, {6.5, 5}, 9});
    REQUIRE(guesses.size() == 1);
    CHECK(guesses[0].place.x == Approx(5.5));
    CHECK(guesses[0].spread == 0.3);
    CHECK(guesses[0].confidence == 1.25);
    CHECK(guesses[0].led_at == 9);
    guesses.add({Source::Alert, {5.5, 5}, 10});
    CHECK(guesses[0].confidence == 1.5);
    guesses.add({Source::Ping, {7.6, 5}, 11});
    CHECK(guesses.size() == 2);
}

TEST_CASE("C-MIND-6: a guess fades and spreads, and is let down once by finding nothing") {
    Guesses guesses;
    guesses.add({Source::Alert, {5, 5}, 0});
    guesses.fade(2);
    CHECK(guesses[0].spread == Approx(4.14));
    guesses.fade(8);
    CHECK(guesses[0].confidence == Approx(0.5));
    CHECK(guesses[0].spread == 12);

    CHECK_FALSE(guesses.find_nothing_at({7, 5}));
    CHECK(guesses.find_nothing_at({5, 5}));
    CHECK_FALSE(guesses.find_nothing_at({5, 5}));
    CHECK(guesses[0].confidence == Approx(0.1));
    guesses.fade(30);
    CHECK(guesses.empty());
}

Guess after_a_second(Persona persona, Vec2 place) {
    Told told(persona, kSouthHall);
    told.senses.body.heading = kEast;
    told.senses.news.alert = place;
    told.heed();
    told.pass(kTicksPerSecond);
    told.heed();
    return told.mind.guesses[0];
}

TEST_CASE("C-MIND-7: a smart mind lets a guess drift to a candle, and doubts one in plain view") {
    const Vec2 in_parlour{19, 9};
    const Vec2 flame = our_house().candles[1];
    CHECK(distance(after_a_second(Persona::Stalker, in_parlour).place, flame) ==
          Approx(distance(in_parlour, flame) - 0.6));
    CHECK(after_a_second(Persona::Hound, in_parlour).place == in_parlour);

    const double faded = after_a_second(Persona::Hound, kSouthHall + Vec2{5, 0}).confidence;
    const Guess seen = after_a_second(Persona::Stalker, kSouthHall + Vec2{5, 0});
    CHECK(seen.confidence == Approx(0.2 * faded));
    CHECK(seen.place == kSouthHall + Vec2{5, 0});
    CHECK(after_a_second(Persona::Stalker, kSouthHall + Vec2{7, 0}).confidence == faded);
    CHECK(after_a_second(Persona::Stalker, kSouthHall + Vec2{-5, 0}).confidence == faded);
}

TEST_CASE("C-MIND-7: a smart mind gives up a guess that a lead from the kid itself contradicts") {
    const auto left_of_first = [](Persona persona, const News& news) {
        Told told(persona, kSouthHall);
        constexpr Vec2 kFirst{5, 21};
        told.mind.guesses.add({Source::Alert, kFirst, 0});
        told.senses.news = news;
        told.heed();
        return std::ranges::find(told.mind.guesses, kFirst, &Guess::place)->confidence;
    };
    CHECK(left_of_first(Persona::Stalker, {.ping = Vec2{8.1, 21}}) == 0.2);
    CHECK(left_of_first(Persona::Stalker, {.ping = Vec2{7.9, 21}}) == 1);
    CHECK(left_of_first(Persona::Stalker, {.noise = Noise{NoiseKind::Kid, {7.9, 21}}}) == 0.2);
    CHECK(left_of_first(Persona::Stalker, {.noise = Noise{NoiseKind::Landing, {12, 21}}}) == 1);
    CHECK(left_of_first(Persona::Hound, {.ping = Vec2{12, 21}}) == 1);
}

TEST_CASE("C-MIND-4: footsteps misheard into a wall are taken to be on its nearer side") {
    Told told(Persona::Hound, kSouthHall);
    told.senses.news.noise = Noise{NoiseKind::Kid, {15.5, 19.2}};
    told.heed();
    CHECK(cell_of(told.mind.guesses[0].place) == Cell{15, 18});
}

TEST_CASE("C-MIND-4: thinking every tick makes the kid's noise no surer than thinking once a step") {
    const auto confidence = [](Ticks every) {
        Told told(Persona::Hound, kSouthHall);
        for (Ticks passed = 0; passed <= 2 * kTicksPerStep; passed += every) {
            told.senses.news.noise = Noise{NoiseKind::Kid, {10, 21}};
            told.heed();
            told.pass(every);
        }
        return told.mind.guesses[0].confidence;
    };
    CHECK(confidence(1) == Approx(confidence(kTicksPerStep)));
}

TEST_CASE("C-NOISE-3: the door that it has just opened is no lead") {
    Hunt hunt(Persona::Classic, {19, 21}, {30, 6});
    hunt.state.ping_in = to_ticks(60);
    hunt.state.unread.alert = Vec2{18.5, 14};
    REQUIRE(hunt.run_until(3, [&] { return hunt.counts[EventKind::Heard] > 0; }));
    hunt.take_step();
    CHECK(hunt.mind.memory.lead.source == Source::Alert);
}

}  // namespace
}  // namespace candles::minds
