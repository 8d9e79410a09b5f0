#include <string_view>
#include <utility>

#include "firelight/bots/roster.hpp"
#include "firelight/rules/cabin.hpp"

namespace firelight {
namespace {

using enum Command;
using Commands = std::vector<Command>;

constexpr Ticks kTwentyPastFour = to_ticks(332.5);

// The evolved player, with the default genes but for some, in a boarded cabin with a roaring fire.
struct Home : Cabin {
    std::unique_ptr<Bot> bot;

    explicit Home(int night = 1, std::initializer_list<std::pair<std::string_view, double>> changes = {}) {
        if (night > 1) set_night(night);
        state.window.boards = kMostBoards;
        state.hearth.level = kFireRoaring;
        const Genes genes = genes_of(BotName::Reference);
        Genome genome = usual_genome(genes);
        for (const auto& [name, value] : changes)
            genome.at(static_cast<std::size_t>(std::ranges::find(genes, name, &Gene::name) - genes.begin())) =
                value;
        bot = make_bot(BotName::Reference, genome, 1);
    }

    std::optional<Command> wish() {
        for (const Event& event : std::exchange(heard, {})) bot->hear(event, state.tick);
        return bot->decide(seen());
    }

    // All that it does at once, up to leaving the room, the dealer or the day.
    Commands turn() {
        Commands done;
        while (const auto command = wish()) {
            act(*command);
            done.push_back(*command);
            if (*command == Dismiss || *command == BeginNight) break;
        }
        return done;
    }

