#include <set>

#include "afterglass/rules/stage.hpp"

// Hunger, sickness, raids, fire and the Church.
namespace afterglass {
namespace {

/// The share of 2,000 mornings on which something is drawn.
template <class Drawn>
double share_of_days(Stage& keep, Drawn drawn, int bad_luck = 0) {
    int days = 0;
    for (int i = 0; i < 2000; ++i) {
        keep.state.bad_luck = bad_luck;
        keep.skip_to(1, 1);
        days += drawn(keep.state.fate);
    }
    return days / 2000.0;
}

Stage raided(double strength, std::uint64_t seed = 1, Tuning tuning = quiet()) {
    tuning.raid.base[0] = strength;
    tuning.raid.spread = 0;
    return Stage(tuning, seed);
}

Stage on_fire(int room, double heat, std::uint64_t seed = 1, double risk = 0) {
    Stage keep(quiet([&](Tuning& t) { t.blaze.risk = risk; }), seed);
    keep.state.rooms[room].heat = heat;
    return keep;
}

/// Day 5, after the inspection.
template <class Change>
Stage judged_at(int dread, Change change) {
    Stage keep(quiet([](Tuning& t) { t.work.rate = {}, t.life.meal = 0; }));
    keep.state.inspection_day = 5;
    keep.skip_to(1, 5);
    keep.state.dread = dread;
    change(keep);
    CHECK(keep.run_until(EventKind::Judged) == 300);
    return keep;
}

TEST_CASE("A-FOOD-1, A-FOOD-2, A-FOOD-3: hunger kills every half day, until a whole food is left") {
    Stage keep;
    keep.act(Assign{kStubborn, Job::None});
    keep.act(Assign{kCheerful, Job::None});
    keep.go_to(Phase::Dawn);
    CHECK(near(keep.state.stores.food, 4));

    keep.act(BeginDay{});
    CHECK(keep.run_until(EventKind::HungerBegan) == 301);
    CHECK(keep.run_until(EventKind::Died) == 299);
    CHECK(keep.state.bodies[0].kind == ShadeKind::Restless);

    keep.go_to(Phase::Day);
    keep.run(100);
    keep.state.stores.food = 1;
    keep.run(1);
    CHECK((keep.state.hungry && keep.state.starvation > 0));
    keep.state.stores.food = 1.1;
    keep.run(1);
    CHECK((!keep.state.hungry && keep.state.starvation == 0));
}

TEST_CASE("A-FOOD-2: the sick starve first, then the old, the young and the rest") {
    Stage keep(quiet([](Tuning& t) { t.work.rate = {}, t.start_food = 0, t.life.starves_at = 0.01; }));
    keep.person(kCheerful).sickness = 500;
    for (const Id next : {kCheerful, kDevout, kGentle, kDiligent, kGreedy, kBrave}) {
        keep.run_until(EventKind::Died);
        CHECK(keep.last(EventKind::Died).who == next);
    }
}

TEST_CASE("A-SICK-1, A-MIR-3: sickness is likelier in bad luck and in a crowd") {
    Stage keep(quiet([](Tuning& t) { t.sickness = {}; }));
    const auto sickens = [](const Fate& fate) { return fate.sickness_at >= 60 && fate.sickness_at <= 360; };
    CHECK(near(share_of_days(keep, sickens), 0.3, 0.035));
    CHECK(near(share_of_days(keep, sickens, 1), 0.6, 0.035));
    keep.tuning.sickness.beds = 7;
    CHECK(near(share_of_days(keep, sickens), 0.45, 0.035));
    keep.tuning.dreamwell = false;
    CHECK(!keep.seen().crowded);
    keep.tuning.dreamwell = true;
    keep.act(Build{RoomKind::Quarters});
    CHECK((keep.seen().beds == 11 && !keep.seen().crowded));
}

TEST_CASE("A-SICK-2: sickness kills in a day and a quarter of daylight, and the Stubborn in twice that") {
    Stage keep(with_traits());
    keep.state.living.resize(1);
    keep.state.fate.sickness_at = 100;
    Stage stubborn = keep;
    stubborn.person(kBrave).trait = Trait::Stubborn;
    stubborn.run(100);
    CHECK(stubborn.person(kBrave).sickness == 1500);

    keep.go_to(Phase::Day);
    CHECK(keep.run_until(EventKind::Died) == 750 - 500);
    CHECK(keep.state.bodies[0].kind == ShadeKind::Pale);
}

TEST_CASE("A-SICK-3: healing pools only for the sick, and cures the nearest to death") {
    Stage keep;
    keep.act(Assign{kDiligent, Job::Healer});
    keep.run(100);
    CHECK(keep.state.healing == 0);
    keep.person(kBrave).sickness = 700;
    keep.person(kCoward).sickness = 400;
    CHECK(keep.run_until(EventKind::Cured) == 300);
    CHECK((keep.person(kBrave).sick() && !keep.person(kCoward).sick()));
}

TEST_CASE("A-SICK-4: the old may die of age") {
    Stage keep(quiet([](Tuning& t) { t.life.old_age = 0.06; }));
    CHECK(near(share_of_days(keep, [](const Fate& fate) { return fate.old_age.size(); }), 2 * 0.06, 0.025));
    keep.tuning.life.old_age = 1;
    keep.skip_to(1, 1);
    keep.run(89);
    CHECK(keep.state.bodies.empty());
    keep.run(570 - 89);
    REQUIRE(keep.state.bodies.size() == 2);
    CHECK((keep.state.bodies[0].age == Age::Old && keep.state.bodies[0].kind == ShadeKind::Serene));
}

TEST_CASE("A-RAID-1: raids come on even days, harder each season") {
    for (int day = 1; day <= 7; ++day) {
        Stage keep(quiet([](Tuning& t) { t.raid = {}; }), static_cast<std::uint64_t>(day));
        keep.skip_to(3, day);
        if (day % 2 == 1) {
            keep.go_to(Phase::Place);
            CHECK(keep.told(EventKind::RaidSighted) == 0);
            continue;
        }
        CHECK(keep.run_until(EventKind::RaidSighted) == 180);
        const Raid raid = keep.seen().raid;
        CHECK(near(raid.strength, std::array{4, 7, 11}[(day / 2) - 1] * 1.44, 1.55));
        CHECK(near(raid.strength * 10, std::round(raid.strength * 10)));
        CHECK(raid.raiders == std::lround(raid.strength / 2));
        keep.run(179);
        CHECK(keep.state.raid.stage == RaidStage::Sighted);
        keep.run(1);
        CHECK(keep.state.raid.stage != RaidStage::Sighted);
    }
}

TEST_CASE("A-RAID-1: a raid is within 1.5 of its base, and never weaker than 2") {
    const auto bounds = [](double base) {
        Stage keep(quiet([&](Tuning& t) { t.raid.base[0] = base; }));
        std::set<double> strengths;
        for (int day = 0; day < 500; ++day) {
            keep.skip_to(1, 1);
            strengths.insert(keep.state.fate.raid_strength);
        }
        return std::array{*strengths.begin(), *strengths.rbegin()};
    };
    CHECK(bounds(7) == std::array{5.5, 8.5});
    CHECK(bounds(2) == std::array{2.0, 3.5});

    Stage weakest = raided(2);
    weakest.run_until(EventKind::RaidSighted);
    CHECK(weakest.state.raid.raiders == 2);
}

TEST_CASE("A-RAID-2, A-RAID-3: guards, smiths, the Watch and one ward hold the gate") {
    for (const double strength : {10.5, 10.6}) {
        Stage keep = raided(strength);
        keep.act(Build{RoomKind::Forge});
        keep.act(Assign{kDiligent, Job::Smith});
        keep.state.watch = 1.5;
        keep.state.stores.essence = 3.9;
        CHECK(keep.refusal(WardGate{}) == Refusal::NoRaidSighted);
        keep.run_until(EventKind::RaidSighted);
        CHECK(keep.refusal(WardGate{}) == Refusal::NoEssence);
        keep.state.stores.essence = 10;
        keep.act(WardGate{});
        CHECK(keep.refusal(WardGate{}) == Refusal::AlreadyWarded);
        keep.run(180);
        CHECK((keep.state.raid.defense == 10.5 && keep.state.stores.essence == 6));
        CHECK(keep.state.raid.stage == (strength == 10.5 ? RaidStage::Held : RaidStage::Breached));
    }
}

TEST_CASE("A-RAID-4: the Brave fall twice as often, and a Coward never") {
    const auto tally = [](double strength, const Tuning& tuning) {
        std::array<double, 3> shares{};  // The Brave, the Coward, a raider.
        Tuning at_once = tuning;
        at_once.raid.sighted_at = at_once.raid.strikes_at = 0;
        const Stage morning = raided(strength, 1, at_once);
        for (std::uint64_t seed = 0; seed < 1000; ++seed) {
            Stage keep = morning;
            keep.state.random = core::Random::seeded(seed);
            keep.run(1);
            for (const Body& body : keep.state.bodies) {
                if (body.death != Death::Breach) shares[std::min(body.id, 2)] += 0.001;
            }
        }
        return shares;
    };
    const auto held = tally(4, with_traits());
    CHECK((near(held[0], 0.36, 0.05) && held[1] == 0 && near(held[2], 0.25, 0.05)));
    CHECK(near(tally(5, quiet())[1], 0.3 * 5 / 4, 0.05));
    CHECK(near(tally(40, quiet())[0], 0.6, 0.05));
    CHECK(near(tally(2, quiet([](Tuning& t) { t.work.rate[Job::Guard] = 100; }))[0], 0.02, 0.012));
}

TEST_CASE("A-RAID-5: a breach kills one more and takes stores, less from a Granary or a Cellar") {
    for (const bool cellar : {false, true}) {
        Stage keep = raided(11, cellar ? 1 : 2);
        keep.state.rooms[kGranary].kind = cellar ? RoomKind::Cellar : RoomKind::Granary;
        keep.run(359);
        keep.state.stores = {.food = 21, .candles = 21, .glass = 21};
        keep.run(1);
        const Stores& stores = keep.state.stores;
        CHECK(near(stores.food, cellar ? 15 : 18, 0.1));
        CHECK((near(stores.glass, cellar ? 18 : 15, 0.1) && near(stores.candles, cellar ? 18 : 15, 0.1)));
        CHECK(std::ranges::count(keep.state.bodies, Death::Breach, &Body::death) == 1);
        const auto raiders = std::ranges::count(keep.state.bodies, ShadeKind::Stranger, &Body::kind);
        CHECK((raiders >= 1 && raiders <= 3));
    }
}

TEST_CASE("A-RAID-5: a breach leaves from one body to half of the raiders, and at most 24") {
    const auto counts = [](double strength) {
        const Stage morning =
            raided(strength, 1, quiet([](Tuning& t) { t.raid.sighted_at = t.raid.strikes_at = 0; }));
        std::set<int> found;
        for (std::uint64_t seed = 0; seed < 40; ++seed) {
            Stage keep = morning;
            keep.state.random = core::Random::seeded(seed);
            keep.run(1);
            found.insert(
                count_if(keep.state.bodies, [](const Body& b) { return b.death == Death::Raiding; }));
        }
        return found;
    };
    CHECK(counts(10) == std::set{1, 2, 3});
    CHECK(*counts(200).rbegin() == 24);
}

TEST_CASE("A-RAID-5: when the raiders' names run out, no two in the keep share one") {
    Stage keep;
    Events events;
    const Turn turn{keep.state, keep.tuning, events};
    for (int buried = 0; buried < kRaiderNames; ++buried) {
        leave_raider(turn);
        keep.state.bodies.clear();
    }
    std::set<int> names;
    for (int body = 0; body < 40; ++body) {
        leave_raider(turn);
        names.insert(keep.state.bodies[body].name);
    }
    CHECK(names.size() == 40);
    CHECK((*names.begin() >= kKeepNames && *names.rbegin() < kKeepNames + kRaiderNames));
}

TEST_CASE("A-FIRE-1: a Hearth or a Forge catches on some days, unless `fire` is off") {
    Stage keep(quiet([](Tuning& t) { t.fire = true; }));
    const auto burns = [](const Fate& fate) { return fate.fire_at >= 60 && fate.fire_at <= 420; };
    CHECK(near(share_of_days(keep, burns), 0.3, 0.035));
    CHECK(near(share_of_days(keep, burns, 1), 0.6, 0.035));
    keep.state.rooms[kGranary].kind = RoomKind::Forge;
    std::set<int> caught;
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        Stage trial = keep;
        trial.state.random = core::Random::seeded(seed);
        trial.state.fate.fire_at = 1;
        trial.run(1);
        const int room = trial.last(EventKind::FireBegan).what;
        CHECK(trial.state.rooms[room].heat == 0.25);
        caught.insert(room);
    }
    CHECK(caught == std::set{kHearth, kGranary});
    keep.tuning.fire = false;
    CHECK(share_of_days(keep, burns) == 0);
}

TEST_CASE("A-FIRE-2, A-FIRE-3: two cooks lose to a fire, and help puts it out") {
    Stage keep = on_fire(kHearth, 0.25);
    keep.run(10);
    CHECK(near(keep.state.rooms[kHearth].heat, 0.27));
    keep.act(Assign{kBrave, Job::None});
    keep.run(10);
    CHECK(near(keep.state.rooms[kHearth].heat, 0.25));

    CHECK(keep.refusal(SendYard{kHearth}) == Refusal::NobodyToSend);
    CHECK(keep.refusal(RingBell{kChapel}) == Refusal::NotBurning);
    keep.act(Assign{kCoward, Job::Mason});
    keep.act(Assign{kDevout, Job::Mason});
    keep.person(kDevout).sickness = 500;
    keep.act(SendYard{kHearth});
    CHECK((keep.last(EventKind::YardSent).amount == 1 && near(keep.output(Job::Mason), 1)));
    keep.act(RingBell{kHearth});
    CHECK((keep.last(EventKind::BellRung).amount == 3 && keep.output(Job::Glazier) == 0));
    CHECK(keep.run_until(EventKind::FireOut) == 14);
    CHECK(keep.output(Job::Glazier) == 2);
}

TEST_CASE("A-FIRE-4: those at a fire may die on duty") {
    int deaths = 0;
    const Stage blazing = on_fire(kGlazier, 1, 1, 0.02);
    for (std::uint64_t seed = 0; seed < 500; ++seed) {
        Stage keep = blazing;
        keep.state.random = core::Random::seeded(seed);
        keep.run(99);
        for (const Body& body : keep.state.bodies)
            deaths += body.id == kDiligent && body.kind == ShadeKind::Loyal ? 1 : 1000;
    }
    CHECK(near(deaths / 500.0, 1 - std::exp(-0.02 * 9.9), 0.05));
}

TEST_CASE(
    "A-FIRE-5, A-FIRE-6: a blaze spreads to a neighbour, and what burns at dusk is scorched for a day") {
    std::set<int> caught;
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        Stage keep = on_fire(kGranary, 1, seed);
        CHECK(keep.run_until(EventKind::FireSpread) == 100);
        caught.insert(keep.last(EventKind::FireSpread).what);
    }
    CHECK(caught == std::set{kWakingRoom, kBarracks, kInfirmary});
    Stage keep;
    keep.run(599);
    keep.state.rooms[kChapel].heat = 0.5;
    keep.act(Post{kSereneShade, middle_of(kChapel)});
    keep.go_to(Phase::Night);
    keep.light(middle_of(kChapel));
    keep.go_to(Phase::Day);
    CHECK(keep.state.stores.essence > 0);
    CHECK((!keep.state.rooms[kChapel].burning() && keep.output(Job::Priest) == 0));
    keep.go_to(Phase::Day);
    CHECK(keep.output(Job::Priest) == 1);
}

