#include <fmt/format.h>

#include "balance/summaries.hpp"
#include "tools.hpp"

namespace sim {
namespace {

/// A row for each figure, and a column for each trial.
Table figures_table(std::span<const SurveyTrial> trials, int nights) {
    Table table{.columns = {""}};
    const auto row = [&](const std::string& name, const std::function<Cell(const Tally&)>& cell_of) {
        Row& cells = table.rows.emplace_back(Row{name});
        for (const SurveyTrial& trial : trials) cells.push_back(cell_of(trial.tally));
    };
    for (const SurveyTrial& trial : trials) table.columns.push_back(trials.size() > 1 ? trial.label : "");
    for (int dawn = 1; dawn <= nights; ++dawn)
        row(fmt::format("Reached dawn {}", dawn),
            [&](const Tally& tally) { return Cell::share(tally.share_reaching(dawn)); });
    row("Lowest score", [](const Tally& tally) { return score_cells(tally)[0]; });
    row("Median score", [](const Tally& tally) { return score_cells(tally)[1]; });
    row("Highest score", [](const Tally& tally) { return score_cells(tally)[2]; });
    return table;
}

Table visitors_table(std::span<const SurveyTrial> trials) {
    Table table{.title = "Night 1, by whether the woodcutter or the trader came in",
                .columns = {"", "Runs with", "Survived", "Runs without", "Survived"}};
    for (const SurveyTrial& trial : trials) {
        Row& row = table.rows.emplace_back(Row{trial.label});
        for (const bool visited : {true, false}) {
            const std::int64_t survived = trial.tally.first_nights(visited, true);
            const std::int64_t runs = survived + trial.tally.first_nights(visited, false);
            row.insert(row.end(), {runs, share_cell(survived, runs)});
        }
    }
    return table;
}

Table deaths_by_night(const SurveyTrial& trial, int nights, bool alone) {
    const Tally& tally = trial.tally;
    Table table{.title = alone ? "Deaths" : "Deaths: " + trial.label, .columns = {"Cause", "Share", "Runs"}};
    const int columns = nights > 1 ? nights : 0;
    for (int night = 1; night <= columns; ++night) table.columns.push_back(fmt::format("Night {}", night));
    for (const Toll& toll : tally.tolls()) {
        Row& row = table.rows.emplace_back(
            Row{core::name_of(toll.cause), share_cell(toll.runs, tally.runs()), toll.runs});
        for (int night = 1; night <= columns; ++night) {
            const std::int64_t runs = tally.deaths({.night = night, .cause = toll.cause});
            row.push_back(runs > 0 ? Cell(runs) : Cell());
        }
    }
    return table;
}

class Measure final : public Survey {
  public:
    Measure() : Survey({firelight::BotName::Strong}, 1, 1000) {}

    void declare(Flags& flags) override {
        Survey::declare(flags);
        declare_nights(flags);
    }

    [[nodiscard]] Report report() const override {
        Report report = opening();
        report.tables = {figures_table(trials_, nights_), visitors_table(trials_)};
        for (const SurveyTrial& trial : trials_)
            report.tables.push_back(deaths_by_night(trial, nights_, trials_.size() == 1));
        report.notes.emplace_back("Scores are those of the runs that finished.");
        if (nights_ > 2 && trials_.size() == 1 && firelight::genes_of(trials_[0].player.bot).empty())
            report.notes.emplace_back(
                "The fixed styles model two nights. For whole runs, use --bot reference or best.");
        add_results(report, [&](const SurveyTrial& trial) { return tally_json(trial.tally, nights_); });
        report.csv = survey_csv(trials_, nights_);
        return report;
    }
};

}  // namespace

std::unique_ptr<Tool> make_measure() { return std::make_unique<Measure>(); }

}  // namespace sim
