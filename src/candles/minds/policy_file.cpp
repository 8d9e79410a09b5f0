#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdlib>

#include "candles/minds/policy.hpp"
#include "core/hash.hpp"

// docs/candles/minds.md has the format.
namespace candles::minds {
namespace {

static_assert(std::endian::native == std::endian::little);

constexpr std::string_view kPolicyMagic = "NIGHTMAR";
constexpr std::uint32_t kPolicyFormat = 1;
using Shape = std::array<std::uint32_t, 3>;
constexpr Shape kShape{kInputs, kHidden, kOutputs};

struct PolicyHeader {
    std::array<char, kPolicyMagic.size()> magic;
    std::uint32_t format;
    Shape shape;
    std::uint64_t hash;  ///< Of all that follows the header.
};
static_assert(sizeof(PolicyHeader) == 32);

constexpr float kFullWeight = 127;
/// Below this, no sum can leave the range of a float.
constexpr float kLargestParameter = 10'000;

constexpr std::size_t kPolicyRows = (2 * kHidden) + kOutputs;
constexpr std::size_t kPolicyBytes =
    sizeof(PolicyHeader) + (kParameters - kPolicyRows) + (kPolicyRows * 2 * sizeof(float));

bool in_range(float parameter) { return std::abs(parameter) <= kLargestParameter; }

template <class Plain>
void append_plain(std::string& bytes, const Plain& value) {
    bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
}

template <class Plain>
Plain take_plain(std::string_view& bytes) {
    Plain value{};
    bytes.copy(reinterpret_cast<char*>(&value), sizeof value);
    bytes.remove_prefix(sizeof value);
    return value;
}

void write_layer(std::string& bytes, std::span<const float>& parameters, std::size_t ins, std::size_t outs) {
    for (std::size_t out = 0; out < outs; ++out) {
        const std::span<const float> row = parameters.subspan(out * ins, ins);
        float largest = 1e-20F;
        for (const float weight : row) largest = std::max(largest, std::abs(weight));
        const float scale = largest / kFullWeight;
        append_plain(bytes, scale);
        append_plain(bytes, parameters[(outs * ins) + out]);
        for (const float weight : row)
            append_plain(bytes, static_cast<std::int8_t>(std::round(weight / scale)));
    }
    parameters = parameters.subspan(outs * (ins + 1));
}

template <class AnyLayer>
bool layer_in_range(std::string_view& bytes, const AnyLayer& /*shape*/) {
    for (int out = 0; out < AnyLayer::kOut; ++out) {
        const auto [scale, bias] = take_plain<std::array<float, 2>>(bytes);
        if (!in_range(scale * (kFullWeight - 1)) || !in_range(bias)) return false;
        bytes.remove_prefix(AnyLayer::kIn);
    }
    return true;
}

template <class AnyLayer>
void read_layer(std::string_view& bytes, AnyLayer& layer) {
    for (int out = 0; out < AnyLayer::kOut; ++out) {
        layer.scales[out] = take_plain<float>(bytes);
        layer.biases[out] = take_plain<float>(bytes);
        for (int in = 0; in < AnyLayer::kIn; ++in) {
            layer.weights[AnyLayer::slot(out, in)] = take_plain<std::int8_t>(bytes);
        }
    }
}

std::string describe_shape(const Shape& shape) {
    return std::to_string(shape[0]) + " inputs, layers of " + std::to_string(shape[1]) + " and " +
           std::to_string(shape[2]) + " outputs";
}

}  // namespace

core::Result<std::string> write_policy(std::span<const float> parameters) {
    if (parameters.size() != kParameters) {
        return core::Error{"a policy has " + std::to_string(kParameters) + " parameters, not " +
                           std::to_string(parameters.size())};
    }
    if (const auto wild = std::ranges::find_if_not(parameters, in_range); wild != parameters.end()) {
        return core::Error{"parameter " + std::to_string(wild - parameters.begin()) +
                           " of the policy is not a number from -10000 to 10000"};
    }
    std::string rows;
    write_layer(rows, parameters, kInputs, kHidden);
    write_layer(rows, parameters, kHidden, kHidden);
    write_layer(rows, parameters, kHidden, kOutputs);

    PolicyHeader header{.format = kPolicyFormat, .shape = kShape, .hash = core::hash_bytes(rows)};
    std::ranges::copy(kPolicyMagic, header.magic.begin());
    std::string bytes;
    append_plain(bytes, header);
    return bytes + rows;
}

core::Result<std::uint64_t> read_policy(std::string_view bytes, Policy& policy) {
    if (!bytes.starts_with(kPolicyMagic)) return core::Error{"this is not a policy file"};
    const core::Error wrong_size{"the policy file has " + std::to_string(bytes.size()) + " bytes, not " +
                                 std::to_string(kPolicyBytes)};
    if (bytes.size() < sizeof(PolicyHeader)) return wrong_size;

    std::string_view rows = bytes;
    const auto header = take_plain<PolicyHeader>(rows);
    if (header.format != kPolicyFormat) {
        return core::Error{"the policy file is of format " + std::to_string(header.format) +
                               ", and this version reads format " + std::to_string(kPolicyFormat),
                           header.format > kPolicyFormat ? core::Fault::TooNew : core::Fault::Invalid};
    }
    if (header.shape != kShape) {
        return core::Error{"the policy has " + describe_shape(header.shape) + ", but the nightmare needs " +
                           describe_shape(kShape)};
    }
    if (bytes.size() != kPolicyBytes) return wrong_size;
    if (core::hash_bytes(rows) != header.hash) {
        return core::Error{"the policy file is damaged: its hash does not match"};
    }
    std::string_view unchecked = rows;
    if (!layer_in_range(unchecked, policy.first) || !layer_in_range(unchecked, policy.second) ||
        !layer_in_range(unchecked, policy.heads)) {
        return core::Error{"the policy file holds a scale or a bias that is out of range"};
    }

    read_layer(rows, policy.first);
    read_layer(rows, policy.second);
    read_layer(rows, policy.heads);
    return header.hash;
}

const Policy& our_policy() {
    static Policy policy;
    static const bool read = static_cast<bool>(read_policy(our_policy_file(), policy));
    if (!read) std::abort();  // A test reads the same bytes.
    return policy;
}

}  // namespace candles::minds
