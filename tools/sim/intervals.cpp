#include "intervals.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace sim {
namespace {

/// The 97.5% point of Student's distribution: a table, then Fisher's expansion, good to four decimals.
double student_point(std::int64_t freedom) {
    constexpr std::array kFirst{12.7062, 4.3027, 3.1824, 2.7764, 2.5706, 2.4469, 2.3646, 2.3060, 2.2622};
    if (freedom <= std::ssize(kFirst)) return kFirst[static_cast<std::size_t>(freedom - 1)];
    constexpr double kZz = kZ95 * kZ95;
    constexpr std::array kTerms{(kZz + 1) / 4, ((((5 * kZz) + 16) * kZz) + 3) / 96,
                                ((((((3 * kZz) + 19) * kZz) + 17) * kZz) - 15) / 384};
    const auto n = static_cast<double>(freedom);
    return kZ95 * (1 + ((kTerms[0] + ((kTerms[1] + (kTerms[2] / n)) / n)) / n));
}

/// The greatest change in a share that the score test does not reject.
double greatest_change(double gained, double lost, double pairs) {
    const auto plausible = [&](double change) {
        const double b = ((2 * pairs - gained + lost) * change) - gained - lost;
        const double c = -lost * change * (1 - change);
        const double losing = (std::sqrt(std::max(0.0, (b * b) - (8 * pairs * c))) - b) / (4 * pairs);
        const double miss = (pairs * change) - (gained - lost);
        return miss * miss <= kZ95 * kZ95 * pairs * ((2 * losing) + (change * (1 - change)));
    };
    constexpr int kHalvings = 50;
    double inside = (gained - lost) / pairs;
    double outside = 1;
    for (int i = 0; i < kHalvings; ++i) {
        const double middle = (inside + outside) / 2;
        (plausible(middle) ? inside : outside) = middle;
    }
    return inside;
}

}  // namespace

Estimate share_of(std::int64_t hits, std::int64_t tries) {
    if (tries == 0) return {};
    const auto n = static_cast<double>(tries);
    const double share = static_cast<double>(hits) / n;
    const double pull = kZ95 * kZ95 / n;
    const double centre = (share + (pull / 2)) / (1 + pull);
    const double reach = std::sqrt(pull * ((share * (1 - share)) + (pull / 4))) / (1 + pull);
    return {share, Interval{hits == 0 ? 0 : centre - reach, hits == tries ? 1 : centre + reach}};
}

Estimate mean_of(std::int64_t count, double mean, double squared_deviations) {
    if (count < 2) return {mean};
    const auto n = static_cast<double>(count);
    const double reach =
        student_point(count - 1) * std::sqrt(std::max(0.0, squared_deviations) / (n - 1) / n);
    return {mean, Interval{mean - reach, mean + reach}};
}

Estimate paired_change(std::int64_t gained, std::int64_t lost, std::int64_t pairs) {
    if (pairs == 0) return {};
    const auto up = static_cast<double>(gained);
    const auto down = static_cast<double>(lost);
    const auto n = static_cast<double>(pairs);
    return {(up - down) / n, Interval{-greatest_change(down, up, n), greatest_change(up, down, n)}};
}

std::optional<std::int64_t> outside_median_interval(std::int64_t count) {
    constexpr double kTail = 0.025;
    const auto n = static_cast<double>(count);
    // Ten standard deviations down, the terms no longer count.
    auto below = static_cast<std::int64_t>(std::max(0.0, (n / 2) - (5 * std::sqrt(n))));
    for (double tail = 0;; ++below) {
        const auto k = static_cast<double>(below);
        tail += std::exp(std::lgamma(n + 1) - std::lgamma(k + 1) - std::lgamma(n - k + 1) -
                         (n * std::numbers::ln2));
        if (tail > kTail) return below == 0 ? std::nullopt : std::optional(below - 1);
    }
}

}  // namespace sim
