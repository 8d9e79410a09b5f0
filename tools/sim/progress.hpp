#pragma once

#include <atomic>

namespace sim {

/// A bar on the standard error stream, if that is a terminal. Any thread may advance it.
class Progress {
  public:
    Progress(int total, bool wanted);

    void advance();

  private:
    int total_;
    bool shown_;
    std::atomic<int> done_ = 0;
};

}  // namespace sim
