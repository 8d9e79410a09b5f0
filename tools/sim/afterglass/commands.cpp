#include "afterglass/commands.hpp"

#include "afterglass/comparison.hpp"
#include "afterglass/rules/tuning_fields.hpp"

namespace sim::keeps {
namespace {

namespace bots = afterglass::bots;

class Measure final : public Comparison {
  public:
    Measure() : Comparison("Plan", 1000) {}

    void declare(Flags& flags) override {
        flags.choices("--plan", plans_, "How the autopilot plays; several, parted by commas, are compared");
        Comparison::declare(flags);
    }

  private:
    [[nodiscard]] core::Result<std::vector<Entrant>> enter(const Entrant& usual) const override {
        std::vector<Entrant> entrants;
        for (const bots::Plan plan : plans_) {
            Entrant& entrant = entrants.emplace_back(usual);
            entrant.label = core::name_of(plan);
            entrant.pilot.plan = plan;
        }
        return entrants;
    }

    std::vector<bots::Plan> plans_{bots::Plan::Balanced};
};

class Sweep final : public Comparison {
  public:
    Sweep() : Comparison("Trial", 200) {}

    void declare(Flags& flags) override {
        flags
            .words("--set", settings_,
                   "Figures to try: long_night=1,2 makes two trials, and long_night=2,fire=false one")
            .placeholder = "NAME=VALUE,...";
        flags.choices("--try", tried_, "Variants to try, one at a time");
        flags.choice("--plan", plan_, "How the autopilot plays");
        Comparison::declare(flags);
    }

  private:
    [[nodiscard]] core::Result<std::vector<Entrant>> enter(const Entrant& usual) const override {
        if (settings_.empty() && tried_.empty())
            return core::Error{"--set or --try is required: sim afterglass figures names what can be set"};
        Entrant baseline = usual;
        baseline.label = "baseline";
        baseline.pilot.plan = plan_;
        std::vector entrants{baseline};
        for (const bots::Variant variant : tried_) {
            Entrant& entrant = entrants.emplace_back(baseline);
            entrant.label = core::name_of(variant);
            if (std::exchange(entrant.pilot.variants[variant], true))
                return core::Error{"--try: " + entrant.label + " is among --variants already"};
        }
        for (const std::string& setting : settings_) {
            const auto changes =
                read_variants(setting, usual.tuning, naming(), kMostEntrants - entrants.size());
            if (!changes) return core::Error{"--set: " + changes.error().message};
            for (const auto& [label, tuning] : *changes)
                entrants.push_back({label, baseline.pilot, tuning, baseline.careers});
        }
        return entrants;
    }

    std::vector<std::string> settings_;
    std::vector<bots::Variant> tried_;
    bots::Plan plan_ = bots::Plan::Balanced;
};

class Figures final : public Tool {
  public:
    void declare(Flags& /*flags*/) override {}

    core::Result<Report> run(const Common& /*common*/) override {
        Report report{.title = "The figures and switches of Afterglass", .json = {{"game", "afterglass"}}};
        afterglass::Tuning tuning;
        list_figures(report, core::fields_of(tuning), naming());
        return report;
    }
};

}  // namespace

std::unique_ptr<Tool> make_measure() { return std::make_unique<Measure>(); }
std::unique_ptr<Tool> make_sweep() { return std::make_unique<Sweep>(); }
std::unique_ptr<Tool> make_figures() { return std::make_unique<Figures>(); }

}  // namespace sim::keeps
