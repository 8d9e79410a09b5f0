#pragma once

#include "firelight/rules/setup.hpp"

namespace firelight {

/// B-KIT-1: the same opening, on night 2 or later, with the kit that `sim firelight kits` measured for it.
[[nodiscard]] Opening with_bots_kit(Opening opening, Difficulty difficulty);

}  // namespace firelight
