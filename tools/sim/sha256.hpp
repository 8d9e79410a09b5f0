#pragma once

#include <string>
#include <string_view>

namespace sim {

/// FIPS 180-4, as 64 small hex digits.
[[nodiscard]] std::string sha256(std::string_view bytes);

}  // namespace sim
