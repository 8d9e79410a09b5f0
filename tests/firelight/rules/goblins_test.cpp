#include "firelight/rules/cabin.hpp"

namespace firelight {
namespace {

using enum Command;
using E = EventKind;

using Corner::BackLeft, Corner::BackRight, Corner::FrontLeft, Corner::FrontRight;

void light_torches(Cabin& cabin, std::initializer_list<Corner> corners) {
    for (const Corner corner : corners) cabin.state.later.goblins.torches[corner] = Torch::Lit;
}

int torches_lit(const Cabin& cabin) {
    return static_cast<int>(std::ranges::count(cabin.seen().torches.values, Torch::Lit));
}

TEST_CASE("F-GOB-1, F-CALM-1: one follows you home, more often if you run, and twice as often in the calm") {
    const auto follows = [](int night, int hour, bool running) {
        return share_of_nights([=](Cabin& cabin) {
            cabin.set_night(night);
            cabin.set_hour(hour);
            cabin.act(Gather);
            if (running) cabin.act(RunBack);
            if (!running) cabin.until(E::BroughtWood);
            return cabin.goblins() == 1;
        });
    };
    CHECK(follows(3, 0, true) == 0);
    CHECK(follows(4, 0, false) == Approx(0.10).margin(0.02));
    CHECK(follows(5, 0, true) == Approx(0.15).margin(0.02));
    CHECK(follows(4, 4, true) == about(0.30));

    Cabin cabin = Cabin::on_night(4);
    cabin.fit({Gear::DoorSalt});
    cabin.bring_goblin();
    CHECK(cabin.goblins() == 0);
    CHECK_FALSE(cabin.state.gear[Gear::DoorSalt]);
}

TEST_CASE("F-GOB-2: a fuller shed draws more to the cabinet; the plank stays and the salt is used up") {
    const auto comes = [](int logs, int hour) {
        return share_of_nights([=](Cabin& cabin) {
            cabin.set_night(4);
            cabin.set_hour(hour);
            cabin.fit({Gear::Shed});
            cabin.state.stores = {.pile = 25, .shed_logs = logs};
            cabin.state.later.goblins.cabinet_in = 1;
            cabin.tick();
            return cabin.goblins() == 1;
        });
    };
    CHECK(comes(0, 0) == about(0.15));
    CHECK(comes(30, 0) == about(0.35));
    CHECK(comes(100, 0) == about(0.60));
    CHECK(comes(30, 4) == about(0.70));

    check_drawn_between(30, 45, [](Cabin& cabin) {
        cabin.set_night(4);
        cabin.tuning.later.goblins.cabinet = 1;
        cabin.fit({Gear::Shed, Gear::Plank, Gear::CabinetSalt});
        cabin.state.later.goblins.cabinet_in = 1;
        cabin.until(E::PlankHeld);
        cabin.act(RemovePlank);
        const double gap = cabin.until(E::GoblinBalked);
        CHECK((cabin.goblins() == 0 && !cabin.state.gear[Gear::CabinetSalt]));
        return gap;
    });
}

TEST_CASE("F-GOB-3: it steals the best thing at once, and hides in any dark corner") {
    Cabin cabin = Cabin::on_night(5);
    cabin.stock_meat(1, 1, 1);
    cabin.state.stores.blood = 1;
    for (const Holding loot : {Holding::Cured, Holding::Cooked, Holding::Raw, Holding::Blood}) {
        cabin.state.later.goblins.inside.clear();
        cabin.bring_goblin();
        CHECK(cabin.amount(E::GoblinStole) == static_cast<int>(loot));
    }
    CHECK(cabin.seen().stores.meat() + cabin.state.stores.blood == 0);

    CHECK(share_of_nights([](Cabin& room) {
              room.set_night(5);
              room.fit({Gear::Shed});
              light_torches(room, {BackLeft});
              room.hide_goblin(FrontLeft);
              room.bring_goblin();
              const Corner corner = room.seen().goblins[1].corner;
              CHECK(corner >= FrontLeft);
              return corner == FrontLeft;
          }) == about(0.5));
}

TEST_CASE("F-GOB-4: it raids only when unwatched or bold, and has its prize 2 s in") {
    Cabin cabin = Cabin::on_night(5);
    cabin.stock_meat(0, 0, 9);
    cabin.bring_goblin();
    Cabin dim = cabin;
    dim.state.hearth.level = kFireFlickering;
    CHECK(dim.until(E::GoblinClimbed) == 60);
    CHECK(dim.until(E::GoblinStole) == 2);
    dim.wait(0.55);
    CHECK(dim.seen().goblins[0].raid.running());
    dim.tick();
    CHECK_FALSE(dim.seen().goblins[0].raid.running());
    CHECK(cabin.until(E::GoblinClimbed) == 165);

    const auto gap = [](Ticks inside_for) {
        return [=](Cabin& room) {
            room.set_night(5);
            room.act(Gather);
            room.state.later.goblins.inside.push_back({.inside_for = inside_for, .raids_in = 1});
            room.tick();
            CHECK_FALSE(room.saw(E::GoblinClimbed));  // There is nothing to steal.
            return core::to_seconds(room.state.later.goblins.inside[0].raids_in);
        };
    };
    check_drawn_between(20, 30, gap(0));
    check_drawn_between(10, 15, gap(to_ticks(105)));
}

TEST_CASE("F-GOB-5: swat one on its way to the rack, or salt one in its corner") {
    Cabin cabin = Cabin::on_night(5);
    cabin.state.hearth.level = kFireFlickering;
    cabin.stock_meat(0, 0, 1);
    cabin.hide_goblin(FrontRight, 1);
    CHECK(cabin.refusal(Swat) == Refusal::NotOffered);
    CHECK(cabin.refusal(SaltFrontRight) == Refusal::NoSalt);
    CHECK(cabin.refusal(SaltBackLeft) == Refusal::NotOffered);
    Cabin salted = cabin;
    salted.state.stores.salt = 1;
    salted.act(SaltFrontRight);
    CHECK(salted.goblins() + salted.state.stores.salt == 0);

    cabin.wait(2);
    CHECK(cabin.refusal(SaltFrontRight) == Refusal::NotOffered);
    Cabin late = cabin;
    late.tick();
    CHECK(late.refusal(Swat) == Refusal::NotOffered);
    cabin.act(Swat);
    CHECK(cabin.saw(E::DoorOpened));
    CHECK(cabin.goblins() == 0);
    CHECK(cabin.state.stores.cured == 1);
}

TEST_CASE("F-GOB-6, F-SHED-2: light moves it, and with nowhere dark it puts out a torch") {
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        Cabin cabin = Cabin::on_night(5, seed);
        cabin.tuning.later.goblins.whim = 0;
        light_torches(cabin, {BackRight, FrontLeft});
        cabin.fit({Gear::Shed});
        cabin.hide_goblin(BackLeft);
        cabin.act(TorchBackLeft);
        cabin.tick();
        CHECK(cabin.seen().goblins[0].corner == FrontRight);
        cabin.act(TorchFrontRight);
        cabin.tick();
        const Corner corner = cabin.seen().goblins[0].corner;
        CHECK(corner != BackRight);
        CHECK(cabin.seen().torches[corner] == Torch::Out);
        CHECK(torches_lit(cabin) == 3);
    }
}

TEST_CASE("F-GOB-7: on a whim, once in 40 s, it puts out a torch and moves there") {
    CHECK(share_of_nights([](Cabin& cabin) {
              cabin.set_night(5);
              light_torches(cabin, {FrontLeft});
              cabin.hide_goblin(BackLeft);
              cabin.wait(10);
              CHECK(cabin.seen().goblins[0].corner == (torches_lit(cabin) == 0 ? FrontLeft : BackLeft));
              return torches_lit(cabin) == 0;
          }) == about(0.221));
}

TEST_CASE("F-GOB-8: gusts through a bare window blow torches out on night 4, and relighting is free") {
    const auto draughty = [](Cabin& cabin, int night, int hour = 0) {
        cabin.set_night(night);
        cabin.set_hour(hour);
        light_torches(cabin, {BackLeft});
        cabin.state.window.glass_broken = true;
        cabin.state.later.cold.gust_in = 1;
    };
    check_drawn_between(35, 55, [&](Cabin& cabin) {
        draughty(cabin, 4);
        cabin.tick();
        cabin.act(RelightBackLeft);
        CHECK(cabin.state.stores.pile == 15);
        return cabin.until(E::TorchBlownOut);
    });
    std::array<Cabin, 4> sheltered;
    draughty(sheltered[0], 5);
    draughty(sheltered[1], 4, 4);
    draughty(sheltered[2], 4);
    sheltered[2].state.window.boards = 1;
    draughty(sheltered[3], 4);
    sheltered[3].state.later.cold.curtains_shut = true;
    for (Cabin& cabin : sheltered) {
        cabin.wait(5);
        CHECK(torches_lit(cabin) == 1);
    }
}

TEST_CASE("F-GOB-9: the third kills, even while you are out") {
    Cabin cabin = Cabin::on_night(4);
    cabin.bring_goblin();
    cabin.bring_goblin();
    CHECK_FALSE(cabin.state.over());
    cabin.fit({Gear::Shed});
    cabin.tuning.later.goblins.cabinet = 1;
    cabin.state.later.goblins.cabinet_in = 1;
    cabin.act(Gather);
    cabin.tick();
    CHECK(cabin.died_of(Death::Goblins));
    CHECK(cabin.demise().outside);
}

TEST_CASE("F-GOB-10, P-EDGE-2: a dead fire with one inside kills at once, or 3 s after you come home to it") {
    Cabin cabin = Cabin::on_night(5);
    cabin.tuning.later.goblins = {.at_heels = 0, .at_running_heels = 0};
    cabin.hide_goblin(BackLeft);
    cabin.state.hearth = {.level = kFireSmoldering, .burn = Timer::of(1.5)};
    CHECK_FALSE(cabin.seen().mortal_danger);
    cabin.tick();
    CHECK(cabin.seen().mortal_danger);
    Cabin home = cabin;
    CHECK(home.until(E::Died) == Approx(1.45));
    CHECK(home.died_of(Death::Guest));

    cabin.act(Gather);
    cabin.wait(2);
    Cabin running = cabin;
    running.act(RunBack);
    CHECK(running.saw(E::GuestStirred));
    CHECK(running.until(E::Died) == 3);
    cabin.until(E::GuestStirred);
    CHECK(Cabin(cabin).until(E::Died) == 3);
    cabin.wait(2.95);
    cabin.act(Stoke);
    cabin.wait(1);
    CHECK_FALSE(cabin.state.over());
}

TEST_CASE("F-GOB-10, F-WAKE-2: no doze takes those 3 s away") {
    Cabin cabin = Cabin::on_night(4);
    cabin.state.later.sleeplessness = {
        .days_awake = 3, .dozes_in = 1, .illusion_in = kNever, .howls_in = kNever};
    cabin.put_out_fire();
    cabin.bring_goblin();
    cabin.wait(2.9);
    cabin.act(Stoke);
    CHECK(cabin.until(E::Dozed) == 0.05);
}

TEST_CASE("F-GOB-11: they leave at dawn, and the torches stay") {
    Cabin cabin = Cabin::on_night(4);
    cabin.hide_goblin(BackLeft);
    cabin.act(TorchFrontLeft);
    cabin.reach_dawn();
    CHECK(cabin.goblins() == 0);
    CHECK(torches_lit(cabin) == 1);
}

TEST_CASE("F-BUILD-2: a torch needs no fuel, and eases no dread") {
    Cabin lit = Cabin::on_night(4);
    lit.act(TorchBackLeft);
    lit.wait(200);
    CHECK(torches_lit(lit) == 1);
    Cabin dark = Cabin::on_night(4);
    dark.wait(200);
    lit.put_out_fire();
    dark.put_out_fire();
    CHECK(lit.until(E::Died) == dark.until(E::Died));
}

TEST_CASE("F-BUILD-3: the candle's corner takes no new torch, and keeps an old one") {
    Cabin cabin = Cabin::on_night(4);
    Cabin early = cabin;
    early.act(TorchBackRight);
    for (Cabin* each : {&cabin, &early}) each->fit({Gear::Shed});
    CHECK(cabin.refusal(TorchBackRight) == Refusal::NotOffered);
    early.tick();
    CHECK(early.seen().torches[BackRight] == Torch::Lit);
}

TEST_CASE("F-BUILD-4: a corner's first light startles a rat one time in eight") {
    double share = 0;
    for (const Corner corner : core::every<Corner>()) {
        share += share_of_nights([=](Cabin& cabin) {
            cabin.set_night(4);
            cabin.act(kTorchBuilds[corner]);
            cabin.state.later.goblins.torches[corner] = Torch::Out;
            cabin.act(kRelights[corner]);
            return cabin.count(E::RatStartled) == 1;
        });
    }
    CHECK(share / 4 == Approx(0.125).margin(0.012));
}

}  // namespace
}  // namespace firelight
