#pragma once

#include "firelight/rules/common.hpp"

// P-EXP-1: the guard goose and the marshmallow. Neither is meant to be fair.
namespace firelight {

void call_goose(State& state, Events& events);
void toast_marshmallow(State& state, Events& events);
void stand_guard(State& state, const Tuning& tuning, Events& events);

}  // namespace firelight
