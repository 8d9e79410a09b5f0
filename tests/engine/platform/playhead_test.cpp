#include "engine/platform/playhead.hpp"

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

}  // namespace
}  // namespace engine
