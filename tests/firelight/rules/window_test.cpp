#include "firelight/rules/cabin.hpp"

namespace firelight {
namespace {

using enum Command;

/// The woman has just taken hold of three boards.
void start_pull(Cabin& cabin, int hour = 3) {
    cabin.state.window.boards = 3;
    cabin.wake_window(hour);
    REQUIRE(cabin.until(EventKind::BoardGripped) == 4);
}

void start_climb(Cabin& cabin) {
    cabin.wake_window();
    REQUIRE(cabin.until(EventKind::SillGripped) == 4);
}

TEST_CASE("F-WIN-0: her clock starts at 1 am, and later hours bring her sooner") {
    Cabin cabin;
    cabin.state.window = Cabin::at_dusk().state.window;
    CHECK(cabin.until(EventKind::WindowScraped) == Approx((3 * 52.5) + 30).margin(0.051));

    check_drawn_between(26 * 0.76, 42 * 0.76, [](Cabin& later) {
        start_pull(later, 6);
        later.act(Burn);
        later.wait(0.9);
        CHECK(later.seen().window.phase == WindowPhase::Idle);
        return later.until(EventKind::WindowScraped);
    });
}

TEST_CASE("F-WIN-1: she breaks the glass once, 2.2 s in, boards or none") {
    Cabin cabin;
    SECTION("bare") {}
    SECTION("boarded") { cabin.act(BuildBoards); }
    cabin.wake_window();
    CHECK(cabin.until(EventKind::GlassBroke) == 2.2);
    cabin.until(EventKind::WindowScraped);
    cabin.wait(4);
    CHECK_FALSE(cabin.saw(EventKind::GlassBroke));
    CHECK(cabin.state.window.glass_broken);
}

TEST_CASE("F-WIN-2: her pull shortens with the hour and the difficulty") {
    const auto pull = [](int hour, Difficulty difficulty) {
        Cabin cabin(1, difficulty);
        start_pull(cabin, hour);
        return cabin.until(EventKind::BoardTorn);
    };
    CHECK(pull(3, Difficulty::Normal) == 5.5);
    CHECK(pull(7, Difficulty::Normal) == 3.7);
    CHECK(pull(3, Difficulty::Hard) == 4.4);
}

TEST_CASE("F-WIN-3: a log from a live fire drives her off, but only as she pulls") {
    Cabin cabin;
    cabin.state.window.boards = 3;
    cabin.wake_window();
    CHECK(cabin.refusal(Burn) == Refusal::NotOffered);
    cabin.until(EventKind::BoardGripped);
    SECTION("no fire") {
        cabin.put_out_fire();
        CHECK(cabin.refusal(Burn) == Refusal::NoFire);
    }
    SECTION("no log") {
        cabin.state.stores.pile = 0;
        CHECK(cabin.refusal(Burn) == Refusal::NoWood);
    }
    SECTION("burned") {
        const Hearth before = cabin.state.hearth;
        cabin.act(Burn);
        CHECK(cabin.state.hearth == before);
        CHECK(cabin.state.stores.pile == 14);
        CHECK(cabin.seen().window.burned);
        cabin.wait(10);
        CHECK(cabin.state.window.boards == 3);
    }
}

TEST_CASE("F-WIN-4: left alone she tears off every board, unless the sill is salted") {
    Cabin cabin;
    start_pull(cabin);
    SECTION("salted") {
        cabin.state.gear[Gear::SillSalt] = true;
        CHECK(cabin.until(EventKind::SillSaltSpent) == 5.5);
        CHECK(cabin.seen().window.phase == WindowPhase::Retreat);
        CHECK_FALSE(cabin.seen().window.burned);
        CHECK_FALSE(cabin.state.gear[Gear::SillSalt]);
        CHECK(cabin.state.window.boards == 3);
    }
    SECTION("torn") {
        cabin.until(EventKind::BoardTorn);
        CHECK(cabin.refusal(Burn) == Refusal::NotOffered);
        CHECK(cabin.until(EventKind::BoardTorn) == 0.75);
        CHECK(cabin.until(EventKind::BoardTorn) == 0.75);
        CHECK(cabin.seen().window == WindowSeen{.glass_broken = true});
    }
}

TEST_CASE("F-WIN-5: she cannot be burned as she climbs, but boards bring her back to a pull") {
    Cabin cabin;
    start_climb(cabin);
    cabin.wait(2.95);
    CHECK(cabin.refusal(Burn) == Refusal::NotOffered);
    cabin.act(BuildBoards);
    CHECK(cabin.refusal(Burn) == Refusal::None);
    CHECK(cabin.until(EventKind::BoardTorn) == 3.5);
}

TEST_CASE("F-WIN-6: through a bare window she takes the salt, ten logs, or the player") {
    Cabin cabin;
    start_climb(cabin);
    cabin.state.stores.pile = 9;
    SECTION("salt") {
        cabin.state.gear[Gear::SillSalt] = true;
        CHECK(cabin.until(EventKind::SillSaltSpent) == 3);
    }
    SECTION("ten logs") {
        cabin.state.stores.pile = 12;
        CHECK(cabin.until(EventKind::LogsStolen) == 4.2);
        CHECK(cabin.state.stores.pile == 2);
        cabin.wait(1.2);
        CHECK(cabin.state.window.phase == WindowPhase::Idle);
    }
    SECTION("or what is left of them") {
        cabin.state.stores.pile = 10;
        cabin.until(EventKind::PileGripped);
        cabin.act(BuildTrap);
        cabin.until(EventKind::LogsStolen);
        CHECK(cabin.heard.back().amount == 4);
        CHECK(cabin.state.stores.pile == 0);
    }
    SECTION("at home") {
        CHECK(cabin.until(EventKind::Died) == 3);
        CHECK(cabin.died_of(Death::Hand));
    }
    SECTION("away") {
        cabin.act(Gather);
        cabin.wait(3);
        CHECK(cabin.died_of(Death::HandAway));
    }
}

}  // namespace
}  // namespace firelight
