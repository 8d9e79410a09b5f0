#include "candles/view/models/models.hpp"

#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <cmath>

#include "candles/records/game.hpp"
#include "candles/records/playback.hpp"
#include "candles/rules/house/generator.hpp"
#include "candles/rules/tuning.hpp"
#include "candles/view/models/giant.hpp"
#include "candles/view/models/kid.hpp"

namespace candles::view::models {
namespace {

constexpr float kFrame = 1.0F / kTicksPerSecond;

struct Bounds {
    vec3 low{1e9F};
    vec3 high{-1e9F};

    void take(vec3 point) {
        low = min(low, point);
        high = max(high, point);
    }
};

Bounds bounds_of(const Mesh& mesh, const Pose* pose = nullptr) {
    Bounds bounds;
    for (const Vertex& vertex : mesh.vertices) {
        bounds.take(pose != nullptr ? carried((*pose)[vertex.joint], vertex.position) : vertex.position);
    }
    return bounds;
}

bool is_finite(vec3 point) { return std::isfinite(point.x + point.y + point.z); }

bool is_finite(const Mesh& mesh) {
    return std::ranges::all_of(mesh.vertices,
                               [](const Vertex& vertex) { return is_finite(vertex.position); });
}

// Shows percepts to a puppeteer, a frame at a time.
struct Show {
    Percept seen{.kid{.position{18.5, 21}},
                 .monster{.position{5.5, 21}, .heading{0, 1}, .awake = true},
                 .hand{.radius = kTuning.hand.radius}};
    vec3 camera{18, 2.5, 25};
    Puppeteer puppeteer;
    Poses poses;
    float seconds = 0;
    float since_end = 0;

