#pragma once

#include <stdexcept>
#include <string_view>

#include "candles/gamenet/dream.hpp"
#include "core/result.hpp"

namespace sim::dollhouse {

/// What a network throws when it cannot answer, or answers at the wrong width.
struct BadAnswer : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Runs an ONNX file in ONNX Runtime. The copies share one session, and each works on the thread that asks.
[[nodiscard]] core::Result<candles::gamenet::Network> network_of(std::string_view onnx);

}  // namespace sim::dollhouse
