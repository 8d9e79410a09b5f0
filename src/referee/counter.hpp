#pragma once

#include <cstdint>
#include <string>

#include "clerk/counter.hpp"

// The referee as the boards' server calls it: bytes in, bytes or a refusal out.
namespace referee {

/// In the order of `Errand` in tools/board/referee/worker.ts.
enum class Errand : std::uint8_t {
    /// For each game: its `rules`, its `difficulties`, and its `contests`, each a set of challenges as it is
    /// `chosen` and as it `counts`.
    Catalogue,
    Judge,  ///< A replay in `bytes` to its ruling as one line of JSON, and then the replay to keep.
    Pool,   ///< Joins the progress file in `bytes` to the one in `device`, which is empty for a new account.
};

[[nodiscard]] core::Result<std::string> run_errand(Errand errand, const clerk::Papers& papers);

}  // namespace referee