    void frame(float elapsed = kFrame) {
        seconds += elapsed;
        since_end += seen.status == Status::Play ? 0 : elapsed;
        puppeteer.pose({our_house(), seen, seconds, elapsed, since_end, camera}, poses);
        seen.events.clear();
    }
    void run(double time) {
        for (Ticks tick = 0; tick < to_ticks(time); ++tick) frame();
    }
    [[nodiscard]] Bounds bounds(Model model) const { return bounds_of(build(model), &poses.of[model]); }
    [[nodiscard]] vec3 at(Model model, int joint, vec3 point = {}) const {
        return carried(poses.of[model][joint], point);
    }
    [[nodiscard]] vec3 giant_claw(int side, int digit) const {
        return at(Model::Giant, Fingers + (3 * ((side * kDigits) + digit)) + 2, {0, 0, kPhalanges.z});
    }
};

TEST_CASE("Every kind of furniture, at every size, fills its tiles and keeps inside them") {
    for (const FurnitureSpec& kind : kFurniture) {
        for (int size = 0; size < kind.longest * kind.longest * 2; ++size) {
            const int width = 1 + (size % kind.longest);
            const int depth = 1 + (size / kind.longest % kind.longest);
            CAPTURE(kind.name, width, depth);
            Mesh mesh;
            add_furniture(Builder(mesh), kind.id, width, depth, size / (kind.longest * kind.longest));
            REQUIRE(is_finite(mesh));
            const auto [low, high] = bounds_of(mesh);
            CHECK(std::max(high.x, -low.x) <= (width / 2.0F) + 0.02F);
            CHECK(std::max(high.z, -low.z) <= (depth / 2.0F) + 0.02F);
            CHECK(high.x - low.x > width - 0.4F);
            CHECK(high.z - low.z > depth - 0.7F);
            CHECK(std::abs(low.y) < 0.1F);
            // What blocks sight is over the kid's head by far, and what does not is under it.
            CHECK(high.y <= (kind.tile == Tile::Tall || kind.tile == Tile::Bed ? kWallHeight : 1.15F));
            if (kind.tile == Tile::Tall) CHECK(high.y > 1.6F);
            if (!is_under_furniture(kind.tile)) continue;
            CHECK(std::ranges::all_of(mesh.vertices, [&](const Vertex& vertex) {
                const vec3 at = abs(vertex.position);
                return at.y > kCrawlHeight - 0.001F ||
                       (at.x > (width / 2.0F) - 0.26F && at.z > (depth / 2.0F) - 0.26F);
            }));
        }
    }
}

TEST_CASE("Every theme is dressed, out of the kid's way, and a house keeps to its triangles") {
    core::PerEnum<Theme, bool> dressed{};
    for (const char* key : {"a", "b", "c", "d", "e", "f", "g", "h"}) {
        const House house = generate_house(key);
        std::size_t indices = 0;
        for (const Cell cell : kWholeHouse) {
            Mesh mesh;
            add_dressing(Builder(mesh), house, cell);
            if (mesh.vertices.empty()) continue;
            CAPTURE(key, cell.x, cell.z);
            indices += mesh.indices.size();
            dressed[house.rooms[house.belongs[cell].room].theme] = true;
            CHECK(is_finite(mesh));
            CHECK(bounds_of(mesh).high.y <= kWallHeight);
            CHECK(std::ranges::none_of(mesh.vertices, [&](const Vertex& vertex) {
                const Vec2 place{vertex.position.x, vertex.position.z};
                const auto open = [&](Cell step) {
                    return is_walkable(house.tile_at(place + (Vec2{1.0 * step.x, 1.0 * step.z} * 0.22)));
                };
                return vertex.position.y > 0.04F && vertex.position.y < 1.15F &&
                       std::ranges::all_of(kSideSteps, open);
            }));
        }
        Mesh furniture;
        for (const Piece& piece : house.furniture) {
            const bool lengthwise = is_north_or_south(piece.faces);
            add_furniture(Builder(furniture), piece.kind, lengthwise ? piece.tiles.width : piece.tiles.depth,
                          lengthwise ? piece.tiles.depth : piece.tiles.width, 0);
        }
        CHECK((indices + furniture.indices.size()) / 3 < 42'000);
    }
    CHECK(std::ranges::count(dressed.values, false) == 0);
}

TEST_CASE("Every joint that a model uses is posed, and none is mirrored") {
    Show show;
    show.frame(0);
    std::size_t triangles = 0;
    for (const Model model : core::every<Model>()) {
        const Mesh mesh = build(model);
        triangles += mesh.indices.size() / 3;
        CHECK(is_finite(mesh));
        CHECK(std::ranges::all_of(mesh.vertices, [&](const Vertex& vertex) {
            const mat4& joint = show.poses.of[model][vertex.joint];
            return dot(cross(vec3(joint[0]), vec3(joint[1])), vec3(joint[2])) > 0;
        }));
    }
    CHECK(triangles < 32'000);
}

// The farthest that a joint's own origin moved between two frames.
float leap_between(const Pose& before, const Pose& after) {
    float farthest = 0;
    for (int joint = 0; joint < kMostJoints; ++joint) {
        const bool is_ring = joint >= Stalk && joint < Eyeball;
        const vec3 origin{0, 0, is_ring && before[Eyeball][3].w > 0 ? joint - Stalk : 0};
        const float leap = length(carried(after[joint], origin) - carried(before[joint], origin));
        if (!(leap <= farthest)) farthest = std::isfinite(leap) ? leap : INFINITY;
    }
    return farthest;
}

TEST_CASE("C-VIEW-3: through whole games nothing jumps, and the eye stays above the walls", "[C-VIEW-3]") {
    // In metres a frame. The fastest things are a smashing fist and the giant's thump.
    constexpr core::PerEnum<Model, float> kFastest{{0.4F, 0.9F, 0.5F, 5, 0.3F, 0.4F}};
    core::PerEnum<Model, float> fastest{};
    core::PerEnum<Action, bool> acted{};
    float lowest_eye = kEyeHeight;
    Mix mix = league_mix();
    mix.persona = minds::Persona::Classic;
    mix.mid_game = 0;
    for (int index = 0; index < 8; ++index) {
        Playback game(record(batch_config("figures", index, mix)));
        Show show;
        show.seen = game.perceive();
        show.frame(0);
        while (show.since_end < 2 && show.seconds < 60) {
            const Poses before = show.poses;
            game.tick();
            show.seen = game.perceive();
            show.frame();
            acted[show.seen.monster.action] = true;
            lowest_eye =
                std::min(lowest_eye, show.poses.eye.y - length(vec3(show.poses.of[Model::Eye][Eyeball][0])));
            for (const Model model : core::every<Model>())
                fastest[model] =
                    std::max(fastest[model], leap_between(before.of[model], show.poses.of[model]));
        }
    }
    CHECK(lowest_eye > kWallHeight + 0.2F);
    CHECK(acted[Action::Lunge]);
    for (const Model model : core::every<Model>()) {
        CAPTURE(model);
        CHECK(fastest[model] < kFastest[model]);
    }
}

TEST_CASE("A pause holds every pose still") {
    Show show;
    show.seen.kid.velocity = {3.2, 0};
    show.seen.monster.speed = 3;
    show.run(0.4);
    const Poses before = show.poses;
    show.frame(0);
    CHECK(show.poses.of == before.of);
}

TEST_CASE("The kid fits under a bed and in a wardrobe") {
    Show show;
    show.seen.kid.crawling = true;
    show.seen.kid.velocity = {0, -1.7};
    for (int step = 0; step < 8; ++step) {
        show.run(0.1);
        CHECK(show.bounds(Model::Kid).high.y < kCrawlHeight + 0.02F);
    }
    show.seen.kid = {.wardrobe = 0};
    show.run(1);
    const auto [low, high] = show.bounds(Model::Kid);
    CHECK(cell_of({low.x, low.z}) == our_house().wardrobes[0].cell);
    CHECK(cell_of({high.x, high.z}) == our_house().wardrobes[0].cell);
}

TEST_CASE("The crouch is plain to see within a tenth of a second") {
    Show show;
    show.run(0.5);
    const Bounds stalking = show.bounds(Model::Monster);
    const float face = show.poses.monster_face.y;
    show.seen.monster.action = Action::Crouch;
    show.run(0.1);
    const Bounds crouching = show.bounds(Model::Monster);
    CHECK(crouching.high.x - crouching.low.x > 1.6F * (stalking.high.x - stalking.low.x));
    CHECK(show.poses.monster_face.y < face - 0.3F);
}

TEST_CASE("C-VIEW-1: the giant's thumbs follow the sticks and buttons", "[C-VIEW-1]") {
    Show show;
    show.seen.pad.stick = {-1, 0};
    show.run(0.5);
    const vec3 west = show.giant_claw(0, 0);
    show.seen.pad.stick = {1, 0};
    show.run(0.5);
    CHECK(show.giant_claw(0, 0).x > west.x + 0.5F);
    CHECK(length(show.giant_claw(0, 0) - show.at(Model::Giant, Sticks, kStickTop)) < 0.05F);

    show.seen.pad.bash = true;
    show.frame();
    show.seen.pad.bash = false;
    show.run(0.2);
    CHECK(length(show.giant_claw(1, 0) - show.at(Model::Giant, Buttons + 2)) < 0.35F);
}

TEST_CASE("C-VIEW-1: the giant leans in during a chase, and turns its eye on the player after a catch",
          "[C-VIEW-1]") {
    Show show;
    show.run(1);
    const vec3 calm = show.poses.giant_face;
    show.seen.danger = Danger::Chase;
    show.run(2);
    CHECK(show.poses.giant_face.z > calm.z + 1);

    show.seen.status = Status::Caught;
    show.seen.caught_by = Cause::Touch;
    show.run(kGiantTurnedAt);
    CHECK(dot(direction_of(show.poses.of[Model::Giant][Eyeball][2]),
              direction_of(show.camera - show.poses.giant_eye)) > 0.999F);
}

TEST_CASE("The giant's claws land on the circle that the hand catches in, anywhere in the house") {
    for (const Vec2 place :
         {Vec2{1.5, 1.5}, Vec2{35.5, 1.5}, Vec2{18, 11}, Vec2{1.5, 21.5}, Vec2{35.5, 21.5}}) {
        Show show;
        show.seen.hand.phase = HandPhase::Hold;
        show.seen.hand.place = place;
        show.frame();
        const int side = place.x > kHouseWidth / 2.0 ? 0 : 1;
        for (int digit = 0; digit < kDigits; ++digit) {
            CHECK(std::abs(length(show.giant_claw(side, digit) - raised(place)) - kTuning.hand.radius) <
                  0.01);
        }
    }
}

}  // namespace
}  // namespace candles::view::models
