#include "firelight/rules/cabin.hpp"
#include "firelight/rules/challenges.hpp"

namespace firelight {
namespace {

using enum Command;
using E = EventKind;

using Challenge::NoAxe, Challenge::NoShed, Challenge::NoLantern, Challenge::OneTrap, Challenge::NoTorches,
    Challenge::NoVisitors;

Challenges set_of(std::initializer_list<Challenge> challenges) {
    Challenges set;
    for (const Challenge each : challenges) set[each] = true;
    return set;
}

TEST_CASE("F-BUILD-1: each later build has its night and its price, and is built once") {
    struct Row {
        Command build;
        int night;
        Price price;
    };
    for (const Row& row : std::initializer_list<Row>{{BuildBeam, 2, {.wood = 4}},
                                                     {SaltHatch, 2, {.salt = 2}},
                                                     {BuildCurtains, 3, {.fur = 5}},
                                                     {BuildDryingRack, 3, {.wood = 12}},
                                                     {SewCoat, 3, {.fur = 6}},
                                                     {SewTrousers, 3, {.fur = 5}},
                                                     {SewHat, 3, {.fur = 4}},
                                                     {SewSocks, 3, {.fur = 3}},
                                                     {Insulate, 3, {.fur = 6}},
                                                     {SaltCabinet, 4, {.salt = 2}},
                                                     {PlankCabinet, 4, {.wood = 3}},
                                                     {TorchFrontLeft, 4, {.wood = 2}},
                                                     {BuildSlot, 5, {.wood = 6}}}) {
        CAPTURE(static_cast<int>(row.build));
        Cabin cabin = Cabin::on_night(row.night - 1);
        cabin.fit({Gear::Shed});
        cabin.state.stores = {.pile = row.price.wood, .salt = row.price.salt, .fur = row.price.fur};
        CHECK(cabin.refusal(row.build) == Refusal::NotOffered);
        cabin.set_night(row.night);
        cabin.act(row.build);
        CHECK(cabin.state.stores == Stores{});
        CHECK(cabin.refusal(row.build) == Refusal::NotOffered);
    }
    CHECK(Cabin::on_night(2).refusal(SaltSill) == Refusal::NoSalt);
    CHECK(Cabin::on_night(3).refusal(SewHat) == Refusal::NoFur);
    CHECK(Cabin::on_night(4).refusal(PlankCabinet) == Refusal::NotOffered);
}

TEST_CASE("F-SHED-3, F-WOOD-2: logs go into a planked shed, but not out") {
    Cabin cabin = Cabin::on_night(5);
    cabin.fit({Gear::Shed, Gear::Plank});
    cabin.state.stores.pile = 25;
    cabin.act(Gather);
    cabin.until(E::BroughtWood);
    cabin.state.stores.pile = 5;
    cabin.tick();
    CHECK(cabin.state.stores.pile == 5);
    CHECK(cabin.refusal(SaltCabinet) == Refusal::NotOffered);
    cabin.act(RemovePlank);
    CHECK(cabin.state.stores.pile == 5 + cabin.amount(E::BroughtWood));
}

TEST_CASE("F-SHOP-1, F-SHOP-2, F-SHOP-3, F-FOOD-4: the stove comes from night 2, and replaces the grate") {
    Cabin cabin;
    cabin.fit({Gear::Grate});
    cabin.state.stores.blood = 5;
    cabin.stock_meat(1, 2);
    cabin.let_in(Person::Trader);
    CHECK(cabin.refusal(BuyStove) == Refusal::NotOffered);
    cabin.set_night(2);
    cabin.act(BuyStove);
    CHECK((!cabin.state.gear[Gear::Grate] && cabin.state.stores.blood == 0 &&
           cabin.state.stores.cooked.empty()));
    CHECK(cabin.state.hearth.burn == Timer::of(11.4 * 1.25));
    CHECK(cabin.refusal(BuyGrate) == Refusal::NotOffered);
    cabin.act(Dismiss);
    cabin.act(Cook);
    CHECK(cabin.until(E::MeatCooked) == 4);
    CHECK(price_of({}, Difficulty::Insane, BuyStove).blood == 4);
}

TEST_CASE("F-CHAL-1: each challenge takes away its one thing") {
    const auto refused = [](const Challenges& challenges) {
        Cabin cabin = Cabin::on_night(4, 1, Difficulty::Insane);
        cabin.state.challenges = challenges;
        cabin.state.stores = {.pile = 25, .cured = 9, .blood = 9};
        cabin.state.traps.push_back({.uses = 1});
        std::vector<Command> found;
        const auto note = [&](std::initializer_list<Command> commands) {
            std::ranges::copy_if(commands, std::back_inserter(found),
                                 [&](Command each) { return cabin.refusal(each) != Refusal::None; });
        };
        note({BuildShed, BuildLantern, BuildTrap, TorchBackLeft, Gather});
        cabin.knock({});
        note({Open, KeepShut});
        cabin.state.dialogue.talk = Talk::Woodcutter;
        note({BuyAxe});
        cabin.state.dialogue.talk = Talk::Trader;
        note({BuyIronTrap});
        return found;
    };
    CHECK(refused({}).empty());
    CHECK(refused(set_of({NoAxe})) == std::vector{BuyAxe});
    CHECK(refused(set_of({NoShed})) == std::vector{BuildShed});
    CHECK(refused(set_of({NoLantern})) == std::vector{BuildLantern});
    CHECK(refused(set_of({OneTrap})) == std::vector{BuildTrap, BuyIronTrap});
    CHECK(refused(set_of({NoTorches})) == std::vector{TorchBackLeft});
    CHECK(refused(set_of({NoVisitors})) == std::vector{Open});
    CHECK(refused(set_of({NoShed, NoAxe})) == std::vector{BuildShed, BuyAxe});
}

TEST_CASE("F-CHAL-1, F-CHAL-3, F-SCORE-3: multipliers multiply, and a moot challenge adds nothing") {
    const auto bonus = [](std::initializer_list<Challenge> set) {
        return challenge_bonus({}, set_of(set), 1000);
    };
    const std::array singles{150, 300, 200, 350, 150, 400};
    for (const Challenge each : core::every<Challenge>())
        CHECK(bonus({each}) == singles.at(static_cast<std::size_t>(each)));
    CHECK(bonus({}) == 0);
    CHECK(bonus({NoAxe, NoShed}) == 495);
    CHECK(bonus({NoVisitors, NoAxe, NoLantern}) == 400);
    CHECK(bonus({NoAxe, NoShed, NoLantern, OneTrap, NoTorches, NoVisitors}) == 1826);  // x 2.82555
}

TEST_CASE("F-SCORE-1, F-SCORE-3, F-SCORE-4, F-SCORE-6: the worked example of a third dawn") {
    Cabin cabin = Cabin::on_night(3);
    cabin.state.challenges[NoAxe] = true;
    cabin.state.score = 900;
    cabin.state.stores = {.pile = 25, .cured = 15, .blood = 15};
    cabin.fit({Gear::Shed});
    cabin.put_out_fire();
    cabin.state.stranger.standing = Standing::Inside;
    cabin.state.recap.deeds[Deed::LetIn] = 2;
    cabin.state.recap.deeds[Deed::Burns] = 3;
    cabin.reach_dawn();
    const NightScore score = cabin.seen().night_score;
    CHECK((score.blizzard == 50 && score.held == 250 && score.total == 410));
    CHECK((score.challenges == 62 && score.dawn == 100 && score.earlier == 900));
    CHECK(cabin.state.score == 1472);

    cabin.act(GoOn);  // F-SCORE-5
    cabin.act(BeginNight);
    cabin.put_out_fire();
    cabin.state.stranger = {.standing = Standing::Left};
    cabin.until(E::Died);
    CHECK((cabin.state.over() && cabin.state.score == 1472));
}

TEST_CASE(
    "F-END-1, F-SCORE-4: the fifth dawn ends the run by what became of her, and its bonus is not "
    "multiplied") {
    struct Row {
        Standing standing;
        bool went_out;
        int strength;
        Ending ending;
        int bonus;
    };
    using enum Standing;
    for (const Row& row : std::initializer_list<Row>{{Inside, false, 0, Ending::Keeper, 500},
                                                     {Inside, true, 50, Ending::Burning, 400},
                                                     {Inside, true, 49, Ending::LastEmber, 200},
                                                     {Dead, false, 90, Ending::Ash, 150},
                                                     {Refused, false, 0, Ending::ColdHearth, 100},
                                                     {Left, false, 90, Ending::ColdHearth, 100},
                                                     {Taken, false, 90, Ending::ColdHearth, 100}}) {
        Cabin cabin = Cabin::on_night(5);
        cabin.state.challenges[NoShed] = true;
        cabin.state.stranger = {.standing = row.standing, .strength = row.strength};
        cabin.state.hearth.went_out = row.went_out;
        cabin.reach_dawn();
        CHECK(cabin.seen().ending == row.ending);
        CHECK(cabin.state.over());
        CHECK(cabin.state.score == (row.standing == Inside ? 155 + 47 : 130 + 39) + 100 + row.bonus);
    }
}

TEST_CASE("P-DEV-1, B-KIT-1: a playtest opens on a kit, at dusk or the morning before") {
    const State dusk = begin_run({.opening = {.night = 3, .days_awake = 2}}, {});
    const Percept seen = perceive(dusk, {});
    CHECK((seen.phase == Phase::Night && seen.night == 3 && seen.score == 913 && seen.body.days_awake == 2));
    CHECK((seen.stores.pile == 25 && seen.stores.shed_logs == 18 && seen.stores.raw.size() == 4 &&
           seen.stores.cured == 8));
    CHECK((seen.stores.blood == 27 && seen.stores.salt == 5 && seen.stores.fur == 12 &&
           seen.traps.size() == 2));
    CHECK(
        (seen.gear[Gear::Stove] && seen.gear[Gear::Beam] && !seen.gear[Gear::Coat] && seen.door.lantern_lit));
    CHECK((seen.hearth.level == 3 && seen.body.hunger == 20 && seen.window.boards == 3 &&
           seen.window.glass_broken));
    CHECK((seen.stranger.pose == Pose::Seated && seen.stranger.strength == 40 &&
           dusk.door.let_in[Person::Trader]));

    const Percept morning = perceive(
        begin_run({.difficulty = Difficulty::Insane, .opening = {.night = 5, .by_day = true}}, {}), {});
    CHECK((morning.phase == Phase::Day && morning.night == 5 && morning.score == 1613 &&
           morning.day.hours_left == 16));
    CHECK((morning.stores.pile == 6 && morning.stores.fur == 11 && morning.gear[Gear::Curtains] &&
           !morning.gear[Gear::Axe]));
}

TEST_CASE("P-EXP-1: the goose sees off the woman, the hatch and goblins, and a marshmallow mends all") {
    Cabin cabin = Cabin::on_night(4);
    cabin.state.stores.pile = 0;
    cabin.act(CallGoose);
    cabin.wake_window();
    cabin.wake_hatch();
    cabin.hide_goblin(Corner::BackLeft);
    cabin.wait(12);
    CHECK((cabin.count(E::Honked) == 3 && cabin.goblins() == 0 && !cabin.state.over()));
    cabin.state.body = {.hunger = 90, .dread = 90};
    cabin.state.later.cold.own = 90;
    cabin.act(ToastMarshmallow);
    CHECK(cabin.seen().body == BodySeen{});
}

TEST_CASE("P-SCARE-2: a grin of 70 follows you home, unless the curtains are shut") {
    const auto follows = [](double grin, bool curtains) {
        Cabin cabin;
        cabin.state.later.cold.curtains_shut = curtains;
        cabin.act(Gather);
        cabin.state.hunter.grin = grin;
        cabin.act(RunBack);
        return cabin.saw(E::GrinFollowed);
    };
    CHECK((follows(70, false) && !follows(69.9, false) && !follows(99, true)));
}

}  // namespace
}  // namespace firelight
