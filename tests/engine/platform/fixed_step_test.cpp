#include "engine/platform/fixed_step.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <limits>

namespace engine {

constexpr int kRate = 20;

TEST_CASE("every display has given the same ticks at each second of an hour") {
    const int hertz = GENERATE(24, 30, 60, 75, 120, 144, 240);
    FixedStep clock(kRate);
    int ticks = 0;
    int seconds_out_of_step = 0;
    for (int second = 1; second <= 3600; ++second) {
        for (int frame = 0; frame < hertz; ++frame) ticks += clock.advance(1.0 / hertz);
        if (ticks != second * kRate) ++seconds_out_of_step;
    }
    CAPTURE(hertz);
    CHECK(seconds_out_of_step == 0);
}

TEST_CASE("a stall catches up a quarter of a second and forgets the rest") {
    FixedStep clock(kRate);
    CHECK(clock.advance(600) == 5);
    CHECK(clock.advance(0) == 0);
}

TEST_CASE("a clock that runs backwards or breaks gives no tick and loses none") {
    FixedStep clock(kRate);
    CHECK(clock.advance(0.025) == 0);
    CHECK(clock.advance(-1) == 0);
    CHECK(clock.advance(std::numeric_limits<double>::quiet_NaN()) == 0);
    CHECK(clock.between_ticks() == 0.5);
    CHECK(clock.advance(0.025) == 1);
}

TEST_CASE("a reset drops the part of a tick that was owed") {
    FixedStep clock(kRate);
    CHECK(clock.advance(0.04) == 0);
    clock.reset();
    CHECK(clock.advance(0.04) == 0);
}

}  // namespace engine
