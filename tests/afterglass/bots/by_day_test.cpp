#include "afterglass/bots/scene.hpp"

namespace afterglass::bots {
namespace {

using enum RoomKind;

std::vector<RoomKind> built_with_stone_to_spare(Tuning tuning, const Autopilot& pilot = {}) {
    tuning.start_stone = 200;
    PilotedKeep keep(1, tuning, pilot);
    keep.advance();
    std::vector<RoomKind> built;
    for (const Command& command : keep.sent) {
        if (const auto* build = std::get_if<Build>(&command)) built.push_back(build->kind);
    }
    return built;
}

std::vector<Id> buried(Plan plan, int priests, int dread, std::initializer_list<ShadeKind> bodies) {
    Scene scene(plan);
    scene.state.dread = dread;
    scene.state.next_id = 100;
    for (int i = 0; i < priests; ++i) scene.state.living[i].job = Job::Priest;
    for (const ShadeKind kind : bodies) scene.add_body(kind);
    scene.turn_at(Phase::Crypt, 2);
    REQUIRE(scene.state.phase() == Phase::Place);
    std::vector<Id> places;
    for (const SetFuneral& funeral : scene.sent_of<SetFuneral>()) places.push_back(funeral.body - 100);
    return places;
}

TEST_CASE("A-AUTO-1: it builds in order, counting what stands, and Quarters only while crowded",
          "[A-AUTO-1]") {
    CHECK(built_with_stone_to_spare({}) ==
          std::vector{Barracks, Chapel, Chandlery, Glazier, Infirmary, Barracks, Forge, Granary, Cellar});
    Tuning tuning{.start_floors = 4};
    CHECK(built_with_stone_to_spare(tuning) == std::vector{Barracks, Forge, Cellar});
    tuning.sickness.beds = 7;
    CHECK(built_with_stone_to_spare(tuning) == std::vector{Barracks, Quarters, Forge, Cellar});

    SECTION("A-AUTO-9: No Quarters") {
        Autopilot pilot;
        pilot.variants[Variant::NoQuarters] = true;
        CHECK(built_with_stone_to_spare(tuning, pilot) == std::vector{Barracks, Forge, Cellar});
    }
}

TEST_CASE("A-AUTO-2: jobs follow the stores, and go to those whom they suit", "[A-AUTO-2]") {
    Scene scene;
    scene.turn_at(Phase::Day, 1);
    CHECK(scene.person(Scene::kStubborn).job == Job::Cook);
    CHECK(scene.person(Scene::kCheerful).job == Job::Cook);
    CHECK(scene.person(Scene::kDevout).job == Job::Priest);
    CHECK(scene.person(Scene::kGreedy).job == Job::Chandler);
    CHECK(scene.person(Scene::kDiligent).job == Job::Glazier);
    CHECK(scene.holding(Job::Mason) == 3);

    scene.state.stores.food = 7;
    scene.state.stores.candles = 7;
    scene.person(Scene::kCoward).sickness = 500;
    scene.turn_at(Phase::Day, 1, 49);
    CHECK(scene.sent.empty());
    scene.advance();
    CHECK(scene.holding(Job::Cook) == 3);
    CHECK(scene.person(Scene::kGentle).job == Job::Healer);
    CHECK(scene.holding(Job::Chandler) == 2);
}

TEST_CASE("A-AUTO-2, A-AUTO-3: under threat the workshops empty, and then the gate is warded",
          "[A-AUTO-2][A-AUTO-3]") {
    Scene scene;
    scene.state.stores.essence = 4;
    scene.turn_at(Phase::Day, 2);
    CHECK(scene.holding(Job::Guard) == 2);

    const auto sight = [&](double strength) {
        scene.state.raid = {
            .stage = RaidStage::Sighted, .strength = strength, .raiders = 2, .strikes_at = 360};
        scene.turn_at(Phase::Day, 2, 181);
    };
    sight(2);
    CHECK(scene.sent.empty());

    sight(6);
    CHECK(scene.holding(Job::Chandler) + scene.holding(Job::Glazier) == 0);
    CHECK(scene.holding(Job::Guard) == 3);
    CHECK(scene.person(Scene::kBrave).job == Job::Guard);
    CHECK(scene.person(Scene::kCoward).job == Job::Mason);
    CHECK_FALSE(scene.state.raid.warded);
    scene.advance();
    CHECK(scene.sent.empty());

    sight(9);
    CHECK(scene.state.raid.warded);
    scene.state.raid.stage = RaidStage::Held;
    scene.turn_at(Phase::Day, 2, 400);
    CHECK(scene.holding(Job::Chandler) == 1);
}

TEST_CASE("A-AUTO-3: a mirror is made when places run short", "[A-AUTO-3]") {
    Scene scene;
    scene.state.stores.glass = 14;
    scene.turn_at(Phase::Day, 1);
    CHECK(scene.times<MakeMirror>() == 0);

    MirrorKind wanted = MirrorKind::Pier;
    SECTION("one place, and a body") { scene.add_body(ShadeKind::Loyal); }
    SECTION("no place, and too little for a pier glass") {
        scene.state.mirrors.erase(1);
        scene.state.stores.glass = 13;
        wanted = MirrorKind::Hand;
    }
    scene.turn_at(Phase::Day, 1, 50);
    REQUIRE(scene.times<MakeMirror>() == 1);
    CHECK(scene.sent_of<MakeMirror>()[0].kind == wanted);
}

TEST_CASE("A-AUTO-3: the Yard goes to a fire, and the bell rings only if that is too few", "[A-AUTO-3]") {
    for (const int day : {1, 2}) {
        Scene scene;
        scene.state.rooms[7].heat = 0.25;
        scene.turn_at(Phase::Day, day);
        CHECK(scene.holding(Job::Mason) == (day == 1 ? 3 : 1));
        CHECK(scene.times<SendYard>() == 1);
        CHECK(scene.times<RingBell>() == (day == 1 ? 0 : 1));
    }
}

TEST_CASE("A-AUTO-3: vigils are held for the Church alone", "[A-AUTO-3]") {
    Scene scene;
    scene.state.dread = 3;
    scene.state.stores.remembrance = 12;
    scene.state.inspection_day = 5;
    scene.turn_at(Phase::Day, 4);
    CHECK(scene.state.dread == 3);
    scene.turn_at(Phase::Day, 5);
    CHECK(scene.state.dread == 1);
}

TEST_CASE("A-AUTO-3: each plan buries its own choice, in order, as far as the priests go", "[A-AUTO-3]") {
    using enum ShadeKind;
    // There is one free place.
    CHECK(buried(Plan::Balanced, 3, 2, {Pale, Restless}) == std::vector{1});
    CHECK(buried(Plan::Balanced, 3, 3, {Pale, Restless}) == std::vector{1, 0});
    CHECK(buried(Plan::Keeper, 3, 3, {Pale, Restless}) == std::vector{1});
    CHECK(buried(Plan::Balanced, 3, 0, {Loyal, Serene, Stranger}) == std::vector{2, 1});
    CHECK(buried(Plan::Mourner, 3, 0, {Loyal, Serene, Stranger, Pale}) == std::vector{3, 2, 1});
}

TEST_CASE("A-AUTO-8: the rite covers the least valuable until the plan's Dread is met", "[A-AUTO-8]") {
    const auto rite = [](Plan plan, int inspection_day) {
        Scene scene(plan);
        scene.state.dread = 3;
        scene.state.inspection_day = inspection_day;
        scene.state.stores.remembrance = 3;
        scene.state.next_id = 100;
        scene.add_shade(ShadeKind::Pale, 90);  // 100: worth 54, to the first shades' 64 and 182
        scene.add_shade(ShadeKind::Loyal, 90, Trait::Devout);  // 102: worth 30, for its 3 Dread
        scene.turn_at(Phase::Dawn, 4);
        REQUIRE(scene.state.phase() == Phase::Day);
        std::vector<Id> covered;
        for (const Choose& choose : scene.sent_of<Choose>()) covered.push_back(choose.shade);
        return std::pair{covered, scene.state.dread};
    };
    // Eight living bear 2, so keeping all four would come to 7.
    CHECK(rite(Plan::Balanced, 0) == std::pair{std::vector<Id>{102, 100}, 3});
    CHECK(rite(Plan::Balanced, 5) == std::pair{std::vector<Id>{102, 100, Scene::kLoyal, Scene::kSerene}, 1});
    CHECK(rite(Plan::Mourner, 0) == rite(Plan::Balanced, 5));
    CHECK(rite(Plan::Keeper, 5) == std::pair{std::vector<Id>{}, 5});
}

TEST_CASE("A-AUTO-8: the Restless and Wraiths go, and spare remembrance is spent on the kept", "[A-AUTO-8]") {
    Scene scene(Plan::Keeper);
    scene.state.stores.essence = 9;
    scene.state.stores.remembrance = 9;
    scene.state.dread = 3;
    scene.shade(Scene::kSerene).memory = 20;
    const Id restless = scene.add_shade(ShadeKind::Restless, 100);
    const Id first = scene.add_shade(ShadeKind::Wraith, 100);
    const Id second = scene.add_shade(ShadeKind::Wraith, 100);
    scene.turn_at(Phase::Dawn, 1);
    CHECK_FALSE(scene.keeps(restless));
    CHECK_FALSE(scene.keeps(first));
    CHECK(scene.keeps(second));
    CHECK(scene.times<SetVigils>() == 1);
    CHECK(scene.state.dread == 4);
    CHECK(scene.shade(Scene::kSerene).memory == 35);
    CHECK(scene.shade(Scene::kLoyal).named);
    CHECK(scene.state.stores.remembrance == 3);
}

TEST_CASE("A-AUTO-9: Break gives up the least occupied mirror that averts a censure", "[A-AUTO-9]") {
    for (const int dread : {3, 4, 5}) {
        Scene scene(Plan::Keeper, {Variant::Break});
        const Id lone = scene.add_shade(ShadeKind::Loyal, 100);
        scene.state.dread = dread;
        scene.state.inspection_day = 5;
        scene.turn_at(Phase::Day, 5);
        CHECK(scene.keeps(lone) == (dread != 4));
        CHECK(scene.keeps(Scene::kLoyal) == (dread != 5));
        CHECK(scene.state.dread <= 3);
    }
}

TEST_CASE("A-AUTO-9: Whisper and Step help by day while 30 memory would remain", "[A-AUTO-9]") {
    SECTION("Whisper") {
        Scene scene(Plan::Balanced, {Variant::Whisper});
        scene.turn_at(Phase::Day, 1);
        CHECK(scene.shade(Scene::kSerene).help == Help::Whisper);
        CHECK(scene.shade(Scene::kLoyal).help == Help::None);  // Nobody guards today.
        scene.shade(Scene::kSerene).memory = 31;
        scene.turn_at(Phase::Day, 1, 50);
        CHECK(scene.shade(Scene::kSerene).help == Help::None);
    }
    SECTION("Step") {
        Scene scene(Plan::Balanced, {Variant::Step});
        scene.state.mirrors.erase(1);
        scene.state.stores.glass = 29;
        scene.turn_at(Phase::Day, 1);
        CHECK(scene.times<MakeMirror>() == 0);
        scene.state.stores.glass = 30;
        scene.turn_at(Phase::Day, 1, 50);
        REQUIRE(scene.state.mirrors.size() == 2);
        scene.shade(Scene::kLoyal).mirror = scene.state.mirrors[1].id;
        scene.turn_at(Phase::Day, 1, 100);
        CHECK(scene.shade(Scene::kLoyal).help_job == Job::Chandler);
        scene.turn_at(Phase::Day, 2);
        CHECK(scene.shade(Scene::kLoyal).help_job == Job::Guard);
        CHECK(scene.shade(Scene::kSerene).help == Help::None);
    }
}

}  // namespace
}  // namespace afterglass::bots
