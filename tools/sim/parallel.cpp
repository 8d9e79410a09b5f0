#include "parallel.hpp"

#include <algorithm>
#include <exception>
#include <system_error>
#include <thread>
#include <vector>

namespace sim {

void on_threads(std::int64_t threads, const std::function<void()>& work) {
    std::exception_ptr failure;
    std::mutex failing;
    const auto guarded = [&] {
        try {
            work();
        } catch (...) {
            const std::lock_guard lock(failing);
            failure = std::current_exception();
        }
    };
    std::vector<std::thread> others;
    try {
        while (std::ssize(others) + 1 < threads) others.emplace_back(guarded);
    } catch (const std::system_error&) {
        // The system allows no more, and fewer come to the same result.
    }
    guarded();
    for (std::thread& other : others) other.join();
    if (failure) std::rethrow_exception(failure);
}

void for_each_index(std::int64_t count, int threads, const std::function<void(std::int64_t)>& body) {
    alignas(128) std::atomic<std::int64_t> next = 0;
    on_threads(std::min<std::int64_t>(count, threads), [&] {
        for (std::int64_t index = next++; index < count; index = next++) body(index);
    });
}

}  // namespace sim
