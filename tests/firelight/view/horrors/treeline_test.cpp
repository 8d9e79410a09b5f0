#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "firelight/view/horrors/staging.hpp"

namespace firelight::view::horrors {
namespace {

bool is_enamel(Color color) {
    return color.r > 130 && color.g > 110 && color.b > 85 && color.r - color.b < 70 && color.r > color.b;
}

Staging hunted(double grin, int boards) {
    Staging staging;
    staging.percept.treeline = {.eyes = true, .grin = grin};
    staging.percept.window.boards = boards;
    return staging;
}

Patch teeth(const Staging& staging) { return find_glow(staging.drawn(), kWindow, is_enamel); }
int amber(const Staging& staging) { return find_glow(staging.drawn(), kWindow, is_amber).pixels; }

TEST_CASE("F-HUNT-3: the grin widens with the meter, behind any boards") {
    const int boards = GENERATE(0, 1, 2, 3);
    CHECK(teeth(hunted(0, boards)).pixels == 0);
    int narrower = 0;
    for (const double grin : {10, 30, 50, 70, 95}) {
        CAPTURE(boards, grin);
        const int width = teeth(hunted(grin, boards)).width;
        CHECK(width >= narrower + 10);
        CHECK(width == teeth(hunted(grin, 0)).width);
        narrower = width;
    }
    CHECK(narrower > fine(kWindow).w * 2 / 3);
}

TEST_CASE("F-HUNT-1: the eyes show from the howl until it has gone") {
    CHECK(amber(Staging{}) == 0);

    Staging arriving = hunted(0, kMostBoards);
    arriving.recall(EventKind::Howl, 0);
    CHECK(amber(arriving) > 0);
    CHECK(amber(hunted(0, kMostBoards)) > amber(arriving));

    Staging leaving;
    leaving.recall(EventKind::FallingHowl, 0.3);
    CHECK(amber(leaving) > 0);
    leaving.recall(EventKind::FallingHowl, 2);
    CHECK(amber(leaving) == 0);
}

TEST_CASE("F-HUNT-6: a fading grin outlasts the eyes") {
    Staging staging = hunted(50, 0);
    const int width = teeth(staging).width;
    staging.percept.treeline.eyes = false;
    CHECK(teeth(staging).width == width);
}

TEST_CASE("The woman does not hide the hunter's eyes") {
    Staging staging = hunted(0, kMostBoards);
    const int alone = amber(staging);
    staging.percept.window.phase = GENERATE(WindowPhase::Warn, WindowPhase::Pull, WindowPhase::Climb);
    staging.percept.window.timer = {.left = 45, .length = 60};
    CHECK(amber(staging) >= alone / 2);
}

TEST_CASE("F-HUNT-7: the spear's blow is seen, and then the trees are empty") {
    Staging staging;
    staging.recall(EventKind::SpearSpent, 0.3);
    CHECK(teeth(staging).pixels > 0);
    staging.recall(EventKind::SpearSpent, 2);
    CHECK(staging.drawn() == Staging{}.drawn());
}

TEST_CASE("A carcass shows on the snow") {
    Staging staging;
    const int before = find_glow(staging.drawn(), kWindow, is_drawn).pixels;
    staging.percept.treeline.carcass = true;
    CHECK(find_glow(staging.drawn(), kWindow, is_drawn).pixels > before + 200);
}

}  // namespace
}  // namespace firelight::view::horrors
