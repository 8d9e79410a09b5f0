#pragma once

#include "clerk/counter.hpp"

namespace clerk {

/// Each module that is reached through the trays defines this, with errands of its own.
[[nodiscard]] core::Result<std::string> attend(std::uint8_t errand, const Papers& papers);

}  // namespace clerk
