#pragma once

#include <cstdint>
#include <span>

namespace candles::minds {

/// How a layer's sums are done. All give the same bits.
enum class Kernel : std::uint8_t { Portable, Avx2, Avx512, Wasm, Count };

[[nodiscard]] bool runs_here(Kernel kernel);
[[nodiscard]] Kernel fastest_kernel();

/// A kernel makes this many sums at a time.
inline constexpr int kOutputBlock = 32;

/// Two neighbouring inputs of a layer, of which one at least is not zero.
struct InputPair {
    std::int32_t values;  ///< Two numbers of 16 bits, the first in the low half.
    std::int32_t offset;  ///< Of their weights, in a block's.
};

/// Sets the `kOutputBlock` sums of one block. Each output's two weights for a pair lie side by side.
void sum_block(Kernel kernel, std::span<const InputPair> pairs, const std::int8_t* weights,
               std::int32_t* sums);

}  // namespace candles::minds
