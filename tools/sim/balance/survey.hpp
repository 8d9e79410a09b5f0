#pragma once

#include "balance/tally.hpp"
#include "tool.hpp"

namespace sim {

inline constexpr std::size_t kMostTrials = 100;

/// One of the things that a survey compares.
struct SurveyTrial {
    std::string label;
    Player player;
    Tally tally;
};

/// What measure, report, runTwo and sweep share: several trials, each played on the same seeds.
class Survey : public Job {
  public:
    [[nodiscard]] bool draws() const override { return true; }
    void plan(core::Fields& f) override;
    void tally(core::Fields& f) override;
    void absorb(const Job& other) override;

  protected:
    Survey(std::vector<firelight::BotName> bots, int nights, int runs)
        : nights_(nights), runs_(runs), bots_(std::move(bots)) {}

    /// --bot and --difficulty as lists, --challenges, --genome and --runs.
    void declare(Flags& flags) override;
    void declare_nights(Flags& flags);
    void declare_runs(Flags& flags);

    /// Plays a trial for each bot on each difficulty.
    [[nodiscard]] Failure play(const Common& common) override;
    /// With a tuning for each trial, each is also compared with the first.
    void play_trials(const Common& common, std::span<const firelight::Tuning> tunings = {});

    /// A report with its title, its plots and the JSON keys that say what was played.
    [[nodiscard]] Report opening(std::string_view of_what = "runs") const;
    /// A lone trial's keys go at the top level, and those of several under `results`.
    void add_results(Report& report, const std::function<Object(const SurveyTrial&)>& json_of) const;

    int nights_;
    int runs_;
    std::vector<SurveyTrial> trials_;

  private:
    std::vector<firelight::BotName> bots_;
    std::vector<firelight::Difficulty> difficulties_{firelight::Difficulty::Normal};
    Player terms_;
    std::uint64_t seed_ = 0;
    /// A hash of each trial's first run, which tells shards from builds that play differently.
    std::uint64_t version_of_play_ = 0;
};

}  // namespace sim
