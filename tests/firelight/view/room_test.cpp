#include <catch2/catch_test_macros.hpp>

#include "firelight/rules/omens.hpp"
#include "firelight/view/room/stage.hpp"
#include "firelight/view/sitting.hpp"

namespace firelight::view {
namespace {

constexpr int kPlainToSee = 20;  // pixels
constexpr Ticks kFresh = core::to_ticks(50);
constexpr Ticks kTurning = core::to_ticks(29);

// Makes a change to a sitting, and counts the pixels of a box that it alters.
int effect_of(Sitting& sitting, Rect box, auto change) {
    const Frame before = sitting.picture();
    change(sitting.percept);
    return pixels_changed(before, sitting.picture(), box);
}

// The night `seconds` into an omen, on a whim that opens with it.
Sitting haunted_by(Omen omen, double seconds) {
    Sitting sitting;
    while (omens_of(sitting.percept.whim)[0].omen != omen) ++sitting.percept.whim;
    sitting.percept.time = omens_of(sitting.percept.whim)[0].time + core::to_ticks(seconds);
    return sitting;
}

TEST_CASE("P-ROOM-2: every log of the pile shows, a leaning one's included", "[P-ROOM-2]") {
    Sitting sitting;
    for (int logs = 1; logs <= 36; ++logs) {
        INFO(logs << " logs");
        CHECK(effect_of(sitting, kRoom, [&](Percept& p) { p.stores.pile = logs; }) >= kPlainToSee);
    }
    CHECK(effect_of(sitting, kRoom, [](Percept& p) { p.hearth.lean = Timer::of(3); }) > 10 * kPlainToSee);
}

TEST_CASE("P-ROOM-2: the rack shows up to eight haunches", "[P-ROOM-2]") {
    Sitting sitting;
    const auto add_piece = [](Percept& p) { p.stores.raw.push_back(kFresh); };
    for (int piece = 0; piece < 8; ++piece) CHECK(effect_of(sitting, kMeatRack, add_piece) >= kPlainToSee);
    CHECK(effect_of(sitting, kRoom, add_piece) == 0);

    SECTION("and a full rack still shows each kind") {
        CHECK(effect_of(sitting, kMeatRack, [](Percept& p) { p.stores.cured = 1; }) >= kPlainToSee);
        CHECK(effect_of(sitting, kMeatRack, [](Percept& p) { p.stores.cooked.push_back(kFresh); }) >=
              kPlainToSee);
    }
}

TEST_CASE("P-ROOM-2: raw, cooked, cured and turning meat all look different", "[P-ROOM-2]") {
    std::array<Sitting, 4> kinds;
    kinds[0].percept.stores.raw.push_back(kFresh);
    kinds[1].percept.stores.cooked.push_back(kFresh);
    kinds[2].percept.stores.cured = 1;
    kinds[3].percept.stores.cooked.push_back(kTurning);
    for (std::size_t a = 0; a < kinds.size(); ++a) {
        for (std::size_t b = 0; b < a; ++b)
            CHECK(pixels_changed(kinds[a].picture(), kinds[b].picture()) >= kPlainToSee);
    }
}

TEST_CASE("P-ROOM-2: each thing built, bought or stored shows", "[P-ROOM-2]") {
    Sitting sitting;
    const auto shows = [&](auto change) { return effect_of(sitting, kRoom, change) >= kPlainToSee; };
    CHECK(shows([](Percept& p) { p.shed_built = 5; }));
    CHECK(shows([](Percept& p) { p.shed_built = 10; }));
    for (const Gear gear : {Gear::Axe, Gear::Grate, Gear::Snowshoes, Gear::Spear, Gear::Charm, Gear::Lantern,
                            Gear::Shed, Gear::SillSalt, Gear::DoorSalt}) {
        INFO("gear " << static_cast<int>(gear));
        CHECK(shows([&](Percept& p) { p.gear[gear] = true; }));
    }
    for (int trap = 0; trap < kMostTraps; ++trap) CHECK(shows([](Percept& p) { p.traps.push_back({}); }));
    for (int board = 0; board < kMostBoards; ++board) CHECK(shows([](Percept& p) { ++p.window.boards; }));
    for (int piece = 0; piece < 3; ++piece) CHECK(shows([](Percept& p) { ++p.hearth.cooking; }));
    CHECK(shows([](Percept& p) { p.traps[0].salted = true; }));
    CHECK(shows([](Percept& p) { p.traps[1].iron = true; }));
    CHECK(shows([](Percept& p) { p.door.lantern_lit = true; }));
    CHECK(shows([](Percept& p) { p.window.glass_broken = true; }));
    CHECK(shows([](Percept& p) { p.stores.blood = 1; }));
    CHECK(shows([](Percept& p) { p.stores.salt = 1; }));
}

TEST_CASE("P-ROOM-2: a wrecked trap lies there for 25 s, and the cabinet swings as logs move", "[P-ROOM-2]") {
    Sitting sitting;
    sitting.percept.gear[Gear::Shed] = true;
    const Frame quiet = sitting.picture();
    sitting.happened(EventKind::TrapWrecked, 23);
    CHECK(pixels_changed(quiet, sitting.picture()) >= kPlainToSee);
    sitting.happened(EventKind::TrapWrecked, 25);
    CHECK(pixels_changed(quiet, sitting.picture()) == 0);
    sitting.happened(EventKind::LogsFetched, 0.5);
    CHECK(pixels_changed(quiet, sitting.picture(), kCabinet) >= kPlainToSee);
}

TEST_CASE("boards and the tallest pile leave the gap in the window clear") {
    Sitting sitting;
    CHECK(effect_of(sitting, kWindowGap, [](Percept& p) {
              p.window.boards = kMostBoards;
              p.stores.pile = 100;
          }) == 0);
}

TEST_CASE("P-DRAW-2: the light reaches further at each level of the fire", "[P-DRAW-2]") {
    constexpr std::array<float, 5> kRadii{14, 42, 70, 102, 142};
    Sitting sitting;
    float last_radius = 0;
    for (int level = kFireDead; level <= kFireRoaring; ++level) {
        sitting.percept.hearth.level = level;
        CHECK(light_radius(stage_of(sitting.sight()).fire) == kRadii.at(static_cast<std::size_t>(level)));
        const Light fire = sitting.picture().lighting.key;
        CHECK(fire.radius > last_radius);
        CHECK((fire.strength > 0) == (level > kFireDead));
        last_radius = fire.radius;
    }
}

TEST_CASE("the unlit room is moonlit, but a dead fire leaves it black") {
    Sitting sitting;
    sitting.percept.hearth.level = kFireDead;
    const Color dead = sitting.picture().lighting.ambient;
    sitting.percept.phase = Phase::Unlit;
    CHECK(sitting.picture().lighting.ambient.b > 4 * dead.b);
}

TEST_CASE("the door swings for a trip, waits for a caller, and jolts at a knock") {
    Sitting sitting;
    sitting.happened(EventKind::DoorOpened, 0.5);
    CHECK(stage_of(sitting.sight()).door_open == 1);
    sitting.happened(EventKind::DoorOpened, 1.5);
    CHECK(stage_of(sitting.sight()).door_open == 0);
    sitting.happened(EventKind::Entered, 1.5);
    CHECK(stage_of(sitting.sight()).door_open == 1);

    Sitting knocked;
    knocked.happened(EventKind::Knocked, 0);
    CHECK(pixels_changed(Sitting{}.picture(), knocked.picture(), kDoorway) > 10 * kPlainToSee);
}

TEST_CASE("P-UI-7: dawn brightens steadily through daybreak", "[P-UI-7]") {
    Sitting sitting;
    sitting.percept.phase = Phase::Daybreak;
    sitting.percept.daybreak = Timer::of(4.5);
    float last = stage_of(sitting.sight()).daylight;
    CHECK(last == 0);
    while (sitting.percept.daybreak.running()) {
        --sitting.percept.daybreak.left;
        const float daylight = stage_of(sitting.sight()).daylight;
        REQUIRE(daylight > last);
        last = daylight;
    }
    CHECK(last == 1);
}

TEST_CASE("F-OMEN-1: every omen but the humming is seen, and none where the tells are", "[F-OMEN-1]") {
    for (const Omen omen : core::every<Omen>()) {
        INFO("omen " << static_cast<int>(omen));
        const Frame before = haunted_by(omen, -1).picture();
        const Frame during = haunted_by(omen, 4.2).picture();
        CHECK((pixels_changed(before, during) >= kPlainToSee) == (omen != Omen::Humming));
        CHECK(pixels_changed(before, during, kWindow) == 0);
        CHECK(pixels_changed(before, during, kDoorway) == 0);
    }
}

}  // namespace
}  // namespace firelight::view
