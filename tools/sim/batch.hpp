#pragma once

#include <optional>
#include <vector>

#include "options.hpp"
#include "progress.hpp"

namespace sim {

struct Outcome {
    std::optional<firelight::Death> death;
    int dawns = 0;
    int score = 0;
    core::Ticks ticks = 0;
};

/// Run N has the seed `seed + N` whichever thread takes it, so `record` can play any of them again.
[[nodiscard]] std::vector<Outcome> play_batch(const Options& options, Progress& progress);

}  // namespace sim
