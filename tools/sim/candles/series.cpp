// `sim candles measure` and `sim candles coverage`.

#include "candles/series.hpp"

#include "candles/commands.hpp"
#include "parallel.hpp"
#include "progress.hpp"

namespace sim::dollhouse {
namespace {

class Measure final : public Series {
  public:
    Measure(MixName mix, bool takes_census) : Series(mix, 1000), takes_census_(takes_census) {}

    Failure play(const Common& common) override {
        if (auto error = takes_census_ ? check_one_persona(batch_) : std::nullopt) return error;
        if (auto error = batch_.prepare(common.seed)) return error;
        const std::int64_t runs = common.shard.size(batch_.runs());
        Progress progress(runs * batch_.trials(), "games");
        found_ = tally_indices(runs, common.threads, no_findings(), [&](std::int64_t index, Findings& own) {
            play_game(common.shard.piece(index), own);
            progress.advance(batch_.trials());
        });
        return std::nullopt;
    }

    [[nodiscard]] Report report() const override {
        Report report = report_scores(batch_, found_.trials);
        if (takes_census_) found_.census.add_to(report);
        return report;
    }

  private:
    void play_game(std::int64_t number, Findings& found) {
        const auto atlas = batch_.atlas(number);
        for (int trial = 0; trial < batch_.trials(); ++trial) {
            const candles::Config config = batch_.config(number, trial);
            candles::BotGame game(config, *atlas);
            while (!game.over()) {
                game.step();
                if (takes_census_) found.census.note(game);
            }
            found.trials[trial].add(config, static_cast<int>(number % batch_.houses()), game);
        }
    }

    bool takes_census_;
};

}  // namespace

void Findings::operator+=(const Findings& other) {
    for (std::size_t trial = 0; trial < trials.size(); ++trial) trials[trial] += other.trials[trial];
    census += other.census;
}

void Series::tally(core::Fields& f) {
    if (found_.trials.empty()) found_ = no_findings();
    f.object("trials", [&] {
        for (int trial = 0; trial < batch_.trials(); ++trial)
            f.object(batch_.trial_name(trial), [&] { found_.trials[trial].fields(f); });
    });
    f.object("census", [&] { found_.census.fields(f); });
}

Failure check_one_persona(const Batch& batch) {
    if (batch.trials() == 1) return std::nullopt;
    return core::Error{"--persona names several, but only measure compares them"};
}

std::unique_ptr<Tool> make_measure() { return std::make_unique<Measure>(MixName::League, false); }
std::unique_ptr<Tool> make_coverage() { return std::make_unique<Measure>(MixName::Data, true); }

}  // namespace sim::dollhouse
