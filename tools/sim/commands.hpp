#pragma once

#include <optional>

#include "core/result.hpp"
#include "options.hpp"

// Each command prints its report, or answers with the bad input that stopped it.
namespace sim {

[[nodiscard]] std::optional<core::Error> measure(const Options& options);
[[nodiscard]] std::optional<core::Error> record(const Options& options);
[[nodiscard]] std::optional<core::Error> replay(const Options& options);
[[nodiscard]] std::optional<core::Error> list_records(const Options& options);

}  // namespace sim
