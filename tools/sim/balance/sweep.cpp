#include <fmt/format.h>

#include "balance/charts.hpp"
#include "balance/summaries.hpp"
#include "firelight/records/fields.hpp"
#include "overrides.hpp"
#include "tools.hpp"

namespace sim {
namespace {

Naming naming_on(firelight::Difficulty difficulty) {
    return {.game = "firelight",
            .choices = "difficulties.",
            .chosen = fmt::format("difficulties.{}.", core::name_of(difficulty)),
            .option = fmt::format("--difficulty {}", core::name_of(difficulty))};
}

class Sweep final : public Survey {
  public:
    Sweep() : Survey({}, firelight::kNightsInRun, 40) {}

    void declare(Flags& flags) override {
        flags
            .words("--set", settings_,
                   "Figures to try: hunger=1.1,1.2 makes two variants, and hunger=1.2,chop=0.8 one")
            .placeholder = "NAME=VALUE,...";
        player_.declare(flags);
        declare_runs(flags);
        declare_nights(flags);
    }

    Failure play(const Common& common) override {
        if (settings_.empty())
            return core::Error{"--set is required: sim firelight figures names what can be set"};
        if (auto error = player_.prepare()) return error;
        trials_ = {{.label = "baseline", .player = player_}};
        std::vector<firelight::Tuning> tunings{kUsualTuning};
        for (const std::string& setting : settings_) {
            const auto variants = read_variants(setting, firelight::Tuning{}, naming_on(player_.difficulty),
                                                kMostTrials - trials_.size());
            if (!variants) return core::Error{"--set: " + variants.error().message};
            for (const auto& variant : *variants) {
                trials_.push_back({.label = variant.label, .player = player_});
                tunings.push_back(variant.tuning);
            }
        }
        play_trials(common, tunings);
        return std::nullopt;
    }

    [[nodiscard]] Report report() const override {
        Report report = opening();
        report.figures.insert(report.figures.begin(), changes_figure(trials_, nights_, report.title));
        report.tables = {changes_table(), dawns_table()};
        report.notes.emplace_back(
            "Changes are from the baseline, seed by seed: in points, and in the mean score banked by all "
            "runs.");
        add_results(report, [&](const SurveyTrial& trial) {
            Object json = Object{{"variant", trial.label}}.add(tally_json(trial.tally, nights_));
            return is_baseline(trial) ? json : json.add(changes_json(trial.tally));
        });

        Table& csv = report.csv.emplace(survey_csv(trials_, nights_));
        csv.columns.emplace(csv.columns.begin(), "variant");
        for (std::size_t i = 0; i < trials_.size(); ++i)
            csv.rows[i].emplace(csv.rows[i].begin(), trials_[i].label);
        for (int dawn = 1; dawn <= nights_; ++dawn)
            add_column(csv, fmt::format("dawn_{}_change", dawn), trials_,
                       [&](const SurveyTrial& trial) { return dawn_change(trial, dawn); });
        add_column(csv, "score_change", trials_,
                   [&](const SurveyTrial& trial) { return score_change(trial); });
        return report;
    }

  private:
    [[nodiscard]] bool is_baseline(const SurveyTrial& trial) const { return &trial == trials_.data(); }

    [[nodiscard]] Cell dawn_change(const SurveyTrial& trial, int dawn) const {
        return is_baseline(trial) ? Cell::unmeasured()
                                  : Cell::share_change(trial.tally.change_in_reaching(dawn));
    }

    [[nodiscard]] Cell score_change(const SurveyTrial& trial) const {
        return is_baseline(trial) ? Cell::unmeasured() : Cell::change(trial.tally.change_in_score(), 0);
    }

    [[nodiscard]] Object changes_json(const Tally& tally) const {
        std::vector<double> changes;
        std::vector<std::optional<Interval>> intervals;
        for (int dawn = 1; dawn <= nights_; ++dawn) {
            const Estimate change = tally.change_in_reaching(dawn);
            changes.push_back(change.value);
            intervals.push_back(change.interval);
        }
        return {{"dawn_changes", changes},
                {"dawn_change_intervals", intervals},
                {"score_change", tally.change_in_score().value},
                {"score_change_interval", tally.change_in_score().interval}};
    }

    [[nodiscard]] Table changes_table() const {
        Table table;
        add_column(table, "Variant", trials_, [](const SurveyTrial& trial) { return trial.label; });
        add_column(table, fmt::format("Dawn {}", nights_), trials_, [&](const SurveyTrial& trial) {
            return Cell::share(trial.tally.share_reaching(nights_));
        });
        add_column(table, "Change", trials_,
                   [&](const SurveyTrial& trial) { return dawn_change(trial, nights_); });
        add_column(table, "Score change", trials_,
                   [&](const SurveyTrial& trial) { return score_change(trial); });
        return table;
    }

    [[nodiscard]] Table dawns_table() const {
        Table table;
        add_column(table, "Variant", trials_, [](const SurveyTrial& trial) { return trial.label; });
        for (int dawn = 1; dawn < nights_; ++dawn)
            add_column(table, fmt::format("Dawn {}", dawn), trials_, [&](const SurveyTrial& trial) {
                return Cell::share({trial.tally.share_reaching(dawn).value});
            });
        add_column(table, "Median score", trials_,
                   [](const SurveyTrial& trial) { return median_cell(trial.tally.finishing_scores()); });
        add_column(table, "Main deaths", trials_,
                   [](const SurveyTrial& trial) { return main_deaths(trial.tally); });
        return table;
    }

    std::vector<std::string> settings_;
    Player player_{.bot = firelight::BotName::Reference};
};

class Figures final : public Tool {
  public:
    void declare(Flags& flags) override {
        flags.choice("--difficulty", difficulty_, "Whose values go by their bare names");
    }
    core::Result<Report> run(const Common& /*common*/) override {
        Report report{.title = fmt::format("The figures of the rules on {}", core::name_of(difficulty_)),
                      .json = {{"game", "firelight"}, {"difficulty", core::name_of(difficulty_)}}};
        firelight::Tuning tuning;
        list_figures(report, core::fields_of(tuning), naming_on(difficulty_));
        return report;
    }

  private:
    firelight::Difficulty difficulty_ = firelight::Difficulty::Normal;
};

}  // namespace

std::unique_ptr<Tool> make_sweep() { return std::make_unique<Sweep>(); }
std::unique_ptr<Tool> make_figures() { return std::make_unique<Figures>(); }

}  // namespace sim
