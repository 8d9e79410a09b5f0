#include "afterglass/view/camera.hpp"

#include <catch2/catch_test_macros.hpp>
#include <cmath>

#include "afterglass/view/painting.hpp"
#include "engine/pixels/noise.hpp"

namespace afterglass::view {
namespace {

constexpr Window kPhone{390, 844, 3};
constexpr Window kDesk{1920, 1080, 1};
constexpr std::array kWindows{Window{320, 568, 2},      kPhone, Window{412, 915, 2.625F}, Window{568, 320, 2},
                              Window{1280, 720, 1.25F}, kDesk,  Window{2560, 1440, 1}};
constexpr Insets kBars{.top = 56, .bottom = 60};

Camera camera_on(Window window, Subject subject, int floors, Insets insets = kBars) {
    Camera camera;
    camera.set_window(window);
    camera.set_insets(insets);
    camera.frame(subject, floors);
    camera.pass(0);
    return camera;
}

bool in_the_clear(Vec at, Window window, Insets insets = kBars) {
    return at.x >= insets.left && at.x <= window.width - insets.right && at.y >= insets.top &&
           at.y <= window.height - insets.bottom;
}

bool is_whole(float value) { return std::abs(value - std::round(value)) < 0.01F; }

TEST_CASE("A-UI-1: a keep is fitted at 3x on a phone, at up to 6x on a desk, and never below 3x") {
    CHECK(camera_on(kPhone, Subject::Keep, 1).scale() == 3);
    CHECK(camera_on(kDesk, Subject::Keep, 1).scale() == 6);
    CHECK(camera_on({2560, 1440}, Subject::Keep, 1).scale() == 6);
    for (const Window window : kWindows) {
        for (int floors = 1; floors <= kMostFloors; ++floors) {
            const Camera day = camera_on(window, Subject::Keep, floors);
            const Camera night = camera_on(window, Subject::Tain, floors);
            CHECK(day.scale() >= 3);
            CHECK(night.scale() == day.scale());
            // However tall it is, both ends of the ground floor show, and of the line by night.
            for (const double x : {kLeftWall, kRightWall}) {
                CHECK(in_the_clear(day.to_screen(Side::Keep, Spot{0, x}), window));
                CHECK(in_the_clear(night.to_screen(Side::Tain, Spot{std::min(1, floors - 1), x}), window));
            }
        }
    }
}

TEST_CASE("A-UI-1: a tall keep pans to its top, and no further than its sky") {
    constexpr Window kLow{568, 320, 2};
    Camera camera = camera_on(kLow, Subject::Keep, kMostFloors);
    const Spot top{kMostFloors - 1, 56};
    CHECK_FALSE(in_the_clear(camera.to_screen(Side::Keep, top), kLow));
    camera.reveal(Side::Keep, top);
    CHECK(camera.gliding());
    camera.pass(5);
    CHECK(in_the_clear(camera.to_screen(Side::Keep, top), kLow));

    camera.pan({0, 1e6});
    CHECK(camera.lens().world().bottom() > roof_row(kMostFloors));
    camera.pan({-1e6, 0});
    CHECK(camera.lens().world().x < kWidth);
}

TEST_CASE("A-UI-1: the Tain hangs upside down beneath the keep, until it is flipped") {
    Camera camera = camera_on(kDesk, Subject::Tain, 4);
    const auto row_of = [&](Side side, int level) { return camera.to_screen(side, Spot{level, 56}).y; };
    CHECK(row_of(Side::Keep, 0) < row_of(Side::Tain, 0));
    CHECK(row_of(Side::Tain, 0) < row_of(Side::Tain, 3));
    camera.set_flipped(true);
    CHECK(row_of(Side::Tain, 3) < row_of(Side::Tain, 0));
    camera.frame(Subject::Keep, 4);
    CHECK(row_of(Side::Keep, 3) < row_of(Side::Keep, 0));
}

TEST_CASE(
    "A-UI-1: at any window and zoom, pixels are whole, the plates cover it, and a spot is picked where it "
    "shows") {
    int draw = 0;
    Painting painting;
    for (const Window window : kWindows) {
        for (int scale = window.width > 1000 ? 2 : 1; scale <= Camera::kMostScale; ++scale) {
            const auto any = [&](float most) { return most * engine::scatter(++draw); };
            const int floors = 1 + engine::whole(any(kMostFloors));
            Camera camera = camera_on(window, scale % 3 == 0 ? Subject::Keep : Subject::Tain, floors);
            camera.set_flipped(any(1) < 0.5F);
            camera.zoom_by(scale - camera.scale());
            camera.pan({any(400) - 200, 0});
            camera.pan({0, any(400) - 200});
            const Lens lens = camera.lens();
            CHECK(is_whole(lens.step * window.density));
            CHECK(is_whole(lens.origin.x * window.density));
            CHECK(is_whole(lens.origin.y * window.density));

            painting.begin(lens, floors, 0);
            for (const Vec corner : {Vec{0.1F, 0.1F}, lens.window - Vec{0.1F, 0.1F}}) {
                const Pick pick = camera.pick(corner);
                CHECK(painting.plate(pick.side).paint.box.contains(engine::whole(pick.at.x),
                                                                   engine::whole(pick.at.y)));
            }
            for (const Side side : {Side::Keep, Side::Tain}) {
                const Spot spot{engine::whole(any(static_cast<float>(floors))), 1 + any(110)};
                const Pick pick = camera.pick(camera.to_screen(side, spot));
                REQUIRE(pick.spot);
                CHECK(pick.side == side);
                CHECK(within(*pick.spot, spot, 0.01));
            }
        }
    }
}

TEST_CASE("The Yard and the sky are no spots") {
    const Camera camera = camera_on(kDesk, Subject::Keep, 2);
    const auto pick = [&](Vec at) { return camera.pick(camera.to_screen(Side::Keep, at)); };
    CHECK(pick(kYard.centre()).yard);
    CHECK_FALSE(pick(kYard.centre()).spot);
    for (const Vec outside : {Vec{56, roof_row(2) - 3}, Vec{-4, -10}, Vec{kWidth + 1, -10}}) {
        CHECK_FALSE(pick(outside).spot);
        CHECK_FALSE(pick(outside).yard);
    }
}

TEST_CASE("A-UI-4: zoom goes from 1x to 10x in whole steps about a point, a drag pans, and Fit undoes both") {
    Camera camera = camera_on(kPhone, Subject::Tain, 6);
    const Lens fitted = camera.lens();
    const Vec finger = camera.to_screen(Side::Tain, Spot{2, 30});
    for (const int scale : {4, 7, 10}) {
        camera.zoom_to(scale, finger);
        CHECK(camera.lens().step == static_cast<float>(scale));
        CHECK(length(camera.to_screen(Side::Tain, Spot{2, 30}) - finger) < 2);
    }
    for (const bool flipped : {true, false}) {
        camera.set_flipped(flipped);
        const Vec before = camera.lens().origin;
        camera.pan({-20, 30});
        CHECK(length(camera.lens().origin - before - Vec{-20, 30}) < 0.5F);
    }
    camera.zoom_by(1);
    CHECK(camera.scale() == 10);
    camera.zoom_by(-50);
    CHECK(camera.scale() == 1);
    camera.fit();
    camera.pass(5);
    CHECK(camera.lens() == fitted);
}

TEST_CASE("A drawer moves the keep aside by a glide, and a new floor keeps the player's zoom") {
    constexpr Window kLaptop{1280, 720, 1};
    constexpr Insets kDrawer{.top = 56, .right = 520, .bottom = 60};
    Camera camera = camera_on(kLaptop, Subject::Keep, 1);
    const Lens before = camera.lens();
    camera.set_insets(kDrawer);
    CHECK(camera.lens() == before);
    camera.pass(5);
    CHECK(in_the_clear(camera.to_screen(Side::Keep, Spot{0, kKeepWidth}), kLaptop, kDrawer));

    camera.zoom_by(3);
    const int chosen = camera.scale();
    camera.frame(Subject::Keep, 2);
    CHECK(camera.scale() == chosen);
}

TEST_CASE("A narrow camera swings to the gate") {
    const Vec raiders{kGateX - 40, -6};
    CHECK_FALSE(in_the_clear(camera_on(kPhone, Subject::Keep, 3).to_screen(Side::Keep, raiders), kPhone));
    CHECK(in_the_clear(camera_on(kPhone, Subject::Gate, 3).to_screen(Side::Keep, raiders), kPhone));
}

TEST_CASE("A-SET-1: less motion stops the camera's glides") {
    for (const bool less : {false, true}) {
        Camera camera = camera_on(kDesk, Subject::Keep, 3);
        camera.set_less_motion(less);
        camera.frame(Subject::Tain, 3);
        CHECK(camera.gliding() == !less);
    }
}

}  // namespace
}  // namespace afterglass::view
