#include <catch2/catch_test_macros.hpp>

#include "firelight/view/sitting.hpp"

namespace firelight::view {
namespace {

int goose_pixels(Sitting sitting, Rect box = kRoom) {
    const Frame without = sitting.picture();
    sitting.percept.goose = true;
    return pixels_changed(sitting.picture(), without, box);
}

TEST_CASE("P-EXP-1: the goose walks in, and on its beat hides no feet under the door") {
    Sitting sitting;
    for (int second = 0; second < 14; ++second) {
        sitting.moment.seconds = static_cast<float>(second);
        CAPTURE(second);
        CHECK(goose_pixels(sitting) > 250);
        CHECK(goose_pixels(sitting, kUnderDoor) == 0);
    }
    sitting.happened(EventKind::GooseCame, 0);
    CHECK(goose_pixels(sitting) == 0);
}

TEST_CASE("P-EXP-1: the goose charges the way that it cleared, and then goes back") {
    constexpr PerEnum<Way, Rect> kWays{{kDoorway, kWindow, kCabinet, kHatch}};
    for (const Way way : core::every<Way>()) {
        CAPTURE(way);
        Sitting sitting;
        sitting.happened(EventKind::Honked, 1, static_cast<int>(way));
        CHECK(goose_pixels(sitting, kWays[way]) > 40);
        sitting.happened(EventKind::Honked, 5, static_cast<int>(way));
        CHECK(goose_pixels(sitting, kWays[way]) == 0);
    }
}

TEST_CASE("P-EXP-1: a marshmallow is held to the fire, and then taken away") {
    Sitting sitting;
    const Frame before = sitting.picture();
    sitting.happened(EventKind::MarshmallowToasted, 1.5);
    CHECK(pixels_changed(sitting.picture(), before, box_around(kFire - Vec{24, 34}, kFire)) > 80);
    sitting.happened(EventKind::MarshmallowToasted, 8);
    CHECK(sitting.picture() == before);
}

}  // namespace
}  // namespace firelight::view
