#pragma once

#include <array>
#include <bit>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <numbers>

#include "core/random.hpp"

// The C library's exp, log and trigonometry round differently natively and in WebAssembly. These use only
// + - * / and sqrt, so they give the same bits everywhere. Each is within 1e-11 of the true value.
namespace core {
namespace detail {

template <std::size_t kFirst, std::size_t kSize>
[[nodiscard]] constexpr double every_other_term(const std::array<double, kSize>& terms, double squared) {
    if constexpr (kFirst + 2 >= kSize) {
        return terms[kFirst];
    } else {
        return terms[kFirst] + (squared * every_other_term<kFirst + 2>(terms, squared));
    }
}

/// In two halves, which the processor works on side by side.
template <std::size_t kSize>
[[nodiscard]] constexpr double polynomial(const std::array<double, kSize>& terms, double x) {
    return every_other_term<0>(terms, x * x) + (x * every_other_term<1>(terms, x * x));
}

/// 1 / first!, sign / (first + stride)!, and so on.
template <std::size_t kSize>
[[nodiscard]] consteval std::array<double, kSize> factorial_series(int first, int stride, double sign) {
    std::array<double, kSize> terms{};
    double term = 1;
    int reached = 0;
    for (std::size_t i = 0; i < kSize; ++i) {
        while (reached < first + (stride * static_cast<int>(i))) term /= ++reached;
        terms[i] = term;
        term *= sign;
    }
    return terms;
}

/// 1, sign / 3, 1 / 5, and so on.
template <std::size_t kSize>
[[nodiscard]] consteval std::array<double, kSize> odd_series(double sign) {
    std::array<double, kSize> terms{};
    for (std::size_t i = 0; i < kSize; ++i)
        terms[i] = (i % 2 == 0 ? 1 : sign) / static_cast<double>((2 * i) + 1);
    return terms;
}

inline constexpr auto kExpTerms = factorial_series<11>(0, 1, 1);
inline constexpr auto kSinTerms = factorial_series<7>(1, 2, -1);
inline constexpr auto kCosTerms = factorial_series<7>(0, 2, -1);
inline constexpr auto kAtanhTerms = odd_series<8>(1);
inline constexpr auto kAtanTerms = odd_series<13>(-1);

inline constexpr unsigned kFractionBits = 52;
inline constexpr std::int64_t kExponentBias = 1023;

[[nodiscard]] constexpr std::int64_t nearest(double x) {
    const double half = x < 0 ? -0.5 : 0.5;
    return static_cast<std::int64_t>(x + half);
}

}  // namespace detail

/// 0 below -708, minus infinity included, and no greater above 708 than at it. The error is relative.
[[nodiscard]] constexpr double exp(double x) {
    constexpr double kLimit = 708;
    if (!(x >= -kLimit)) return 0;
    if (x > kLimit) x = kLimit;
    const std::int64_t doublings = detail::nearest(x * std::numbers::log2e);
    const double rest = x - (static_cast<double>(doublings) * std::numbers::ln2);
    const auto power = static_cast<std::uint64_t>(doublings + detail::kExponentBias) << detail::kFractionBits;
    return detail::polynomial(detail::kExpTerms, rest) * std::bit_cast<double>(power);
}

/// Of a number above 1e-307.
[[nodiscard]] constexpr double log(double x) {
    // Counting from the root of a half leaves a fraction between that and the root of 2.
    constexpr auto kLeast = std::bit_cast<std::int64_t>(std::numbers::sqrt2 / 2);
    const auto bits = std::bit_cast<std::int64_t>(x);
    const std::int64_t doublings = (bits - kLeast) >> detail::kFractionBits;
    const auto fraction = std::bit_cast<double>(bits - (doublings << detail::kFractionBits));
    const double ratio = (fraction - 1) / (fraction + 1);
    return (static_cast<double>(doublings) * std::numbers::ln2) +
           (2 * ratio * detail::polynomial(detail::kAtanhTerms, ratio * ratio));
}

/// Of a base above 0.
[[nodiscard]] constexpr double pow(double base, double exponent) { return exp(exponent * log(base)); }

/// The share that is left after `time`.
[[nodiscard]] constexpr double decay(double time, double half_life) {
    return exp(-std::numbers::ln2 * time / half_life);
}

struct SinCos {
    double sin = 0;
    double cos = 1;
};

/// Of an angle within 10,000 radians of 0.
[[nodiscard]] constexpr SinCos sin_cos(double angle) {
    constexpr double kQuarter = std::numbers::pi / 2;
    const std::int64_t quarters = detail::nearest(angle * (1 / kQuarter));
    const double rest = angle - (static_cast<double>(quarters) * kQuarter);
    const double sine = rest * detail::polynomial(detail::kSinTerms, rest * rest);
    const double cosine = detail::polynomial(detail::kCosTerms, rest * rest);
    switch (quarters & 3) {
        case 0: return {sine, cosine};
        case 1: return {cosine, -sine};
        case 2: return {-sine, -cosine};
        default: return {-cosine, sine};
    }
}

[[nodiscard]] constexpr double sin(double angle) { return sin_cos(angle).sin; }
[[nodiscard]] constexpr double cos(double angle) { return sin_cos(angle).cos; }

/// Above -pi, up to pi. The sign of a zero does not matter, and the origin gives 0.
[[nodiscard]] constexpr double atan2(double y, double x) {
    using std::numbers::pi;
    const double across = x < 0 ? -x : x;
    const double up = y < 0 ? -y : y;
    const bool steep = up > across;
    const double small = steep ? across : up;
    const double large = steep ? up : across;
    if (large == 0) return 0;

    const bool near_diagonal = small > (std::numbers::sqrt2 - 1) * large;
    const double slope = near_diagonal ? (small - large) / (small + large) : small / large;
    double angle = slope * detail::polynomial(detail::kAtanTerms, slope * slope);
    if (near_diagonal) angle += pi / 4;
    if (steep) angle = (pi / 2) - angle;
    if (x < 0) angle = pi - angle;
    return y < 0 ? -angle : angle;
}

/// Of mean 0 and deviation 1, by Marsaglia's polar method.
[[nodiscard]] inline double gaussian(Random& random) {
    for (;;) {
        const double x = random.within({-1, 1});
        const double y = random.within({-1, 1});
        const double squared = (x * x) + (y * y);
        if (squared < 1 && squared > 0) return x * std::sqrt(-2 * log(squared) / squared);
    }
}

}  // namespace core
