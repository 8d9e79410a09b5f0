#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <string_view>

#include "core/result.hpp"

// Tallies that can be merged any number of times, in any order, and still add up. A game keeps only totals.
// The ledger says how much of each came from which device, and a device's own share is the rest.
namespace clerk {

inline constexpr int kMostCount = 1'000'000'000;
inline constexpr std::size_t kMostShares = 15'000;

/// By name, as in "firelight.nights".
using Counts = std::map<std::string, int, std::less<>>;

/// By device. It holds no zero.
using Ledger = std::map<std::uint64_t, Counts>;

/// Puts down to `device` whatever the totals hold beyond the ledger. No share ever falls.
void settle(Ledger& ledger, std::uint64_t device, const Counts& totals);

/// The greater of each share, since only its own device adds to one.
[[nodiscard]] Ledger joined(Ledger one, const Ledger& other);

[[nodiscard]] int total_in(const Ledger& ledger, std::string_view name);
[[nodiscard]] std::size_t shares_in(const Ledger& ledger);

[[nodiscard]] std::string write_ledger(const Ledger& ledger);
[[nodiscard]] core::Result<Ledger> read_ledger(std::string_view text);

}  // namespace clerk
