#include <tuple>

#include "afterglass/rules/stage.hpp"

// Death, dusk, mirrors, dawn, the rite and the eclipse.
namespace afterglass {
namespace {

/// A lit shade at work in a room, from the first tick of the night.
Id at_work(Stage& keep, int room, ShadeKind kind = ShadeKind::Loyal, Trait trait = Trait::None) {
    keep.light(middle_of(room));
    return keep.add_shade(kind, middle_of(room), trait);
}

Stage at_dawn(const Tuning& tuning = quiet()) {
    Stage keep(tuning);
    keep.go_to(Phase::Dawn);
    keep.state.stores.remembrance = 0;
    return keep;
}

Stage eclipsed(bool with_creepers) {
    Stage keep(quiet([&](Tuning& t) {
        t.eclipse = true;
        t.cracks_max = 100;
        if (with_creepers) t.tide = {}, t.maw = {};
    }));
    keep.skip_to(2, 4);
    CHECK(keep.run_until(EventKind::EclipseBegan) == 390);
    return keep;
}

TEST_CASE("A-DEATH-1: guidance is spent only where it lifts the kind") {
    Stage keep;
    keep.state.guidance = 2;
    keep.die(kBrave, Death::Gate);
    keep.die(kCoward, Death::Sickness);
    keep.die(kDevout, Death::Neglect);
    keep.die(kStubborn, Death::Sickness);
    const std::array kinds{ShadeKind::Loyal, ShadeKind::Serene, ShadeKind::Pale, ShadeKind::Pale};
    CHECK(std::ranges::equal(keep.state.bodies, kinds, {}, &Body::kind));
    CHECK(keep.state.guidance == 0);
}

TEST_CASE("A-DEATH-2, A-DEATH-3: grief lasts while the dead remain, and a good end turns it to peace") {
    Stage keep;
    keep.person(kCoward).peace = 5000;
    keep.die(kBrave, Death::Gate);
    keep.go_to(Phase::Dawn);
    CHECK((keep.person(kCoward).grieving && keep.person(kCoward).peace == 0));

    Stage faded = keep;
    faded.shade(kBrave).memory = 5;
    faded.go_to(Phase::Dawn);
    CHECK((!faded.person(kCoward).grieving && faded.person(kCoward).peace == 0));

    keep.act(Choose{kBrave, Choice::Cover});
    keep.act(BeginDay{});
    CHECK((!keep.person(kCoward).grieving && keep.person(kCoward).peace == 1800));
    keep.die(kDevout, Death::Hollow);
    keep.go_to(Phase::Dawn);
    CHECK(keep.person(kCoward).peace == 1200);
    CHECK(keep.person(kGentle).grieving);
}

TEST_CASE("A-DUSK-1, A-TRAIT-2: at dusk last night's gifts lapse, and each Hoarder takes its candles") {
    Stage keep(with_traits());
    keep.act(Assign{kGreedy, Job::None});
    for (int i = 0; i < 3; ++i) keep.add_shade(ShadeKind::Loyal, {0, 20}, Trait::Greedy);
    keep.state.watch = 2;
    keep.state.dreams = 1.1;
    keep.state.rooms[kChapel].haunted = keep.person(kBrave).nightmare = true;
    keep.run(600);
    CHECK(keep.state.phase() == Phase::Place);
    CHECK((keep.state.watch == 0 && keep.state.dreams == 1));
    CHECK((!keep.state.rooms[kChapel].haunted && !keep.person(kBrave).nightmare));
    CHECK(keep.state.stores.candles == 4);
}

TEST_CASE("A-DUSK-2: each priest allows one funeral") {
    Stage keep;
    keep.die(kBrave, Death::Gate);
    keep.die(kDiligent, Death::Fire);
    keep.go_to(Phase::Crypt);
    CHECK(keep.refusal(BeginNight{}) == Refusal::CryptFirst);
    CHECK(keep.refusal(PlaceCandle{{0, 20}}) == Refusal::CryptFirst);
    keep.act(SetFuneral{kBrave});
    CHECK(keep.refusal(SetFuneral{kDiligent}) == Refusal::TooFewPriests);
    keep.act(Assign{kDevout, Job::Mason});
    CHECK(keep.refusal(Cross{}) == Refusal::TooFewPriests);
    keep.act(Assign{kDevout, Job::Priest});
    keep.act(Cross{});
    CHECK(near(keep.state.stores.remembrance, 2));
    CHECK((keep.state.shades.size() == 3 && keep.page(kBrave).ending == Ending::Buried));
    CHECK(keep.person(kCoward).peace > 0);
}

TEST_CASE("A-DUSK-3, A-DUSK-4, A-MIR-1: bodies wake into the oldest mirror with room, or else Restless") {
    Stage keep;
    keep.state.stores.glass = 13;
    CHECK(keep.refusal(MakeMirror{MirrorKind::Pier}) == Refusal::NoGlass);
    keep.state.stores.glass = 14;
    keep.act(MakeMirror{MirrorKind::Pier});
    keep.die(kGentle, Death::Neglect);
    for (Id id = 0; id < 4; ++id) keep.die(id, Death::Fire);
    keep.go_to(Phase::Crypt);
    CHECK((!keep.seen().bodies[3].overflows && keep.seen().bodies[4].overflows));
    keep.act(Cross{});

    CHECK((keep.shade(0).mirror == kHandMirror && keep.shade(1).mirror == keep.shade(2).mirror));
    CHECK((keep.shade(0).memory == 100 && room_at(keep.shade(2).post) == kWakingRoom));
    CHECK(apart(keep.shade(0).post.x, keep.shade(1).post.x) == 5);
    CHECK((keep.shade(3).overflow() && keep.shade(3).true_kind == ShadeKind::Loyal));
    CHECK(!keep.shade(kGentle).overflow());
    CHECK(keep.refusal(Post{3, {0, 20}}) == Refusal::NotHoused);
    keep.go_to(Phase::Dawn);
    CHECK(keep.shade(3).memory == 100);
}

TEST_CASE("A-MIR-1: what each mirror costs, and holds") {
    for (const auto& [kind, glass, places] :
         {std::tuple{MirrorKind::Hand, 6, 1}, {MirrorKind::Pier, 14, 2}, {MirrorKind::Great, 30, 4}}) {
        Stage keep;
        keep.state.stores.glass = 40;
        keep.act(MakeMirror{kind});
        CHECK(keep.state.stores.glass == 40 - glass);
        CHECK(keep.seen().free_places == 1 + places);
    }
}

TEST_CASE("A-MIR-2, A-MIR-3: a broken mirror frees its shades, even from a grip, for seven days' bad luck") {
    Stage keep;
    keep.go_to(Phase::Night);
    keep.state.dread = 3;
    const Id creeper = keep.raise(UnlitKind::Creeper, {1, 20});
    keep.run_until(EventKind::Gripped);
    CHECK(keep.refusal(BreakMirror{kHandMirror}) == Refusal::MirrorEmpty);
    keep.state.bad_luck = 3;
    keep.act(BreakMirror{kPierGlass});
    CHECK((keep.state.shades.empty() && keep.state.mirrors.size() == 1 && keep.state.dread == 1));
    CHECK(near(keep.state.stores.remembrance, 3));
    CHECK(keep.unlit(creeper).aim != Aim::Grip);

    for (int day = 1; day <= 8; ++day) {
        keep.skip_to(day, 1);
        CHECK(keep.state.unlucky == (day <= 7));
    }
}

TEST_CASE("A-DAWN-1, A-SHADE-5: the twins' work, some of it paid at dawn and rounded down") {
    Stage keep = empty_night(with_traits());
    at_work(keep, kChapel, ShadeKind::Serene, Trait::Greedy);
    at_work(keep, kGlazier, ShadeKind::Pale);
    at_work(keep, kChandlery, ShadeKind::Serene, Trait::Diligent);
    at_work(keep, kInfirmary, ShadeKind::Serene);
    keep.act(WardStair{0});
    keep.state.guidance = 2;
    const Stores before = keep.state.stores;
    keep.run(1199);
    CHECK(keep.state.stores.candles == before.candles);
    keep.raise(UnlitKind::Creeper, {3, 100});
    keep.run(1);
    CHECK((keep.state.unlit.empty() && keep.state.candles.empty() && keep.state.wards == Wards{}));
    CHECK(near(keep.state.stores.essence - before.essence, 0.06 * 120 * 1.5 * 2));
    CHECK(near(keep.state.stores.glass - before.glass, 0.03 * 120 * 0.6));
    CHECK(near(keep.state.stores.candles - before.candles, 3));
    CHECK(keep.state.guidance == 3);
}

TEST_CASE("A-DAWN-2: the Watch adds to tomorrow's defense, by the time that it was kept") {
    Stage keep = empty_night();
    const Id shade = at_work(keep, kBarracks);
    keep.shade(shade).memory = 80;
    keep.run(900);
    keep.act(Hush{});
    keep.go_to(Phase::Day);
    CHECK(keep.state.watch == 2.0);  // 2 x 1.5 x 0.88 x 0.75 is 1.98.
    CHECK(keep.seen().defense == 6);
}

TEST_CASE("A-DAWN-3: half a night at the Cold Forge gives steel for the next night only") {
    for (const Ticks forged : {599, 600}) {
        Stage keep = empty_night(quiet([](Tuning& t) { t.fade_per_night = 0; }));
        keep.state.rooms[kGranary].kind = RoomKind::Forge;
        at_work(keep, kGranary);
        keep.run(forged);
        keep.act(Hush{});
        keep.go_to(Phase::Night);
        const Id maw = keep.raise(UnlitKind::Maw, middle_of(kGranary));
        keep.run(1);
        CHECK(near(keep.unlit(maw).health, 6 - (forged == 600 ? 0.15 * 1.25 : 0.15)));
        keep.go_to(Phase::Dawn);
        CHECK(!keep.state.steel);
    }
}

TEST_CASE("A-DAWN-4: song and keening calm the worst of the Restless, and the rest turn Wraith") {
    Stage keep = empty_night(with_traits());
    std::vector<Id> restless;
    for (const int unrest : {0, 2, 1, 2, 2, 2}) {
        restless.push_back(keep.add_shade(ShadeKind::Restless, {0, 80}));
        keep.shade(restless.back()).unrest = unrest;
    }
    keep.shade(restless[5]).true_kind = ShadeKind::Loyal;
    at_work(keep, kChapel);
    keep.add_shade(ShadeKind::Pale, {0, 20}, Trait::Gentle);
    keep.go_to(Phase::Dawn);
    const std::array counts{1, 2, 2, 2, 2, 3};
    CHECK(std::ranges::equal(restless, counts, {}, [&](Id id) { return keep.shade(id).unrest; }));
    CHECK(keep.shade(restless[5]).kind == ShadeKind::Wraith);
    CHECK(keep.refusal(Choose{restless[5], Choice::Bind}) == Refusal::NotForThisShade);
}

TEST_CASE("A-DAWN-5, A-SHADE-1: shades fade, less if named, rested or Anchored, and are gone at 0") {
    Stage keep = empty_night(with_traits());
    const Id plain = keep.add_shade(ShadeKind::Loyal, {0, 80});
    const Id reckless = keep.add_shade(ShadeKind::Loyal, {0, 80}, Trait::Brave);
    const Id spent = keep.add_shade(ShadeKind::Loyal, {0, 80});
    const Id tireless = at_work(keep, kHearth, ShadeKind::Loyal, Trait::Diligent);
    const Id cherished = at_work(keep, kHearth, ShadeKind::Loyal, Trait::Stubborn);
    keep.shade(cherished).named = true;
    keep.shade(spent).memory = 10;
    keep.shade(plain).memory = 50.004;
    keep.go_to(Phase::Dawn);
    CHECK((keep.shade(plain).memory == 40 && keep.shade(reckless).memory == 80));
    CHECK((keep.shade(tireless).memory == 90 && keep.shade(cherished).memory == 98.75));
    CHECK(keep.page(spent).ending == Ending::Faded);
    CHECK(near(keep.seen().shades[0].strength, 0.64));
}

TEST_CASE("A-DAWN-6: the best of the night's dreams counts, and each nightmare finds its own sleeper") {
    Stage keep = empty_night(with_traits());
    keep.state.rooms[kGranary].kind = RoomKind::Quarters;
    at_work(keep, kGranary);
    Stage wistful = keep;
    at_work(wistful, kHearth, ShadeKind::Pale, Trait::Cheerful);
    wistful.go_to(Phase::Day);
    CHECK(wistful.state.dreams == 1.15);

    keep.state.night.nightmares = 7;
    keep.go_to(Phase::Day);
    CHECK(keep.state.dreams == 1.1);
    CHECK(std::ranges::count(keep.state.living, true, &Person::nightmare) == 7);
}

TEST_CASE("A-RITE-1, A-RITE-2: Dread is summed item by item, and clamped once") {
    Stage keep = at_dawn(with_traits());
    keep.add_shade(ShadeKind::Loyal, {0, 20}, Trait::Devout);
    keep.add_shade(ShadeKind::Wraith, {0, 80});
    keep.act(Choose{keep.add_shade(ShadeKind::Restless, {0, 80}), Choice::Leave});
    keep.state.dread = keep.state.night.cracks = keep.state.night.broken = 1;
    keep.state.stores.remembrance = 12;
    keep.person(kDevout).sickness = 100;
    keep.act(Assign{kBrave, Job::Priest});
    const Reckoning rite = keep.seen().rite;
    CHECK((rite.kept == 5 && rite.restless == 1 && rite.wraiths == 2));
    CHECK((rite.borne_by_living == 2 && rite.borne_by_priests == 2));
    CHECK((rite.sum == 7 && rite.dread == 5));
    keep.act(SetVigils{3});
    keep.act(BeginDay{});
    CHECK((keep.state.dread == 4 && keep.state.stores.remembrance == 3));
}

TEST_CASE("A-RITE-3: a vigil by day takes 1 off Dread at once") {
    Stage keep = at_dawn();
    CHECK(keep.refusal(SetVigils{11}) == Refusal::TooManyVigils);
    keep.act(BeginDay{});
    CHECK(keep.refusal(HoldVigil{}) == Refusal::NoDread);
    keep.state.dread = 2;
    keep.state.stores.remembrance = 5;
    keep.act(HoldVigil{});
    CHECK((keep.state.dread == 1 && keep.refusal(HoldVigil{}) == Refusal::NoRemembrance));
}

TEST_CASE("A-RITE-4, A-RITE-5: the rite must be paid for, with what it frees itself") {
    Stage keep;
    keep.die(kBrave, Death::Gate);
    keep.die(kDiligent, Death::OldAge);
    keep.die(kGreedy, Death::Neglect);
    keep.go_to(Phase::Dawn);
    const Id wraith = keep.add_shade(ShadeKind::Wraith, {0, 80});
    keep.state.stores = {.essence = 7.5, .remembrance = 1};
    CHECK(keep.refusal(Choose{kGreedy, Choice::Bind}) == Refusal::NotOverflow);
    keep.act(Choose{kDiligent, Choice::Bind});
    keep.act(Choose{wraith, Choice::Banish});
    keep.act(SetVigils{1});
    CHECK(keep.refusal(BeginDay{}) == Refusal::NoEssence);
    keep.state.stores.essence = 8;
    CHECK(keep.refusal(BeginDay{}) == Refusal::NoRemembrance);
    keep.state.stores.remembrance = 2;
    CHECK(keep.refusal(BeginDay{}) == Refusal::NoPlace);
    keep.state.stores.remembrance = 1;
    keep.act(Choose{kLoyalShade, Choice::Cover});
    keep.act(BeginDay{});

    CHECK(keep.state.stores == Stores{});
    CHECK((keep.shade(kDiligent).kind == ShadeKind::Serene && keep.shade(kDiligent).mirror == kPierGlass));
    CHECK(keep.shade(kSereneShade).mirror == kPierGlass);
    CHECK((keep.page(kGreedy).ending == Ending::Released && keep.page(wraith).ending == Ending::Banished));
    CHECK((keep.page(kDiligent).overflowed && keep.page(kDiligent).bound));
}

TEST_CASE("A-RITE-4: a mirror that Settings left overfull has no place to give for one covering") {
    Stage keep = at_dawn();
    keep.state.mirrors.resize(1);
    keep.tuning.mirrors[MirrorKind::Pier].places = 1;
    const Id waiting = keep.add_shade(ShadeKind::Restless, {0, 80});
    keep.shade(waiting).true_kind = ShadeKind::Pale;
    keep.state.stores.essence = 3;
    keep.act(Choose{waiting, Choice::Bind});
    keep.act(Choose{kLoyalShade, Choice::Cover});
    REQUIRE(keep.refusal(BeginDay{}) == Refusal::NoPlace);
    keep.act(Choose{kSereneShade, Choice::Cover});
    keep.act(BeginDay{});
    CHECK(keep.shade(waiting).mirror == kPierGlass);
}

TEST_CASE("A-RITE-6: naming and remembering are paid for at once, at dawn") {
    Stage keep = at_dawn();
    CHECK(keep.refusal(Remember{kLoyalShade}) == Refusal::NoRemembrance);
    keep.state.stores.remembrance = 10;
    keep.shade(kLoyalShade).memory = 80;
    keep.act(NameShade{kLoyalShade});
    CHECK(keep.refusal(NameShade{kLoyalShade}) == Refusal::AlreadyNamed);
    keep.act(Remember{kLoyalShade});
    CHECK(keep.shade(kLoyalShade).memory == 95);
    keep.act(Remember{kLoyalShade});
    CHECK(keep.refusal(Remember{kLoyalShade}) == Refusal::MemoryFull);
    CHECK((keep.shade(kLoyalShade).memory == 100 && keep.state.stores.remembrance == 5));
    keep.act(BeginDay{});
    CHECK(keep.refusal(Remember{kSereneShade}) == Refusal::OnlyAtDawn);
}

TEST_CASE("A keep stops at 32 mirrors, 48 candles alight and 64 shades") {
    Stage keep;
    keep.state.stores = {.food = 100, .candles = 100, .glass = 1000};
    for (int made = 2; made < 32; ++made) keep.act(MakeMirror{MirrorKind::Hand});
    CHECK(keep.refusal(MakeMirror{MirrorKind::Hand}) == Refusal::TooManyMirrors);

    for (int shades = 2; shades < 63; ++shades) keep.add_shade(ShadeKind::Restless, {0, 80});
    keep.die(kDiligent, Death::Fire);
    keep.die(kBrave, Death::Gate);
    keep.go_to(Phase::Place);
    CHECK((keep.state.shades.size() == 64 && keep.shade(kDiligent).housed()));
    CHECK((keep.page(kBrave).ending == Ending::Faded && !keep.person(kCoward).grieving));

    for (int lit = 0; lit < 48; ++lit) keep.light({lit % 4, 6.0 + lit});
    CHECK(keep.refusal(PlaceCandle{{0, 80}}) == Refusal::TooManyCandles);
}

TEST_CASE("The annals hold a shade's story and each day's figures") {
    Stage keep;
    keep.die(kDiligent, Death::Fire);
    keep.go_to(Phase::Place);
    keep.act(Post{kDiligent, middle_of(kChapel)});
    keep.act(BeginNight{});
    keep.light(middle_of(kChapel));
    keep.raise(UnlitKind::Creeper, middle_of(kChapel));
    keep.go_to(Phase::Dawn);
    keep.act(Choose{kDiligent, Choice::Cover});
    keep.act(BeginDay{});

    const Page& page = keep.page(kDiligent);
    CHECK((page.job == Job::Glazier && page.death == Death::Fire && page.died_day == 1 && page.woke));
    CHECK((page.nights == 1 && page.nights_in[RoomKind::Chapel] == 1 && page.kills == 1));
    CHECK(is_at_rest(page.ending));
    const Annals& annals = *keep.seen().annals;
    REQUIRE(annals.days.size() == 1);
    CHECK((annals.days[0].living == 7 && annals.days[0].shades == 3 && annals.days[0].slain == 1));
    CHECK((annals.season.days_held == 1 && annals.season.deaths == 1));
}

TEST_CASE("A-ECL-1, A-ECL-2: the eclipse brings half a night's Creepers in one tide, and the day goes on") {
    Stage keep = eclipsed(true);
    CHECK(keep.state.forecast.creepers == 8);
    CHECK((keep.state.forecast.tides[0] == Tide{90, 8} && !keep.state.forecast.maw));
    keep.act(Assign{kBrave, Job::Mason});
    keep.light({3, 80});
    CHECK(keep.run_until(EventKind::EclipseEnded) == 300);
    CHECK((keep.told(EventKind::UnlitRose) == 8 && keep.told(EventKind::Seeped) == 0));
    CHECK(keep.state.calendar.tick == 690);
    CHECK(keep.refusal(PlaceCandle{{3, 80}}) == Refusal::OnlyAtDuskOrNight);

    Stage usual;
    usual.skip_to(2, 4);
    usual.go_to(Phase::Place);
    CHECK(usual.told(EventKind::EclipseBegan) == 0);
}

TEST_CASE("A-ECL-3, A-ECL-4: in the eclipse twins are doubled, and the dead wake at once") {
    Stage keep = eclipsed(false);
    stand(keep.shade(kLoyalShade), middle_of(kChandlery));
    CHECK(keep.power(kGreedy) == 2);
    const Id maw = keep.raise(UnlitKind::Maw, middle_of(kChandlery));
    keep.run(1);
    CHECK(near(keep.unlit(maw).health, 6 - (0.15 * 0.88 * 2)));
    keep.die(kBrave, Death::Gate);
    CHECK((keep.shade(kBrave).housed() && keep.state.bodies.empty()));
    keep.run_until(EventKind::EclipseEnded);
    CHECK(keep.person(kGreedy).peace == 3 * 780);
}

TEST_CASE("A-ECL-5: the eclipse gives back its better candles, and its cracks count at the rite") {
    Stage keep = eclipsed(false);
    keep.state.stores.essence = 5;
    keep.act(WardStair{4});
    keep.light({3, 80});
    keep.candle(keep.light({3, 30})).wax = 89;
    keep.raise(UnlitKind::Creeper, {0, 30});
    keep.run(299);
    keep.raise(UnlitKind::Creeper, {2, 30});
    const double candles = keep.state.stores.candles;
    keep.run(1);
    CHECK(near(keep.state.stores.candles, candles + 1, 0.01));
    CHECK((keep.state.unlit.empty() && keep.state.wards == Wards{} && keep.shade(kLoyalShade).memory == 80));
    keep.go_to(Phase::Dawn);
    CHECK(keep.seen().rite.cracks == 1);
}

}  // namespace
}  // namespace afterglass
