#include "firelight/rules/cabin.hpp"

namespace firelight {
namespace {

using enum Command;
using E = EventKind;

/// Night 5 with every way in shut.
Cabin shut_up(int hour) {
    Cabin cabin = Cabin::on_night(5);
    cabin.set_hour(hour);
    cabin.fit({Gear::Beam, Gear::Shed, Gear::Plank, Gear::Slot});
    cabin.state.window.glass_broken = true;
    cabin.state.window.boards = 3;
    return cabin;
}

TEST_CASE("F-MOON-1, F-DOOR-5: no storm, and a mimic has two feet and may walk at any hour") {
    Cabin cabin = Cabin::on_night(5);
    cabin.act(Gather);
    CHECK(cabin.until(E::BroughtWood) == 6);
    const Percept seen = cabin.seen();
    CHECK(seen.body.cold + seen.room_cold + seen.stores.frozen == 0);
    CHECK(seen.treeline.clarity == 1);

    CHECK(share_of_nights([](Cabin& night) {
              night.set_night(5);
              night.tuning.door.mimic.fill(1);
              const Caller mimic = night.next_caller().value_or(Caller{.feet = 0});
              CHECK(mimic.feet == 2);
              return mimic.footsteps;
          }) == about(0.6));
}

TEST_CASE("F-DOOR-4: from night 2 a mimic knows the trader's voice") {
    CHECK(share_of_nights([](Cabin& cabin) {
              cabin.set_night(2);
              cabin.tuning.door.mimic.fill(1);
              return cabin.next_caller().value_or(Caller{}).voice == Person::Trader;
          }) == about(0.25));
}

TEST_CASE("F-DOOR-2, F-DOOR-5, F-DOOR-8: her ash comes on night 5 if she died, and salt turns it") {
    const auto comes = [](int night, Standing standing) {
        return share_of_nights([=](Cabin& cabin) {
            cabin.set_night(night);
            cabin.state.stranger.standing = standing;
            return cabin.next_caller().value_or(Caller{}).nature == Nature::Ash;
        });
    };
    CHECK(comes(5, Standing::Dead) == about(0.35));
    CHECK(comes(5, Standing::Taken) + comes(4, Standing::Dead) == 0);

    Cabin cabin = shut_up(0);
    cabin.fit({Gear::DoorSalt});
    cabin.knock({.nature = Nature::Ash});
    cabin.act(Peek);
    CHECK(cabin.seen().door.face == Face::EmptyHood);
    cabin.act(KeepShut);
    CHECK(cabin.saw(E::AshDrifted));
    cabin.knock({.nature = Nature::Ash});
    cabin.act(Open);
    CHECK(cabin.saw(E::AshTurnedAway));
    CHECK(cabin.state.recap.deeds[Deed::MimicsKeptOut] == 2);
    cabin.knock({.nature = Nature::Ash});
    cabin.act(Open);
    CHECK(cabin.died_of(Death::Ash));
}

TEST_CASE("F-DOOR-1, F-DOOR-9: one look a knock shows a mimic's flaw, and it may snatch") {
    Cabin real = shut_up(0);
    real.knock({.voice = Person::Trader});
    CHECK(real.seen().door.face == Face::Unseen);
    real.act(Peek);
    CHECK(real.seen().door.face == Face::Person);
    CHECK(real.seen().door.flaw == Flaw::None);
    CHECK(real.refusal(Peek) == Refusal::NotOffered);

    for (const int pile : {2, 1}) {
        CHECK(share_of_nights([=](Cabin& cabin) {
                  cabin.set_night(5);
                  cabin.fit({Gear::Slot});
                  cabin.state.stores = {.pile = pile, .cured = 2};
                  cabin.knock({.nature = Nature::Mimic});
                  cabin.act(Peek);
                  const Percept seen = cabin.seen();
                  CHECK((seen.door.flaw != Flaw::None && seen.can(Open) && seen.can(KeepShut)));
                  return pile == 2 ? seen.stores.pile == 0 && seen.stores.cured == 2 : seen.stores.cured == 1;
              }) == about(0.35));
    }
}

TEST_CASE("F-MOON-2: the blood hour puts out the torches, and none takes until 4") {
    Cabin cabin = shut_up(0);
    cabin.act(TorchBackLeft);
    CHECK(cabin.until(E::BloodHourBegan) == 262.5);
    Cabin haunted = cabin;
    haunted.hide_goblin(Corner::BackRight);
    haunted.tick();
    CHECK(haunted.seen().goblins[0].corner != Corner::BackRight);  // The candle burns on.
    CHECK(cabin.refusal(RelightBackLeft) == Refusal::BloodHour);
    CHECK(cabin.refusal(TorchFrontLeft) == Refusal::BloodHour);
    CHECK(cabin.until(E::BloodHourEnded) == 52.5);
    CHECK(cabin.seen().torches[Corner::BackLeft] == Torch::Out);
    cabin.act(RelightBackLeft);
}

TEST_CASE("F-MOON-3, F-DOOR-2: any answer in the blood hour kills, and so does a blood knocker after it") {
    for (const Command answer : {Open, Peek}) {
        for (const auto& [hour, nature] : {std::pair{5, Nature::Real}, std::pair{6, Nature::BloodKnocker}}) {
            Cabin cabin = shut_up(hour);
            cabin.fit({Gear::DoorSalt});
            cabin.knock({.nature = nature, .voice = Person::Woodcutter});
            cabin.act(answer);
            CHECK(cabin.died_of(Death::BloodHour));
            CHECK(cabin.demise().by_slot == (answer == Peek));
        }
    }
    const auto knocker = [](Cabin& cabin) {
        cabin.set_night(5);
        cabin.set_hour(5);
        const Caller caller = cabin.next_caller().value_or(Caller{});
        CHECK((caller.nature == Nature::BloodKnocker && caller.footsteps && caller.feet == 2));
        return caller.voice == Person::Trader;
    };
    CHECK(share_of_nights(knocker) == about(1.0 / 3));
    check_drawn_between(10, 16, [&](Cabin& cabin) {
        knocker(cabin);
        return core::to_seconds(cabin.state.door.next_caller);
    });

    Cabin cabin = shut_up(5);
    cabin.knock({.nature = Nature::BloodKnocker});
    cabin.act(KeepShut);
    CHECK(cabin.saw(E::KnockerLingered));
    cabin.act(Gather);
    CHECK(cabin.until(E::BroughtWood) == 6);
}

TEST_CASE("F-MOON-4: from 4:30 each open way shows") {
    Cabin cabin = Cabin::on_night(5);
    cabin.fit({Gear::Shed});
    cabin.state.window.glass_broken = true;
    cabin.wait(341.2);
    CHECK(cabin.seen().open_ways == PerEnum<Way, bool>{});
    CHECK(cabin.until(E::SwarmForetold) == 0.05);
    CHECK(cabin.seen().open_ways.values == std::array{false, true, true, true});
    cabin.act(BuildBeam);
    CHECK(cabin.seen().open_ways.values == std::array{false, true, true, false});
}

TEST_CASE("F-MOON-5: whatever opens the door to the swarm says so and kills, but coming home is safe") {
    const auto floods = [](Cabin cabin, Command command) {
        CHECK(cabin.seen().flooding.contains(command));
        cabin.act(command);
        CHECK(cabin.died_of(Death::Flood));
        CHECK(cabin.demise().way == Way::Door);
    };
    Cabin cabin = shut_up(7);
    cabin.fit({Gear::DoorSalt});
    cabin.state.stores = {.pile = 15, .cured = 1, .salt = 1};
    floods(cabin, Gather);
    cabin.hide_goblin(Corner::FrontLeft, 1);
    floods(cabin, SaltFrontLeft);
    cabin.state.hearth.level = kFireFlickering;
    cabin.knock({.voice = Person::Trader});
    floods(cabin, Open);
    cabin.act(Peek);
    cabin.act(KeepShut);
    floods(cabin, Swat);
    cabin.state.stranger = {.standing = Standing::Inside, .is_false = true};
    cabin.tick();
    floods(cabin, SendAway);

    Cabin late = shut_up(7);
    late.tuning.later.goblins.at_heels = 0;
    --late.state.time;
    CHECK(late.seen().flooding.empty());
    late.act(Gather);
    late.until(E::DawnCame);
    CHECK(late.state.phase == Phase::Ended);
}

TEST_CASE("F-MOON-5, F-STR-6: the swarm stops work on the shed, and a watched body lies still until dawn") {
    Cabin cabin = Cabin::on_night(5);
    cabin.tuning.later.goblins.at_heels = 0;
    cabin.fit({Gear::Beam});
    cabin.state.shed_built = 20;
    cabin.state.time = (7 * kHourLength) - to_ticks(5);
    cabin.act(BuildShed);
    cabin.state.stranger = {.standing = Standing::Dead, .corpse = Corpse::Watched, .rising = Timer::of(20)};
    cabin.until(E::SwarmCame);
    CHECK(cabin.amount(E::WorkedOnShed) == 1);
    for (const Command command : {BuildShed, DragBody}) {
        Cabin rash = cabin;
        CHECK(rash.seen().flooding.contains(command));
        rash.act(command);
        CHECK(rash.died_of(Death::Flood));
    }
    cabin.until(E::DawnCame);
    CHECK(cabin.state.ending == Ending::Ash);
}

TEST_CASE("F-MOON-6: more than a second with a way open lets them in by the first") {
    const auto way_in = [](bool window, bool cabinet) {
        Cabin cabin = shut_up(7);
        cabin.fit({Gear::SillSalt, Gear::SaltRing, Gear::CabinetSalt, Gear::Curtains});
        cabin.state.later.cold.curtains_shut = true;
        cabin.state.window.boards = window ? 0 : 1;
        cabin.state.gear[Gear::Plank] = !cabinet;
        cabin.state.gear[Gear::Beam] = false;
        CHECK(cabin.seen().mortal_danger);  // P-EDGE-2
        CHECK(cabin.until(E::Died) == Approx(1.05));
        return cabin.demise().way;
    };
    CHECK(way_in(true, true) == Way::Window);
    CHECK(way_in(false, true) == Way::Cabinet);
    CHECK(way_in(false, false) == Way::Hatch);

    Cabin cabin = shut_up(7);
    CHECK(cabin.refusal(RemovePlank) == Refusal::Swarm);
    for (int twice = 0; twice < 2; ++twice) {
        cabin.wake_hatch();
        cabin.until(E::BeamBroke);
        cabin.wait(0.95);
        cabin.act(BuildBeam);
    }
    cabin.wake_hatch();
    cabin.until(E::Died);
    CHECK(cabin.died_of(Death::Flood));
}

TEST_CASE("F-STR-3, F-STR-10: she warns of both hours, and in the last she hungers no more") {
    Cabin cabin = shut_up(4);
    cabin.tuning.stranger.starves_in = 3600;
    cabin.state.stranger = {.standing = Standing::Inside, .lessons = kLessons, .told_story = true};
    CHECK(cabin.until(E::StrangerWarned) == 52.5);
    CHECK(cabin.until(E::StrangerWarned) == 78.75);
    cabin.until(E::SwarmCame);
    const double hunger = cabin.state.stranger.hunger;
    cabin.wait(30);
    CHECK(hunger > 0);
    CHECK(cabin.state.stranger.hunger == hunger);
}

}  // namespace
}  // namespace firelight
