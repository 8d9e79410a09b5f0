#include "firelight/rules/cabin.hpp"

namespace firelight {
namespace {

using enum Command;

TEST_CASE("F-FOOD-1: hunger quickens with the hour and with sickness") {
    Cabin cabin;
    cabin.wake_hunger();
    cabin.set_hour(4);
    cabin.wait(10);
    CHECK(cabin.state.body.hunger == Approx(25 + 7.4));
    cabin.state.body.sickness = kNever;
    cabin.wait(10);
    CHECK(cabin.state.body.hunger == Approx(25 + 7.4 + 9.25));
}

TEST_CASE("F-FOOD-1: hungry at 70, starving at 90, dead at 100") {
    Cabin cabin;
    cabin.wake_hunger();
    cabin.until(EventKind::StomachGrowled);
    CHECK(cabin.state.body.hunger == Approx(70).margin(0.04));
    CHECK(cabin.seen().body.band == HungerBand::Hungry);
    cabin.until(EventKind::StomachGrowled);
    CHECK(cabin.state.body.hunger == Approx(90).margin(0.04));
    CHECK(cabin.seen().body.band == HungerBand::Starving);
    cabin.until(EventKind::Died);
    CHECK(cabin.count(EventKind::StomachGrowled) == 3);
    CHECK(cabin.died_of(Death::Starve));
}

TEST_CASE("F-FOOD-2: a meal is cooked, then cured, then raw, and raw meat sickens") {
    Cabin cabin;
    cabin.stock_meat(3, 2, 1);
    const auto relief = [&](EventKind meal) {
        cabin.state.body.hunger = 80;
        cabin.act(Eat);
        CHECK(cabin.heard.back().kind == meal);
        cabin.wait(1.45);
        CHECK(cabin.refusal(Eat) != Refusal::None);
        cabin.tick();
        return 80 - cabin.state.body.hunger;
    };
    CHECK(relief(EventKind::AteCooked) == 45);
    CHECK(cabin.state.stores.cooked[0] == kNever + 1);
    CHECK(relief(EventKind::AteCooked) == 45);
    CHECK(relief(EventKind::AteCured) == 45);
    CHECK(relief(EventKind::AteRaw) == 25);
    CHECK(cabin.state.stores.raw[0] == kNever + 1);
    CHECK(cabin.state.body.sickness == to_ticks(38.5));
    relief(EventKind::AteRaw);
    relief(EventKind::AteRaw);
    CHECK(cabin.until(EventKind::SicknessPassed) == 78.5);
    CHECK(cabin.refusal(Eat) == Refusal::NoMeat);
}

TEST_CASE("F-FOOD-2: a full stomach refuses a meal") {
    Cabin cabin;
    cabin.stock_meat(0, 1);
    cabin.state.body.hunger = 4.9;
    CHECK(cabin.refusal(Eat) == Refusal::NotHungry);
    cabin.state.body.hunger = 5;
    cabin.act(Eat);
    CHECK(cabin.state.body.hunger == 0);
}

TEST_CASE("F-FOOD-3: raw meat keeps 55 s, cooked 170 s, and cured for ever") {
    Cabin cabin;
    cabin.tuning.trip.trap_catch = 1;
    cabin.state.stores.cured = 1;
    cabin.act(BuildTrap);
    cabin.act(Gather);
    cabin.until(EventKind::CaughtMeat);
    SECTION("raw") { CHECK(cabin.until(EventKind::RawSpoiled) == 55); }
    SECTION("cooked") {
        cabin.act(Cook);
        cabin.until(EventKind::MeatCooked);
        CHECK(cabin.until(EventKind::CookedSpoiled) == 170);
    }
    cabin.until(EventKind::DawnCame);
    CHECK(cabin.seen().stores.meat() == 1);
}

TEST_CASE("F-FOOD-3: a fresh piece that will spoil before an old one is eaten first") {
    Cabin cabin = Cabin::at_dusk();
    cabin.stock_meat(1, 0);
    cabin.act(Stoke);
    cabin.act(Cook);
    cabin.until(EventKind::MeatCooked);
    cabin.act(Eat);
    CHECK(cabin.state.stores.cooked[0] == to_ticks(240));
}

TEST_CASE("F-FOOD-4: three pieces cook in 6 s, away or at home, but not on a dead fire") {
    Cabin cabin;
    CHECK(cabin.refusal(Cook) == Refusal::NoRawMeat);
    cabin.stock_meat(4, 0);
    cabin.act(Cook);
    CHECK(cabin.state.stores.raw[0] == kNever + 3);
    CHECK(cabin.refusal(Cook) == Refusal::AlreadyCooking);
    SECTION("away") {
        cabin.act(BuildShed);
        CHECK(cabin.until(EventKind::MeatCooked) == 6);
        CHECK(cabin.state.stores.cooked.size() == 3);
    }
    SECTION("the fire dies") {
        cabin.wait(2);
        cabin.state.hearth.level = 0;
        cabin.wait(8);
        cabin.act(Stoke);
        CHECK(cabin.until(EventKind::MeatCooked) == 4);
        cabin.put_out_fire();
        CHECK(cabin.refusal(Cook) == Refusal::NoFire);
    }
    SECTION("dawn discards it") {
        cabin.reach_dawn();
        CHECK(cabin.seen().stores.meat() == 1);
        CHECK(cabin.state.hearth.cooking == 0);
    }
}

TEST_CASE("F-FOOD-5: a price in meat takes raw, then cooked, then cured") {
    Cabin cabin;
    cabin.stock_meat(1, 2, 2);
    cabin.let_in(Person::Woodcutter);
    SECTION("any meat") {
        cabin.act(BuyManyLogs);
        CHECK(cabin.state.stores.raw.empty());
        CHECK(cabin.state.stores.cooked.size() == 1);
        CHECK(cabin.state.stores.cured == 2);
    }
    SECTION("cured meat pays for cooked") {
        cabin.act(Dismiss);
        cabin.state.stores.cooked.erase(0);
        cabin.state.stores.blood = 2;
        cabin.let_in(Person::Trader);
        cabin.act(BuySnowshoes);
        CHECK(cabin.state.stores.raw.size() == 1);
        CHECK(cabin.state.stores.cooked.empty());
        CHECK(cabin.state.stores.cured == 1);
    }
}

}  // namespace
}  // namespace firelight
