#pragma once

namespace core {

/// Rounds a number that is not negative, halves up. The margin keeps 5 x 0.9 at the 4.5 that it stands for.
[[nodiscard]] constexpr int round_half_up(double value) {
    constexpr double kHalfAndMargin = 0.5 + 1e-9;
    return static_cast<int>(value + kHalfAndMargin);
}

/// `factor` if the condition holds, else 1: one term of a product of modifiers.
[[nodiscard]] constexpr double factor_if(bool condition, double factor) { return condition ? factor : 1.0; }

}  // namespace core
