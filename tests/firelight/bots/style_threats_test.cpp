#include "firelight/bots/styled.hpp"

// How the fixed styles meet the door, the hunter, the window, the hatch and the stranger.
namespace firelight {
namespace {

using enum Command;

double opens(Style style, bool footsteps, int feet, bool lantern) {
    return share_of_nights([&](Cabin& cabin) {
        if (lantern) cabin.state.door.lantern_fuel = Timer::of(60);
        cabin.knock({.voice = Person::Woodcutter,
                     .feet = feet,
                     .approach = footsteps ? Approach::Footsteps : Approach::Unheard});
        return style.does(cabin) == Open;
    });
}

TEST_CASE("The beginner opens to 70% of knocks, whatever it is taught; the learner learns the tells") {
    CHECK(opens({.name = BotName::Beginner, .lessons = kLessons}, false, 3, true) == about(0.7));
    CHECK(opens(learner_after(0), false, 3, true) == about(0.7));
    CHECK(opens(learner_after(1), false, 3, true) == 0);
    CHECK(opens(learner_after(3), true, 3, true) == 1);
    CHECK(opens(learner_after(4), true, 3, true) == 0);
}

TEST_CASE(
    "B-STYLE-1: strong goes by lantern, else by footsteps; it misreads one in twenty, and skilled none") {
    CHECK(opens(kStrong, true, 3, true) == 0);
    CHECK(opens(kStrong, true, 2, true) == 1);
    CHECK(opens(kStrong, true, 3, false) == Approx(0.95).margin(0.015));
    CHECK(opens(kStrong, false, 3, false) == Approx(0.05).margin(0.015));
    CHECK(opens(kSkilled, true, 3, false) == 1);
    CHECK(opens(kSkilled, false, 3, false) == 0);
}

TEST_CASE("Strong opens to the stranger's voice only once") {
    Cabin cabin;
    const auto bot = kStrong.in(cabin);
    cabin.state.door.lantern_fuel = Timer::of(60);
    cabin.knock({.voice = Person::Stranger});
    CHECK(bot->decide(cabin.seen()) == Open);
    CHECK(bot->decide(cabin.seen()) == KeepShut);
}

double runs_after(Style style, Cabin& cabin) {
    const auto bot = style.in(cabin);
    cabin.act(Gather);
    cabin.tick(cabin.state.random.between(0, kBotPeriod));
    cabin.bring_hunter();
    Ticks delay = 0;
    for (; cabin.state.tick % kBotPeriod != 0 || bot->decide(cabin.seen()) != RunBack; ++delay) {
        REQUIRE(cabin.state.outside());
        cabin.tick();
    }
    return core::to_seconds(delay);
}

TEST_CASE("B-STYLE-1: strong runs 0.5 to 2 s after a howl, and skilled on its next turn") {
    // Each ends a step short, as the wait for a turn does.
    check_drawn_between(0.5, 1.95, [](Cabin& cabin) { return runs_after(kStrong, cabin); });
    check_drawn_between(0, 0.45, [](Cabin& cabin) { return runs_after(kSkilled, cabin); });
}

TEST_CASE("The beginner runs from a grin over 60 on half its trips, and the learner from one over 45") {
    const auto runs = [](Style style, double grin) {
        return share_of_nights([&](Cabin& cabin) {
            const auto bot = style.in(cabin);
            cabin.act(Gather);
            for (const Event& event : cabin.heard) bot->hear(event, 0);
            cabin.bring_hunter();
            cabin.state.hunter.grin = grin;
            return bot->decide(cabin.seen()) == RunBack;
        });
    };
    CHECK(runs(kBeginner, 60) == 0);
    CHECK(runs(kBeginner, 61) == about(0.5));
    CHECK(runs(learner_after(2), 45) == 0);
    CHECK(runs(learner_after(2), 46) == 1);
    CHECK(runs(learner_after(3), 0) == 1);
}

TEST_CASE("Only those who know the howl stay in for it; the others wait for the grin to fade") {
    Cabin cabin;
    cabin.state.stores.pile = 2;
    cabin.bring_hunter();
    CHECK(kBeginner.does(cabin) == Gather);
    CHECK(learner_after(2).does(cabin) == Gather);
    CHECK_FALSE(learner_after(3).does(cabin));
    CHECK_FALSE(kStrong.does(cabin));
    cabin.state.hunter.grin = 30;
    CHECK_FALSE(kBeginner.does(cabin));
}

/// The share of her pull, or of its lift, that passes before the answer; -1 if none comes.
double answers_at(Style style, Cabin& cabin, Command answer) {
    cabin.set_night(2);
    cabin.state.window.boards = kMostBoards;
    cabin.state.window.phase = answer == Burn ? WindowPhase::Pull : WindowPhase::Idle;
    cabin.state.later.hatch.phase = answer == Slam ? HatchPhase::Lift : HatchPhase::Idle;
    Timer& timer = answer == Burn ? cabin.state.window.timer : cabin.state.later.hatch.timer;
    const auto bot = style.in(cabin);
    for (timer = {100, 100}; timer.left > 50; --timer.left) {
        if (bot->decide(cabin.seen()) == answer) return timer.progress();
    }
    return -1;
}

TEST_CASE("B-STYLE-1: each style burns and slams as often, and as soon, as its table says") {
    for (const Command answer : {Burn, Slam}) {
        check_drawn_between(0.1, 0.45, [&](Cabin& cabin) { return answers_at(kStrong, cabin, answer); });
        CHECK(share_of_nights([&](Cabin& cabin) { return answers_at(kBeginner, cabin, answer) >= 0; }) ==
              about(0.5));
        Cabin cabin;
        CHECK(answers_at(kSkilled, cabin, answer) == 0);
    }
    const auto burns = [](Style style) {
        return share_of_nights([&](Cabin& cabin) { return answers_at(style, cabin, Burn) >= 0; });
    };
    CHECK(burns(learner_after(1)) == about(0.5));
    CHECK(burns(learner_after(2)) == 1);
    Cabin cabin;
    CHECK(answers_at(learner_after(0), cabin, Slam) == Approx(0.3).margin(0.011));
}

std::optional<Command> reply(Style style, Cabin& cabin, Talk talk, int line = 0) {
    cabin.state.dialogue = {.talk = talk, .line = line};
    return style.does(cabin);
}

TEST_CASE("Beginner and learner feed her raw meat if need be; strong feeds cooked, at the third plea") {
    CHECK(share_of_nights([](Cabin& cabin) {
              cabin.stock_meat(1, 0);
              return reply(kBeginner, cabin, Talk::Plea, 1) == FeedRaw;
          }) == about(0.6));
    Cabin cabin;
    cabin.stock_meat(1, 0);
    CHECK(reply(learner_after(0), cabin, Talk::Plea, 1) == FeedRaw);
    CHECK(reply(kStrong, cabin, Talk::Plea, 3) == Decline);
    cabin.stock_meat(0, 1);
    CHECK(reply(learner_after(0), cabin, Talk::Plea, 1) == FeedCooked);
    CHECK(reply(kStrong, cabin, Talk::Plea, 2) == Decline);
    CHECK(reply(kStrong, cabin, Talk::Plea, 3) == FeedCooked);

    CHECK(reply(kBeginner, cabin, Talk::Demand) == FeedCooked);
    CHECK(reply(learner_after(0), cabin, Talk::Demand) == FeedCooked);
    CHECK(reply(kStrong, cabin, Talk::Demand) == SendAway);
}

TEST_CASE("The beginner drags half of bodies; strong waits for the hunter to leave, or for the last moment") {
    CHECK(share_of_nights([](Cabin& cabin) { return reply(kBeginner, cabin, Talk::Body) == DragBody; }) ==
          about(0.5));
    Cabin cabin;
    CHECK(reply(learner_after(0), cabin, Talk::Body) == DragBody);
    CHECK(reply(kStrong, cabin, Talk::Body) == DragBody);
    cabin.state.hunter.near = true;
    CHECK(reply(kStrong, cabin, Talk::Body) == WatchBody);
    cabin.act(WatchBody);
    CHECK(kStrong.does(cabin) != DragBody);
    cabin.state.stranger.rising.left = kBotPeriod;
    CHECK(kStrong.does(cabin) == DragBody);
}

TEST_CASE("Only strong trades, and only for what its table names") {
    Cabin cabin = Cabin::on_night(2);
    cabin.state.stores = {.pile = 18, .cured = 1};
    CHECK(reply(kStrong, cabin, Talk::Woodcutter) == SellLogs);
    cabin.state.stores = {.pile = 10, .cured = 9, .blood = 30};
    CHECK(reply(kStrong, cabin, Talk::Woodcutter) == Dismiss);
    cabin.state.stores.pile = 9;
    CHECK(reply(kStrong, cabin, Talk::Woodcutter) == BuyFewLogs);
    CHECK(reply(learner_after(4), cabin, Talk::Woodcutter) == Dismiss);
    CHECK(reply(kBeginner, cabin, Talk::Trader) == Dismiss);

    cabin.state.door.salt_left = 4;
    for (const Command deal : {BuyGrate, BuySpear, BuySnowshoes, Dismiss}) {
        REQUIRE(kStrong.does(cabin) == deal);
        cabin.act(deal);
    }
}

}  // namespace
}  // namespace firelight
