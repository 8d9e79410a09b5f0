#pragma once

#include <optional>
#include <vector>

#include "firelight/rules/achievements.hpp"

namespace firelight {

/// P-ACH-1: announces achievements one at a time.
class Toasts {
  public:
    static constexpr double kSeconds = 4;
    /// How long one stays while others wait behind it.
    static constexpr double kHurriedSeconds = 2.5;

    void add(Achievement achievement) { waiting_.push_back(achievement); }

    /// Answers whether a new one has come up.
    bool pass(double seconds) {
        shown_for_ += seconds;
        if (shown_for_ >= (waiting_.empty() ? kSeconds : kHurriedSeconds)) shown_.reset();
        if (shown_ || waiting_.empty()) return false;
        shown_ = waiting_.front();
        waiting_.erase(waiting_.begin());
        shown_for_ = 0;
        return true;
    }

    [[nodiscard]] std::optional<Achievement> shown() const { return shown_; }

  private:
    std::vector<Achievement> waiting_;
    std::optional<Achievement> shown_;
    double shown_for_ = 0;
};

}  // namespace firelight
