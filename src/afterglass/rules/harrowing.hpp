#pragma once

#include "afterglass/rules/tunables.hpp"

// A second set of figures, under which it pays to read traits, to go and meet a Maw, and to hunt Weepers.
// docs/afterglass/harrowing.md has the measurements.
namespace afterglass {

/// The default figures, but for those of the harrowing.
[[nodiscard]] Tuning harrowed();

/// Where `harrowed()` differs from the default: what the switch in Settings sets.
[[nodiscard]] const std::vector<Setting>& harrowing();

/// Whether all of `harrowing()` is in force.
[[nodiscard]] bool is_harrowed(const Tuning& tuning);

}  // namespace afterglass
