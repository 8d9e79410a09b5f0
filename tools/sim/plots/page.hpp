#pragma once

#include "report.hpp"

namespace sim {

/// One HTML page that needs no other file and no script. It leaves out the timing, so it can be reproduced.
[[nodiscard]] std::string as_page(const Report& report);

}  // namespace sim
