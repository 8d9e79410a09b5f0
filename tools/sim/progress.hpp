#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <mutex>
#include <string>

namespace sim {

class Stopwatch {
  public:
    [[nodiscard]] double seconds() const {
        return std::chrono::duration<double>(std::chrono::steady_clock::now() - began_).count();
    }

  private:
    std::chrono::steady_clock::time_point began_ = std::chrono::steady_clock::now();
};

/// On the standard error stream: a bar if that is a terminal, and otherwise a line a minute.
class Progress {
  public:
    explicit Progress(std::int64_t total, std::string unit = "runs");
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;
    ~Progress();

    /// Any thread may call it.
    void advance(std::int64_t steps = 1);
    /// A few words to follow the figures, such as "generation 3".
    void label(std::string words);

  private:
    void show(std::int64_t done, double seconds);

    std::int64_t total_;
    std::string unit_;
    bool on_terminal_;
    Stopwatch watch_;
    std::atomic<std::int64_t> done_ = 0;
    std::atomic<double> due_;
    std::mutex showing_;
    std::string label_;
    bool drawn_ = false;
};

}  // namespace sim
