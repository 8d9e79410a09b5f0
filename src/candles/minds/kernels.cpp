#include "candles/minds/kernels.hpp"

#include <array>
#include <cstring>

#if defined(__wasm_simd128__)
#include <wasm_simd128.h>
#elif defined(__x86_64__)
#include <immintrin.h>
#endif

namespace candles::minds {
namespace {

void sum_portably(std::span<const InputPair> pairs, const std::int8_t* weights, std::int32_t* sums) {
    std::array<std::int32_t, kOutputBlock> totals{};
    for (const InputPair& pair : pairs) {
        const auto first = static_cast<std::int16_t>(pair.values);
        const auto second = static_cast<std::int16_t>(pair.values >> 16);
        const std::int8_t* weight = weights + pair.offset;
        for (std::int32_t& total : totals) {
            total += (weight[0] * first) + (weight[1] * second);
            weight += 2;
        }
    }
    std::memcpy(sums, totals.data(), sizeof totals);
}

#if defined(__wasm_simd128__)

void sum_with_wasm(std::span<const InputPair> pairs, const std::int8_t* weights, std::int32_t* sums) {
    constexpr std::size_t kVectors = kOutputBlock / 4;
    v128_t totals[kVectors] = {};
    for (const InputPair& pair : pairs) {
        const v128_t values = wasm_i32x4_splat(pair.values);
#pragma GCC unroll 8
        for (std::size_t i = 0; i < kVectors; ++i) {
            const v128_t wide = wasm_i16x8_load8x8(weights + pair.offset + (8 * i));
            totals[i] = wasm_i32x4_add(totals[i], wasm_i32x4_dot_i16x8(wide, values));
        }
    }
    std::memcpy(sums, totals, sizeof totals);
}

#elif defined(__x86_64__)

[[gnu::target("avx2")]] void sum_with_avx2(std::span<const InputPair> pairs, const std::int8_t* weights,
                                           std::int32_t* sums) {
    constexpr std::size_t kVectors = kOutputBlock / 8;
    __m256i totals[kVectors] = {};
    for (const InputPair& pair : pairs) {
        const __m256i values = _mm256_set1_epi32(pair.values);
        const auto* narrow = reinterpret_cast<const __m128i*>(weights + pair.offset);
#pragma GCC unroll 4
        for (std::size_t i = 0; i < kVectors; ++i) {
            const __m256i wide = _mm256_cvtepi8_epi16(_mm_loadu_si128(narrow + i));
            totals[i] = _mm256_add_epi32(totals[i], _mm256_madd_epi16(wide, values));
        }
    }
    std::memcpy(sums, totals, sizeof totals);
}

[[gnu::target("avx512bw")]] void sum_with_avx512(std::span<const InputPair> pairs, const std::int8_t* weights,
                                                 std::int32_t* sums) {
    constexpr std::size_t kVectors = kOutputBlock / 16;
    __m512i totals[kVectors] = {};
    for (const InputPair& pair : pairs) {
        const __m512i values = _mm512_set1_epi32(pair.values);
        const auto* narrow = reinterpret_cast<const __m256i*>(weights + pair.offset);
#pragma GCC unroll 2
        for (std::size_t i = 0; i < kVectors; ++i) {
            const __m512i wide = _mm512_cvtepi8_epi16(_mm256_loadu_si256(narrow + i));
            totals[i] = _mm512_add_epi32(totals[i], _mm512_madd_epi16(wide, values));
        }
    }
    std::memcpy(sums, totals, sizeof totals);
}

#endif

}  // namespace

bool runs_here(Kernel kernel) {
#if defined(__wasm_simd128__)
    if (kernel == Kernel::Wasm) return true;
#elif defined(__x86_64__)
    if (kernel == Kernel::Avx2) return __builtin_cpu_supports("avx2") != 0;
    if (kernel == Kernel::Avx512) return __builtin_cpu_supports("avx512bw") != 0;
#endif
    return kernel == Kernel::Portable;
}

Kernel fastest_kernel() {
    for (const Kernel kernel : {Kernel::Wasm, Kernel::Avx512, Kernel::Avx2}) {
        if (runs_here(kernel)) return kernel;
    }
    return Kernel::Portable;
}

void sum_block([[maybe_unused]] Kernel kernel, std::span<const InputPair> pairs, const std::int8_t* weights,
               std::int32_t* sums) {
#if defined(__wasm_simd128__)
    if (kernel == Kernel::Wasm) return sum_with_wasm(pairs, weights, sums);
#elif defined(__x86_64__)
    if (kernel == Kernel::Avx512) return sum_with_avx512(pairs, weights, sums);
    if (kernel == Kernel::Avx2) return sum_with_avx2(pairs, weights, sums);
#endif
    sum_portably(pairs, weights, sums);
}

}  // namespace candles::minds
