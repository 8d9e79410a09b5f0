#include "candles/minds/policy.hpp"

#include <algorithm>
#include <bit>
#include <cassert>
#include <limits>

#include "candles/minds/softmax.hpp"

namespace candles::minds {
namespace {

/// What a layer's largest input is scaled to.
constexpr std::int32_t kFullInput = 32'000;
static_assert(std::int64_t{kFullInput} * 128 * kHidden < std::numeric_limits<std::int32_t>::max());

/// Sizes order as their bits do, and whole numbers can be compared many at a time.
float largest_size(std::span<const float> values) {
    constexpr std::int32_t kAllButSign = 0x7fff'ffff;
    std::int32_t largest = std::bit_cast<std::int32_t>(1e-10F);
    for (const float value : values)
        largest = std::max(largest, std::bit_cast<std::int32_t>(value) & kAllButSign);
    return std::bit_cast<float>(largest);
}

template <class AnyLayer>
std::array<float, AnyLayer::kOut> through(const AnyLayer& layer,
                                          const std::array<float, AnyLayer::kIn>& inputs, Kernel kernel) {
    const float largest = largest_size(inputs);
    const float scale = kFullInput / largest;
    std::array<std::int16_t, AnyLayer::kIn> whole;
    for (std::size_t in = 0; in < whole.size(); ++in)
        whole[in] = static_cast<std::int16_t>(inputs[in] * scale);

    static_assert(std::endian::native == std::endian::little);
    const auto packed = std::bit_cast<std::array<std::int32_t, AnyLayer::kIn / 2>>(whole);
    std::array<InputPair, packed.size()> pairs;
    std::size_t count = 0;
    for (int pair = 0; pair < AnyLayer::kIn / 2; ++pair) {
        pairs[count] = {packed[pair], pair * 2 * kOutputBlock};
        count += packed[pair] != 0 ? 1 : 0;
    }

    std::array<std::int32_t, AnyLayer::kWidth> sums;
    for (int out = 0; out < AnyLayer::kWidth; out += kOutputBlock) {
        sum_block(kernel, {pairs.data(), count}, &layer.weights[AnyLayer::slot(out, 0)], &sums[out]);
    }

    const float step = largest / kFullInput;
    std::array<float, AnyLayer::kOut> outputs;
    for (std::size_t out = 0; out < outputs.size(); ++out) {
        outputs[out] = (static_cast<float>(sums[out]) * step * layer.scales[out]) + layer.biases[out];
    }
    return outputs;
}

std::array<float, kHidden> rectified(std::array<float, kHidden> values) {
    for (float& value : values) value = value > 0 ? value : 0;
    return values;
}

int sample_head(Head head, const Logits& logits, const Observation& observation, core::Random& random) {
    std::array<double, kOutputs> scores{};
    for (int i = 0; i < head.size; ++i) {
        scores[i] = observation.allowed[head.first + i] ? logits[head.first + i] : kRuledOut;
    }
    return draw_by_softmax(std::span(scores).first(head.size), 1, random);
}

}  // namespace

Logits evaluate(const Policy& policy, const Inputs& inputs, Kernel kernel) {
    assert(runs_here(kernel));
    const auto first = rectified(through(policy.first, inputs, kernel));
    return through(policy.heads, rectified(through(policy.second, first, kernel)), kernel);
}

Choice sample(const Logits& logits, const Observation& observation, core::Random& random) {
    Choice choice;
    choice.goal = static_cast<Goal>(sample_head(kGoalHead, logits, observation, random));
    choice.run = sample_head(kRunHead, logits, observation, random) == 1;
    choice.tool = static_cast<ToolUse>(sample_head(kToolHead, logits, observation, random));
    return choice;
}

}  // namespace candles::minds
