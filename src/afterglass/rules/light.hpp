#pragma once

#include <algorithm>
#include <span>

#include "afterglass/rules/state.hpp"
#include "afterglass/rules/tuning.hpp"

namespace afterglass {

/// A-LIGHT-2, A-LIGHT-3: what one candle lights.
[[nodiscard]] Stretch span_of(const Candle& candle, const Keep& keep, const Tuning& tuning);

/// The Tain's light at one moment. Candles go by their index in the state that it was made from.
class Light {
  public:
    Light(const State& state, const Tuning& tuning);

    [[nodiscard]] const Stretch& span(int candle) const { return spans_[candle]; }

    /// A level's lit stretches, from left to right.
    [[nodiscard]] std::span<const Stretch> on(int level) const {
        return {stretches_.data() + first_[level], stretches_.data() + first_[level + 1]};
    }

    /// Null in the dark.
    [[nodiscard]] const Stretch* stretch_at(Spot spot) const {
        for (const Stretch& stretch : on(spot.level)) {
            if (stretch.holds(spot)) return &stretch;
        }
        return nullptr;
    }

    [[nodiscard]] bool lit(Spot spot) const { return stretch_at(spot) != nullptr; }

    /// How many lit stretches a walk from `from` to `x` touches.
    [[nodiscard]] int crossed(Spot from, double x) const {
        const auto [left, right] = std::minmax(from.x, x);
        int count = 0;
        for (const Stretch& stretch : on(from.level)) {
            count += at_most(stretch.from, right) && at_least(stretch.to, left) ? 1 : 0;
        }
        return count;
    }

    /// Calls `visit` with each dark piece of `bounds`, from left to right. A piece's own ends may be lit.
    template <class Visit>
    void each_dark(Stretch bounds, Visit visit) const {
        double from = bounds.from;
        const auto up_to = [&](double to) {
            if (!at_most(to, from)) visit(Stretch{bounds.level, from, to});
        };
        for (const Stretch& stretch : on(bounds.level)) {
            up_to(std::min(stretch.from, bounds.to));
            from = std::max(from, stretch.to);
        }
        up_to(bounds.to);
    }

  private:
    std::array<Stretch, kMostCandles> spans_;
    std::array<Stretch, kMostCandles> stretches_;
    std::array<std::uint8_t, kMostFloors + 1> first_{};  ///< Where each level's stretches begin.
};

}  // namespace afterglass
