#pragma once

#include <vector>

#include "candles/app/profile.hpp"
#include "clerk/ledger.hpp"
#include "firelight/records/profile.hpp"

// Boards, achievements and records from two places. Each `joined` is commutative, associative and
// idempotent: of two entries for one thing it keeps the better, by an order in which nothing ties.
namespace clerk {

[[nodiscard]] firelight::Board joined(firelight::Board one, const firelight::Board& other);
[[nodiscard]] std::vector<firelight::Unlock> joined(std::vector<firelight::Unlock> one,
                                                    const std::vector<firelight::Unlock>& other);
[[nodiscard]] std::vector<firelight::Finish> joined(std::vector<firelight::Finish> one,
                                                    const std::vector<firelight::Finish>& other);
/// Past `candles::kMostBestTimes` it drops what the game would, and is then no longer associative.
[[nodiscard]] std::vector<candles::BestTime> joined(std::vector<candles::BestTime> one,
                                                    const std::vector<candles::BestTime>& other);

/// A profile's tally under the ledger's names, and back.
[[nodiscard]] Counts counts_in(firelight::Profile profile);
[[nodiscard]] Counts counts_in(candles::Profile profile);
void take_totals(firelight::Profile& profile, const Ledger& ledger);
void take_totals(candles::Profile& profile, const Ledger& ledger);

}  // namespace clerk