TEST_CASE("A-CHURCH-1: an inspection is announced on day 4, and Dread 5 brings one at once") {
    Stage keep;
    keep.skip_to(1, 4);
    CHECK(keep.state.inspection_day == 5);
    keep.go_to(Phase::Place);
    CHECK(keep.told(EventKind::Judged) == 0);

    for (const int day : {2, 4}) {
        Stage dreaded;
        dreaded.state.dread = 5;
        dreaded.skip_to(1, day);
        CHECK(dreaded.state.inspection_day == day);
        dreaded.go_to(Phase::Day);
        CHECK((dreaded.told(EventKind::Judged) == 1 && dreaded.state.inspection_day == 0));
    }
}

TEST_CASE("A-CHURCH-2, A-CHURCH-3: a blessing gives, and a warning takes the first tithe that can be paid") {
    const Stage blessed = judged_at(1, [](Stage&) {});
    CHECK((blessed.state.stores.candles == 11 && blessed.state.stores.remembrance == 2));
    CHECK(blessed.state.annals.season.verdicts[Verdict::Blessed] == 1);
    CHECK(judged_at(2, [](Stage&) {}).state.annals.today.verdict == Verdict::Warned);

    const auto after_warning = [](Stores stores) {
        const Stage warned = judged_at(3, [&](Stage& keep) { keep.state.stores = stores; });
        CHECK(warned.state.dread == 2);
        return warned.state.stores;
    };
    CHECK(after_warning({.candles = 3, .essence = 5, .remembrance = 5}) ==
          Stores{.candles = 3, .remembrance = 5});
    CHECK(after_warning({.candles = 3, .essence = 4, .remembrance = 5}) ==
          Stores{.candles = 3, .essence = 4});
    CHECK(after_warning({.candles = 3, .remembrance = 4}) == Stores{.remembrance = 4});
    CHECK(after_warning({.candles = 2, .remembrance = 4}) == Stores{.candles = 2});
}

TEST_CASE("A-CHURCH-4: a censure takes the fullest mirror, then the larger, then the older") {
    const Stage censured = judged_at(4, [](Stage&) {});
    CHECK((censured.state.shades.empty() && censured.state.dread == 2));
    CHECK(censured.page(kLoyalShade).ending == Ending::Confiscated);

    const Stage tied = judged_at(4, [](Stage& keep) {
        keep.shade(kSereneShade).mirror = kHandMirror;
        keep.state.mirrors[1].kind = MirrorKind::Great;
    });
    CHECK(tied.last(EventKind::MirrorTaken).who == kHandMirror);

    const Stage alike = judged_at(4, [](Stage& keep) {
        keep.shade(kSereneShade).mirror = kHandMirror;
        keep.state.mirrors[1].kind = MirrorKind::Pier;
    });
    CHECK(alike.last(EventKind::MirrorTaken).who == kPierGlass);
}

}  // namespace
}  // namespace afterglass
