#pragma once

#include <algorithm>
#include <limits>
#include <span>

#include "core/portable.hpp"

namespace candles::minds {

/// The score of what cannot be drawn.
inline constexpr double kRuledOut = -std::numeric_limits<double>::infinity();

/// An index, drawn with a chance in proportion to exp(score / temperature). It overwrites the scores.
[[nodiscard]] inline int draw_by_softmax(std::span<double> scores, double temperature, core::Random& random) {
    const auto best = std::ranges::max_element(scores);
    const double top = *best;
    double total = 0;
    for (double& score : scores) {
        total += core::exp((score - top) / temperature);
        score = total;
    }
    const auto drawn = std::ranges::upper_bound(scores, random.unit() * total);
    return static_cast<int>((drawn == scores.end() ? best : drawn) - scores.begin());
}

}  // namespace candles::minds
