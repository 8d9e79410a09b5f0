#include <set>

#include "afterglass/rules/stage.hpp"

// The clock, the year, building and work.
namespace afterglass {
namespace {

TEST_CASE("A-CLK-1, A-CLK-2: days and nights run, and dusk and dawn wait") {
    Stage keep;
    CHECK(keep.run_until(EventKind::DuskFell) == 600);
    const State at_dusk = keep.state;
    keep.run(50);
    CHECK(keep.state == at_dusk);
    CHECK(keep.refusal(BeginDay{}) == Refusal::OnlyAtDawn);
    keep.act(BeginNight{});
    CHECK(keep.run_until(EventKind::DawnBroke) == 1200);
    CHECK(keep.state.waits());
    keep.act(BeginDay{});
    CHECK(keep.state.calendar == Calendar{.day = 2, .day_ticks = 600, .dark_ticks = 1200, .elapsed = 1800});
}

TEST_CASE("A-CLK-4: food made in a tick is eaten in it, and a cure beats the timer") {
    Stage keep;
    keep.state.stores.food = 0;
    keep.run(100);
    CHECK(!keep.state.hungry);

    keep.person(kBrave).sickness = 1;
    keep.state.healing = 0.9999;
    keep.run(1);
    CHECK(!keep.person(kBrave).sick());
}

TEST_CASE("A-CLK-6: a day is drawn as it starts, and a night as the day ends") {
    Stage keep(Tuning{.start_floors = 4});
    keep.skip_to(1, 2);
    CHECK(keep.state.fate.raid_strength > 0);
    CHECK(keep.seen().raid == Raid{});
    CHECK(keep.state.fate.arrivals.empty());
    keep.go_to(Phase::Place);
    CHECK(keep.state.forecast.creepers == 8);

    const core::Random at_dusk = keep.state.random;
    keep.act(BeginNight{});
    keep.run(1000);
    CHECK(keep.state.random == at_dusk);
}

TEST_CASE("A-YEAR-1, A-YEAR-2: each season has its own lengths, output and hardness") {
    const std::array<Ticks, 5> days{600, 780, 600, 420, 600};
    const std::array<Ticks, 5> nights{1200, 900, 1200, 1620, 1200};
    for (int past = 0; past < 5; ++past) {
        Stage keep;
        keep.skip_to(past + 1, 1);
        CHECK(near(keep.seen().hardness, std::pow(1.2, past)));
        CHECK(near(keep.seen().defense, 4));
        CHECK(keep.run_until(EventKind::DuskFell) == days[past]);
        CHECK(keep.state.calendar.dark_ticks == nights[past]);
        CHECK(near(keep.state.stores.food, 12 + (8 * days[past] / 600.0) - 8));
    }
}

TEST_CASE("A-YEAR-3: the Long Night is longer, and brings everything; with `year` off it never comes") {
    Tuning tuning = quiet([](Tuning& t) { t.tide = {}, t.maw = {}; });
    Stage keep(tuning);
    keep.skip_to(4, 7);
    keep.go_to(Phase::Place);
    CHECK(keep.state.calendar.dark_ticks == 2430);
    CHECK(keep.state.forecast.creepers == 30);
    CHECK(keep.state.forecast.tides.size() == 4);
    CHECK((keep.state.forecast.maw && keep.state.forecast.hollow));

    tuning.year = false;
    Stage springs(tuning);
    springs.skip_to(4, 7);
    springs.go_to(Phase::Place);
    CHECK(springs.state.calendar.dark_ticks == 1200);
    CHECK(springs.state.forecast.creepers == 18);
    CHECK(!springs.state.forecast.maw);
}

TEST_CASE("A-YEAR-4: the keep is lost at the fifth crack, or with its last person") {
    Stage breached = empty_night();
    for (int i = 0; i < 7; ++i) breached.raise(UnlitKind::Creeper, {0, 30});
    breached.run(1);
    CHECK(breached.state.loss == Loss::VeilBroke);
    CHECK(breached.state.cracks == 5);
    CHECK(breached.refusal(PlaceCandle{{0, 30}}) == Refusal::KeepLost);

    Stage emptied;
    for (Id id = 0; id < 8; ++id) emptied.die(id, Death::Fire);
    emptied.run(1);
    CHECK(emptied.state.phase() == Phase::Over);
    CHECK(emptied.state.loss == Loss::NobodyLeft);
}

TEST_CASE("A-YEAR-5: a season opens with a rite that charges night 7's cracks but not its rooms") {
    Stage keep = empty_night();
    keep.state.calendar.day = 7;
    keep.state.cracks = keep.state.night.cracks = 4;
    keep.state.night.broken = 2;
    keep.state.rooms[kChapel].broken = true;
    keep.state.inspection_day = 5;
    CHECK(keep.refusal(NextSeason{}) == Refusal::SeasonNotOver);
    keep.go_to(Phase::End);
    CHECK(keep.refusal(BreakMirror{kPierGlass}) == Refusal::SeasonOver);
    const Stores stores = keep.state.stores;

    keep.act(NextSeason{});
    CHECK((keep.state.calendar.season == 2 && keep.state.calendar.day == 0));
    CHECK((keep.state.cracks == 0 && keep.state.inspection_day == 0 && !keep.state.rooms[kChapel].haunted));
    CHECK(keep.state.stores == stores);
    keep.act(BeginDay{});
    CHECK(keep.state.dread == 4 - 2 - 1);
}

TEST_CASE("A-KEEP-1 to A-KEEP-4 (A-KEEP-2, A-KEEP-3): where things are") {
    Stage keep = empty_night();
    for (const Spot spot :
         {Spot{0, 5.5}, Spot{0, 54}, Spot{0, 57.5}, Spot{0, 106}, Spot{4, 30}, Spot{-1, 30}, Spot{0, NAN}}) {
        CHECK(keep.refusal(PlaceCandle{spot}) == Refusal::NotInARoom);
    }
    for (const double x : {6.0, 53.5, 58.0, 105.5}) keep.light({3, x});
    CHECK(rift_spot(4, 1) == Spot{3, 100});
    CHECK(kVeilMirrors[0] == Spot{0, 30});
    CHECK((head_of(3) == Spot{1, 72} && foot_of(19) == Spot{10, 102}));
    CHECK((line_spot(4, 0) == Spot{1, 16} && line_spot(1, 1) == Spot{0, 91}));
    CHECK(keep.refusal(WardStair{6}) == Refusal::NoSuchStair);
}

TEST_CASE("A-KEEP-5, A-KEEP-8: how a keep begins") {
    const Stage small(Tuning{});
    CHECK(small.state.floors == 1);
    CHECK(small.state.stores == Stores{.food = 12, .candles = 8, .glass = 4, .stone = 8});
    CHECK((small.seen().jobs[Job::Mason].living == 6 && small.seen().jobs[Job::Cook].living == 2));
    CHECK((small.state.shades[0].post == Spot{0, 23} && small.state.shades[1].post == Spot{0, 89}));
    CHECK((small.state.shades[0].memory == 80 && small.state.shades[1].named));
    CHECK(small.seen().free_places == 1);

    Stage tall;
    CHECK(tall.state.rooms[kGlazier].kind == RoomKind::Glazier);
    CHECK(tall.seen().jobs[Job::Mason].living == 0);
    CHECK(tall.shade(kLoyalShade).post == Spot{1, 18});
    CHECK((tall.person(kGreedy).partner == kLoyalShade && !tall.person(kGreedy).grieving));
}

TEST_CASE("A-KEEP-6, A-KEEP-7: rooms fill the top floor, and a new floor takes the rifts") {
    Stage keep(quiet([](Tuning& t) { t.start_floors = 1, t.tide = {}; }));
    CHECK(keep.refusal(Build{RoomKind::Crypt}) == Refusal::CannotBeBuilt);
    keep.act(Build{RoomKind::Barracks});
    CHECK((keep.state.floors == 2 && keep.state.rooms[3].kind == RoomKind::BareHall));
    CHECK(keep.refusal(Build{RoomKind::Barracks}) == Refusal::NoStone);
    CHECK(keep.shade(kLoyalShade).post.level == 0);

    keep.state.stores.stone = 500;
    keep.act(Build{RoomKind::Barracks});
    CHECK((keep.state.floors == 2 && keep.seen().jobs[Job::Guard].places == 6));
    for (int room = 4; room < kMostRooms; ++room) keep.act(Build{RoomKind::Cellar});
    CHECK(keep.refusal(Build{RoomKind::Cellar}) == Refusal::KeepAtFullHeight);
    keep.go_to(Phase::Night);
    CHECK(keep.refusal(Build{RoomKind::Cellar}) == Refusal::OnlyByDay);
    keep.run_until(EventKind::UnlitRose);
    CHECK(keep.last(EventKind::UnlitRose).at.level == 10);
}

TEST_CASE("A-WORK-1: a job needs a room with a place, at any time but night") {
    Stage keep;
    CHECK(keep.refusal(Assign{kBrave, Job::Smith}) == Refusal::RoomMissing);
    keep.act(Assign{kBrave, Job::Cook});
    CHECK(keep.refusal(Assign{kCoward, Job::Cook}) == Refusal::RoomFull);
    CHECK(keep.refusal(Assign{kLoyalShade, Job::Mason}) == Refusal::NoSuchPerson);
    for (Id id = 0; id < 8; ++id) keep.act(Assign{id, Job::Mason});
    keep.go_to(Phase::Place);
    CHECK(near(keep.state.stores.stone, 8 + 16));
    keep.act(Assign{kBrave, Job::None});
    keep.act(BeginNight{});
    CHECK(keep.refusal(Assign{kBrave, Job::Cook}) == Refusal::NotAtNight);
}

TEST_CASE("A-WORK-2: a worker's conditions multiply") {
    Stage keep(with_traits());
    Person& brave = keep.person(kBrave);
    brave.sickness = brave.peace = 100;
    brave.grieving = brave.nightmare = true;
    keep.state.hungry = true;
    keep.state.dreams = 1.15;
    keep.act(SetHelp{kLoyalShade, Help::Whisper});
    CHECK(near(keep.power(kBrave), 0.5 * 0.7 * 0.8 * 1.1 * 1.5 * 1.15 * 0.6 * 1.25));
}

TEST_CASE("A-WORK-2: traits by day") {
    Stage keep(with_traits());
    const std::array usual{1.5, 0.5, 1.5, 1.0, 1.0, 1.15, 1.25, 1.5};
    const std::array in_the_yard{1.0, 1.0, 0.8, 1.0, 1.0, 1.15, 0.8, 1.0};
    for (Id id = 0; id < 8; ++id) {
        CHECK(near(keep.power(id), usual[id]));
        keep.act(Assign{id, Job::Mason});
        CHECK(near(keep.power(id), in_the_yard[id]));
    }
    keep.die(kDevout, Death::OldAge);
    keep.die(kStubborn, Death::OldAge);
    CHECK(near(keep.power(kGentle), 0.6));
    CHECK(near(keep.power(kCheerful), 1));
}

TEST_CASE("A-WORK-3: a day's work, and the strongest in the places that are left") {
    Stage keep;
    keep.go_to(Phase::Place);
    const Stores& stores = keep.state.stores;
    CHECK((near(stores.candles, 11) && near(stores.glass, 6) && near(stores.remembrance, 1)));

    Stage cramped(quiet([](Tuning& t) { t.traits = true, t.haunt_work = 0.5; }));
    cramped.act(Build{RoomKind::Barracks});
    cramped.act(Assign{kStubborn, Job::Guard});
    cramped.act(Assign{kDiligent, Job::Guard});
    CHECK(near(cramped.output(Job::Guard), 2 * (1.5 + 1.15 + 1 + 0.5)));
    cramped.state.rooms[kBarracks].haunted = true;
    CHECK(near(cramped.output(Job::Guard), 2 * (1.5 + 1.15 + 1 + 0.25)));
    cramped.state.rooms[kBarracks].scorched = true;
    CHECK(near(cramped.output(Job::Guard), 2 * (1.5 + 1.15 + 1)));
    cramped.state.rooms[8].heat = 0.5;
    CHECK(cramped.output(Job::Guard) == 0);
}

TEST_CASE("A-WORK-4: a bonded shade posted in the twin of a job lifts both, unless it is Tireless") {
    Stage keep;
    keep.act(Post{kLoyalShade, middle_of(kChandlery)});
    CHECK(near(keep.power(kGreedy), 1.25));
    keep.go_to(Phase::Night);
    keep.light(middle_of(kChandlery));
    keep.run(100);
    CHECK(near(keep.state.night.candles, 0.012 * 10 * 0.88 * 1.25));

    keep.tuning.traits = true;
    keep.shade(kLoyalShade).trait = Trait::Diligent;
    CHECK(!keep.seen().shades[0].twinned);
    CHECK(!keep.seen().living[kGreedy].twinned);
}

TEST_CASE("A-WORK-5: a newcomer comes on even days, until twelve are alive") {
    Stage keep(quiet([](Tuning& t) { t.life.newcomers_below = 12; }));
    core::PerEnum<Age, int> ages;
    keep.skip_to(1, 3);
    CHECK(keep.state.living.size() == 8);
    for (int i = 0; i < 6; ++i) keep.skip_to(1, 2);
    CHECK(keep.state.living.size() == 12);
    CHECK((keep.state.living[11].job == Job::None && keep.state.living[11].partner == kNone));

    std::set<int> names;
    for (int i = 0; i < 400; ++i) {
        const Person newcomer = keep.state.living[11];
        ++ages[newcomer.age];
        if (i < 80) names.insert(newcomer.name);
        keep.die(newcomer.id, Death::Hollow);
        keep.skip_to(1, 2);
    }
    CHECK((names.size() == 80 && *names.begin() >= kFounders));
    CHECK((near(ages[Age::Young], 100, 30) && near(ages[Age::Old], 100, 30)));
    // A full book still counts those whose pages it has lost.
    CHECK(keep.state.annals.book.size() + keep.state.annals.forgotten_lost == 402);
    CHECK(keep.page(kLoyalShade).ending == Ending::None);
}

TEST_CASE("A-TRAIT-1: a newcomer's trait comes of the seed and the name, and traits draw nothing") {
    std::set<Trait> traits;
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        Tuning tuning =
            quiet([](Tuning& t) { t.life.newcomers_below = 12, t.raid.base[1] = 2, t.raid.risk = {0, 0}; });
        Stage plain(tuning, seed);
        tuning.traits = true;
        Stage varied(tuning, seed);
        for (Stage* keep : {&plain, &varied}) {
            keep->skip_to(1, 2);
            keep->run(400);
        }
        CHECK(plain.state.random == varied.state.random);
        CHECK(plain.state.living[8].trait == varied.state.living[8].trait);
        traits.insert(plain.state.living[8].trait);
    }
    CHECK((traits.size() == 8 && !traits.contains(Trait::None)));
}

TEST_CASE("A-HELP-1, A-HELP-3: a whisper lifts a whole job, and costs memory at dusk") {
    Stage keep(with_traits());
    keep.act(SetHelp{kLoyalShade, Help::Whisper});
    keep.act(SetHelp{kSereneShade, Help::Whisper});
    CHECK(near(keep.seen().defense, 5));
    const Id other = keep.add_shade(ShadeKind::Loyal, {0, 20});
    CHECK(keep.refusal(SetHelp{other, Help::Whisper}) == Refusal::NoTrade);
    keep.shade(other).job = Job::Guard;
    CHECK(keep.refusal(SetHelp{other, Help::Whisper}) == Refusal::AlreadyWhisperedTo);
    keep.shade(other).job = Job::Smith;
    CHECK(keep.refusal(SetHelp{other, Help::Whisper}) == Refusal::RoomMissing);

    keep.go_to(Phase::Place);
    CHECK(near(keep.shade(kLoyalShade).memory, 80 - (8 * 2)));
    CHECK(near(keep.shade(kSereneShade).memory, 60 - (8 * 0.5 * 0.5)));
    CHECK(keep.refusal(SetHelp{kLoyalShade, Help::None}) == Refusal::OnlyByDayOrDawn);

    keep.go_to(Phase::Day);
    keep.shade(kLoyalShade).memory = 16;
    keep.shade(kSereneShade).memory = 50;
    keep.run(300);
    keep.act(Assign{kDevout, Job::Mason});
    keep.go_to(Phase::Place);
    CHECK((keep.page(kLoyalShade).ending == Ending::Faded && keep.page(kLoyalShade).days_helped == 2));
    CHECK(keep.shade(kSereneShade).memory == 50);
}

TEST_CASE("A-HELP-3: calling a whisper off before dusk saves nothing, and `whispers` off ends all help") {
    Stage keep;
    keep.act(SetHelp{kLoyalShade, Help::Whisper});
    keep.run(599);
    keep.act(SetHelp{kLoyalShade, Help::None});
    keep.run(1);
    CHECK(keep.shade(kLoyalShade).memory == 72);
    CHECK(keep.last(EventKind::HelpPaid).as<Help>() == Help::Whisper);

    Stage silent;
    silent.act(SetHelp{kLoyalShade, Help::Whisper});
    silent.tuning.whispers = false;
    CHECK(silent.refusal(SetHelp{kSereneShade, Help::Whisper}) == Refusal::SwitchedOff);
    CHECK(near(silent.seen().defense, 4));
    silent.go_to(Phase::Place);
    CHECK(silent.shade(kLoyalShade).memory == 80);
}

TEST_CASE("A-HELP-3: with its job empty at dusk, a shade pays for a step and never for a whisper") {
    const auto cost_of = [](Help all_day, Help at_dusk) {
        Stage keep;
        keep.state.mirrors[0].kind = MirrorKind::Great;
        keep.act(SetHelp{kLoyalShade, all_day, Job::Cook});
        keep.run(599);
        keep.act(SetHelp{kLoyalShade, at_dusk, Job::Cook});
        for (const Id guard : {kBrave, kCoward}) keep.act(Assign{guard, Job::Mason});
        keep.run(1);
        return 80 - keep.shade(kLoyalShade).memory;
    };
    CHECK(cost_of(Help::Step, Help::Whisper) == 8);
    CHECK(cost_of(Help::Whisper, Help::Step) == 8);
    CHECK(cost_of(Help::Whisper, Help::None) == 0);
}

TEST_CASE("A-HELP-2: a shade in a great glass fills a place with its strength, but is no priest") {
    Stage keep;
    CHECK(keep.refusal(SetHelp{kLoyalShade, Help::Step, Job::Guard}) == Refusal::NeedsGreatGlass);
    keep.state.mirrors[0].kind = MirrorKind::Great;
    keep.act(SetHelp{kLoyalShade, Help::Step, Job::Guard});
    CHECK(near(keep.seen().defense, 4 + (2 * 0.88)));
    CHECK(keep.refusal(Assign{kGentle, Job::Guard}) == Refusal::RoomFull);
    CHECK(keep.refusal(SetHelp{kSereneShade, Help::Step, Job::Guard}) == Refusal::RoomFull);
    keep.act(SetHelp{kSereneShade, Help::Step, Job::Priest});
    keep.go_to(Phase::Dawn);
    CHECK(near(keep.state.stores.remembrance, 1.76));
    CHECK(keep.seen().rite.borne_by_priests == 1);
    CHECK(keep.shade(kLoyalShade).memory == 80 - 8 - 10);
}

}  // namespace
}  // namespace afterglass
