#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <mutex>
#include <vector>

// Threads take one index at a time, so none stands idle while another has a backlog.
namespace sim {

/// Calls `work` once on each of so many threads, this one among them, and waits for all.
void on_threads(std::int64_t threads, const std::function<void()>& work);

/// Calls `body` once for each index below `count`, in no fixed order.
void for_each_index(std::int64_t count, int threads, const std::function<void(std::int64_t)>& body);

/// The same, with `body(index, tally)` adding to its own thread's copy of `empty`. The copies are joined by
/// `+=`. Keep whole numbers in a tally: a sum of doubles would depend on which thread took which index.
template <class Tally, class Body>
[[nodiscard]] Tally tally_indices(std::int64_t count, int threads, const Tally& empty, Body body) {
    Tally sum = empty;
    std::mutex summing;
    alignas(128) std::atomic<std::int64_t> next = 0;
    on_threads(count < threads ? count : threads, [&] {
        Tally own = empty;
        for (std::int64_t index = next++; index < count; index = next++) body(index, own);
        const std::lock_guard lock(summing);
        sum += own;
    });
    return sum;
}

/// Several tallies side by side, as one.
template <class Tally>
struct Tallies {
    std::vector<Tally> each;

    void operator+=(const Tallies& other) {
        for (std::size_t i = 0; i < each.size(); ++i) each[i] += other.each[i];
    }
};

}  // namespace sim
