#include <catch2/catch_test_macros.hpp>
#include <cmath>
#include <limits>

#include "candles/view/between.hpp"
#include "candles/view/stage.hpp"

namespace candles::view {
namespace {

bool near(double a, double b, double margin = 0.01) { return std::abs(a - b) <= margin; }

TEST_CASE("C-VIEW-5: a game opens on the whole table for 3 s, and flies in for 1.2 s", "[C-VIEW-5]") {
    Stage stage(Opening::Table);
    const Scene& scene = stage.show(2.95);
    for (const Cell corner : Block{0, 0, 2, 2}) {
        CHECK(stage.in_picture({corner.x * kHouseWidth, 0, corner.z * kHouseDepth}));
    }
    CHECK(stage.in_picture(scene.poses.giant_face));
    CHECK(scene.unseen == 1);
    stage.show(1.2);
    CHECK(stage.view.opening());
    stage.show(0.1);
    CHECK_FALSE(stage.view.opening());
    CHECK(near(scene.camera.at.z, stage.seen.kid.position.z + 4.4));

    stage.view.begin(stage.house);
    stage.view.skip_opening();
    stage.show(1.25);
    CHECK_FALSE(stage.view.opening());
}

TEST_CASE("C-VIEW-5: the camera faces north from behind the kid, within the limits of the wheel",
          "[C-VIEW-5]") {
    Stage stage;
    stage.seen.kid.facing = {1, 0};
    const double nothing = std::numeric_limits<double>::quiet_NaN();
    for (const auto& [zoom, back] : {std::pair{4.4, 4.4}, {0.0, 2.6}, {50.0, 8.0}, {nothing, 2.6}}) {
        stage.zoom = zoom;
        const Camera& camera = stage.show(1.5).camera;
        CHECK(near(camera.at.z - stage.seen.kid.position.z, back));
        CHECK(near(camera.at.y, 0.9 + (0.36 * back)));
        CHECK(camera.target.x == camera.at.x);
        CHECK(camera.target.z < camera.at.z);
        CHECK(near(camera.field, 62 * 3.14159 / 180));
        CHECK(stage.in_picture(raised(stage.seen.kid.position)));
    }
}

TEST_CASE("C-VIEW-5: the camera follows alike at any frame rate, and stands while paused", "[C-VIEW-5]") {
    Stage stage;
    const auto followed = [&](double frame) {
        stage.view.begin(stage.house, Opening::None);
        stage.seen.kid.position.x = 17;
        stage.show();
        stage.seen.kid.position.x = 19;
        return stage.show(frame > 0 ? 0.25 : 0, frame).camera.at.x;
    };
    CHECK(followed(1.0 / 24) > 18);
    CHECK(followed(1.0 / 24) < 18.9);
    CHECK(near(followed(1.0 / 24), followed(1.0 / 144)));
    CHECK(followed(0) == 17);
}

TEST_CASE("C-VIEW-5: lunges, thumps and catches shake the camera, unless motion is reduced", "[C-VIEW-5]") {
    Stage stage;
    for (const EventKind kind : {EventKind::Lunge, EventKind::Thump, EventKind::Caught}) {
        for (const bool reduced : {false, true}) {
            stage.reduced = reduced;
            stage.seen.events.push_back({.kind = kind, .place = stage.seen.kid.position});
            CHECK((stage.show(0.25).camera.roll == 0) == reduced);
            CHECK(stage.show(1).camera.roll == 0);
        }
    }
}

TEST_CASE("C-VIEW-1: the giant's head is in the picture from every room", "[C-VIEW-1]") {
    constexpr float kFaceToCrown = 5;
    Stage stage;
    for (const Room& room : stage.house.rooms) {
        stage.seen.kid.position = room.inside.centre();
        CHECK(stage.in_picture(stage.show(1).poses.giant_face + vec3(0, kFaceToCrown, 0)));
    }
}

TEST_CASE("C-VIEW-2: wherever the kid is, no wall stands between the camera and it", "[C-VIEW-2]") {
    Stage stage;
    for (const Cell cell : kWholeHouse) {
        if (stops(stage.house.tiles[cell], Stops::Kid)) continue;
        stage.view.begin(stage.house, Opening::None);
        stage.zoom = std::array{kNearestZoom, kUsualZoom, kFarthestZoom}[index_of(cell) % 3];
        stage.seen.kid.position = centre_of(cell) + Vec2{index_of(cell) % 2 == 0 ? 0.26 : -0.26, 0};
        const Scene& scene = stage.show();
        int in_the_way = 0;
        for (float share = 0; share < 1; share += 0.02F) {
            const vec3 point = mix(raised(stage.seen.kid.position, 0.8F), scene.camera.at, share);
            const Cell on = cell_of({point.x, point.z});
            const bool solid = stops(stage.house.tiles[on], Stops::Sight) ||
                               (stage.house.tiles[on] == Tile::Door && on.z > cell.z);
            if (!solid || stage.house.tiles[on] == Tile::Tall) continue;
            in_the_way += point.y < std::min<float>(kWallHeight, scene.tiles[on].stands / 100.0F) ? 1 : 0;
        }
        CAPTURE(cell.x, cell.z);
        REQUIRE(in_the_way == 0);
        REQUIRE(scene.tiles[{cell.x, 0}].stands == 255);
    }
}

TEST_CASE("C-VIEW-2: the kid sees its room, and the next only through an open door", "[C-VIEW-2]") {
    Stage stage;
    const Vec2 beyond{11.5, 17};
    stage.seen.kid.position = {15.5, 17};
    const Scene& scene = stage.show();
    CHECK(sight_at(scene.sight, {21, 13}) == 255);
    CHECK(sight_at(scene.sight, {16, 9}) == 0);
    CHECK(sight_at(scene.sight, beyond) == 255);
    CHECK(scene.unseen < 0.1);

    stage.seen.doors.shut |= door_bit(stage.house.door_at({13.5, 17}));
    CHECK(sight_at(stage.show(0.3).sight, beyond) == 0);
}

TEST_CASE("C-VIEW-2: a candle goes out in smoke, and its room and the giant darken", "[C-VIEW-2]") {
    Stage stage;
    const Cell by_candle = cell_of(stage.house.candles[4]);
    const Scene& scene = stage.show();
    CHECK(stage.count(Shape::Flame) == 6);
    CHECK(scene.tiles[by_candle].bounce == 255);

    stage.seen.candles[4] = {.lit = false, .progress = 1};
    stage.seen.events.push_back({.kind = EventKind::CandleOut, .id = 4});
    stage.show(1);
    CHECK(scene.lamps[4].strength == 0);
    CHECK(scene.tiles[by_candle].bounce < 30);
    CHECK(near(scene.house_glow, 5.0 / 6));
    CHECK(stage.count(Shape::Flame) == 5);
    CHECK(stage.count(Shape::Smoke) > 10);
    stage.show(7, 0.1);
    CHECK(stage.count(Shape::Smoke) == 0);
}

TEST_CASE("C-VIEW-2: shadows are drawn again only where a figure or a door moves", "[C-VIEW-2]") {
    Stage stage;
    const Scene& scene = stage.show(2);
    const auto before = scene.lamps;
    stage.show();
    CHECK(scene.lamps[4].shadows != before[4].shadows);
    CHECK(scene.lamps[2].shadows == before[2].shadows);
    CHECK(scene.lamps[2].at == before[2].at);

    stage.seen.doors.shut ^= door_bit(0);
    CHECK(stage.show().lamps[2].shadows != before[2].shadows);
}

TEST_CASE("C-VIEW-3: the body shows only when the percept says so, and the eye is always pointed to",
          "[C-VIEW-3]") {
    Stage stage;
    stage.seen.monster.awake = true;
    const Scene& scene = stage.show(1);
    CHECK(scene.monster_shows == 0);
    CHECK(scene.poses.eye.y > kWallHeight);
    CHECK(stage.count(Shape::Pointer) == 1);

    stage.seen.monster.body_shows = true;
    CHECK(stage.show(0.15).monster_shows == 1);
    stage.seen.monster.body_shows = false;
    CHECK(stage.show(0.15).monster_shows == 0);

    const Reveal reveal{};
    stage.reveal = &reveal;
    CHECK(stage.show(0.15).monster_shows == 1);
    CHECK(scene.unseen > 0.5);
}

TEST_CASE("C-VIEW-4: fear closes the vignette and beats, and the reduced settings still it", "[C-VIEW-4]") {
    Stage stage;
    CHECK(stage.show().lens.vignette == 0);
    stage.seen.fear = 0.9;
    for (const bool reduced : {false, true}) {
        stage.reduced = reduced;
        CHECK(near(stage.show(2).lens.vignette, 0.9));
        float strongest = 0;
        float dimmest = 1;
        for (int frame = 0; frame < 120; ++frame) {
            strongest = std::max(strongest, stage.show().lens.pulse);
            dimmest = std::min(dimmest, stage.view.scene().lamps[0].strength);
        }
        CHECK((strongest == 0) == reduced);
        CHECK((dimmest == 1) == reduced);
        CHECK(dimmest > 0.9);
    }
}

TEST_CASE("C-VIEW-4: a hidden kid looks out of the wardrobe's front, through slats", "[C-VIEW-4]") {
    Stage stage;
    for (int i = 0; i < kWardrobeCount; ++i) {
        const Wardrobe& wardrobe = stage.house.wardrobes[i];
        stage.seen.kid.wardrobe = i;
        const Scene& scene = stage.show(1);
        CHECK(scene.lens.slats == 1);
        CHECK(cell_of({scene.camera.at.x, scene.camera.at.z}) == wardrobe.cell);
        CHECK(stage.in_picture(raised(wardrobe.front, 1.3F)));
        CHECK_FALSE(scene.kid_shows);

        stage.seen.kid.wardrobe = kNone;
        CHECK(stage.show().lens.slats == 0);
        CHECK(scene.kid_shows);
    }
}

TEST_CASE("C-VIEW-4: each warning marks the rule's own circle within a quarter of a second", "[C-VIEW-4]") {
    Stage stage;
    const Scene& scene = stage.show();
    CHECK(scene.searchlight.strength + scene.hand.strength == 0);

    stage.seen.light = {LightPhase::Warning, 0.25 / 1.6, {10, 8}, 2.5};
    stage.seen.hand = {HandPhase::Shadow, 0.25 / 2.2, {20, 15}, 1.35};
    stage.show(0.25);
    CHECK(vec4(scene.searchlight.at, scene.searchlight.radius, scene.searchlight.strength) ==
          vec4(10, 8, 2.5, 1));
    CHECK(vec4(scene.hand.at, scene.hand.radius, scene.hand.strength) == vec4(20, 15, 1.35, 1));
    CHECK(scene.searchlight_swell < 0.2);
    CHECK(stage.count(Shape::Beam) == 1);

    stage.seen.light.phase = LightPhase::On;
    CHECK(stage.show().searchlight_swell == 1);
}

TEST_CASE("C-VIEW-8: a catch flashes, shows the monster, and ends on the giant", "[C-VIEW-1][C-VIEW-8]") {
    Stage stage;
    for (const bool reduced : {false, true}) {
        stage.view.begin(stage.house, Opening::None);
        stage.reduced = reduced;
        stage.seen.status = Status::Caught;
        stage.seen.caught_by = Cause::Touch;
        stage.seen.monster.awake = true;
        stage.seen.monster.position = stage.seen.kid.position + Vec2{0.9, 0};
        const Scene& scene = stage.show();
        CHECK((scene.lens.flash == 0) == reduced);
        stage.show(0.55);
        CHECK(scene.lens.flash == 0);
        CHECK(length(stage.on_screen(scene.poses.monster_face)) < 0.2);
        stage.show(3);
        CHECK(length(stage.on_screen(scene.poses.giant_face)) < 0.5);
        CHECK(scene.lens.dark > 0.3);
    }
}

TEST_CASE("C-VIEW-8: after a win the camera rises to the table, and dawn comes", "[C-VIEW-8]") {
    Stage stage;
    stage.seen.status = Status::Won;
    CHECK(stage.show(0.7).dawn == 0);
    CHECK(stage.show(4, 0.1).dawn == 1);
    CHECK(stage.in_picture({0, 0, kHouseDepth}));
    CHECK_FALSE(stage.view.opening());
}

TEST_CASE("frames between two ticks read their events once") {
    Stage stage;
    stage.seen.events.push_back({.kind = EventKind::Creak});
    for (const double blend : {0.1, 0.5, 0.9}) stage.view.advance({stage.seen, stage.seen, blend, 0.02});
    CHECK(stage.count(Shape::Ring) == 1);
}

TEST_CASE("between two ticks, what moved slides and what jumped or changed its phase does not") {
    Percept before;
    Percept now;
    now.kid.position = {0.1, 0};
    now.monster.position = {5, 0};
    before.hand = {HandPhase::Shadow, 0.1};
    now.hand = {HandPhase::Down, 0.2};
    const Percept seen = between(before, now, 0.5);
    CHECK(seen.kid.position == Vec2{0.05, 0});
    CHECK(seen.monster.position == now.monster.position);
    CHECK(seen.hand == now.hand);
}

TEST_CASE("G-WEB-2: between two of GameNet's rows, toys, tools and progress glide too", "[G-WEB-2]") {
    Percept before;
    Percept now;
    now.toys[0] = {.position = {1, 0}, .flown = 1};
    now.squeakies[0].position = {0.5, 0};
    now.candles[0].progress = 0.25;
    before.light = {LightPhase::On, 0.25};
    now.light = {LightPhase::On, 0.5, {0.125, 0}};
    const Percept seen = between(before, now, 0.5, kJumpInADream);
    CHECK(seen.toys[0] == Toy{.position = {0.5, 0}, .flown = 0.5});
    CHECK(seen.squeakies[0].position == Vec2{0.25, 0});
    CHECK(seen.candles[0].progress == 0.125);
    CHECK(seen.light == ToolShown<LightPhase>{LightPhase::On, 0.375, {0.0625, 0}});
}

}  // namespace
}  // namespace candles::view
