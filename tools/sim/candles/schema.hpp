#pragma once

#include <string>

#include "candles/batch.hpp"

namespace sim::dollhouse {

inline constexpr int kGamesPerShard = 256;

/// G-DATA-2: the text of a batch's schema.json.
[[nodiscard]] std::string schema_of(Batch& batch, int threads);

}  // namespace sim::dollhouse
