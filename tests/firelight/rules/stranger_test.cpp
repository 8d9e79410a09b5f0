#include "firelight/rules/cabin.hpp"
#include "firelight/rules/dawn.hpp"

namespace firelight {
namespace {

using enum Command;

/// The real stranger, seated, with nothing left to teach.
Cabin with_stranger() {
    Cabin cabin;
    cabin.seat_stranger();
    cabin.state.stranger.lessons = kLessons;
    return cabin;
}

void kill_her(Cabin& cabin) {
    cabin.state.stranger.pleas = kPleas;
    cabin.state.stranger.hunger = 99.99;
    cabin.tick();
    REQUIRE(cabin.state.dialogue.talk == Talk::Body);
}

TEST_CASE("F-STR-1: refused, she never comes back") {
    Cabin cabin;
    cabin.state.door.next_caller = 1;
    cabin.until(EventKind::Knocked);
    cabin.act(KeepShut);
    CHECK(cabin.state.stranger.standing == Standing::Refused);
    while (cabin.until(EventKind::Knocked) > 0) {
        const Caller caller = cabin.state.door.caller.value_or(Caller{});
        CHECK((caller.voice != Person::Stranger || caller.nature == Nature::Mimic));
        cabin.act(KeepShut);
    }
}

TEST_CASE("F-STR-2: one in eight is false; either takes 3.5 s to sit, and waits while the player is out") {
    CHECK(share_of_nights([](Cabin& cabin) {
              cabin.let_in(Person::Stranger);
              return cabin.seen().stranger.red_eyed;
          }) == Approx(0.12).margin(0.02));

    Cabin cabin;
    cabin.let_in(Person::Stranger);
    CHECK(cabin.seen().stranger.pose == Pose::Entering);
    CHECK(cabin.until(EventKind::StrangerSat) == 3.5);
    const Stranger seated = cabin.state.stranger;
    CHECK(seated.hunger == 20);
    cabin.act(Gather);
    cabin.wait(5);
    CHECK(cabin.state.stranger == seated);
}

TEST_CASE("F-STR-3: she pleads three times, and then starves") {
    Cabin cabin = with_stranger();
    int plea = 0;
    for (const double wait : {55.0, 55.0, 44.0}) {
        CHECK(cabin.until(EventKind::Pleaded) == wait);
        CHECK(cabin.seen().dialogue.line == ++plea);
        cabin.act(Decline);
    }
    CHECK(cabin.until(EventKind::StrangerDied) == 22);
    CHECK(cabin.seen().stranger.pose == Pose::Corpse);
}

TEST_CASE("F-STR-4: only at a plea can she be fed or sent away") {
    Cabin cabin = with_stranger();
    cabin.stock_meat(1, 1);
    for (const Command answer : {FeedCooked, FeedRaw, SendAway})
        CHECK(cabin.refusal(answer) == Refusal::NotOffered);
    cabin.until(EventKind::Pleaded);
    SECTION("cooked meat") {
        cabin.act(FeedCooked);
        CHECK(cabin.state.stores.cooked.empty());
        CHECK(cabin.state.stranger.strength == 55);
        CHECK(cabin.until(EventKind::Pleaded) == 99);
        CHECK(cabin.seen().dialogue.line == 1);
        CHECK(cabin.refusal(FeedCooked) == Refusal::NoCookedMeat);
    }
    SECTION("raw meat") {
        cabin.act(FeedRaw);
        CHECK(cabin.state.stores.raw.empty());
        CHECK(cabin.state.dialogue.talk == Talk::Body);
    }
    SECTION("sent away") {
        cabin.heard.clear();
        cabin.act(SendAway);
        CHECK(cabin.saw(EventKind::DoorOpened));
        CHECK(cabin.state.stranger.standing == Standing::Left);
    }
}

TEST_CASE("F-STR-5, F-STR-10: each death of the fire weakens and distresses her") {
    Cabin cabin = with_stranger();
    for (const int strength : {20, 0, 0}) {
        cabin.state.hearth = {.level = 1, .burn = {1, 1}};
        cabin.tick();
        CHECK(cabin.state.stranger.strength == strength);
    }
    CHECK(cabin.count(EventKind::StrangerDistressed) == 3);
}

TEST_CASE("F-STR-6, F-STR-7: her body must be dragged out, or it rises") {
    Cabin cabin = with_stranger();
    kill_her(cabin);
    CHECK(cabin.refusal(WatchBody) == Refusal::NotOffered);
    SECTION("dragged") {
        cabin.act(DragBody);
        CHECK(cabin.refusal(RunBack) == Refusal::NotOffered);
        CHECK(cabin.until(EventKind::BodyDragged) == 4);
        CHECK(cabin.seen().treeline.carcass);
        CHECK(cabin.state.recap.deeds[Deed::Trips] == 0);
    }
    SECTION("left") {
        cabin.act(LeaveBody);
        CHECK(cabin.refusal(DragBody) == Refusal::NotOffered);
        CHECK(cabin.until(EventKind::Died) == 6);
        CHECK(cabin.died_of(Death::Risen));
    }
    SECTION("dawn comes first") {
        cabin.act(LeaveBody);
        cabin.reach_dawn();
        CHECK(cabin.state.phase == Phase::Dawn);
        CHECK(cabin.seen().treeline.carcass);
    }
}

TEST_CASE("F-STR-6: with the hunter near, the body can be watched for 20 s") {
    Cabin cabin = with_stranger();
    cabin.bring_hunter();
    kill_her(cabin);
    SECTION("dragged out to it") {
        cabin.act(DragBody);
        cabin.wait(4);
        CHECK(cabin.died_of(Death::Hunter));
    }
    SECTION("watched too long") {
        cabin.act(WatchBody);
        CHECK(cabin.until(EventKind::Died) == 20);
    }
    SECTION("dragged out once it has gone") {
        cabin.state.hunter.turns_in = to_ticks(19);
        cabin.act(WatchBody);
        cabin.wait(19.5);
        cabin.act(DragBody);
        CHECK(cabin.until(EventKind::BodyDragged) == 4);
    }
}

TEST_CASE("F-STR-8: four lessons, each waiting for its hour") {
    Cabin cabin;
    cabin.tuning.stranger.starves_in = 3600;
    cabin.seat_stranger();
    std::vector<double> times;
    for (int lesson = 1; lesson <= 4; ++lesson) {
        const double waited = cabin.until(EventKind::LessonGiven);
        times.push_back(lesson == 1 ? waited : core::to_seconds(cabin.state.time + 1));
        CHECK(cabin.seen().dialogue.line == lesson);
        CHECK_FALSE(cabin.seen().dialogue.late);
        cabin.act(Listen);
    }
    CHECK(times == std::vector<double>{10, 52.5 + 20, 52.5 + 40, 105 + 20});
    CHECK(cabin.until(EventKind::LessonGiven) == -1);
}

TEST_CASE("F-STR-8: a lesson is marked late once its danger has begun") {
    int given = 0;
    for (const int hour : {2, 3, 1, 5}) {
        Cabin cabin = with_stranger();
        cabin.set_hour(hour);
        if (given == 2) cabin.bring_hunter();
        cabin.state.stranger.lessons = given++;
        cabin.until(EventKind::LessonGiven);
        CHECK(cabin.seen().dialogue.late);
    }
}

TEST_CASE("F-STR-10: she cautions 1.8 s after a howl, if the player is in, and the night goes on") {
    Cabin cabin = with_stranger();
    cabin.bring_hunter();
    SECTION("in") {
        CHECK(cabin.until(EventKind::StrangerCautioned) == 1.8);
        CHECK_FALSE(cabin.state.talking());
    }
    SECTION("out") {
        cabin.act(Gather);
        cabin.wait(2);
        cabin.act(RunBack);
        cabin.wait(5);
        CHECK_FALSE(cabin.saw(EventKind::StrangerCautioned));
    }
}

TEST_CASE("F-FALSE-1: the false one only demands, sooner and more darkly as the night goes on") {
    Cabin cabin;
    cabin.seat_stranger(true);
    cabin.bring_hunter();
    CHECK(cabin.until(EventKind::Demanded) == 44.95);
    CHECK_FALSE(cabin.saw(EventKind::StrangerCautioned));

    const auto gap_at = [](int hour, int menace) {
        return [=](Cabin& later) {
            later.seat_stranger(true);
            later.set_hour(hour);
            later.until(EventKind::Demanded);
            CHECK(later.seen().dialogue.line == menace);
            return core::to_seconds(later.state.stranger.speaks_in);
        };
    };
    check_drawn_between(40 * 0.85, 40 * 1.15, gap_at(3, 1));
    check_drawn_between(35 * 0.85, 35 * 1.15, gap_at(4, 2));
    check_drawn_between(25 * 0.85, 25 * 1.15, gap_at(6, 3));
}

TEST_CASE("F-FALSE-2: she eats anything and can be sent away, but is not refused twice") {
    Cabin cabin;
    cabin.stock_meat(1, 1);
    cabin.seat_stranger(true);
    for (const Command answer : {Decline, FeedRaw, FeedCooked}) {
        cabin.until(EventKind::Demanded);
        cabin.act(answer);
    }
    cabin.until(EventKind::Demanded);
    CHECK(cabin.seen().dialogue.refusals == 1);
    SECTION("refused") {
        cabin.act(Decline);
        CHECK(cabin.demise() == Demise{.cause = Death::FalseStranger});
    }
    SECTION("sent away") {
        cabin.act(SendAway);
        cabin.reach_dawn();
        CHECK(cabin.state.phase == Phase::Dawn);
    }
}

TEST_CASE("F-FALSE-3: kept until dawn she kills 2.2 s into it, and the night scores nothing") {
    Cabin cabin;
    cabin.seat_stranger(true);
    cabin.state.time = kNightLength - 1;
    cabin.tick();
    CHECK(cabin.until(EventKind::Died) == 2.2);
    CHECK(cabin.demise() == Demise{.cause = Death::FalseStranger, .at_dawn = true});
    CHECK(cabin.state.score == 0);
}

TEST_CASE("F-FALSE-4: she scores as a person let in, but not as the stranger") {
    for (const bool is_false : {false, true}) {
        Cabin cabin;
        cabin.seat_stranger(is_false);
        const NightScore score = score_night(cabin.state, cabin.tuning);
        CHECK(score.visitors.points == 10);
        CHECK(score.stranger == (is_false ? 0 : 25));
    }
}

}  // namespace
}  // namespace firelight
