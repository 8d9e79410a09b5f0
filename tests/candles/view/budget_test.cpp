#include <catch2/catch_test_macros.hpp>
#include <cmath>
#include <functional>

#include "candles/rules/house/generator.hpp"
#include "candles/view/culling.hpp"
#include "candles/view/stage.hpp"

namespace candles::view {
namespace {

using Machine = std::function<float(Resolution)>;

// The share of a minute that went on slow frames, after the first five seconds.
float play_on(Pace& pace, const Machine& machine) {
    float slow = 0;
    for (float time = 0; time < 65;) {
        const float frame = machine(pace.fit(1280, 720));
        pace.note(frame);
        time += frame;
        if (time > 5 && frame > 0.02F) slow += frame;
    }
    return slow / 60;
}

constexpr Resolution kFull{1280, 720, true};

TEST_CASE("C-VIEW-6: the picture is never over a megapixel, and keeps its shape", "[C-VIEW-6]") {
    const Pace pace;
    CHECK(pace.fit(1280, 720) == kFull);
    CHECK(pace.fit(3840, 2160) == Resolution{1333, 750, true});
    CHECK(pace.fit(1170, 2532) == Resolution{679, 1471, true});
    CHECK(pace.fit(0, 0) == Resolution{1, 1, true});
}

TEST_CASE("C-VIEW-6: slow graphics get fewer pixels, and have them back when they can", "[C-VIEW-6]") {
    Pace pace;
    CHECK(play_on(pace, [](Resolution at) { return at.width > 950 ? 1.0F / 30 : 1.0F / 60; }) < 0.05);
    CHECK(pace.fit(1280, 720).width == 923);
    for (int minute = 0; minute < 8; ++minute) play_on(pace, [](Resolution) { return 1.0F / 60; });
    CHECK(pace.fit(1280, 720) == kFull);
}

TEST_CASE("C-VIEW-6: neither a hitch nor a screen held to 30 Hz costs pixels", "[C-VIEW-6]") {
    Pace hitching;
    int frame = 0;
    play_on(hitching, [&](Resolution) { return ++frame % 100 == 0 ? 0.8F : 1.0F / 60; });
    CHECK(hitching.fit(1280, 720) == kFull);

    Pace saving;
    play_on(saving, [](Resolution) { return 1.0F / 30; });
    CHECK(saving.fit(1280, 720) == kFull);
}

TEST_CASE("C-VIEW-6: a software renderer is at the fewest pixels within ten frames", "[C-VIEW-6]") {
    Pace pace;
    for (int frame = 0; frame < 10; ++frame) pace.note(0.4F);
    CHECK(pace.fit(1280, 720) == Resolution{640, 360, false});
}

TEST_CASE("C-VIEW-6: the scenery of any house is sound, and few chunks", "[C-VIEW-6]") {
    for (const House& house : {our_house(), generate_house("a"), generate_house("b")}) {
        const Scenery scenery = build_scenery(house);
        CHECK(scenery.chunks.size() <= 49);
        CHECK(scenery.fixed.vertices.size() < 160'000);
        int unsound = 0;
        for (const auto& vertex : scenery.fixed.vertices) {
            const bool sound = std::isfinite(length(vertex.position)) &&
                               on_map({vertex.tag[0], vertex.tag[1]}) && vertex.joint == 0 &&
                               vertex.material < core::kCountOf<Material>;
            unsound += sound ? 0 : 1;
        }
        CHECK(unsound == 0);
        for (const Indices& casters : scenery.casters) CHECK(casters.count > 1000);
        for (const Chunk& chunk : scenery.chunks) {
            for (const Cell cell : chunk.tiles) {
                const int room = house.room_at(centre_of(cell));
                if (room != kNone) REQUIRE((chunk.lamps >> room & 1U) == 1);
            }
        }
    }
}

TEST_CASE("C-VIEW-6: the kid's own room is drawn, and the furniture of one behind walls is not",
          "[C-VIEW-6]") {
    Stage stage;
    const Scene& scene = stage.show();
    const auto furnished = [&](Cell cell) {
        for (const Chunk& chunk : scene.scenery->chunks) {
            if (!chunk.furnishing || !chunk.tiles.holds(cell)) continue;
            return may_show(chunk, scene, projection_of(scene.camera, 16.0F / 9));
        }
        FAIL("no furniture there");
        return false;
    };
    for (const Piece& piece : stage.house.furniture) {
        if (stage.house.room_at(piece.tiles.centre()) == 4) CHECK(furnished(piece.tiles.cell(0)));
    }
    CHECK_FALSE(furnished({9, 4}));
    stage.zoom = kFarthestZoom;
    stage.show(1);
    CHECK(furnished({9, 4}));
}

TEST_CASE("a new game keeps the scenery of the same house, and builds that of another") {
    Stage stage;
    const auto first = stage.show().scenery;
    stage.view.begin(our_house());
    CHECK(stage.show().scenery == first);
    stage.view.begin(generate_house("a"));
    CHECK(stage.show().scenery != first);
}

}  // namespace
}  // namespace candles::view
