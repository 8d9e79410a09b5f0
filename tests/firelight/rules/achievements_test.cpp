#include "core/names.hpp"
#include "firelight/rules/cabin.hpp"

namespace firelight {
namespace {

using enum Command;
using E = EventKind;

using A = Achievement;

void come_to_die(Cabin& cabin, Death death) {
    State& state = cabin.state;
    const bool away = death == Death::HandAway || death == Death::CellarAway;
    cabin.set_night(death == Death::Freeze || death == Death::Lost ? 3 : 5);
    cabin.tuning.trip.wood = 30;
    const auto open_to = [&](Nature nature) {
        cabin.knock({.nature = nature});
        cabin.act(Open);
    };
    switch (death) {
        case Death::Dark: cabin.put_out_fire(); break;
        case Death::Starve: cabin.wake_hunger(); break;
        case Death::Burn: state.stores.pile = 26; break;
        case Death::Mimic: open_to(Nature::Mimic); break;
        case Death::Ash: open_to(Nature::Ash); break;
        case Death::BloodHour: open_to(Nature::BloodKnocker); break;
        case Death::Hand:
        case Death::HandAway:
            state.stores.pile = 9;
            cabin.wake_window();
            break;
        case Death::Hunter:
            cabin.bring_hunter();
            cabin.act(Gather);
            break;
        case Death::Risen:
        case Death::FalseStranger:
            cabin.seat_stranger(death == Death::FalseStranger);
            while (!state.over()) {
                for (const Command answer : {Listen, Decline, LeaveBody}) cabin.attempt(answer);
                cabin.tick();
            }
            break;
        case Death::Cellar:
        case Death::CellarAway: cabin.wake_hatch(); break;
        case Death::Lost: cabin.tuning.later.blizzard = {.lost = 1, .lost_by = 0.1}; [[fallthrough]];
        case Death::Freeze: cabin.act(Gather); break;
        case Death::Guest:
            cabin.bring_goblin();
            cabin.put_out_fire();
            break;
        case Death::Goblins:
            for (int goblin = 0; goblin < 3; ++goblin) cabin.bring_goblin();
            break;
        case Death::Flood: cabin.set_hour(6); break;
        default:
            for (int night = 2; night <= 5; ++night) {
                cabin.reach_day(night);
                cabin.act(BeginNight);
            }
    }
    if (away) cabin.act(Gather);
    cabin.until(E::Died);
}

std::vector<A> earned(const Cabin& cabin) {
    std::vector<A> list;
    std::ranges::copy_if(core::every<A>(), std::back_inserter(list),
                         [&](A each) { return cabin.state.earned[each]; });
    return list;
}

TEST_CASE("F-DEATH-1, P-ACH-1: each of the 19 deaths can be reached, and earns its achievement") {
    REQUIRE(core::kCountOf<Death> == 19);
    for (const Death death : core::every<Death>()) {
        CAPTURE(core::name_of(death));
        Cabin cabin;
        come_to_die(cabin, death);
        CHECK(cabin.died_of(death));
        CHECK(cabin.state.earned[achievement_for(death)]);
        CHECK(id_of(achievement_for(death)) == "die_" + std::string(core::name_of(death)));
    }
}

TEST_CASE("P-ACH-1: each dawn earns its own, and the fifth those of its ending, difficulty and challenges") {
    for (int night = 1; night <= 4; ++night) {
        Cabin cabin = Cabin::on_night(night, 1, Difficulty::Insane);
        cabin.state.challenges.values.fill(true);
        cabin.reach_dawn();
        CHECK(earned(cabin) == std::vector{achievement_for_dawn(night)});
    }
    const auto finish = [](Difficulty difficulty, Stranger stranger, bool went_out, bool challenges = false) {
        Cabin cabin = Cabin::on_night(5, 1, difficulty);
        cabin.state.challenges.values.fill(challenges);
        cabin.state.stranger = stranger;
        cabin.state.hearth.went_out = went_out;
        cabin.reach_dawn();
        return earned(cabin);
    };
    using enum Achievement;
    const Stranger weak{.standing = Standing::Inside, .strength = 10};
    const Stranger strong{.standing = Standing::Inside, .strength = 70};
    CHECK(finish(Difficulty::Normal, weak, false) == std::vector{Night5, EndKeeper, NotAlone, ThreeTogether});
    CHECK(finish(Difficulty::Normal, strong, true) ==
          std::vector{Night5, EndBurning, NotAlone, ThreeTogether});
    CHECK(finish(Difficulty::Hard, weak, true) ==
          std::vector{Night5, HardWin, EndLastEmber, NotAlone, ThreeTogether});
    CHECK(finish(Difficulty::Insane, {.standing = Standing::Dead}, true) ==
          std::vector{Night5, HardWin, InsaneWin, EndAsh});
    // F-CHAL-3: a moot challenge counts here.
    CHECK(finish(Difficulty::Normal, {.standing = Standing::Refused}, true, true) ==
          std::vector{Night5, EndColdHearth, ChNoAxe, ChNoShed, ChNoLantern, ChOneTrap, ChNoTorches,
                      ChNoVisitors});
}

TEST_CASE("F-FALSE-3: a dawn that the false stranger ends earns only her death") {
    Cabin cabin;
    cabin.seat_stranger(true);
    cabin.reach_dawn();
    CHECK(earned(cabin) == std::vector{A::DieFalseStranger});
}

/// Plays a deed twice: once well enough to earn the achievement, and once just short of it.
void check_deed(A achievement, void (*deed)(Cabin&, bool enough)) {
    CAPTURE(id_of(achievement));
    for (const bool enough : {true, false}) {
        Cabin cabin;
        deed(cabin, enough);
        CHECK(cabin.state.earned[achievement] == enough);
    }
}

TEST_CASE("P-ACH-1: deeds at the door and with the stranger") {
    check_deed(A::NotAlone, [](Cabin& cabin, bool enough) {
        if (enough) cabin.seat_stranger();
        cabin.reach_dawn();
    });
    check_deed(A::ThreeTogether, [](Cabin& cabin, bool enough) {
        cabin.seat_stranger();
        cabin.reach_day(enough ? 4 : 3);
    });
    check_deed(A::SawThrough, [](Cabin& cabin, bool enough) {
        cabin.seat_stranger(enough);
        cabin.state.stranger.lessons = kLessons;
        cabin.until(E::DawnCame);
        cabin.act(SendAway);
    });
    check_deed(A::CountFeet, [](Cabin& cabin, bool enough) {
        cabin.state.stores.blood = 4;
        if (enough) cabin.act(BuildLantern);
        cabin.knock({.nature = Nature::Mimic, .footsteps = false});
        cabin.act(KeepShut);
    });
    check_deed(A::Walker, [](Cabin& cabin, bool enough) {
        cabin.knock({.nature = Nature::Mimic, .footsteps = enough});
        cabin.act(KeepShut);
    });
    check_deed(A::SaltLine, [](Cabin& cabin, bool enough) {
        cabin.fit({Gear::DoorSalt});
        cabin.knock({.nature = enough ? Nature::Mimic : Nature::Ash});
        cabin.act(Open);
    });
}

TEST_CASE("P-ACH-1: deeds against the night") {
    check_deed(A::NotTonight, [](Cabin& cabin, bool enough) {
        cabin.set_night(4);
        cabin.state.gear[Gear::DoorSalt] = enough;
        cabin.bring_goblin();
    });
    check_deed(A::NowhereToHide, [](Cabin& cabin, bool enough) {
        cabin.set_night(4);
        for (const Command torch : {TorchBackLeft, TorchFrontLeft, TorchFrontRight}) cabin.act(torch);
        if (enough) cabin.act(TorchBackRight);
        cabin.bring_goblin();
    });
    check_deed(A::BurnedFive, [](Cabin& cabin, bool enough) {
        cabin.act(BuildBoards);
        for (int burns = enough ? 5 : 4; burns > 0; --burns) {
            cabin.wake_window();
            cabin.until(E::BoardGripped);
            cabin.act(Burn);
            cabin.wait(1);
        }
    });
    check_deed(A::ByAHair, [](Cabin& cabin, bool enough) {
        cabin.act(BuildBoards);
        cabin.wake_window();
        cabin.wait(enough ? 9.05 : 9);
        cabin.act(Burn);
    });
    check_deed(A::Doused, [](Cabin& cabin, bool enough) {
        cabin.state.stores = {.pile = 26, .blood = enough ? 2 : 1};
        cabin.until(E::PileToppled);
        cabin.attempt(Douse);
    });
    check_deed(A::BoneSpear, [](Cabin& cabin, bool enough) {
        cabin.fit({Gear::Spear});
        if (enough) cabin.bring_hunter();
        cabin.act(Gather);
        cabin.until(E::BroughtWood);
    });
    check_deed(A::SaltFlare, [](Cabin& cabin, bool enough) {
        cabin.state.stores.salt = 2;
        cabin.put_out_fire();
        cabin.wait(enough ? 6 : 5);
        cabin.attempt(SaltFlare);
    });
}

TEST_CASE("P-ACH-1: deeds of plenty and endurance") {
    check_deed(A::FullShed, [](Cabin& cabin, bool enough) {
        cabin.fit({Gear::Shed});
        cabin.state.stores = {.pile = 25, .shed_logs = enough ? 93 : 92, .cured = 1};
        cabin.let_in(Person::Woodcutter);
        cabin.act(BuyFewLogs);
    });
    check_deed(A::WellStocked, [](Cabin& cabin, bool enough) {
        cabin.set_night(3);
        cabin.state.stores = {.pile = enough ? 25 : 24,
                              .blood = 30};  // 160 with the fire, and a quarter more
        cabin.reach_dawn();
    });
    check_deed(A::Awake3, [](Cabin& cabin, bool enough) {
        for (int night = enough ? 2 : 3; night <= 4; ++night) {
            cabin.reach_day(night);
            cabin.act(BeginNight);
        }
        cabin.reach_dawn();
    });
    check_deed(A::FourFigures, [](Cabin& cabin, bool enough) {
        cabin.state.score = enough ? 870 : 869;
        cabin.reach_dawn();
    });
}

TEST_CASE("P-ACH-1: there are 54, each with an id of its own, and three are secret") {
    REQUIRE(core::kCountOf<A> == 54);
    for (const A each : core::every<A>()) CHECK(achievement_with_id(id_of(each)) == each);
    CHECK(std::ranges::count_if(core::every<A>(), is_secret) == 3);
}

}  // namespace
}  // namespace firelight
