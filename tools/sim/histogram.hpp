#pragma once

#include <cstdint>
#include <map>
#include <string_view>

#include "intervals.hpp"

namespace core {
class Fields;
}

namespace sim {

/// How often each whole number came up. Its size follows the spread of the values, not their number, and it
/// is the same in whatever order they were added. Every figure of an empty one is 0.
class Histogram {
  public:
    void add(int value, std::int64_t times = 1);
    Histogram& operator+=(const Histogram& other);

    [[nodiscard]] std::int64_t count() const { return count_; }
    [[nodiscard]] std::int64_t count_of(int value) const;
    /// From `first` up to, but without, `end`.
    [[nodiscard]] std::int64_t count_within(int first, int end) const;
    /// From 0, for the least.
    [[nodiscard]] int at_rank(std::int64_t rank) const;
    [[nodiscard]] int least() const { return at_rank(0); }
    [[nodiscard]] int most() const { return at_rank(count_ - 1); }
    [[nodiscard]] Estimate median() const;
    [[nodiscard]] Estimate mean() const;
    [[nodiscard]] const std::map<int, std::int64_t>& counts() const { return counts_; }

    /// One field of a field list, as compact text.
    void field(core::Fields& f, std::string_view name);

  private:
    std::map<int, std::int64_t> counts_;
    std::int64_t count_ = 0;
};

}  // namespace sim
