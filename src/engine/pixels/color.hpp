#pragma once

#include <cstdint>

namespace engine {

// Laid out as GL's RGBA8. Alpha is straight, not premultiplied.
struct Color {
    std::uint8_t r = 0;
    std::uint8_t g = 0;
    std::uint8_t b = 0;
    std::uint8_t a = 0;

    bool operator==(const Color&) const = default;
};

constexpr Color rgb(std::uint32_t hex) {
    return {static_cast<std::uint8_t>(hex >> 16U), static_cast<std::uint8_t>(hex >> 8U),
            static_cast<std::uint8_t>(hex), 255};
}

constexpr std::uint8_t mix_channel(std::uint8_t from, std::uint8_t to, float share) {
    if (!(share > 0)) return from;
    if (share >= 1) return to;
    return static_cast<std::uint8_t>(static_cast<float>(from) + static_cast<float>(to - from) * share);
}

constexpr Color mix(Color from, Color to, float share) {
    return {mix_channel(from.r, to.r, share), mix_channel(from.g, to.g, share),
            mix_channel(from.b, to.b, share), mix_channel(from.a, to.a, share)};
}

constexpr Color faded(Color color, float opacity) {
    return {color.r, color.g, color.b, mix_channel(0, color.a, opacity)};
}

}  // namespace engine
