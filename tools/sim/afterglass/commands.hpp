#pragma once

#include <memory>

#include "tool.hpp"

// `sim afterglass`: docs/afterglass/autopilot.md is its manual.
namespace sim::keeps {

std::unique_ptr<Tool> make_measure();
std::unique_ptr<Tool> make_sweep();
std::unique_ptr<Tool> make_figures();
std::unique_ptr<Tool> make_record();

/// `sim replay`, of an Afterglass save or replay.
[[nodiscard]] core::Result<Report> play_back(std::string_view text);

}  // namespace sim::keeps
