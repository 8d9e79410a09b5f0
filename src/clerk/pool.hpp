#pragma once

#include <string>
#include <string_view>

#include "clerk/progress.hpp"

// What an account pools from its devices: achievements, boards, records, best times and tallies. No run,
// keep, replay or setting is among it.
namespace clerk {

/// All that a device has for the pool, as a progress file. What is damaged or too new stays behind.
[[nodiscard]] core::Result<std::string> write_share(const Progress& device);

/// Joins a share into a pool, which may be empty. A share that cannot be read whole is refused.
[[nodiscard]] core::Result<std::string> pool_files(std::string_view pool, std::string_view share);

}  // namespace clerk
