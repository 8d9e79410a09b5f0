#pragma once

#include "firelight/screens/menus/lobby.hpp"
#include "firelight/screens/parts.hpp"

namespace firelight::screens {

[[nodiscard]] Node title(const Situation& now, const Lobby& lobby);
[[nodiscard]] Node page(const Situation& now, const Lobby& lobby);

}  // namespace firelight::screens
