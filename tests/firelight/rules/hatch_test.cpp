#include "firelight/rules/cabin.hpp"

namespace firelight {
namespace {

using enum Command;
using E = EventKind;

TEST_CASE("F-HATCH-0: it counts from 11 pm, or from dusk on night 5, then creaks and lifts") {
    for (const auto& [night, first] : {std::pair{2, 70.45}, std::pair{5, 18.0}}) {
        Cabin cabin = Cabin::on_night(night);
        cabin.state.later.hatch = {.phase = HatchPhase::Idle, .timer = Timer::of(18)};
        CHECK(cabin.seen().hatch.timer == Timer{});
        CHECK(cabin.until(E::HatchCreaked) == Approx(first));
        CHECK(cabin.until(E::HatchLifted) == 3.5);
        CHECK(cabin.until(E::Died) == Approx(3.25));  // h is 3 on both
    }
    Cabin hard = Cabin::on_night(2, 1, Difficulty::Hard);
    hard.wake_hatch();
    hard.until(E::HatchLifted);
    CHECK(hard.state.later.hatch.timer.length == to_ticks(3.24 * 0.8));
}

TEST_CASE("F-HATCH-1: a slam is free, works only in the lift, and spares beam and ring") {
    Cabin cabin = Cabin::on_night(2);
    cabin.fit({Gear::Beam, Gear::SaltRing});
    cabin.wake_hatch();
    CHECK(cabin.refusal(Slam) == Refusal::NotOffered);
    cabin.until(E::HatchLifted);
    cabin.act(Gather);
    CHECK(cabin.refusal(Slam) == Refusal::Outside);
    cabin.act(RunBack);
    cabin.wait(2.25);
    cabin.act(Slam);
    CHECK(cabin.state.stores.pile == 15);
    CHECK(cabin.state.recap.close_calls[Peril::Hatch].to_spare == to_ticks(1));
    cabin.wait(0.6);
    CHECK(cabin.state.later.hatch.phase == HatchPhase::Idle);
    CHECK((cabin.state.gear[Gear::Beam] && cabin.state.gear[Gear::SaltRing]));
}

TEST_CASE("F-HATCH-2: it takes the ring, the beam, half the meat, the stranger and then you") {
    Cabin cabin = Cabin::on_night(2);
    cabin.tuning.stranger.starves_in = 3600;
    cabin.seat_stranger();
    cabin.state.stranger.lessons = kLessons;
    cabin.state.stranger.told_story = true;
    cabin.fit({Gear::Beam, Gear::SaltRing});
    cabin.stock_meat(1, 1, 3);
    const auto lets_it_lift = [&](EventKind result) {
        cabin.wake_hatch();
        cabin.wait(6);
        const bool red = cabin.seen().mortal_danger;
        CHECK(cabin.until(result) > 0);
        CHECK(red == (result == E::Died));  // P-EDGE-2
    };
    lets_it_lift(E::RingSpent);
    CHECK(cabin.state.gear[Gear::Beam]);
    lets_it_lift(E::BeamBroke);
    CHECK(cabin.seen().stores.meat() == 5);
    lets_it_lift(E::MeatTaken);
    CHECK(cabin.seen().stores.meat() == 2);
    CHECK(cabin.state.stores.cured == 2);
    lets_it_lift(E::MeatTaken);
    lets_it_lift(E::MeatTaken);
    lets_it_lift(E::StrangerTaken);
    CHECK(cabin.state.stranger.standing == Standing::Taken);
    lets_it_lift(E::Died);
    CHECK(cabin.died_of(Death::Cellar));
}

TEST_CASE("F-HATCH-0, F-HATCH-2, F-WAKE-5: its gap is longer after a meal, and a third without sleep") {
    const auto gap = [](bool meat, int days_awake) {
        return [=](Cabin& cabin) {
            cabin.set_night(2);
            cabin.tuning.later.wake.phantom_hatch = 0;
            cabin.state.later.sleeplessness = {
                .days_awake = days_awake, .dozes_in = kNever, .illusion_in = kNever};
            cabin.state.gear[Gear::Beam] = !meat;
            cabin.stock_meat(1, 0);
            cabin.wake_hatch();
            cabin.until(meat ? E::MeatTaken : E::BeamBroke);
            cabin.wait(meat ? 2.4 : 0.8);
            REQUIRE(cabin.state.later.hatch.phase == HatchPhase::Idle);
            return core::to_seconds(cabin.state.later.hatch.timer.length);
        };
    };
    check_drawn_between(34 * 0.88, 52 * 0.88, gap(false, 0));
    check_drawn_between(34 * 0.88 / 3, 52 * 0.88 / 3, gap(false, 2));
    check_drawn_between(34 * 0.88 * 1.8, 52 * 0.88 * 1.8, gap(true, 2));
}

}  // namespace
}  // namespace firelight
