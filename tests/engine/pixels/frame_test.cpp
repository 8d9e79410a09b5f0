#include "engine/pixels/frame.hpp"

#include <catch2/catch_test_macros.hpp>

namespace engine {
namespace {

constexpr Color kWhite = rgb(0xffffff);

Mark mark_at(const Frame& frame, int x, int y) { return static_cast<Mark>(frame.lit_layer().at(x, y).a); }

TEST_CASE("an opaque pixel takes its canvas's mark, and a translucent one keeps the old") {
    Frame frame;
    frame.lit(Mark::SelfLit).plot(1, 1, kWhite);
    frame.lit(Mark::Rimmed).plot(1, 1, faded(kWhite, 0.5F));
    CHECK(mark_at(frame, 1, 1) == Mark::SelfLit);
    frame.lit(Mark::Rimmed).plot(1, 1, kWhite);
    CHECK(mark_at(frame, 1, 1) == Mark::Rimmed);
}

TEST_CASE("both layers share one painter's order") {
    Frame frame;
    frame.glow().fill(fine(Rect{10, 10, 2, 1}), kWhite);
    frame.lit().plot(10, 10, kWhite);
    CHECK(frame.glow_layer().at(20, 20) == Color{});
    CHECK(frame.glow_layer().at(21, 21) == Color{});
    CHECK(frame.glow_layer().at(22, 20) == kWhite);
    CHECK(frame.glow_layer().touched() == Rows{20, 22});
}

TEST_CASE("casters on one row share a plane, and those past the last plane are only rimmed") {
    Frame frame;
    frame.standing(120).plot(0, 0, kWhite);
    frame.standing(130).plot(1, 0, kWhite);
    frame.standing(120).plot(2, 0, kWhite);
    CHECK(mark_at(frame, 0, 0) == Mark::FirstCaster);
    CHECK(mark_at(frame, 1, 0) > Mark::FirstCaster);
    CHECK(mark_at(frame, 2, 0) == Mark::FirstCaster);

    for (int row = 0; row < 20; ++row) frame.standing(static_cast<float>(row)).plot(3, 0, kWhite);
    CHECK(frame.caster_rows().size() == kMostCasters);
    CHECK(mark_at(frame, 3, 0) == Mark::Rimmed);
}

TEST_CASE("a cleared frame equals a new one") {
    Surface backdrop(kFrameWidth, kFrameHeight);
    Canvas{backdrop, Mark::Scenery}.fill(backdrop.bounds(), kWhite);
    Frame frame;
    frame.set_backdrop(backdrop);
    frame.standing(120).plot(5, 5, kWhite);
    frame.glow().plot(639, 359, kWhite);
    frame.add_light({});
    frame.effects.blur = 2;
    REQUIRE_FALSE(frame == Frame{});
    frame.clear();
    CHECK(frame == Frame{});
}

}  // namespace
}  // namespace engine
