#pragma once

#include <memory>
#include <string_view>

#include "tool.hpp"

// `sim candles`: docs/candles/simulator.md is its manual.
namespace sim::dollhouse {

std::unique_ptr<Tool> make_measure();
std::unique_ptr<Tool> make_coverage();
std::unique_ptr<Tool> make_gen();
std::unique_ptr<Tool> make_record();
std::unique_ptr<Tool> make_check();
std::unique_ptr<Tool> make_house();
std::unique_ptr<Tool> make_exam();
std::unique_ptr<Tool> make_hunt();
std::unique_ptr<Tool> make_slips();

/// What `sim replay` says of a replay's text.
[[nodiscard]] core::Result<Report> play_back(std::string_view text);

}  // namespace sim::dollhouse
