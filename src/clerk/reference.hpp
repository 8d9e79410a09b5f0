#pragma once

#include <cstdint>
#include <string_view>

#include "clerk/progress.hpp"

namespace clerk {

/// The ledger has the reference game's tally under this one device, so that it is never added twice.
inline constexpr std::uint64_t kReferenceDevice = 1;

/// P-DATA-1, P-DATA-2: reads a JSON object of the reference game's localStorage, whose values may be strings
/// or parsed. The settings that it says nothing of are those of `here`.
[[nodiscard]] core::Result<Progress> read_reference(std::string_view text, const Progress& here);

}  // namespace clerk
