#include <catch2/catch_test_macros.hpp>

#include "firelight/view/sitting.hpp"

namespace firelight::view {
namespace {

Sitting on_title(float seconds) {
    Sitting sitting;
    sitting.moment = {.scene = Scene::Title, .seconds = seconds, .scene_seconds = seconds};
    return sitting;
}

// A cabin in which as much as possible is going on at once.
Sitting in_uproar() {
    Sitting sitting;
    Percept& seen = sitting.percept;
    for (const Gear gear : core::every<Gear>()) seen.gear[gear] = true;
    seen.stores = {.pile = 500, .shed_logs = 100, .cured = 500, .blood = 500, .salt = 500};
    seen.hearth = {.level = kFireRoaring, .cooking = 3, .lean = Timer::of(3), .blaze = Timer::of(9)};
    seen.body = {.hunger = 99, .dread = 99, .sick = true};
    seen.door.lantern_lit = true;
    seen.mortal_danger = true;
    for (const EventKind kind : core::every<EventKind>()) sitting.happened(kind, 0.2, 1);
    return sitting;
}

std::size_t edges_at(BodySeen body) {
    Sitting sitting;
    sitting.percept.body = body;
    return sitting.picture().effects.vignettes.size();
}

TEST_CASE("P-LAB-2: the same input gives the same frame, whatever was drawn before", "[P-LAB-2]") {
    const std::array sittings{Sitting{}, in_uproar(), on_title(5), Sitting{}, on_title(0), in_uproar()};
    Frame reused;
    for (const Sitting& sitting : sittings) {
        draw(reused, sitting.percept, sitting.memory, sitting.moment);
        CHECK(reused == sitting.picture());
    }
}

TEST_CASE("nothing stands still") {
    Sitting later;
    later.moment.seconds += 0.2F;
    CHECK(pixels_changed(Sitting{}.picture(), later.picture(), kWindow) > 0);
    CHECK(pixels_changed(Sitting{}.picture(), later.picture()) > 100);
    CHECK(Sitting{}.picture().lighting.key != later.picture().lighting.key);
    CHECK(pixels_changed(on_title(5).picture(), on_title(5.2F).picture()) > 100);
}

TEST_CASE("the busiest room asks for no more than the shader has") {
    const Frame frame = in_uproar().picture();
    CHECK(frame.lighting.lights.size() <= kMostLights);
    CHECK(frame.effects.vignettes.size() <= kMostVignettes);
    CHECK(frame.caster_rows().size() < kMostCasters);
}

TEST_CASE("P-EDGE-1: the edges darken from dread 40 and sicken from hunger 90", "[P-EDGE-1]") {
    CHECK(edges_at({.hunger = 89.9, .dread = 39.9}) == 0);
    CHECK(edges_at({.dread = 40}) == 1);
    CHECK(edges_at({.hunger = 90}) == 1);
}

TEST_CASE("P-EDGE-2: mortal danger reddens the edges, under three pulses a second", "[P-EDGE-2]") {
    constexpr int kSamples = 60;
    constexpr float kSeconds = 2;
    Sitting sitting;
    sitting.percept.mortal_danger = true;
    std::array<float, kSamples> reach{};
    for (float& sample : reach) {
        sitting.moment.seconds += kSeconds / kSamples;
        const Vignette edge = sitting.picture().effects.vignettes.at(0);
        REQUIRE(edge.color.r > 4 * edge.color.g);
        sample = edge.reach;
    }
    float peaks = 0;
    for (std::size_t i = 1; i + 1 < reach.size(); ++i)
        peaks += reach[i] > reach[i - 1] && reach[i] >= reach[i + 1] ? 1.0F : 0.0F;
    CHECK(peaks > 0);
    CHECK(peaks / kSeconds < 3);
}

TEST_CASE("sickness casts the picture green") {
    Sitting sitting;
    CHECK(sitting.picture().effects.cast.a == 0);
    sitting.percept.body.sick = true;
    const Color cast = sitting.picture().effects.cast;
    CHECK((cast.a > 0 && cast.g > cast.r && cast.g > cast.b));
}

TEST_CASE("a trip dims the fire's light but leaves the hunter's place in the window alone") {
    Sitting out;
    out.percept.trip = {.errand = Errand::Wood, .timer = {.left = 60, .length = 120}};
    const Frame indoors = Sitting{}.picture();
    CHECK(out.picture().lighting.key.strength < indoors.lighting.key.strength);
    CHECK(pixels_changed(indoors, out.picture(), kWindow) > 0);
    CHECK(pixels_changed(indoors, out.picture(),
                         box_around(kHunterFace - Vec{15, 8}, kHunterFace + Vec{15, 8})) == 0);
}

}  // namespace
}  // namespace firelight::view
