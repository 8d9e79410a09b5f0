#include "afterglass/rules/stage.hpp"

// Creepers, Wraiths, Maws, Weepers and the Hollow.
namespace afterglass {
namespace {

/// Candles keep their size, and the rooms have no workers to tempt a Maw.
Stage still_night(bool traits = false) {
    Stage keep = empty_night(quiet([&](Tuning& t) { t.light.burn = 0, t.traits = traits; }));
    for (Person& person : keep.state.living) person.job = Job::Mason;
    return keep;
}

TEST_CASE("A-CLK-5: light is fixed for a tick, and shades strike before the Unlit move") {
    Stage keep = empty_night();
    const Id candle = keep.light({3, 30});
    const Id singer = keep.add_shade(ShadeKind::Loyal, {3, 30});
    keep.candle(candle).wax = 0.1;
    keep.add_shade(ShadeKind::Loyal, {0, 28});
    keep.unlit(keep.raise(UnlitKind::Creeper, {0, 30})).health = 0.1;
    keep.run(1);
    CHECK((keep.state.candles.empty() && keep.shade(singer).shift.sang == 1));
    CHECK((keep.state.unlit.empty() && keep.state.cracks == 0));
}

TEST_CASE("Each of the Unlit has its own health, speed, time on a stair and hurt from light") {
    struct Row {
        UnlitKind kind;
        double health, speed, burn;
        Ticks stair;
    };
    for (const Row& row : {Row{UnlitKind::Creeper, 2, 10, 3, 5}, Row{UnlitKind::Wraith, 6, 8, 1.5, 5},
                           Row{UnlitKind::Weeper, 1.5, 5, 3, 5}, Row{UnlitKind::Maw, 6, 6, 0, 10},
                           Row{UnlitKind::Hollow, 14, 3, 0, 10}}) {
        CAPTURE(row.kind);
        Stage keep = still_night();
        keep.person(kBrave).job = Job::Cook;
        keep.light({0, 100});
        const Id id = keep.raise(row.kind, {3, 12}, true);
        Stage lit = keep;
        keep.run(10);
        CHECK(near(keep.unlit(id).walker.at.x, 12 + row.speed));
        while (!keep.unlit(id).walker.on_stair() && !keep.state.waits()) keep.run(1);
        CHECK(keep.unlit(id).walker.climb == row.stair);

        lit.light({3, 30});
        lit.unlit(id).walker.at.x = 30;
        lit.run(2);
        CHECK(near(lit.unlit(id).health, row.health - (0.2 * row.burn)));
    }
}

TEST_CASE("A-CREEP-1: a lit Creeper burns, and flees by the nearer edge inside the keep") {
    Stage keep = still_night();
    keep.light({2, 16});
    keep.light({2, 82});
    const Id cornered = keep.raise(UnlitKind::Creeper, {2, 7});
    const Id lucky = keep.raise(UnlitKind::Creeper, {2, 64});
    keep.run(1);
    CHECK((keep.unlit(cornered).walker.to == 38 && keep.unlit(lucky).walker.to == 60));
    keep.run(6);
    CHECK(!keep.holds(cornered));
    CHECK((near(keep.unlit(lucky).health, 2 - 0.9) && keep.unlit(lucky).aim == Aim::Flee));
}

TEST_CASE("A-CREEP-1: a Creeper chases only a free, unlit shade in range with no light between") {
    const auto chases = [](double x, Trait trait, std::optional<double> candle) {
        Stage keep = still_night(true);
        keep.tuning.light.least_radius = keep.tuning.light.extra_radius = 1;
        if (candle) keep.light({2, *candle});
        keep.add_shade(ShadeKind::Pale, {2, x}, trait);
        keep.raise(UnlitKind::Creeper, {2, 10}, true);
        keep.run(1);
        return keep.seen().unlit[0].aim == Aim::Chase;
    };
    CHECK(chases(38, Trait::None, 50));
    CHECK(!chases(38.5, Trait::None, {}));
    CHECK(!chases(30, Trait::Coward, {}));
    CHECK(!chases(30, Trait::None, 30));
    CHECK(!chases(30, Trait::None, 20));
}

TEST_CASE(
    "A-CREEP-1, A-VEIL-1: a hunter goes for any candle, a climber by any dark way, and wards stop both") {
    Stage keep = still_night();
    const Id candle = keep.light({1, 16});
    const Id hunter = keep.raise(UnlitKind::Creeper, {3, 12}, true);
    keep.raise(UnlitKind::Creeper, {3, 12});
    keep.run(1);
    CHECK((keep.seen().unlit[0].aim == Aim::Wait && keep.seen().unlit[1].target == kNone));
    keep.run_until(EventKind::GnawBegan);
    CHECK((keep.unlit(hunter).target == candle && keep.unlit(hunter).walker.at == Spot{1, 37.5}));
    keep.run_until(EventKind::Cracked);
    CHECK(
        (keep.last(EventKind::Cracked).what == 1 && keep.state.cracks == 1 && keep.state.unlit.size() == 1));

    keep.act(WardStair{4});
    keep.act(WardStair{5});
    const Id stuck = keep.raise(UnlitKind::Creeper, {3, 12}, true);
    keep.run(20);
    CHECK(keep.unlit(stuck).walker.at == Spot{3, 12});
}

TEST_CASE("A-CREEP-2: gnawers stack, and one at the far end of a stair is out of reach") {
    Stage keep = still_night();
    const Id candle = keep.light({0, 16});
    keep.act(WardStair{1});
    keep.add_shade(ShadeKind::Loyal, {0, 16});
    for (int i = 0; i < 3; ++i) keep.raise(UnlitKind::Creeper, {1, 20});
    keep.run(4);
    const double wax = keep.candle(candle).wax;
    keep.run(10);
    CHECK(near(wax - keep.candle(candle).wax, 3 * 2));
    CHECK((keep.state.unlit[0].walker.at == Spot{1, 16} && keep.state.unlit[0].health == 2));
    keep.run_until(EventKind::CandleDied);
    keep.run_until(EventKind::Gripped);
}

TEST_CASE("A-CREEP-3: one Creeper grips and drains a shade, until light frees it") {
    Stage keep = still_night(true);
    const Id shade = keep.add_shade(ShadeKind::Pale, {2, 30}, Trait::Brave);
    const Id holder = keep.raise(UnlitKind::Creeper, {2, 33});
    keep.raise(UnlitKind::Creeper, {2, 33});
    keep.run(1);
    const double health = keep.unlit(holder).health;
    keep.run(50);
    CHECK((keep.told(EventKind::Gripped) == 1 && keep.unlit(holder).health == health));
    CHECK(near(keep.shade(shade).memory, 100 - (5 * 4 * 2)));
    CHECK(keep.refusal(Post{shade, {0, 20}}) == Refusal::Held);

    Stage abandoned = keep;
    CHECK(abandoned.run_until(EventKind::Departed) == 75);
    CHECK(abandoned.page(shade).ending == Ending::Drained);
    keep.light({2, 30});
    CHECK(keep.run_until(EventKind::GripBroke) == 1);
    CHECK(!keep.shade(shade).held);
}

TEST_CASE("A-VEIL-2: one crack closes each dawn") {
    Stage keep = still_night();
    for (int i = 0; i < 3; ++i) keep.raise(UnlitKind::Creeper, {0, 50});
    keep.go_to(Phase::Night);
    CHECK(keep.state.cracks == 2);
    keep.go_to(Phase::Dawn);
    CHECK((keep.state.cracks == 1 && keep.seen().rite.cracks == 0));
}

TEST_CASE("A-WRAITH-1: a Wraith rises each night, hunts, never cracks the Veil, and is banished if killed") {
    Stage keep = still_night();
    const Id soul = keep.add_shade(ShadeKind::Wraith, {0, 80});
    keep.go_to(Phase::Night);
    keep.run(100);
    REQUIRE(keep.state.unlit.size() == 1);
    const Id wraith = keep.state.unlit[0].id;
    CHECK((keep.unlit(wraith).walker.at == middle_of(kWakingRoom) && keep.state.cracks == 0));

    Stage hunted = keep;
    const Id candle = hunted.light({1, 60});
    hunted.run_until(EventKind::GnawBegan);
    hunted.run(10);
    CHECK(near(hunted.candle(candle).wax, 120 - (1.1 * 4)));

    const Id prey = keep.add_shade(ShadeKind::Loyal, {0, 42});
    keep.run_until(EventKind::Gripped);
    keep.run(10);
    CHECK(near(keep.shade(prey).memory, 94));
    keep.light({0, 30});
    keep.unlit(wraith).health = 0.1;
    keep.run(1);
    CHECK((keep.page(soul).ending == Ending::Banished && keep.state.shades.size() == 1));
}

TEST_CASE("A-MAW-2: a Maw emerges for 8 s, in which it can be hit and does nothing") {
    Stage keep = empty_night();
    const Id shade = keep.add_shade(ShadeKind::Pale, {3, 13});
    keep.state.fate.arrivals.push_back({.at = 1, .kind = UnlitKind::Maw});
    keep.run(80);
    const Unlit& maw = keep.state.unlit[0];
    CHECK(
        (maw.walker.at == Spot{3, 12} && near(maw.health, 6 - (8 * 0.6)) && keep.shade(shade).memory == 100));
    keep.run(1);
    CHECK((maw.aim == Aim::Room && near(keep.shade(shade).memory, 99.8)));
}

TEST_CASE("A-MAW-3, A-MAW-4: a Maw weighs worth against guard, and needs an open route") {
    Stage keep = still_night();
    const auto target = [&] {
        Stage trial = keep;
        const Id maw = trial.raise(UnlitKind::Maw, {3, 100});
        trial.run(1);
        return trial.unlit(maw).target;
    };
    CHECK(target() == kNone);
    keep.person(kBrave).job = Job::Healer;
    CHECK(target() == kInfirmary);
    keep.person(kCoward).job = keep.person(kDevout).job = Job::Cook;
    CHECK(target() == kHearth);

    keep.light({1, 16});
    const Id line = keep.light({1, 96});
    CHECK(target() == line);
    // Beside the way to the candle, which then scores 3 / 2.5 to the Hearth's 2.
    keep.add_shade(ShadeKind::Loyal, {1, 64});
    CHECK(target() == kHearth);
    // A shade in the Hearth adds 1 to its worth, and 1.5 to its guard.
    keep.add_shade(ShadeKind::Loyal, {0, 50});
    keep.add_shade(ShadeKind::Pale, {1, 64});
    CHECK(target() == kHearth);
    keep.add_shade(ShadeKind::Loyal, {2, 40});
    CHECK(target() == kInfirmary);
    keep.act(WardStair{4});
    keep.act(WardStair{5});
    CHECK(target() == kNone);
}

TEST_CASE(
    "A-MAW-5: a Maw takes the nearest of the best, and keeps it while it is half as good or on its level") {
    Stage keep = still_night();
    keep.person(0).job = Job::Chandler;
    keep.person(1).job = Job::Cook;
    const Id maw = keep.raise(UnlitKind::Maw, {3, 100});
    keep.run(1);
    CHECK(keep.unlit(maw).target == kChandlery);
    keep.person(2).job = Job::Cook;
    keep.run(10);
    CHECK(keep.unlit(maw).target == kChandlery);

    Stage later = keep;
    keep.person(3).job = Job::Cook;
    keep.run(25);
    CHECK(keep.unlit(maw).target == kChandlery);
    later.unlit(maw).walker.at.x = 104;
    later.person(3).job = Job::Cook;
    later.run(10);
    CHECK(later.unlit(maw).target == kHearth);
}

TEST_CASE("A-MAW-6, A-MAW-7: a Maw tears a candle or breaks a room, for 1 Dread and a haunting") {
    Stage torn = still_night();
    torn.light({1, 16});
    torn.light({1, 96});
    torn.raise(UnlitKind::Maw, {3, 12});
    torn.run_until(EventKind::MawTears);
    CHECK(torn.run_until(EventKind::CandleDied) == 59);

    Stage keep = still_night();
    keep.person(kBrave).job = Job::Cook;
    keep.raise(UnlitKind::Maw, {1, 20});
    keep.run_until(EventKind::MawBatters);
    CHECK(keep.run_until(EventKind::RoomBroken) == 119);
    keep.go_to(Phase::Dawn);
    CHECK((keep.state.cracks == 0 && keep.seen().rite.broken == 1));
    keep.act(BeginDay{});
    CHECK((keep.state.rooms[kHearth].haunted && keep.output(Job::Cook) == 4));
}

TEST_CASE("A-WEEP-1: a Weeper comes for each of the keep's own dead, up to the limit") {
    const auto weepers = [](int most, bool dreamwell) {
        Stage keep(
            quiet([&](Tuning& t) { t.weepers_max = most, t.dreamwell = dreamwell, t.raid.base[0] = 9; }));
        keep.die(kGentle, Death::OldAge);
        keep.go_to(Phase::Crypt);
        keep.act(SetFuneral{kGentle, keep.seen().jobs[Job::Priest].living > 0});
        keep.go_to(Phase::Dawn);
        return std::pair{keep.told(EventKind::UnlitRose), keep.state.annals.season.deaths};
    };
    CHECK(weepers(24, true).first == weepers(24, true).second);
    CHECK(weepers(1, true).first == 1);
    CHECK(weepers(24, false).first == 0);
}

TEST_CASE("A-WEEP-2: a Weeper appears in the dark of its room, or waits at a rift for some") {
    Stage keep = still_night();
    const auto spot = [&](std::uint64_t luck) {
        Stage trial = keep;
        trial.state.fate.arrivals.push_back({.at = 1, .kind = UnlitKind::Weeper, .luck = luck});
        trial.run(1);
        return trial.last(EventKind::UnlitRose).at;
    };
    keep.light({0, 20});
    for (std::uint64_t luck = 0; luck < 10; ++luck) CHECK(Stretch{0, 40, 51}.holds(spot(luck)));
    keep.state.rooms[kGranary].kind = RoomKind::Quarters;
    CHECK(room_at(spot(0)) == kGranary);
    keep.light({1, 70});
    const Id candle = keep.light({1, 96});
    CHECK(spot(0) == Spot{3, 12});

    const Id weeper = keep.raise(UnlitKind::Weeper, {3, 12});
    keep.run(50);
    CHECK(keep.unlit(weeper).walker.at == Spot{3, 12});
    keep.candle(candle).wax = 0;
    keep.state.candles.erase(0);
    keep.run_until(EventKind::Wept);
    CHECK(keep.state.cracks == 0);
}

TEST_CASE("A-WEEP-3: 15 s of weeping make a nightmare, and a Keening shade stops the count") {
    Stage keep = still_night(true);
    keep.add_shade(ShadeKind::Pale, {0, 45});
    const Id weeper = keep.raise(UnlitKind::Weeper, {0, 30});
    keep.run(100);
    const Id keening = keep.add_shade(ShadeKind::Pale, {0, 100}, Trait::Gentle);
    keep.run(100);
    Stage lit = keep;
    lit.light({0, 30});
    lit.run(5);
    CHECK(!lit.holds(weeper));

    stand(keep.shade(keening), {1, 100});
    CHECK(keep.run_until(EventKind::Wept) == 50);
    keep.go_to(Phase::Dawn);
    CHECK((keep.told(EventKind::Nightmare) == 1 && keep.told(EventKind::Gripped) == 0 &&
           keep.state.night.slain == 0));
}

TEST_CASE("A-HOLLOW-1, A-HOLLOW-3: the Hollow walks through light to the Veil, and takes someone") {
    Stage keep(quiet([](Tuning& t) { t.light.burn = 0; }));
    keep.skip_to(3, 7);
    keep.go_to(Phase::Night);
    const Id left = keep.light({2, 32});
    const Id right = keep.light({2, 80});
    CHECK(keep.run_until(EventKind::UnlitRose) == 360);
    CHECK(near(keep.state.unlit[0].health, 14 * 1.44));

    Stage doomed = keep;
    doomed.state.cracks = 4;
    doomed.run_until(EventKind::KeepFell);
    CHECK(doomed.state.living.size() == 8);

    keep.run_until(EventKind::Cracked);
    CHECK(near(keep.candle(left).wax + keep.candle(right).wax, 240 - (8 * 16 / 3.0), 1));
    CHECK(keep.state.shades[0].shift.drained + keep.state.shades[1].shift.drained > 0);
    CHECK((keep.state.living.size() == 7 && keep.state.bodies.empty() && keep.state.unlit.empty()));
    CHECK(keep.page(keep.last(EventKind::Died).who).ending == Ending::Taken);
    CHECK(keep.state.annals.season.hollow == HollowOutcome::Crossed);
}

TEST_CASE("A-HOLLOW-2: the Hollow goes round a ward if it can, and else breaks one for all the Unlit") {
    Stage keep = still_night();
    const Id hollow = keep.raise(UnlitKind::Hollow, {1, 20});
    keep.act(WardStair{0});
    keep.run(1);
    CHECK(keep.unlit(hollow).walker.stair == 1);
    keep.act(WardStair{1});
    const Id creeper = keep.raise(UnlitKind::Creeper, {1, 30});
    keep.run_until(EventKind::WardAssailed);
    CHECK(keep.run_until(EventKind::WardBroken) == 199);
    CHECK((!keep.state.wards.stairs[0] && keep.state.wards.stairs[1]));
    keep.run_until(EventKind::Cracked);
    CHECK(!keep.holds(creeper));
}

TEST_CASE("A-HOLLOW-1: the Hollow drains every shade within 5, and eats every candle within 10") {
    Stage keep = still_night();
    for (const int stair : {0, 1}) keep.act(WardStair{stair});
    keep.raise(UnlitKind::Hollow, foot_of(0));
    const std::array shades{keep.add_shade(ShadeKind::Pale, {1, 11}),
                            keep.add_shade(ShadeKind::Pale, {1, 21}),
                            keep.add_shade(ShadeKind::Pale, {1, 21.5})};
    keep.tuning.light.least_radius = keep.tuning.light.extra_radius = 0;
    const std::array candles{keep.light({1, 6}), keep.light({1, 26}), keep.light({1, 26.5})};
    keep.run(10);
    for (std::size_t i = 0; i < 3; ++i) {
        CHECK(near(keep.shade(shades[i]).memory, i < 2 ? 96 : 100));
        CHECK(near(keep.candle(candles[i]).wax, i < 2 ? 112 : 120));
    }
}

TEST_CASE("A-HOLLOW-4: the Hollow can be driven back, or outlasted") {
    Stage keep = still_night();
    keep.run(1100);
    const Id hollow = keep.raise(UnlitKind::Hollow, {3, 12});
    Stage outlasted = keep;
    outlasted.go_to(Phase::Dawn);
    CHECK(outlasted.state.annals.season.hollow == HollowOutcome::Withdrew);

    keep.unlit(hollow).health = 0.1;
    keep.add_shade(ShadeKind::Loyal, {3, 14});
    keep.run(1);
    CHECK(keep.state.annals.season.hollow == HollowOutcome::DrivenBack);
    CHECK(near(keep.state.stores.remembrance, 1 + 3));
}

}  // namespace
}  // namespace afterglass
