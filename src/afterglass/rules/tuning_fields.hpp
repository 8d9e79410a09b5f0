#pragma once

#include "afterglass/rules/tuning.hpp"
#include "core/fields.hpp"

namespace afterglass {

/// A-SET-2: every figure and switch, with its range. A tuning that passes is safe to play, and to change to
/// between any two ticks.
void fields(core::Fields& f, Tuning& tuning);

}  // namespace afterglass
