#include <catch2/catch_test_macros.hpp>

#include "firelight/view/people/icons.hpp"
#include "firelight/view/people/portraits.hpp"
#include "firelight/view/people/scene.hpp"

namespace firelight::view::test {
namespace {

TEST_CASE("Every portrait is opaque, square and its own") {
    for (int index = 0; index < static_cast<int>(Portrait::Count); ++index) {
        const Surface picture = portrait(static_cast<Portrait>(index));
        CHECK(count_pixels(picture, picture.bounds(), [](Color color) { return color.a == 255; }) ==
              kPortraitSize * kPortraitSize);
        for (int other = 0; other < index; ++other) CHECK(picture != portrait(static_cast<Portrait>(other)));
    }
}

TEST_CASE("Only the false stranger's portrait has red eyes, and she never blinks") {
    constexpr Rect kEyes{10, 16, 20, 8};
    CHECK(count_pixels(portrait(Portrait::FalseStranger), kEyes, is_red) > 20);
    CHECK(count_pixels(portrait(Portrait::Stranger), kEyes, is_red) == 0);
    CHECK(portrait(Portrait::FalseStranger, Expression::Blinking) == portrait(Portrait::FalseStranger));
    CHECK(portrait(Portrait::Stranger, Expression::Blinking) != portrait(Portrait::Stranger));
}

TEST_CASE("A face speaks as its dialogue opens, then only blinks") {
    CHECK(expression_after(0) == Expression::Speaking);
    int blinking = 0;
    for (int step = 60; step < 260; ++step) {
        const Expression expression = expression_after(static_cast<float>(step) / 20);
        CHECK(expression != Expression::Speaking);
        blinking += expression == Expression::Blinking ? 1 : 0;
    }
    CHECK(blinking > 0);
    CHECK(blinking < 20);
}

TEST_CASE("Icons share one size") {
    for (int index = 0; index < static_cast<int>(Icon::Count); ++index) {
        CHECK(icon(static_cast<Icon>(index)).w == kIconSize);
        CHECK(icon(static_cast<Icon>(index)).h == kIconSize);
    }
}

}  // namespace
}  // namespace firelight::view::test
