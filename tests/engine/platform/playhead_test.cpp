#include "engine/platform/playhead.hpp"

#include <array>

#include <catch2/catch_test_macros.hpp>

namespace engine {
namespace {

TEST_CASE("A playhead at its top speed meets the finale, plays it at its own pace, and stops") {
    Playhead head(20, 400, 500);
    for (int presses = 0; presses < 9; ++presses) head.faster();
    head.pass(1);
    CHECK(head.at() == 320);
    CHECK(head.hurried());
    head.pass(1);
    CHECK(head.at() == 400);
    CHECK_FALSE(head.hurried());
    head.pass(1);
    CHECK(head.at() == 420);
    head.pass(60);
    CHECK(head.at() == 500);
    CHECK_FALSE(head.playing());

    head.toggle();
    CHECK(head.at() == 0);
    CHECK(head.playing());
}

TEST_CASE("However a playhead is scrubbed, the picture jumps at most five times a second") {
    Playhead head(20, 400, 500);
    CHECK(head.take_jolt());
    int jumps = 0;
    int jolts = 0;
    for (int frame = 0; frame < 144; ++frame) {
        head.scrub(frame % 2 == 0 ? -1 : 0.5);
        jumps += head.take_shutter() ? 1 : 0;
        jolts += head.take_jolt() ? 1 : 0;
        head.pass(1.0 / 144);
    }
    CHECK(jumps == 5);
    CHECK(jolts == 1);
    CHECK(head.at() == 250);
}

TEST_CASE("A playhead goes from stop to stop, and in play leaves out one that it has only just passed") {
    constexpr std::array kStops{100, 200, 300};
    Playhead head(20, 400, 500);
    head.jump(200);
    head.on_to(kStops, std::identity());
    CHECK(head.at() == 300);
    head.skip(1);
    head.back_to(kStops, std::identity());
    CHECK(head.at() == 200);

    head.step();
    CHECK(head.at() == 201);
    head.back_to(kStops, std::identity());
    CHECK(head.at() == 200);
    head.jump(100);
    head.back_to(kStops, std::identity());
    CHECK(head.at() == 0);
    head.jump(300);
    head.on_to(kStops, std::identity());
    CHECK(head.deck().ended());
}

TEST_CASE("A playhead's deck shows its place and its speed, and speaks no caption while it is hurried") {
    constexpr ui::SpeedWords kWords{"x{times}", "half", "quarter"};
    Playhead head(20, 400, 500, {.slowest = 0.25, .fastest = 4});
    head.scrub(ui::slider_share("2500"));
    CHECK(head.deck().scrubber("scrub", "Time").gauge == 0.25F);
    CHECK(head.deck().notch("death", 250).gauge == 0.5F);
    head.pass(1);
    head.slower();
    CHECK(head.deck().speed_reading(kWords).traits.text == "half");
    head.slower();
    CHECK(head.deck().speed_reading(kWords).traits.text == "quarter");
    CHECK(head.deck().caption("mark", "A knock").traits.kind == ui::Kind::Live);
    for (int presses = 0; presses < 4; ++presses) head.faster();
    CHECK(head.deck().speed_reading(kWords).traits.text == "x4");
    CHECK(head.deck().caption("mark", "A knock").traits.kind == ui::Kind::Panel);
}

}  // namespace
}  // namespace engine
