#include "afterglass/rules/routes.hpp"
#include "afterglass/rules/stage.hpp"

// Light, routes, wards, shades and tides.
namespace afterglass {
namespace {

std::vector<int> stairs_of(const std::optional<Route>& route) {
    REQUIRE(route);
    return {route->stairs.begin(), route->stairs.end()};
}

/// One that stays where it is put, and lasts.
Id dummy(Stage& keep, Spot at) {
    keep.tuning.maw.emerge_secs = 600;
    const Id maw = keep.raise(UnlitKind::Maw, at);
    keep.unlit(maw).aim = Aim::Emerge;
    keep.unlit(maw).health = 100;
    return maw;
}

Stage at_dusk_of(int day, std::uint64_t seed) {
    Stage keep(quiet([](Tuning& t) { t.tide = {}, t.maw = {}, t.cracks_max = 100, t.day_secs = 10; }), seed);
    keep.skip_to(1, day);
    keep.go_to(Phase::Place);
    keep.state.stores.candles = keep.state.stores.essence = 20;
    return keep;
}

Event arrival_of(Stage keep, Arrival arrival) {
    arrival.at = 1;
    keep.state.fate.arrivals.push_back(arrival);
    keep.run(1);
    return keep.last(keep.told(EventKind::Seeped) > 0 ? EventKind::Seeped : EventKind::UnlitRose);
}

/// The cost of the cheapest way, by trying every one that uses no stair twice.
double cheapest_of_all(const State& state, const Light& light, Spot from, Spot goal, unsigned used = 0) {
    const auto leg = [&](double x) { return apart(from.x, x) + (light.crossed(from, x) * kLightCost); };
    double best = from.level == goal.level ? leg(goal.x) : INFINITY;
    for (int stair = 0; stair < stair_count(state.floors); ++stair) {
        const bool here = head_of(stair).level == from.level || foot_of(stair).level == from.level;
        if (!here || state.wards.stairs[stair] || ((used >> stair) & 1U) != 0) continue;
        const double rest =
            cheapest_of_all(state, light, far_end(stair, from.level), goal, used | (1U << stair));
        best = std::min(best, leg(kStairX[stair]) + 6 + rest);
    }
    return best;
}

TEST_CASE("A-LIGHT-1: a candle costs a whole one, and burns for two minutes of night") {
    Stage keep(quiet([](Tuning& t) { t.night_secs = 200; }));
    CHECK(keep.refusal(PlaceCandle{{0, 30}}) == Refusal::OnlyAtDuskOrNight);
    keep.go_to(Phase::Place);
    keep.state.stores.candles = 1.9;
    keep.light({0, 30});
    CHECK(keep.refusal(PlaceCandle{{0, 30}}) == Refusal::NoCandles);
    keep.act(BeginNight{});
    CHECK(keep.run_until(EventKind::CandleDied) == 1200);
}

TEST_CASE("A-LIGHT-2, A-LIGHT-3: light shrinks with wax, stays in its room, merges, and shuns a rift") {
    Stage keep = empty_night();
    keep.light({1, 30});
    keep.candle(keep.light({1, 50})).wax = 60;
    keep.light({3, 20});
    keep.light({3, 105});
    const Light light(keep.state, keep.tuning);
    CHECK((light.span(0) == Stretch{1, 10, 50} && light.span(1) == Stretch{1, 34.5, 54}));
    CHECK((light.on(1).size() == 1 && light.on(1)[0] == Stretch{1, 10, 54}));
    CHECK((light.lit({1, 10}) && !light.lit({1, 9.9}) && !light.lit({2, 30})));
    CHECK((light.span(2) == Stretch{3, 16, 40} && light.span(3) == Stretch{3, 104, 106}));
}

TEST_CASE("A-PATH-1: routes are shortest, and ties go left") {
    const Stage keep = empty_night();
    const auto route = Routes(keep.state, {3, 12}, {.stair_cost = 6}).nearest(kVeilMirrors);
    CHECK(stairs_of(route) == std::vector{4, 2, 0});
    CHECK(route->cost == 12 + 16 + 24 + 14 + (3 * 6));
    CHECK(stairs_of(Routes(keep.state, {2, 56}, {.stair_cost = 6}).nearest(kVeilMirrors)) ==
          std::vector{2, 0});
    CHECK(stairs_of(Routes(keep.state, {2, 56.5}, {.stair_cost = 6}).nearest(kVeilMirrors)) ==
          std::vector{3, 1});
    CHECK(stairs_of(Routes(keep.state, {3, 24}, {.stair_cost = 6}).to({1, 90})) == std::vector{4, 2});
}

TEST_CASE("A-PATH-1, A-PATH-3: in random keeps, no way at all beats the one that is found") {
    core::Random random = core::Random::seeded(7);
    Stage keep = empty_night();
    State& state = keep.state;
    for (int trial = 0; trial < 1500; ++trial) {
        state.floors = random.between(1, 6);
        const auto anywhere = [&] {
            const Stretch room = floor_of(random.between(0, state.room_count() - 1));
            return Spot{room.level, room.from + random.between(0, 47)};
        };
        state.candles.clear();
        for (int i = random.between(0, 8); i > 0; --i)
            state.candles.push_back({i, anywhere(), random.within({1, 120})});
        for (bool& ward : state.wards.stairs) ward = random.chance(0.15);
        const Light light(state, keep.tuning);
        const Spot from = anywhere();
        Routes open(state, from, {6, &state.wards, &light, true});
        Routes dark(state, from, {6, &state.wards, &light});
        for (int goals = 0; goals < 3; ++goals) {
            const Spot goal = anywhere();
            const double best = cheapest_of_all(state, light, from, goal);
            const auto route = open.to(goal);
            REQUIRE((route ? apart(route->cost, best) < 1e-6 : std::isinf(best)));
            REQUIRE(dark.to(goal).has_value() == (best < kLightCost));
        }
    }
}

TEST_CASE("A-PATH-2: a dark route shuns a stair lit at either end, and an open one only wards") {
    Stage keep = empty_night();
    keep.light({0, 8});
    const Light light(keep.state, keep.tuning);
    const Wards* wards = &keep.state.wards;
    CHECK(stairs_of(Routes(keep.state, {1, 20}, {6, wards, &light}).nearest(kVeilMirrors)) == std::vector{1});
    CHECK(stairs_of(Routes(keep.state, {1, 20}, {6, wards}).nearest(kVeilMirrors)) == std::vector{0});
    keep.act(WardStair{1});
    CHECK(!Routes(keep.state, {1, 20}, {6, wards, &light}).nearest(kVeilMirrors));
    keep.act(WardStair{0});
    CHECK(!Routes(keep.state, {1, 20}, {6, wards}).nearest(kVeilMirrors));
}

TEST_CASE("A-PATH-3: the barring light is on the way with the fewest, unless `go_around` is off") {
    for (const bool go_around : {true, false}) {
        Stage keep = empty_night(quiet([&](Tuning& t) { t.go_around = go_around; }));
        keep.light({1, 16});
        keep.light({1, 96});
        const Id below = keep.light({2, 52});
        const Id creeper = keep.raise(UnlitKind::Creeper, {3, 12});
        keep.run_until(EventKind::GnawBegan);
        CHECK((keep.unlit(creeper).target == below) == !go_around);
    }
}

TEST_CASE("A-PATH-4: nothing touches what is on a stair") {
    Stage keep = empty_night();
    const Id creeper = keep.raise(UnlitKind::Creeper, {2, 40});
    keep.run(1);
    keep.light({2, 40});
    keep.add_shade(ShadeKind::Loyal, {2, 40});
    keep.run(4);
    CHECK((keep.unlit(creeper).walker.on_stair() && keep.unlit(creeper).health == 2));
    keep.run(1);
    CHECK(keep.unlit(creeper).walker.at == Spot{1, 40});

    Stage other = empty_night();
    const Id shade = other.add_shade(ShadeKind::Loyal, {2, 40});
    other.act(Post{shade, {3, 30}});
    other.run(18);
    REQUIRE(other.shade(shade).walker.on_stair());
    const Id hollow = other.raise(UnlitKind::Hollow, {2, 24});
    other.raise(UnlitKind::Creeper, {2, 24});
    other.run(5);
    CHECK((other.shade(shade).memory == 100 && !other.shade(shade).held && other.unlit(hollow).health == 14));
}

TEST_CASE("A-WARD-1, A-TRAIT-2: a ward turns the Unlit at once, and the Bitter make it cheap") {
    Stage keep = empty_night(with_traits());
    const Id creeper = keep.raise(UnlitKind::Creeper, {1, 18});
    keep.run(1);
    keep.act(WardStair{0});
    CHECK(keep.state.stores.essence == 95);
    CHECK(keep.refusal(WardStair{0}) == Refusal::AlreadyWarded);
    keep.run(1);
    CHECK(keep.unlit(creeper).walker.at == Spot{1, 18});

    keep.add_shade(ShadeKind::Pale, {0, 50}, Trait::Devout);
    keep.add_shade(ShadeKind::Pale, {0, 50}, Trait::Devout);
    keep.state.stores.essence = 1;
    keep.act(WardRift{1});
    CHECK(keep.refusal(WardRift{0}) == Refusal::NoEssence);
}

TEST_CASE("A-WARD-2: a sealed rift sends arrivals to the other, and two make Creepers seep") {
    Stage keep = empty_night();
    keep.act(WardRift{0});
    CHECK(arrival_of(keep, {.kind = UnlitKind::Creeper, .rift = 0}).at == Spot{3, 100});
    keep.act(WardRift{1});
    CHECK(arrival_of(keep, {.kind = UnlitKind::Creeper}).kind == EventKind::Seeped);
    CHECK(arrival_of(keep, {.kind = UnlitKind::Maw, .rift = 0}).at == Spot{3, 12});
}

TEST_CASE("A-SHADE-2: a move is instant by day and a walk at night, through light and wards") {
    Stage keep;
    keep.act(Post{kLoyalShade, {1, 31}});
    CHECK(keep.shade(kLoyalShade).walker.at == Spot{1, 31});
    keep.go_to(Phase::Night);
    keep.state.wards.stairs[2] = true;
    keep.act(Post{kLoyalShade, {2, 49}});
    keep.run(15);
    CHECK(keep.refusal(Post{kLoyalShade, {0, 20}}) == Refusal::OnStair);
    keep.run(14);
    CHECK(keep.shade(kLoyalShade).ordered);
    keep.run(1);
    CHECK((keep.shade(kLoyalShade).walker.at == Spot{2, 49} && !keep.shade(kLoyalShade).ordered));
    keep.go_to(Phase::Night);
    CHECK(keep.shade(kLoyalShade).walker.at == Spot{2, 49});
}

TEST_CASE("A-SHADE-2: each kind walks at its own speed") {
    const core::PerEnum<ShadeKind, double> steps{{9, 8.1, 8.1, 9.9}};
    for (const ShadeKind kind : {ShadeKind::Loyal, ShadeKind::Serene, ShadeKind::Pale, ShadeKind::Stranger}) {
        Stage keep = empty_night();
        const Id shade = keep.add_shade(kind, {1, 10});
        keep.act(Post{shade, {1, 50}});
        keep.run(10);
        CHECK(near(keep.shade(shade).walker.at.x, 10 + steps[kind]));
    }
}

TEST_CASE("A-SHADE-3: a lit shade meets what comes near its light, and goes back") {
    Stage keep = empty_night(quiet([](Tuning& t) { t.light.burn = 0; }));
    keep.light({1, 20});
    const Id shade = keep.add_shade(ShadeKind::Loyal, {1, 20});
    const Id maw = dummy(keep, {1, 45.5});
    keep.run(30);
    CHECK(keep.shade(shade).walker.at.x == 20);
    keep.unlit(maw).walker.at.x = 45;
    keep.run(30);
    CHECK((keep.shade(shade).walker.at.x == 39 && keep.shade(shade).activity == Activity::Fighting));
    keep.unlit(maw).health = 0;
    keep.run(30);
    CHECK((keep.shade(shade).walker.at.x == 20 && keep.shade(shade).activity == Activity::Working));
}

TEST_CASE("A-SHADE-4: a shade hits the nearest within reach, and the last to hit has the kill") {
    const auto damage = [](ShadeKind kind, Trait trait, double gap) {
        Stage keep = empty_night(with_traits());
        keep.shade(keep.add_shade(kind, {1, 20}, trait)).memory = 50;
        const Id maw = dummy(keep, {1, 20 + gap});
        keep.run(10);
        return 100 - keep.unlit(maw).health;
    };
    CHECK(near(damage(ShadeKind::Stranger, Trait::None, 6), 1.2 * 0.7));
    CHECK(damage(ShadeKind::Stranger, Trait::None, 6.5) == 0);
    CHECK(near(damage(ShadeKind::Loyal, Trait::Brave, 11), 1.5 * 0.7 * 2));
    CHECK(near(damage(ShadeKind::Serene, Trait::Coward, 1), 0.8 * 0.7 * 0.25));

    Stage keep = empty_night();
    keep.add_shade(ShadeKind::Loyal, {1, 20});
    const Id second = keep.add_shade(ShadeKind::Pale, {1, 20});
    const Id further = dummy(keep, {1, 25});
    keep.unlit(dummy(keep, {1, 17})).health = 0.2;
    keep.run(1);
    CHECK((keep.unlit(further).health == 100 && keep.last(EventKind::ShadeSlew).who == second));
}

TEST_CASE("A-SHADE-5: a shade works only lit, at its post, unhindered, in a whole room") {
    Stage keep = empty_night();
    const Id shade = keep.add_shade(ShadeKind::Loyal, {3, 30});
    const auto sings = [&] {
        const Ticks before = keep.shade(shade).shift.sang;
        keep.run(1);
        return keep.shade(shade).shift.sang > before;
    };
    CHECK(!sings());
    keep.light({3, 30});
    CHECK(sings());
    keep.act(Post{shade, {3, 31}});
    CHECK((!sings() && !sings() && sings()));
    const Id maw = dummy(keep, {3, 31});
    CHECK(!sings());
    keep.unlit(maw).health = 0;
    CHECK(sings());
    keep.state.rooms[kChapel].broken = true;
    CHECK(!sings());
}

TEST_CASE("A-SHADE-6: a hush breaks grips and hides the shades, who do nothing but walk") {
    Stage keep = empty_night();
    const Id shade = keep.add_shade(ShadeKind::Pale, {1, 30});
    keep.raise(UnlitKind::Creeper, {1, 33});
    keep.run_until(EventKind::Gripped);
    keep.act(Hush{});
    CHECK(!keep.shade(shade).held);
    const Id hollow = keep.raise(UnlitKind::Hollow, {1, 30});
    keep.act(Post{shade, {1, 28}});
    keep.run_until(EventKind::Cracked);
    CHECK((keep.shade(shade).memory == 100 && keep.shade(shade).walker.at.x == 28));
    CHECK(keep.unlit(hollow).health == 14);
    keep.go_to(Phase::Dawn);
    CHECK((!keep.state.hush && keep.refusal(Hush{}) == Refusal::OnlyAtNight));
}

TEST_CASE("A-SHADE-7: with `line_guard`, the line's light is only for the Watch") {
    for (const bool line_guard : {false, true}) {
        Stage keep = empty_night(quiet([&](Tuning& t) { t.line_guard = line_guard; }));
        keep.state.rooms[kGranary].kind = RoomKind::Chapel;
        keep.light({1, 16});
        keep.light({1, 96});
        keep.light({1, 60});
        const Id watcher = keep.add_shade(ShadeKind::Loyal, {1, 20});
        const Id on_the_line = keep.add_shade(ShadeKind::Loyal, {1, 90});
        const Id behind = keep.add_shade(ShadeKind::Loyal, {1, 62});
        keep.run(10);
        CHECK((keep.shade(watcher).shift.watched == 10 && keep.shade(behind).shift.sang == 10));
        CHECK(keep.shade(on_the_line).shift.sang == (line_guard ? 0 : 10));
    }
}

TEST_CASE("A-TIDE-1, A-TIDE-2, A-MAW-1: the first spring's nights") {
    const std::array creepers{6, 8, 11, 13, 15, 17, 10};
    const std::array tides{1, 1, 2, 2, 2, 3, 3};
    for (int night = 1; night <= 7; ++night) {
        Stage keep = at_dusk_of(night, static_cast<std::uint64_t>(night));
        const Forecast forecast = keep.seen().forecast;
        CHECK(forecast.creepers == creepers[night - 1]);
        REQUIRE(forecast.tides.size() == tides[night - 1]);
        const double gap = 0.7 * 1200 / forecast.tides.size();
        for (int j = 0; j < forecast.tides.size(); ++j)
            CHECK(near(forecast.tides[j].at, 144 + (gap * (j + 0.5)), (gap * 0.3) + 1));

        const auto& arrivals = keep.state.fate.arrivals;
        const Arrival* maw = std::ranges::find(arrivals, UnlitKind::Maw, &Arrival::kind);
        CHECK((maw != arrivals.end()) == (night >= 3 && night < 7));
        if (forecast.maw) CHECK(near(maw->at, forecast.tides[forecast.tides.size() - 1].at - 36, 1));
    }
}

TEST_CASE("A-TIDE-1: hardness stops at 1,000, and a night at 160 Creepers") {
    Stage keep(quiet([](Tuning& t) { t.tide = {}; }));
    keep.skip_to(100, 1);
    keep.go_to(Phase::Place);
    CHECK(keep.seen().hardness == 1000);
    CHECK((keep.state.forecast.creepers == 160 && keep.state.fate.arrivals.size() == 160));
}

TEST_CASE("A-TIDE-3: some straggle, half hunt candles, and from night 3 some seep") {
    for (const int night : {2, 3}) {
        double all = 0, in_tides = 0, hunters = 0, seepers = 0, left = 0;
        for (std::uint64_t seed = 0; seed < 200; ++seed) {
            const Stage keep = at_dusk_of(night, seed);
            for (const Arrival& arrival : keep.state.fate.arrivals) {
                if (arrival.kind != UnlitKind::Creeper) continue;
                all += 1;
                in_tides += arrival.tide != kNone;
                hunters += arrival.hunter;
                seepers += arrival.seeper;
                left += arrival.rift == 0;
            }
        }
        // A straggler may happen to come with a tide.
        CHECK(near(in_tides / all, 0.7 + (0.3 * (night - 1) * 0.08 / 0.85), 0.04));
        CHECK((near(hunters / all, 0.5, 0.04) && near(left / all, 0.5, 0.04)));
        CHECK(near(seepers / all, night == 3 ? 0.3 : 0, night == 3 ? 0.04 : 0));
    }
}

TEST_CASE("A-TIDE-4: a seeper needs a wholly dark room, then a rift, then any dark") {
    Stage keep = empty_night(quiet([](Tuning& t) { t.start_floors = 2; }));
    const auto seeper = [](std::uint64_t luck) {
        return Arrival{.kind = UnlitKind::Creeper, .rift = 1, .seeper = true, .luck = luck};
    };
    keep.light({1, 20});
    for (std::uint64_t luck = 0; luck < 20; ++luck)
        CHECK(Stretch{1, 70, 94}.holds(arrival_of(keep, seeper(luck)).at));
    keep.light({1, 90});
    CHECK(arrival_of(keep, seeper(0)).at == Spot{1, 100});
    keep.act(WardRift{0});
    keep.act(WardRift{1});
    for (std::uint64_t luck = 0; luck < 20; ++luck) {
        const double x = arrival_of(keep, seeper(luck)).at.x;
        CHECK((x == 11 || x == 55 || x == 101));
    }
    keep.tuning.tide.seep_width = 40;
    CHECK(arrival_of(keep, seeper(0)).at == Spot{1, 100});
}

}  // namespace
}  // namespace afterglass
