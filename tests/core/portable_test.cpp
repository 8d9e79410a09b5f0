#include "core/portable.hpp"

#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <limits>

namespace core {
namespace {

/// The greatest of `error` over many draws from a span.
double worst(Span span, double (*error)(double)) {
    auto random = Random::seeded(1);
    double most = 0;
    for (int draw = 0; draw < 20'000; ++draw) most = std::max(most, std::abs(error(random.within(span))));
    return most;
}

TEST_CASE("The portable functions agree with the C library's to 1e-11") {
    constexpr double kBound = 1e-11;
    CHECK(worst({-708, 708}, [](double x) { return (exp(x) / std::exp(x)) - 1; }) < kBound);
    CHECK(worst({-700, 700}, [](double x) { return log(std::exp(x)) - x; }) < kBound);
    CHECK(worst({-10'000, 10'000}, [](double x) { return sin(x) - std::sin(x); }) < kBound);
    CHECK(worst({-10'000, 10'000}, [](double x) { return cos(x) - std::cos(x); }) < kBound);
    CHECK(worst({-3.14, 3.14}, [](double x) { return atan2(7 * std::sin(x), 7 * std::cos(x)) - x; }) <
          kBound);
    CHECK(worst({0, 100}, [](double x) { return decay(x, 10) - std::pow(0.5, x / 10); }) < kBound);
    CHECK(worst({0, 5}, [](double x) { return pow(0.2, x) - std::pow(0.2, x); }) < kBound);
}

TEST_CASE("The portable functions are exact at their plain points, and finite at their ends") {
    constexpr double kInfinity = std::numeric_limits<double>::infinity();
    CHECK(exp(0) == 1);
    CHECK(exp(-kInfinity) == 0);
    CHECK(exp(kInfinity) == exp(708));
    CHECK(log(1) == 0);
    CHECK(sin(0) == 0);
    CHECK(cos(0) == 1);
    CHECK(atan2(0, 0) == 0);
    CHECK(atan2(-0.0, -1) == std::numbers::pi);
}

TEST_CASE("Gaussian draws have the bell's mean, spread and tails") {
    constexpr int kDraws = 100'000;
    auto random = Random::seeded(2);
    double sum = 0;
    double squares = 0;
    double beyond_two = 0;
    for (int draw = 0; draw < kDraws; ++draw) {
        const double value = gaussian(random);
        sum += value;
        squares += value * value;
        beyond_two += std::abs(value) > 2 ? 1 : 0;
    }
    CHECK(std::abs(sum / kDraws) < 0.01);
    CHECK(std::abs((squares / kDraws) - 1) < 0.015);
    CHECK(std::abs((beyond_two / kDraws) - 0.0455) < 0.002);
}

}  // namespace
}  // namespace core
