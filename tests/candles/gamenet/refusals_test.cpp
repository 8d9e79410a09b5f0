#include "candles/gamenet/refusals.hpp"

#include <memory>

#include "candles/rules/hall.hpp"
#include "candles/trials/hunt.hpp"

namespace candles::gamenet {
namespace {

/// A step from the hall's state, as a network might tell it.
struct Told {
    const Hall& hall;
    State now = hall.state;
    Events events{};
    Refusals counts{};

    void end_as(Status status, Cause by = Cause::None) {
        now.status = status;
        now.caught_by = by;
        events.push_back({.kind = EventKind::KidStep});
        events.push_back({.kind = status == Status::Won ? EventKind::Won : EventKind::Caught, .cause = by});
    }

    /// Says whether anything was undone.
    bool refused() {
        const State before = now;
        refuse(hall.house, hall.state, now, events, counts);
        REQUIRE((now == before) == (counts == Refusals{}));
        return now != before;
    }

    [[nodiscard]] bool played_on() const {
        return now.status == Status::Play && now.caught_by == Cause::None && events.size() == 1 &&
               events[0].kind == EventKind::KidStep;
    }
};

Refusals only(Refusal refusal) {
    Refusals counts{};
    counts[refusal] = 1;
    return counts;
}

TEST_CASE("G-DEC-6: a catch stands only with the monster within 2 m", "[G-DEC-6]") {
    const Hall hall;
    const double apart = GENERATE(1.99, 2.01);
    Told told{hall};
    told.now.monster.position = hall.state.kid.position + kEast * apart;
    told.end_as(Status::Caught, Cause::Touch);
    REQUIRE(told.refused() == (apart > 2));
    CHECK(told.played_on() == (apart > 2));
    CHECK(told.counts == (apart > 2 ? only(Refusal::Catch) : Refusals{}));
}

TEST_CASE("G-DEC-6: or with the hand at work within 1.5 m", "[G-DEC-6]") {
    const Hall hall;
    const double apart = GENERATE(1.49, 1.51);
    const HandPhase phase = GENERATE(HandPhase::Idle, HandPhase::Down);
    Told told{hall};
    told.now.hand = {.phase = phase, .place = hall.state.kid.position + kSouth * apart};
    told.end_as(Status::Caught, Cause::Hand);
    CHECK(told.refused() == (phase == HandPhase::Idle || apart > 1.5));
}

TEST_CASE("G-DEC-7: a win is undone while a candle burns", "[G-DEC-7]") {
    Hall hall;
    hall.leave_lit(1);
    Told early{hall};
    early.end_as(Status::Won);
    REQUIRE(early.refused());
    CHECK(early.played_on());
    CHECK(early.counts == only(Refusal::Win));

    Told earned{hall};
    earned.now.candles[0] = {.lit = false, .progress = 1};
    earned.end_as(Status::Won);
    CHECK_FALSE(earned.refused());
}

TEST_CASE("G-DEC-8: a dead candle stays dead, and does not cost the win", "[G-DEC-8]") {
    Hall hall;
    hall.leave_lit(1);
    Told told{hall};
    told.now.candles[0] = {.lit = false, .progress = 1};
    told.now.candles[4] = {.lit = true, .progress = 0.2};
    told.end_as(Status::Won);
    REQUIRE(told.refused());
    CHECK(told.now.candles[4] == hall.state.candles[4]);
    CHECK(told.now.status == Status::Won);
    CHECK(told.counts == only(Refusal::Relight));
}

TEST_CASE("G-DEC-9: a move into a wall slides along it, and a held toy stays in hand", "[G-DEC-9]") {
    Hall hall;
    hall.wall_at(12);
    hall.put(Tile::Wall, {1, 9, 11, 1});
    hall.state.kid.position = {11.6, 8.4};
    hall.hand_over_toy();
    const auto [to, ends] = GENERATE(table<Vec2, Vec2>(
        {{{11.8, 8.2}, {11.6, 8.2}}, {{11.4, 8.8}, {11.4, 8.4}}, {{11.8, 8.8}, {11.6, 8.4}}}));
    Told told{hall};
    told.now.kid.position = told.now.toys[0].position = to;
    REQUIRE(kid_in_wall(hall.house, told.now));
    REQUIRE(told.refused());
    CHECK(told.now.kid.position == ends);
    CHECK(told.now.toys[0].position == ends);
    CHECK(told.counts == only(Refusal::KidInWall));
}

TEST_CASE("G-DEC-9: the kid is tested 0.22 m out, and the monster 0.38 m", "[G-DEC-9]") {
    Hall hall;
    hall.wall_at(12);
    hall.monster_at({11, 3.5});
    const double slack = GENERATE(0.01, -0.01);
    Told told{hall};
    told.now.kid.position.x = 12 - 0.22 - slack;
    told.now.monster.position.x = 12 - 0.38 - slack;
    CHECK(told.refused() == (slack < 0));
    CHECK(told.counts[Refusal::KidInWall] == (slack < 0 ? 1 : 0));
    CHECK(told.counts[Refusal::MonsterInWall] == (slack < 0 ? 1 : 0));
    CHECK_FALSE(monster_in_wall(hall.house, told.now));
}

TEST_CASE("G-DEC-9: a door stops a body only while it is shut", "[G-DEC-9]") {
    Hall hall;
    const bool shut = GENERATE(false, true);
    hall.door(shut);
    hall.state.kid.position = {11.6, 8};
    Told told{hall};
    told.now.kid.position.x = 11.9;
    CHECK(told.refused() == shut);
}

TEST_CASE("G-DEC-9: a crack lets the kid in, and not the monster", "[G-DEC-9]") {
    Hall hall;
    hall.crack();
    hall.monster_at({13.5, 8.5});
    hall.state.kid.position = {11.7, 8.5};
    Told told{hall};
    told.now.kid.position.x = 12.1;
    told.now.monster.position.x = 13.1;
    REQUIRE(told.refused());
    CHECK(told.counts == only(Refusal::MonsterInWall));
}

TEST_CASE("G-DEC-9: a body that is in a wall already is let go", "[G-DEC-9]") {
    Hall hall;
    hall.wall_at(12);
    hall.state.kid.position = {12.3, 8.5};
    Told told{hall};
    told.now.kid.position.x = 12.6;
    CHECK_FALSE(told.refused());
}

TEST_CASE("G-CORE-4: refusing causes nothing, not even a win that is due", "[G-CORE-4]") {
    Hall hall;
    hall.leave_lit(0);
    hall.monster_at(hall.state.kid.position);
    Told told{hall};
    CHECK_FALSE(told.refused());
    CHECK(told.events.empty());
}

void check_rules_are_never_refused(int games) {
    Refusals counts{};
    int catches = 0;
    const auto refereed = [&](State& state, const House& house, const KidInput& kid, const GiantInput& giant,
                              Events& events) {
        const State was = state;
        trials::step_by_rules(state, house, kid, giant, events);
        State now = state;
        Events kept = events;
        refuse(house, was, now, kept, counts);
        if (state.status != Status::Caught) return;
        ++catches;
        CAPTURE(static_cast<int>(state.caught_by), distance(state.kid.position, state.monster.position));
        CHECK(now.status == Status::Caught);
    };
    for (const char* key : {"", "exam-1"}) {
        const auto atlas = std::make_unique<Atlas>(house_of(key));
        for (int game = 0; game < games; ++game)
            CHECK(trials::play_hunt(trials::hunt_config(1, game), *atlas, refereed).in_walls == 0);
    }
    CHECK(catches > games);
    CHECK(counts == Refusals{});
}

TEST_CASE("G-CORE-4: nothing that the rules do is refused", "[G-CORE-4]") {
    check_rules_are_never_refused(30);
}

TEST_CASE("G-CORE-4: nothing that the rules do is refused, in 4,000 games", "[G-CORE-4][.][long]") {
    check_rules_are_never_refused(2000);
}

TEST_CASE("G-DEC-10: a raw world keeps what a world with refusals undoes", "[G-DEC-10]") {
    const auto atlas = std::make_unique<Atlas>(our_house());
    const House& house = atlas->house();
    core::Random dice{1};
    const Network babble = [&](std::span<const float> /*question*/, std::span<float> answer) {
        for (float& number : answer) number = static_cast<float>(dice.within({-3, 3}));
    };
    Refusals counted{};
    Refusals wanted{};
    for (int key = 0; key < 40; ++key) {
        const State was = stage(Start::Anywhere, *atlas, kTuning, key).state;
        const auto told_by = [&](const trials::World& world) {
            dice = {core::mix(1, key)};
            std::pair<State, Events> told{was, {}};
            world(told.first, house, {.stick = kEast}, {.stick = kWest}, told.second);
            return told;
        };
        auto raw = told_by(trials::world_of(babble, nullptr));
        refuse(house, was, raw.first, raw.second, wanted);
        CHECK(told_by(trials::world_of(babble, &counted)) == raw);
    }
    CHECK(counted == wanted);
    CHECK(counted != Refusals{});
}

}  // namespace
}  // namespace candles::gamenet
