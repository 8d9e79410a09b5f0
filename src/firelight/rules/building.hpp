#pragma once

#include "firelight/rules/common.hpp"

// F-BUILD-1: what can be built, and when.
namespace firelight {

[[nodiscard]] bool build_offered(const State& state, const Tuning& tuning, Command build);
/// Puts up a build that has been paid for.
void build(State& state, const Tuning& tuning, Command build, Events& events);

}  // namespace firelight
