#pragma once

#include <cstdint>
#include <string_view>

namespace core {

/// Scrambles a number so that neighbours come out unrelated (the SplitMix64 finaliser).
[[nodiscard]] constexpr std::uint64_t scramble(std::uint64_t value) {
    value = (value ^ (value >> 30U)) * 0xbf58476d1ce4e5b9ULL;
    value = (value ^ (value >> 27U)) * 0x94d049bb133111ebULL;
    return value ^ (value >> 31U);
}

inline constexpr std::uint64_t kGoldenStep = 0x9e3779b97f4a7c15ULL;

/// Derives an unrelated number from a seed and a salt.
[[nodiscard]] constexpr std::uint64_t mix(std::uint64_t seed, std::uint64_t salt) {
    return scramble(scramble(seed + kGoldenStep) ^ ((salt + 1) * kGoldenStep));
}

/// 64-bit FNV-1a. It finds accidents, not forgeries.
[[nodiscard]] constexpr std::uint64_t hash_bytes(std::string_view bytes) {
    std::uint64_t hash = 0xcbf29ce484222325ULL;
    for (const char byte : bytes) hash = (hash ^ static_cast<std::uint8_t>(byte)) * 0x100000001b3ULL;
    return hash;
}

}  // namespace core
