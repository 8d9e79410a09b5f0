#include "firelight/rules/cabin.hpp"

namespace firelight {
namespace {

using enum Command;

TEST_CASE("F-HUNT-1: its clock starts at 11 pm, and it howls as it comes and as it goes") {
    Cabin cabin;
    cabin.state.hunter = Cabin::at_dusk().state.hunter;
    CHECK(cabin.until(EventKind::Howl) == Approx(52.5 + 45).margin(0.051));
    CHECK(cabin.seen().treeline.eyes);
    CHECK(cabin.until(EventKind::FallingHowl) > 0);
    CHECK_FALSE(cabin.seen().treeline.eyes);
}

TEST_CASE("F-HUNT-2, F-STR-7: traps and a carcass keep it near; late hours and a carcass bring it back") {
    const auto stay = [](int traps, bool carcass) {
        return [=](Cabin& cabin) {
            cabin.state.traps.resize(traps);
            cabin.state.hunter.carcass = carcass;
            cabin.bring_hunter();
            return cabin.until(EventKind::FallingHowl);
        };
    };
    check_drawn_between(14, 22, stay(0, false));
    check_drawn_between(14 * 1.5 * 1.6, 22 * 1.5 * 1.6, stay(2, true));

    const auto absence = [](bool carcass) {
        return [=](Cabin& cabin) {
            cabin.set_hour(5);
            cabin.state.hunter = {.near = true, .turns_in = 1, .carcass = carcass};
            cabin.tick();
            return cabin.until(EventKind::Howl);
        };
    };
    check_drawn_between(22 * 0.7, 40 * 0.7, absence(false));
    check_drawn_between(22 * 0.7 * 0.7, 40 * 0.7 * 0.7, absence(true));
}

TEST_CASE("F-HUNT-3, F-HUNT-4: caught outside, the player has 2.5 s and then the grin's time") {
    const auto time_to_live = [](Difficulty difficulty, bool charm) {
        Cabin cabin(1, difficulty);
        cabin.state.gear[Gear::Charm] = charm;
        cabin.state.hunter.grin = 60;
        cabin.act(BuildShed);
        CHECK(cabin.state.hunter.grin == 0);
        cabin.bring_hunter();
        cabin.wait(2.5);
        CHECK(cabin.state.hunter.grin == 0);
        return cabin.until(EventKind::Died);
    };
    CHECK(time_to_live(Difficulty::Normal, false) == 4);
    CHECK(time_to_live(Difficulty::Hard, false) == 3);
    CHECK(time_to_live(Difficulty::Hard, true) == 7);
}

TEST_CASE("F-HUNT-5: walking out to it leaves 2.25 s") {
    Cabin cabin;
    cabin.bring_hunter();
    cabin.act(BuildShed);
    SECTION("it stays") { CHECK(cabin.until(EventKind::Died) == 2.25); }
    SECTION("the penalty ends when it leaves") {
        cabin.state.hunter.turns_in = 1;
        cabin.wait(3);
        cabin.bring_hunter();
        CHECK(cabin.until(EventKind::Died) == 6.5);
    }
}

TEST_CASE("F-HUNT-6: the grin fades by 4 a second outside and 12 indoors") {
    Cabin cabin;
    cabin.act(Gather);
    cabin.state.hunter.grin = 80;
    cabin.wait(2);
    CHECK(cabin.state.hunter.grin == Approx(72));
    cabin.act(RunBack);
    cabin.state.hunter.near = true;
    cabin.wait(2);
    CHECK(cabin.state.hunter.grin == Approx(48));
}

TEST_CASE("F-HUNT-7: a full grin kills on the last step of a trip") {
    Cabin cabin;
    cabin.bring_hunter();
    cabin.act(Gather);
    cabin.state.trip.timer.left = to_ticks(2.25);
    cabin.wait(2.25);
    CHECK(cabin.died_of(Death::Hunter));
    CHECK(cabin.state.stores.pile == 15);
}

TEST_CASE("F-HUNT-7: the spear is spent instead, and the trip is hurried home whole") {
    Cabin cabin;
    cabin.state.gear[Gear::Spear] = true;
    cabin.bring_hunter();
    cabin.act(BuildShed);
    CHECK(cabin.until(EventKind::SpearSpent) == 2.25);
    CHECK_FALSE(cabin.state.gear[Gear::Spear]);
    CHECK(cabin.state.hunter == Hunter{.has_howled = true, .turns_in = to_ticks(45)});
    CHECK(cabin.until(EventKind::WorkedOnShed) == Approx(12.75 / 2).margin(0.051));
    CHECK(cabin.state.shed_built == 15);
}

}  // namespace
}  // namespace firelight
