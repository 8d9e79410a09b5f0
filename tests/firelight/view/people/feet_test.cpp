#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <vector>

#include "firelight/view/people/scene.hpp"

namespace firelight::view::test {
namespace {

Scene knock_with(int feet) {
    Scene scene;
    scene.percept.door = {.lantern_lit = true, .feet = feet};
    return scene;
}

// The widths, in half pixels, of the dark runs on a row that have red light on both sides.
std::vector<int> shadows_on(const Frame& frame, int row) {
    constexpr int kLeastLight = 4;
    std::vector<int> widths;
    int light = 0;
    int dark = 0;
    for (int x = 0; x < frame.glow_layer().width(); ++x) {
        const Color color = frame.glow_layer().at(x, row * kGlowScale);
        if (color.a == 255 && color.r < 40) {
            if (light >= kLeastLight || dark > 0) ++dark;
            light = 0;
        } else if (is_red(color) && ++light == kLeastLight && dark > 0) {
            widths.push_back(dark);
            dark = 0;
        }
    }
    return widths;
}

TEST_CASE("F-DOOR-10 each foot throws one broad, separate shadow, however they shuffle") {
    const int feet = GENERATE(0, 1, 2, 3);
    Scene scene = knock_with(feet);
    for (int moment = 0; moment < 40; ++moment) {
        scene.seconds = 0.83F * static_cast<float>(moment);
        const Frame frame = scene.drawn();
        for (int row = kUnderDoor.y; row < kLowestTell - 4; ++row) {
            CAPTURE(feet, moment, row);
            const std::vector<int> widths = shadows_on(frame, row);
            REQUIRE(std::ssize(widths) == feet);
            for (const int width : widths) REQUIRE(width >= 3 * kGlowScale);
        }
    }
}

TEST_CASE("The feet shift their weight") {
    Scene scene = knock_with(2);
    const auto covered = [&scene] {
        const Frame frame = scene.drawn();
        std::vector<bool> dark;
        for (int x = fine(kUnderDoor).x; x < fine(kUnderDoor).right(); ++x)
            dark.push_back(frame.glow_layer().at(x, fine(kUnderDoor).y).r < 40);
        return dark;
    };
    const std::vector<bool> before = covered();
    scene.seconds += 3;
    CHECK(covered() != before);
}

TEST_CASE("The strip shows only under a shut door with the lantern lit") {
    Scene scene = knock_with(0);
    CHECK(count_pixels(scene.drawn().glow_layer(), fine(kUnderDoor), is_red) > 400);

    SECTION("no lantern") { scene.percept.door.lantern_lit = false; }
    SECTION("door open") { scene.happened({.kind = EventKind::DoorOpened}, 0.4); }
    CHECK(scene.drawn() == Frame{});
}

TEST_CASE("F-DOOR-5 neither the voice nor the footsteps change what shows under the door") {
    Scene other = knock_with(2);
    other.percept.dialogue = {.talk = Talk::Knock, .who = Person::Trader};
    other.percept.door.approach = Approach::Footsteps;
    CHECK(other.drawn() == knock_with(2).drawn());
}

}  // namespace
}  // namespace firelight::view::test
