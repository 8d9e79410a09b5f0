#pragma once

#include <cstdint>

#include "core/hash.hpp"

namespace core {

struct Span {
    double low = 0;
    double high = 0;
    bool operator==(const Span&) const = default;
};

/// SplitMix64 with its own distributions: those of the standard library differ between native and WASM.
/// Never put two draws in one expression, since compilers evaluate operands in different orders.
struct Random {
    std::uint64_t word = 0;

    [[nodiscard]] static constexpr Random seeded(std::uint64_t seed) { return {scramble(seed)}; }

    constexpr std::uint64_t next() { return scramble(word += kGoldenStep); }

    /// From 0 up to, but never, 1.
    constexpr double unit() { return static_cast<double>(next() >> 11U) * 0x1p-53; }

    constexpr double within(Span span) { return span.low + ((span.high - span.low) * unit()); }

    /// A whole number from `low` to `high`, both included.
    constexpr int between(int low, int high) { return low + static_cast<int>(unit() * (high - low + 1)); }

    constexpr bool chance(double probability) { return unit() < probability; }

    bool operator==(const Random&) const = default;
};

}  // namespace core
