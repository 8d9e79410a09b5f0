#include "firelight/rules/cabin.hpp"
#include "firelight/rules/standings.hpp"

namespace firelight {
namespace {

using enum Command;

TEST_CASE("F-SCORE-1, F-SCORE-6: 25 logs, 15 cured, 15 blood, a shed and a dead fire hold 200") {
    Cabin cabin;
    cabin.put_out_fire();
    cabin.state.stores = {.pile = 25, .cured = 15, .blood = 15};
    cabin.state.gear[Gear::Shed] = true;
    cabin.reach_dawn();
    CHECK(cabin.seen().night_score.held == 200);
}

TEST_CASE(
    "F-SCORE-2, F-SCORE-4: a night scores 100, its visitors, its burns, the stranger and what is held") {
    Cabin cabin;
    cabin.seat_stranger();
    for (int visit = 0; visit < 2; ++visit) {
        cabin.let_in(Person::Woodcutter);
        cabin.act(Dismiss);
    }
    cabin.knock({.nature = Nature::Mimic});
    cabin.act(KeepShut);
    cabin.state.window.boards = 3;
    cabin.wake_window();
    cabin.until(EventKind::BoardGripped);
    cabin.act(Burn);
    cabin.state.stores = {.pile = 22, .shed_logs = 3, .salt = 4};
    cabin.stock_meat(2, 3);
    cabin.reach_dawn();

    const int held = 25 + 2 + (3 * 3) + (4 * 2) + (3 * 5);
    CHECK(cabin.seen().night_score.total == 100 + 30 + 5 + 25 + held);
    CHECK(cabin.seen().score == cabin.seen().night_score.total);
    const State at_dawn = cabin.state;
    cabin.wait(10);
    CHECK(cabin.state == at_dawn);
}

TEST_CASE("F-SCORE-5, F-DEATH-1: a death on night 1 scores nothing, and keeps its cause and time") {
    Cabin cabin;
    cabin.set_hour(6);
    cabin.knock({.nature = Nature::Mimic});
    cabin.act(Open);
    cabin.wait(100);
    const Percept end = cabin.seen();
    CHECK(cabin.died_of(Death::Mimic));
    CHECK(end.hour == 6);
    CHECK(end.score == 0);
    for (const Command command : core::every<Command>()) CHECK_FALSE(end.offers(command));
    CHECK(core::kCountOf<Death> == 19);
}

TEST_CASE("F-RECAP-1: the night's deeds are counted, and told only when it is over") {
    Cabin cabin;
    cabin.stock_meat(3, 0);
    cabin.state.body.hunger = 75;
    cabin.knock({.voice = Person::Trader});
    cabin.act(KeepShut);
    cabin.knock({.nature = Nature::Mimic});
    cabin.act(KeepShut);
    cabin.act(Eat);
    cabin.act(Cook);
    cabin.act(BuildBoards);
    cabin.act(Gather);
    cabin.wake_window();
    cabin.wait(12);
    cabin.seat_stranger();
    cabin.state.stranger.hunger = 45;
    cabin.tick();
    cabin.act(FeedCooked);
    CHECK(cabin.seen().recap == Recap{});

    cabin.reach_dawn();
    // Let in, turned away, mimics, feedings, burns, boards lost, trips, cooked, raw eaten.
    CHECK(cabin.seen().recap.deeds.values == std::array{1, 1, 1, 1, 0, 3, 1, 2, 1});
    CHECK(cabin.seen().recap.worst_hunger == HungerBand::Hungry);
}

TEST_CASE("F-RECAP-2: each peril keeps its closest call") {
    Cabin cabin;
    const auto& calls = cabin.state.recap.close_calls;
    cabin.state.body.hunger = 82;
    cabin.tick();
    CHECK(calls[Peril::Hunger].closeness == 0);
    cabin.state.body.hunger = 85;

    cabin.bring_hunter();
    cabin.act(Gather);
    cabin.wait(1.25);
    cabin.act(RunBack);

    cabin.state.window.boards = 3;
    cabin.wake_window();
    cabin.wait(4 + 4.4);
    cabin.act(Burn);

    cabin.state.stores = {.pile = 30, .blood = 2};
    cabin.until(EventKind::PileToppled);
    cabin.wait(3);
    cabin.act(Douse);

    CHECK(calls[Peril::Hunger].closeness == Approx(0.5));
    CHECK(calls[Peril::Grin].closeness == Approx(0.75));
    CHECK(calls[Peril::Window] == CloseCall{.closeness = 0.8, .to_spare = to_ticks(1.1)});
    CHECK(calls[Peril::Blaze].to_spare == to_ticks(6));
    CHECK(closest_call(cabin.state.recap, std::nullopt) == Peril::Window);

    cabin.put_out_fire();
    cabin.state.body.dread = 99;
    cabin.until(EventKind::Died);
    CHECK(calls[Peril::Dark].closeness == 0.99);
    CHECK(closest_call(cabin.state.recap, Death::Dark) == Peril::Window);
}

TEST_CASE("F-RECAP-2: a call under 0.4 is not worth telling") {
    Recap recap;
    recap.close_calls[Peril::Window].closeness = 0.39;
    CHECK_FALSE(closest_call(recap, std::nullopt));
    recap.close_calls[Peril::Window].closeness = 0.4;
    CHECK(closest_call(recap, std::nullopt) == Peril::Window);
    CHECK_FALSE(closest_call(recap, Death::HandAway));
}

TEST_CASE("P-EDGE-2: red edges mean death, never a mere loss") {
    Cabin cabin;
    State& state = cabin.state;
    const auto red = [&] { return cabin.seen().mortal_danger; };
    SECTION("the grin") {
        cabin.bring_hunter();
        cabin.act(Gather);
        state.hunter.grin = 77;
        CHECK_FALSE(red());
        state.hunter.grin = 78;
        CHECK(red());
        state.gear[Gear::Spear] = true;
    }
    SECTION("the dark") {
        cabin.put_out_fire();
        state.body.dread = 85;
        CHECK(red());
        cabin.act(Stoke);
    }
    SECTION("the climb") {
        state.stores.pile = 9;
        cabin.wake_window();
        cabin.wait(4 + 1.35);
        CHECK_FALSE(red());
        cabin.tick();
        CHECK(red());
        SECTION("ten logs") { state.stores.pile = 10; }
        SECTION("dawn comes first") { state.time = kNightLength - state.window.timer.left; }
    }
    SECTION("the blaze") {
        state.hearth.blaze = Timer::of(2);
        CHECK(red());
        state.stores.blood = 2;
    }
    SECTION("hunger") {
        state.body.hunger = 97;
        CHECK(red());
        state.body.hunger = 96.9;
    }
    CHECK_FALSE(red());
}

TEST_CASE("P-BOARD-2: the three commonest killers, the woman's two deaths as one") {
    Tally tally;
    CHECK(commonest_killers(tally).empty());
    tally.deaths[Death::Hand] = 2;
    tally.deaths[Death::HandAway] = 2;
    tally.deaths[Death::Mimic] = 3;
    tally.deaths[Death::Dark] = 1;
    tally.deaths[Death::Risen] = 1;
    CHECK(commonest_killers(tally) ==
          std::vector<Killer>{{Death::Hand, 4}, {Death::Mimic, 3}, {Death::Dark, 1}});
}

}  // namespace
}  // namespace firelight
