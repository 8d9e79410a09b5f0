#pragma once

#include <algorithm>

namespace firelight::sound {

/// The clock of a sound that repeats.
class Beat {
  public:
    /// True once every `gap` seconds while `going`, and first after `wait`.
    bool due(bool going, float seconds, float gap, float wait = 0) {
        left_ = going_ ? left_ - seconds : wait;
        going_ = going;
        if (!going || left_ > 0) return false;
        left_ = std::max(left_ + gap, gap / 2);
        return true;
    }

  private:
    float left_ = 0;
    bool going_ = false;
};

}  // namespace firelight::sound
