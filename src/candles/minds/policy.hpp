#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "candles/minds/choice.hpp"
#include "candles/minds/kernels.hpp"
#include "core/random.hpp"
#include "core/result.hpp"

// C-NIGHT-1: the nightmare's network. Its sums are of whole numbers, so they come out the same in any
// order, and so on every processor.
namespace candles::minds {

inline constexpr int kHidden = 256;

/// A weight is a whole number from -127 to 127, times the scale of its output.
template <int kFrom, int kTo>
struct Layer {
    static_assert(kFrom % 2 == 0);
    static constexpr int kIn = kFrom;
    static constexpr int kOut = kTo;
    static constexpr int kWidth = (kTo + kOutputBlock - 1) / kOutputBlock * kOutputBlock;

    /// The order in which the kernels read: by block of outputs, then by pair of inputs, then by output.
    [[nodiscard]] static constexpr int slot(int out, int in) {
        return (out / kOutputBlock * kOutputBlock * kFrom) + (in / 2 * 2 * kOutputBlock) +
               (out % kOutputBlock * 2) + (in % 2);
    }

    alignas(64) std::array<std::int8_t, std::size_t{kFrom} * kWidth> weights{};
    std::array<float, kTo> scales{};
    std::array<float, kTo> biases{};

    bool operator==(const Layer&) const = default;
};

/// Some 120 kB: keep it off the stack.
struct Policy {
    Layer<kInputs, kHidden> first{};
    Layer<kHidden, kHidden> second{};
    Layer<kHidden, kOutputs> heads{};
    bool operator==(const Policy&) const = default;
};

[[nodiscard]] Logits evaluate(const Policy& policy, const Inputs& inputs, Kernel kernel = fastest_kernel());

/// Draws from each head's softmax over what is allowed.
[[nodiscard]] Choice sample(const Logits& logits, const Observation& observation, core::Random& random);

inline constexpr int kParameters =
    ((kInputs + 1) * kHidden) + ((kHidden + 1) * kHidden) + ((kHidden + 1) * kOutputs);

/// The bytes of a policy file, from the parameters in PyTorch's order: for each layer, its weights output
/// by output and then its biases.
[[nodiscard]] core::Result<std::string> write_policy(std::span<const float> parameters);

/// Reads the bytes of a policy file into `policy`, which an error leaves as it was. Gives the file's hash.
[[nodiscard]] core::Result<std::uint64_t> read_policy(std::string_view bytes, Policy& policy);

/// nightmare.policy, which the build embeds.
[[nodiscard]] std::string_view our_policy_file();
[[nodiscard]] const Policy& our_policy();

}  // namespace candles::minds
