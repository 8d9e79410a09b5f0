#include "firelight/view/horrors/watchers.hpp"

#include <catch2/catch_test_macros.hpp>

#include "firelight/view/horrors/staging.hpp"

namespace firelight::view::horrors {
namespace {

int eyeshine(const Staging& staging) {
    return find_glow(staging.drawn(), kRoom, [](Color color) { return color == kWatcherIris.back(); }).pixels;
}

TEST_CASE("No eyes watch a living fire, or the hearth before it is first lit") {
    Staging staging;
    staging.percept.body.dread = 90;
    staging.percept.hearth.level = kFireFlickering;
    CHECK(eyeshine(staging) == 0);
    staging.percept.hearth.level = kFireDead;
    CHECK(eyeshine(staging) > 0);
    staging.percept.phase = Phase::Unlit;
    CHECK(eyeshine(staging) == 0);
}

TEST_CASE("From 2 to 12 pairs watch, more with the hour and with dread") {
    Staging staging;
    staging.percept.hearth.level = kFireSmoldering;
    CHECK(watcher_count(staging.percept) == 2);
    staging.percept.time = kNightLength;
    CHECK(watcher_count(staging.percept) == 5);
    staging.percept.body.dread = kMeterFull;
    CHECK(watcher_count(staging.percept) == 12);

    staging.percept.time = 0;
    int fewer = 0;
    for (const double dread : {0, 30, 60, 95}) {
        staging.percept.body.dread = dread;
        CHECK(eyeshine(staging) > fewer);
        fewer = eyeshine(staging);
    }
}

}  // namespace
}  // namespace firelight::view::horrors
