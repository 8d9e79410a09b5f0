#include "firelight/rules/cabin.hpp"

namespace firelight {
namespace {

using enum Command;

std::vector<Command> choices(const Cabin& cabin) {
    const Choices offered = cabin.seen().dialogue.choices;
    return {offered.begin(), offered.end()};
}

TEST_CASE("F-CUT-1: the woodcutter makes one deal and goes") {
    struct Row {
        Command deal;
        int logs;
        int meat;
    };
    for (const Row row : {Row{BuyFewLogs, 13, 2}, Row{BuyManyLogs, 21, 1}, Row{BuyAxe, 6, 0},
                          Row{SellLogs, 0, 4}, Row{Dismiss, 6, 3}}) {
        Cabin cabin;
        cabin.state.stores.pile = 6;
        cabin.stock_meat(3, 0);
        cabin.let_in(Person::Woodcutter);
        cabin.act(row.deal);
        CHECK(cabin.state.stores.pile == row.logs);
        CHECK(cabin.seen().stores.meat() == row.meat);
        CHECK(cabin.state.gear[Gear::Axe] == (row.deal == BuyAxe));
        CHECK_FALSE(cabin.state.talking());
    }
}

TEST_CASE("F-CUT-1: deals that cannot be paid for are listed but refused, and he has one axe") {
    Cabin cabin;
    cabin.state.gear[Gear::Axe] = true;
    cabin.stock_meat(0, 1);
    cabin.let_in(Person::Woodcutter);
    CHECK(choices(cabin) == std::vector{BuyFewLogs, BuyManyLogs, SellLogs, Dismiss});
    CHECK(cabin.refusal(BuyManyLogs) == Refusal::NoMeat);
    CHECK(cabin.refusal(BuySalt) == Refusal::NotOffered);
}

TEST_CASE("F-CUT-2: his logs can topple the pile, and the choice says so") {
    Cabin cabin;
    cabin.state.stores.pile = 18;
    cabin.stock_meat(0, 2);
    cabin.let_in(Person::Woodcutter);
    CHECK(cabin.seen().overfilling.contains(BuyManyLogs));
    CHECK_FALSE(cabin.seen().overfilling.contains(BuyFewLogs));
    SECTION("with room in a shed") {
        cabin.state.gear[Gear::Shed] = true;
        CHECK(cabin.seen().overfilling.empty());
    }
    SECTION("without") {
        cabin.act(BuyManyLogs);
        CHECK(cabin.until(EventKind::PileToppled) == 3);
    }
}

TEST_CASE("F-SHOP-1: the trader stays until dismissed, and lists only what he still has") {
    Cabin cabin;
    cabin.state.stores.blood = 20;
    cabin.stock_meat(0, 5);
    cabin.let_in(Person::Trader);
    CHECK(choices(cabin) == std::vector{BuyGrate, BuySnowshoes, BuySpear, BuyCharm, BuySalt, Dismiss});
    const auto buy = [&](Command ware, int blood, int cooked) {
        const StoresSeen before = cabin.seen().stores;
        cabin.act(ware);
        CHECK(before.blood - cabin.state.stores.blood == blood);
        CHECK(before.meat() - cabin.seen().stores.meat() == cooked);
    };
    buy(BuyGrate, 3, 1);
    buy(BuySnowshoes, 2, 2);
    buy(BuySpear, 3, 0);
    buy(BuyCharm, 3, 2);
    for (int bag = 0; bag < 4; ++bag) buy(BuySalt, 1, 0);
    CHECK(cabin.state.stores.salt == 12);
    CHECK(choices(cabin) == std::vector{Dismiss});
    for (const Gear gear : {Gear::Grate, Gear::Snowshoes, Gear::Spear, Gear::Charm})
        CHECK(cabin.state.gear[gear]);
    cabin.act(Dismiss);
    CHECK_FALSE(cabin.state.talking());
}

TEST_CASE("F-SHOP-1: on hard he has one bundle of smoked meat") {
    Cabin cabin(1, Difficulty::Hard);
    cabin.state.stores.blood = 2;
    cabin.let_in(Person::Trader);
    cabin.act(BuySmokedMeat);
    CHECK(cabin.state.stores.pile == 13);
    CHECK(cabin.state.stores.blood == 1);
    CHECK(cabin.seen().stores.cooked.size() == 2);
    CHECK(cabin.seen().stores.cooked[0] == to_ticks(170 * 0.8));
    CHECK(cabin.refusal(BuySmokedMeat) == Refusal::NotOffered);
}

TEST_CASE("F-SHOP-2: on insane he asks one blood less, but never nothing") {
    const auto price = [](Command command) { return price_of(Tuning{}, Difficulty::Insane, command); };
    CHECK(price(BuyGrate) == Price{.blood = 2, .cooked = 1});
    CHECK(price(BuySmokedMeat) == Price{.wood = 2});
    CHECK(price(BuyIronTrap) == Price{.blood = 4});
    CHECK(price(BuySalt) == Price{.blood = 1});
    CHECK(price(BuildLantern) == Price{.wood = 8, .blood = 4});
}

TEST_CASE("F-SHOP-3: a new grate restarts the burn timer, but lights no dead fire") {
    Cabin cabin;
    cabin.state.stores = {.cured = 1, .blood = 3};
    cabin.let_in(Person::Trader);
    SECTION("burning") {
        cabin.act(BuyGrate);
        CHECK(cabin.state.hearth.burn.left == to_ticks(13 * 1.4));
    }
    SECTION("dead") {
        cabin.put_out_fire();
        cabin.act(BuyGrate);
        CHECK(cabin.state.hearth == Hearth{});
    }
}

}  // namespace
}  // namespace firelight
