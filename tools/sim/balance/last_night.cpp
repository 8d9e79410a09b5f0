// `report` and `runTwo`: how the last night went, among the runs that came to it.

#include <fmt/format.h>

#include "balance/summaries.hpp"
#include "tools.hpp"

namespace sim {
namespace {

using firelight::BotName;

class LastNight final : public Survey {
  public:
    LastNight(std::vector<BotName> bots, int night) : Survey(std::move(bots), night, 300) {}

    [[nodiscard]] Report report() const override {
        Report report = opening(nights_ == 1 ? "first nights" : "runs");
        report.tables = {survival_table(), scores_table(), deaths_table(trials_, nights_)};
        add_results(report, [&](const SurveyTrial& trial) {
            return tally_json(trial.tally, nights_).add(night_json(trial.tally));
        });
        report.csv = survey_csv(trials_, nights_);
        if (nights_ == 1) return report;
        add_column(*report.csv, "reached", trials_,
                   [&](const SurveyTrial& trial) { return came(trial.tally); });
        add_column(*report.csv, "survival", trials_,
                   [&](const SurveyTrial& trial) { return survival_cell(trial.tally); });
        return report;
    }

  private:
    [[nodiscard]] std::int64_t came(const Tally& tally) const { return tally.reached(nights_ - 1); }
    [[nodiscard]] Cell survival_cell(const Tally& tally) const {
        return share_cell(tally.reached(nights_), came(tally));
    }

    [[nodiscard]] Object night_json(const Tally& tally) const {
        const Estimate survival = share_of(tally.reached(nights_), came(tally));
        return {{"reached", came(tally)},
                {"survived", tally.reached(nights_)},
                {"survival", came(tally) > 0 ? Value(survival.value) : Value()},
                {"survival_interval", survival.interval}};
    }

    [[nodiscard]] Table survival_table() const {
        Table table{.title = fmt::format("Night {}{}", nights_,
                                         nights_ > 1 ? ", among the runs that reached it" : "")};
        add_column(table, "Bot", trials_, [](const SurveyTrial& trial) { return trial.label; });
        if (nights_ > 1)
            add_column(table, "Reached", trials_,
                       [&](const SurveyTrial& trial) { return came(trial.tally); });
        add_column(table, "Survived", trials_,
                   [&](const SurveyTrial& trial) { return survival_cell(trial.tally); });
        add_column(table, "Median death", trials_,
                   [&](const SurveyTrial& trial) { return time_of_death_cell(trial.tally, nights_); });
        add_column(table, "Main deaths", trials_,
                   [&](const SurveyTrial& trial) { return main_deaths(trial.tally, nights_); });
        return table;
    }

    [[nodiscard]] Table scores_table() const {
        Table table{.title = fmt::format("Score at dawn {}", nights_),
                    .columns = {"Bot", "Lowest", "Median", "Highest"}};
        for (const SurveyTrial& trial : trials_) {
            if (trial.tally.reached(nights_) == 0) continue;
            Row& row = table.rows.emplace_back(score_cells(trial.tally));
            row.emplace(row.begin(), trial.label);
        }
        return table;
    }
};

}  // namespace

std::unique_ptr<Tool> make_report() {
    using enum BotName;
    return std::make_unique<LastNight>(std::vector{Beginner, Learner, Strong, Skilled, Hoarder}, 1);
}

std::unique_ptr<Tool> make_run_two() { return std::make_unique<LastNight>(std::vector{BotName::Strong}, 2); }

}  // namespace sim
