#include "firelight/view/horrors/lodger.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators_range.hpp>

#include "firelight/view/horrors/staging.hpp"
#include "firelight/view/horrors/watchers.hpp"

namespace firelight::view::horrors {
namespace {

Frame lodger_alone(const Staging& staging) {
    Frame frame;
    draw_lodger(frame, {staging.percept, staging.memory, staging.moment});
    return frame;
}

int flesh(const Staging& staging, Rect box = kRoom) {
    return find_glow(lodger_alone(staging), box, is_drawn).pixels;
}

int eyeshine(const Staging& staging) {
    return find_glow(staging.drawn(), kRoom, [](Color color) { return color == kWatcherIris.back(); }).pixels;
}

TEST_CASE("The lodger sleeps until the first flame, looks at you, and never comes back") {
    Staging staging;
    staging.percept.whim = GENERATE(range(0U, 2U));
    staging.percept.phase = Phase::Unlit;
    staging.percept.hearth.level = kFireDead;
    const Frame asleep = lodger_alone(staging);
    CHECK(flesh(staging) > 0);
    CHECK(eyeshine(staging) == 0);
    staging.moment = {.seconds = 17, .tick_fraction = 0.9F};
    CHECK((lodger_alone(staging) == asleep));

    Staging later = staging;
    later.percept.night = 2;
    CHECK(flesh(later) == 0);

    staging.percept.phase = Phase::Night;
    staging.percept.hearth.level = kFireFlickering;
    staging.percept.time = core::to_ticks(0.8);
    CHECK(eyeshine(staging) > 0);

    staging.percept.time = core::to_ticks(1.6);
    CHECK(flesh(staging) == 0);

    staging.percept.time = core::to_ticks(90.0);
    staging.recall(EventKind::FireLit, 0.8);
    CHECK(flesh(staging) == 0);
}

TEST_CASE("The lodger keeps clear of the window, the door, the floor and the HUD") {
    Staging staging;
    staging.percept.whim = GENERATE(range(0U, 2U));
    for (; staging.percept.time < core::to_ticks(1.6); ++staging.percept.time) {
        for (const Rect clear :
             {kWindow, kDoorway, Rect{0, 0, kRoom.w, 20}, Rect{0, kFloorRow, kRoom.w, kRoom.h - kFloorRow}}) {
            CHECK(flesh(staging, clear) == 0);
        }
    }
}

}  // namespace
}  // namespace firelight::view::horrors