    // With nothing left to build from wood.
    void furnish(int pile) {
        fit({Gear::Lantern, Gear::Beam, Gear::DryingRack, Gear::Slot});
        state.traps.resize(kMostTraps);
        state.later.goblins.torches.values.fill(Torch::Lit);
        state.stores.pile = pile;
    }
};

TEST_CASE("B-EVO-1: it trusts the lantern, or else footsteps until they can be faked") {
    const auto opens = [](int hour, Approach approach, int feet, bool lantern) {
        Home home;
        home.set_hour(hour);
        if (lantern) home.state.door.lantern_fuel = Timer::of(60);
        home.knock({.voice = Person::Woodcutter, .feet = feet, .approach = approach});
        return home.wish() == Open;
    };
    CHECK(opens(6, Approach::Footsteps, 2, true));
    CHECK_FALSE(opens(2, Approach::Footsteps, 3, true));
    CHECK(opens(4, Approach::Footsteps, 2, false));
    CHECK(opens(4, Approach::Footprints, 2, false));
    CHECK_FALSE(opens(4, Approach::Unheard, 2, false));
    CHECK_FALSE(opens(5, Approach::Footsteps, 2, false));
}

TEST_CASE("B-EVO-1: on night 5 it opens only to a right face, and not in the blood hour or from 4:20") {
    const auto answers = [](Ticks time, bool slot, Flaw flaw) {
        Home home(5);
        home.state.time = time;
        home.state.gear[Gear::Slot] = slot;
        home.state.door.lantern_fuel = Timer::of(60);
        home.knock({.voice = Person::Trader, .approach = Approach::Footsteps, .flaw = flaw});
        if (home.wish() == Peek) home.act(Peek);
        return home.wish();
    };
    CHECK(answers(0, true, Flaw::None) == Open);
    CHECK(answers(0, true, Flaw::Neck) == KeepShut);
    CHECK(answers(0, false, Flaw::None) == KeepShut);
    CHECK(answers(5 * kHourLength, true, Flaw::None) == KeepShut);
    CHECK(answers(6 * kHourLength, true, Flaw::None) == Open);
    CHECK(answers(kTwentyPastFour, true, Flaw::None) == KeepShut);
}

TEST_CASE("B-EVO-1: it does not look at a caller who set out in the blood hour and knocks after it") {
    Home home(5);
    home.fit({Gear::Slot});
    home.state.time = (5 * kHourLength) - 1;
    home.tick();
    home.state.time = (6 * kHourLength) - 20;
    home.next_caller();
    home.wait(4);
    REQUIRE(home.seen().sky == Sky::BloodMoon);
    CHECK(home.wish() == KeepShut);
}

TEST_CASE("B-EVO-2: it feeds her at the last plea or from plenty, and sends away whom it cannot feed") {
    const auto answers = [](Talk talk, int line, int cooked, int night = 1) {
        Home home(night);
        home.stock_meat(1, cooked);
        home.state.stranger.standing = Standing::Inside;
        home.state.dialogue = {.talk = talk, .line = line};
        return home.wish();
    };
    CHECK(answers(Talk::Plea, 2, 7) == Decline);
    CHECK(answers(Talk::Plea, 1, 8) == FeedCooked);
    CHECK(answers(Talk::Plea, 1, 3, 5) == FeedCooked);
    CHECK(answers(Talk::Plea, 3, 1) == FeedCooked);
    CHECK(answers(Talk::Plea, 3, 0) == SendAway);
    CHECK(answers(Talk::Demand, 1, 9) == SendAway);
    CHECK(answers(Talk::Body, 0, 0) == DragBody);
}

TEST_CASE("B-EVO-2: it buys the axe with uncured meat, and the trader's goods in order") {
    const auto deals = [](int cooked, int cured) {
        Home home;
        home.stock_meat(0, cooked, cured);
        home.let_in(Person::Woodcutter);
        return home.wish();
    };
    CHECK(deals(3, 0) == BuyAxe);
    CHECK(deals(2, 1) == Dismiss);
    CHECK(deals(0, 6) == BuyManyLogs);
    CHECK(deals(2, 0) == SellLogs);

    Home home(2, {{"saltBelow", 4}});
    home.state.difficulty = Difficulty::Insane;
    home.state.stores.blood = 30;
    home.stock_meat(0, 3);
    home.let_in(Person::Trader);
    CHECK(home.turn() == Commands{BuySmokedMeat, BuyStove, BuySmokedMeat, BuySnowshoes, BuySmokedMeat,
                                  BuySpear, BuyIronTrap, BuySalt, BuySalt, Dismiss});
}

TEST_CASE("B-EVO-3: indoors it works in the rulebook's order") {
    Home home(4);
    home.fit({Gear::Shed});
    home.state.stores = {.pile = 25, .shed_logs = 80, .blood = 4, .salt = 12, .fur = 11};
    home.stock_meat(1, 3);
    home.state.hearth.level = kFireFlickering;
    home.state.body.hunger = 60;
    home.state.window.phase = WindowPhase::Pull;
    home.state.later.hatch = {.phase = HatchPhase::Lift, .timer = Timer::of(3)};
    home.state.traps.resize(2);
    home.hide_goblin(Corner::FrontLeft);
    CHECK(home.turn() == Commands{Burn,
                                  Slam,
                                  Stoke,
                                  Cook,
                                  Eat,
                                  Cure,
                                  SaltFrontLeft,
                                  SaltDoorway,
                                  SaltSill,
                                  BuildBeam,
                                  SaltHatch,
                                  BuildTrap,
                                  BuildLantern,
                                  BuildDryingRack,
                                  SewCoat,
                                  BuildCurtains,
                                  TorchBackLeft,
                                  TorchFrontLeft,
                                  TorchFrontRight,
                                  PlankCabinet});
    CHECK(home.state.stores.salt == 4);  // `saltKeep` has left the traps unsalted.
}

TEST_CASE("B-EVO-3: it eats cooked meat at `eatAt`, cured at 80 and raw at 88") {
    const auto eats_at = [](int raw, int cooked, int cured) {
        Home home;
        home.stock_meat(raw, cooked, cured);
        home.state.hearth.cooking = 1;
        while (home.state.body.hunger < kMeterFull && home.wish() != Eat) ++home.state.body.hunger;
        return home.state.body.hunger;
    };
    CHECK(eats_at(0, 1, 1) == 60);
    CHECK(eats_at(1, 0, 1) == 80);
    CHECK(eats_at(1, 0, 0) == 88);
}

TEST_CASE("B-EVO-3: `trapsFirst` puts off the boards until `boardsLate`, and it stokes before a shed trip") {
    const auto builds = [](double traps_first, int hour, int pile) {
        Home home(1, {{"trapsFirst", traps_first}});
        home.state.window.boards = 0;
        home.state.stores.pile = pile;
        home.set_hour(hour);
        return home.wish();
    };
    CHECK(builds(0, 0, 12) == BuildBoards);
    CHECK(builds(1, 0, 12) == BuildTrap);
    CHECK(builds(0, 2, 8) == Gather);
    CHECK(builds(1, 3, 8) == BuildBoards);

    Home home(2, {{"stokeAt", 20}, {"shedAt", 15}});
    home.furnish(16);
    home.state.hearth.level = kFireBurning;
    CHECK(home.turn() == Commands{Stoke, BuildShed});
}

TEST_CASE("B-EVO-4: it goes out unless something keeps it in") {
    const auto goes = [](int night, int pile, auto change) {
        Home home(night, {{"shedAt", 25}});
        home.furnish(pile);
        change(home);
        return home.wish() == Gather;
    };
    const auto as_it_is = [](Home&) {};
    CHECK(goes(1, 20, as_it_is));
    CHECK_FALSE(goes(1, 21, as_it_is));
    CHECK_FALSE(goes(1, 19, [](Home& home) { home.fit({Gear::Axe}); }));
    CHECK(goes(1, 25, [](Home& home) { home.fit({Gear::Shed}); }));
    CHECK_FALSE(goes(1, 10, [](Home& home) { home.bring_hunter(); }));
    CHECK_FALSE(goes(1, 10, [](Home& home) { home.state.hunter.grin = 16; }));
    CHECK_FALSE(goes(1, 10, [](Home& home) { home.wake_window(); }));
    CHECK_FALSE(goes(2, 10, [](Home& home) { home.wake_hatch(); }));

    const auto chill = [](Home& home) { home.state.later.cold.own = 45; };
    CHECK(goes(3, 19, chill));
    CHECK_FALSE(goes(3, 20, chill));

    CHECK(goes(4, 5, as_it_is));
    CHECK_FALSE(goes(4, 6, as_it_is));
    CHECK(goes(4, 6, [](Home& home) { home.fit({Gear::DoorSalt}); }));
    CHECK_FALSE(goes(4, 5, [](Home& home) { home.state.later.goblins.inside.resize(2); }));
    CHECK(goes(5, 5, [](Home& home) { home.state.time = kTwentyPastFour - 1; }));
    CHECK_FALSE(goes(5, 5, [](Home& home) { home.state.time = kTwentyPastFour; }));
    CHECK_FALSE(goes(5, 5, [](Home& home) { home.set_hour(5); }));
}

TEST_CASE("B-EVO-4: in a white-out it runs at the howl, and stays in until the falling one") {
    Home home(3);
    home.state.difficulty = Difficulty::Insane;
    home.furnish(10);
    CHECK(home.turn() == Commands{Gather});
    home.bring_hunter();
    REQUIRE_FALSE(home.seen().treeline.eyes);
    CHECK(home.turn() == Commands{RunBack});
    home.state.hunter.turns_in = 1;
    home.tick();
    CHECK(home.wish() == Gather);
}

TEST_CASE("B-EVO-4: it closes every way in before the swarm, and then evicts no goblin") {
    Home home(5);
    home.fit({Gear::Shed, Gear::DoorSalt});
    home.state.stores = {.pile = 15, .salt = 1};
    home.state.window.boards = 0;
    home.state.time = kTwentyPastFour;
    CHECK(home.turn() == Commands{BuildBeam, BuildBoards, PlankCabinet});
    home.hide_goblin(Corner::BackLeft);
    CHECK(home.wish() == SaltBackLeft);
    home.set_hour(7);
    CHECK_FALSE(home.wish());
}

TEST_CASE("B-EVO-5: the day has its order, and `skipSleep` never skips twice running") {
    const auto day = [](double skip_sleep, int days_awake) {
        Home home(1, {{"skipSleep", skip_sleep}, {"dayChop", 2}});
        home.reach_day();
        home.state.stranger.standing = Standing::Inside;
        home.state.later.sleeplessness.days_awake = days_awake;
        home.state.window.boards = 2;
        home.state.traps.push_back({.uses = 4});
        return home.turn();
    };
    const Commands rested{SitWithHer, Sleep, CheckTraps, FixWindow, Scavenge, LeaveVillage, Chop, BeginNight};
    CHECK(day(0, 0) == rested);
    CHECK(day(1, 1) == rested);
    CHECK(day(1, 0) == Commands{SitWithHer, CheckTraps, FixWindow, Scavenge, LeaveVillage, Chop, Hunt, Chop,
                                Chop, BeginNight});

    Home idle(1, {{"dayChop", 0}, {"dayHunt", 0}, {"dayScav", 0}});
    idle.reach_day();
    CHECK(idle.turn() == Commands{Sleep, Chop, Hunt, Chop, BeginNight});
}

}  // namespace
}  // namespace firelight
