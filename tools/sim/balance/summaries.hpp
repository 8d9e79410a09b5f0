#pragma once

#include "balance/survey.hpp"

// A tally as the surveys show it.
namespace sim {

/// A second of a night's clock, as in "1:42 am".
[[nodiscard]] std::string clock_text(double second);

/// Every key that `measure` gives for one trial.
[[nodiscard]] Object tally_json(const Tally& tally, int nights);
/// The number of runs ended by each cause that occurred.
[[nodiscard]] Object deaths_json(const Tally& tally, DeathQuery query = {});

/// These are blank where there is nothing to measure.
[[nodiscard]] Cell share_cell(std::int64_t hits, std::int64_t tries);
[[nodiscard]] Cell median_cell(const Histogram& values);
[[nodiscard]] Cell time_of_death_cell(const Tally& tally, int night);
/// The least, the median and the most.
[[nodiscard]] Row score_cells(const Tally& tally);
/// "hunter 63%, mimic 17%, starve 8%", as shares of the runs that came to that night, or of all.
[[nodiscard]] std::string main_deaths(const Tally& tally, std::optional<int> night = std::nullopt);

/// A row for each cause, and a column for each trial: shares as for `main_deaths`.
[[nodiscard]] Table deaths_table(std::span<const SurveyTrial> trials,
                                 std::optional<int> night = std::nullopt);

/// A row for each trial, whose columns depend on `nights` alone.
[[nodiscard]] Table survey_csv(std::span<const SurveyTrial> trials, int nights);
void add_column(Table& table, const std::string& name, std::span<const SurveyTrial> trials,
                const std::function<Cell(const SurveyTrial&)>& cell_of);

}  // namespace sim
