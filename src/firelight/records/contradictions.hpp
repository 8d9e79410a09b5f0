#pragma once

#include "firelight/records/replay.hpp"

// What must hold between fields that are each in range. Readers check it, so that the rules may rely on it.
namespace firelight {

/// Why these rules could never have come to this, or null if they could.
[[nodiscard]] const char* contradiction_in(const State& state);
[[nodiscard]] const char* contradiction_in(const Replay& replay);

/// Screens and sound look some amounts up in tables.
[[nodiscard]] bool amount_fits(const Event& event);

}  // namespace firelight
