#pragma once

#include <bit>
#include <cstdint>
#include <cstring>

#include "engine/pixels/color.hpp"

// Four pixels at once, in the vector types that GCC and Clang share.
namespace engine::quad {

static_assert(std::endian::native == std::endian::little, "alpha must be a pixel's top byte");

inline constexpr int kWidth = 4;
inline constexpr std::uint32_t kAlpha = 0xff000000U;

using Pixels = std::uint32_t __attribute__((vector_size(16)));
using Channels = std::uint16_t __attribute__((vector_size(16)));
using Integers = std::int32_t __attribute__((vector_size(16)));
using Floats = float __attribute__((vector_size(16)));

template <class To, class From>
[[gnu::always_inline]] inline To as(From from) {
    return __builtin_bit_cast(To, from);
}

[[gnu::always_inline]] inline Pixels load(const Color* from) {
    Pixels pixels;
    std::memcpy(&pixels, from, sizeof pixels);
    return pixels;
}

[[gnu::always_inline]] inline void store(Color* to, Pixels pixels) {
    std::memcpy(static_cast<void*>(to), &pixels, sizeof pixels);
}

[[gnu::always_inline]] inline void fill(Color* to, int count, Color color) {
    if (count < kWidth) {
        for (int i = 0; i < count; ++i) to[i] = color;
        return;
    }
    const Pixels pixels = Pixels{} + as<std::uint32_t>(color);
    for (int i = 0; i < count - kWidth; i += kWidth) store(to + i, pixels);
    store(to + count - kWidth, pixels);
}

[[gnu::always_inline]] inline bool any(Pixels pixels) {
    using Halves = std::uint64_t __attribute__((vector_size(16)));
    const auto halves = as<Halves>(pixels);
    return (halves[0] | halves[1]) != 0;
}

[[gnu::always_inline]] inline Pixels choose(Pixels mask, Pixels set, Pixels clear) {
    return (set & mask) | (clear & ~mask);
}

// For each channel, (under * kept + over * alpha + 255) / 256, held to 255. The weights are 0..255.
[[gnu::always_inline]] inline Pixels blend(Pixels under, Pixels kept, Pixels over, Pixels alpha) {
    const auto under_weight = as<Channels>(kept | (kept << 16U));
    const auto over_weight = as<Channels>(alpha | (alpha << 16U));
    const auto sum = [&](Channels below, Channels above) {
        const Channels part = below * under_weight + 255;
        const Channels total = part + above * over_weight;
        return total | as<Channels>(total < part);
    };
    const Channels even = sum(as<Channels>(under) & 255, as<Channels>(over) & 255);
    const Channels odd = sum(as<Channels>(under) >> 8, as<Channels>(over) >> 8);
    return as<Pixels>((even >> 8) | (odd & 0xff00));
}

// Blanks two pixels of `row` for each that `mask` has set.
[[gnu::always_inline]] inline void wipe_doubled(Color* row, Pixels mask) {
    store(row, load(row) & ~Pixels{mask[0], mask[0], mask[1], mask[1]});
    store(row + kWidth, load(row + kWidth) & ~Pixels{mask[2], mask[2], mask[3], mask[3]});
}

}  // namespace engine::quad
