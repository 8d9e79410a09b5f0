#include "progress.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <cstdint>

namespace sim {

Progress::Progress(int total, bool wanted) : total_(total), shown_(wanted && isatty(STDERR_FILENO) != 0) {}

void Progress::advance() {
    constexpr std::int64_t kWidth = 40;
    const int done = ++done_;
    const std::int64_t filled = kWidth * done / total_;
    if (!shown_ || filled == kWidth * (done - 1) / total_) return;
    if (done == total_) {
        fmt::print(stderr, "\r\x1b[K");
    } else {
        fmt::print(stderr, "\r[{:#<{}}{:<{}}] {} of {}", "", filled, "", kWidth - filled, done, total_);
    }
}

}  // namespace sim
