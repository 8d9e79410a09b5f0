#include <algorithm>
#include <cmath>

#include <catch2/catch_test_macros.hpp>

#include "candles/minds/hunt.hpp"
#include "candles/rules/streams.hpp"

namespace candles::minds {
namespace {

/// The kid blunders about, and a catch only sends it back to its start.
void blunder(Hunt& hunt, core::Random& random) {
    if (random.chance(0.06)) hunt.kid.stick = any_direction(random);
    hunt.kid.blow = true;
    hunt.kid.use = random.chance(0.05);
    hunt.kid.throw_toy = random.chance(0.02);
    hunt.take_step();
    if (!hunt.caught()) return;
    hunt.state.status = Status::Play;
    hunt.state.kid = {.position = hunt.atlas.house().kid_start, .toy = hunt.state.kid.toy};
}

Hunt fresh_hunt(Persona persona, std::uint64_t key) {
    Hunt hunt(persona, {}, {}, key);
    hunt.state = begin_game(our_house(), kTuning, key);
    return hunt;
}

TEST_CASE("C-MIND-11: all thirteen modes come up in play, and no mind makes a press that is refused") {
    core::PerEnum<Mode, bool> met{};
    for (const Persona persona : core::every<Persona>()) {
        CAPTURE(persona);
        Hunt hunt = fresh_hunt(persona, 11);
        if (persona == Persona::Nightmare) hunt.goal = Goal::Stay;
        core::Random random{12};
        for (int step = 0; step < 20'000; ++step) {
            if (step == 100) hunt.goal.reset();
            if (step == 10'000) hunt.mind.menace = 40;
            blunder(hunt, random);
            met[hunt.mind.mode()] = true;
            if (!(length(hunt.giant.stick) <= 1 + 1e-9)) FAIL("a wild stick at step " << step);
        }
        using enum EventKind;
        for (const EventKind refusal : {LungeRefused, YellRefused, WorkRefused, LightRefused, HandRefused}) {
            CAPTURE(refusal);
            CHECK(hunt.counts[refusal] == 0);
        }
    }
    for (const Mode mode : core::every<Mode>()) {
        CAPTURE(mode);
        CHECK(met[mode]);
    }
    CHECK(met.values.size() == 13);
}

TEST_CASE("C-GAME-7: a mind follows from its key, and a copy of one goes on alike") {
    for (const Persona persona : core::every<Persona>()) {
        const auto play = [](Hunt& hunt) {
            core::Random random{13};
            for (int step = 0; step < 1000; ++step) blunder(hunt, random);
        };
        Hunt hunt = fresh_hunt(persona, 1);
        Hunt other = hunt;
        other.mind = begin_mind(persona, 2);
        play(hunt);
        play(other);
        CHECK(hunt.state != other.state);

        Hunt copy = hunt;
        play(hunt);
        play(copy);
        CHECK(hunt.state == copy.state);
        CHECK(hunt.mind == copy.mind);
    }
}

TEST_CASE("C-GAME-5: a mind finds a hidden kid whether it thinks every tick or ten times a second") {
    const Vec2 under_table{8.5, 7};
    const Vec2 front = our_house().wardrobes[1].front;
    for (const Persona persona : {Persona::Classic, Persona::Hound, Persona::Nightmare}) {
        for (const Ticks every : {1, 6}) {
            for (const Vec2 kid : {under_table, front}) {
                CAPTURE(persona, every, kid.x);
                Hunt hunt(persona, kSouthHall, kid);
                hunt.thinks_every = every;
                if (kid == front) hunt.state.kid.wardrobe = 1;
                if (persona == Persona::Nightmare) hunt.goal = kid == front ? Goal::Wardrobe1 : Goal::Search;
                CHECK(hunt.catches_within(200));
            }
        }
    }
}

TEST_CASE("C-START-3: a mind can begin mid-game, with moods and a sighting") {
    Told told(Persona::Hound, kSouthHall);
    told.mind = begin_mind(Persona::Hound, 1, {0.1, 0.2, 0.3});
    told.senses.clock = to_ticks(150);
    told.senses.sighting = {.place = {8, 9}, .seen_at = told.senses.clock - 5};
    told.think_once();
    CHECK(told.mind.moods == Moods{0.1, 0.2, 0.3});
    CHECK(told.mind.guesses[0].place == Vec2{8, 9});
    CHECK(told.mind.mode() != Mode::Sleep);
}

}  // namespace
}  // namespace candles::minds
