#pragma once

#include "balance/survey.hpp"

namespace sim {

/// The share of runs still alive over the nights' clocks, with its interval: a curve for each trial.
[[nodiscard]] Figure survival_figure(std::span<const SurveyTrial> trials, int nights,
                                     const std::string& subtitle);

/// Deaths by hour and cause: a figure for each trial.
void add_death_figures(std::vector<Figure>& figures, std::span<const SurveyTrial> trials, int nights);

/// Each later trial's change from the first in reaching the last dawn, with its interval.
[[nodiscard]] Figure changes_figure(std::span<const SurveyTrial> trials, int nights,
                                    const std::string& subtitle);

}  // namespace sim
