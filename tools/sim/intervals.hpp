#pragma once

#include <cstdint>
#include <optional>

#include "value.hpp"

namespace sim {

/// Two-sided 95%, for a normal distribution.
inline constexpr double kZ95 = 1.959963984540054;

struct Interval {
    double low = 0;
    double high = 0;

    /// `[low, high]`
    operator Value() const { return std::vector{low, high}; }
};

/// A measured figure with its 95% interval. Too few runs leave it without one.
struct Estimate {
    double value = 0;
    std::optional<Interval> interval;
};

/// Wilson's interval. It is 0, without one, if there were no tries.
[[nodiscard]] Estimate share_of(std::int64_t hits, std::int64_t tries);

/// Student's interval, from a sample's size, its mean and the sum of its squared distances from the mean.
[[nodiscard]] Estimate mean_of(std::int64_t count, double mean, double squared_deviations);

/// The change in a share between two trials on the same seeds, in which `gained` failures became successes
/// and `lost` went the other way. Tango's score interval: the counterpart of Wilson's for pairs.
[[nodiscard]] Estimate paired_change(std::int64_t gained, std::int64_t lost, std::int64_t pairs);

/// In a sorted sample, how many values lie below the median's interval, and as many above it. It follows
/// the binomial distribution, so it assumes nothing of the values. Fewer than six have no such interval.
[[nodiscard]] std::optional<std::int64_t> outside_median_interval(std::int64_t count);

}  // namespace sim
