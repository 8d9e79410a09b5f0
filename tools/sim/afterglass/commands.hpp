#pragma once

#include <memory>

#include "tool.hpp"

// `sim afterglass`: docs/afterglass/autopilot.md is its manual.
namespace sim::keeps {

std::unique_ptr<Tool> make_measure();
std::unique_ptr<Tool> make_sweep();
std::unique_ptr<Tool> make_figures();

}  // namespace sim::keeps
