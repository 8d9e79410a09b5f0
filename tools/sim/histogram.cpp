#include "histogram.hpp"

#include <fmt/format.h>

#include <charconv>
#include <utility>

#include "core/fields.hpp"

namespace sim {
namespace {

/// Reads a number and the mark after it.
std::optional<std::int64_t> take_number(std::string_view& text, char mark) {
    constexpr std::int64_t kLargest = std::int64_t{1} << 40U;
    std::int64_t number = 0;
    const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    text.remove_prefix(static_cast<std::size_t>(stop - text.data()));
    if (error != std::errc{} || !text.starts_with(mark)) return std::nullopt;
    if (number < -kLargest || number > kLargest) return std::nullopt;
    text.remove_prefix(1);
    return number;
}

}  // namespace

void Histogram::add(int value, std::int64_t times) {
    counts_[value] += times;
    count_ += times;
}

Histogram& Histogram::operator+=(const Histogram& other) {
    for (const auto& [value, times] : other.counts_) add(value, times);
    return *this;
}

std::int64_t Histogram::count_of(int value) const {
    const auto found = counts_.find(value);
    return found == counts_.end() ? 0 : found->second;
}

std::int64_t Histogram::count_within(int first, int end) const {
    std::int64_t sum = 0;
    for (auto at = counts_.lower_bound(first); at != counts_.end() && at->first < end; ++at)
        sum += at->second;
    return sum;
}

int Histogram::at_rank(std::int64_t rank) const {
    for (const auto& [value, times] : counts_) {
        rank -= times;
        if (rank < 0) return value;
    }
    return 0;
}

Estimate Histogram::median() const {
    const auto at = [&](std::int64_t rank) { return static_cast<double>(at_rank(rank)); };
    Estimate median{(at((count_ - 1) / 2) + at(count_ / 2)) / 2};
    if (const auto outside = outside_median_interval(count_))
        median.interval = {at(*outside), at(count_ - 1 - *outside)};
    return median;
}

Estimate Histogram::mean() const {
    if (count_ == 0) return {};
    double sum = 0;
    for (const auto& [value, times] : counts_) sum += static_cast<double>(times) * value;
    const double mean = sum / static_cast<double>(count_);
    double squares = 0;
    for (const auto& [value, times] : counts_)
        squares += static_cast<double>(times) * (value - mean) * (value - mean);
    return mean_of(count_, mean, squares);
}

// "5x2 3x1 " is 5 twice and 8 once: each value is a step from the one before.
void Histogram::field(core::Fields& f, std::string_view name) {
    std::string text;
    std::int64_t last = 0;
    for (const auto& [value, times] : counts_)
        text += fmt::format("{}x{} ", value - std::exchange(last, value), times);
    f.text(name, text, text.max_size());

    *this = {};
    std::int64_t value = 0;
    for (std::string_view rest = text; !rest.empty();) {
        const auto step = take_number(rest, 'x');
        const std::int64_t times = take_number(rest, ' ').value_or(0);
        value += step.value_or(0);
        if (!step || times <= 0 || !std::in_range<int>(value))
            return f.require(false, "has a garbled list of counts");
        add(static_cast<int>(value), times);
    }
}

}  // namespace sim
