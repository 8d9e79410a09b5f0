#include "engine/pixels/noise.hpp"

#include <catch2/catch_test_macros.hpp>

namespace engine {
namespace {

TEST_CASE("rounding treats both sides of zero alike") {
    CHECK(whole(-0.25F) == -1);
    CHECK(whole(-2) == -2);
    CHECK(nearest(-1.4F) == -1);
    CHECK(fraction(-0.25F) == 0.75F);
}

TEST_CASE("scatter fills its range evenly") {
    std::array<int, 10> tenths{};
    for (int i = -5000; i < 5000; ++i) ++tenths.at(static_cast<std::size_t>(scatter(i, i / 100) * 10));
    for (const int count : tenths) CHECK(std::abs(count - 1000) < 120);
}

TEST_CASE("noise stays in range and never jumps") {
    for (int step = -1000; step < 1000; ++step) {
        const float x = static_cast<float>(step) / 100;
        REQUIRE(noise(x) == clamp01(noise(x)));
        REQUIRE(std::abs(noise(x + 0.01F) - noise(x)) < 0.02F);
        REQUIRE(std::abs(noise(Vec{x, x} + Vec{0.01F, 0.01F}) - noise(Vec{x, x})) < 0.04F);
    }
}

TEST_CASE("a row of noise is the plane's noise, in whatever order it is read") {
    NoiseRow row(-3.7F, 5);
    for (int step = 0; step < 500; ++step) {
        const float x = step % 7 == 0 ? -scatter(step) * 9 : static_cast<float>(step) / 30;
        REQUIRE(std::abs(row.at(x) - noise(Vec{x, -3.7F}, 5)) < 1e-5F);
    }
}

TEST_CASE("every curve runs from 0 to 1") {
    for (const auto curve : {ease, ease_in, ease_out, overshoot}) {
        CHECK(std::abs(curve(0)) < 1e-6F);
        CHECK(curve(1) == 1);
    }
    CHECK(overshoot(0.7F) > 1);
}

TEST_CASE("progress is held to its span, even an empty one") {
    CHECK(progress(1, 2, 4) == 0);
    CHECK(progress(3, 2, 4) == 0.5F);
    CHECK(progress(9, 2, 4) == 1);
    CHECK(progress(2, 2, 2) == 0);
}

TEST_CASE("a recoil begins at the blow and dies away") {
    CHECK(recoil(-0.1F, 1) == 0);
    CHECK(recoil(0, 1) == 1);
    CHECK(recoil(1, 1) == 0);
}

}  // namespace
}  // namespace engine
