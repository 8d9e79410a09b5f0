#pragma once

#include "afterglass/rules/commands.hpp"
#include "core/fields.hpp"

namespace afterglass {

/// As in `{"verb": "post", "shade": 8, "spot": {"level": 1, "x": 18}}`.
void fields(core::Fields& f, Command& command);

}  // namespace afterglass
