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

TEST_CASE("filling and shading paint what plotting each pixel would, with any brush") {
    constexpr Rect kBox{-3, 8, 150, 6};
    const auto painted = [&](int brush, auto paint) {
        Frame frame;
        frame.glow().fill(fine(Rect{10, 10, 90, 2}), kWhite);
        const Canvas lit = frame.lit(Mark::SelfLit).moved({2, 1});
        paint(std::array{lit, lit.faded(0.5F), lit.dithered(0.5F), lit.adding(), frame.glow()}.at(brush));
        std::vector<Color> pixels;
        for (int at = 0; at < 320 * 30; ++at) {
            pixels.push_back(frame.lit_layer().at(at % 320, at / 320));
            pixels.push_back(frame.glow_layer().at(at % 320, at / 320));
        }
        return pixels;
    };
    for (int brush = 0; brush < 5; ++brush) {
        for (const Color color : {rgb(0x804020), faded(kWhite, 0.3F)}) {
            const auto plotted = painted(brush, [&](const Canvas& canvas) {
                for (int at = 0; at < kBox.w * kBox.h; ++at)
                    canvas.plot(kBox.x + (at % kBox.w), kBox.y + (at / kBox.w), color);
            });
            CHECK((painted(brush, [&](const Canvas& canvas) { canvas.fill(kBox, color); }) == plotted));
            CHECK((painted(brush, [&](const Canvas& canvas) {
                       canvas.shade(kBox, [&](int, int) { return color; });
                   }) == plotted));
        }
    }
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
