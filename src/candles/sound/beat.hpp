#pragma once

namespace candles::sound {

/// Something that comes round again and again.
class Beat {
  public:
    /// True when a beat falls: at once, and then every `period`, which may change at any time.
    bool falls(float seconds, float period) {
        turns_ += seconds / period;
        if (turns_ < 1) return false;
        turns_ = turns_ < 2 ? turns_ - 1 : 0;
        return true;
    }

    /// The seconds since the last beat.
    [[nodiscard]] float since(float period) const { return turns_ * period; }

  private:
    float turns_ = 1;
};

}  // namespace candles::sound
