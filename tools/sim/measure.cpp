#include <fmt/format.h>

#include "histogram.hpp"
#include "outcome.hpp"
#include "parallel.hpp"
#include "progress.hpp"
#include "tool.hpp"
#include "tools.hpp"

namespace sim {
namespace {

struct Tally {
    Histogram dawns;
    Histogram scores;
    Histogram deaths;
    std::int64_t ticks = 0;

    void operator+=(const Tally& other) {
        dawns += other.dawns;
        scores += other.scores;
        deaths += other.deaths;
        ticks += other.ticks;
    }
};

class Measure final : public Tool {
  public:
    void declare(Flags& flags) override {
        player_.declare(flags);
        flags.number("--nights", nights_, 1, firelight::kNightsInRun, "Nights in a run");
        flags.number("--runs", runs_, 1, kMostRuns, "Runs to play");
    }

    core::Result<Report> run(const Common& common) override {
        if (auto error = player_.prepare()) return *error;
        const Stopwatch watch;
        Progress progress(runs_);
        const Tally sum = tally_indices(runs_, common.threads, Tally{}, [&](std::int64_t run, Tally& tally) {
            const Outcome outcome = play_run(player_, common.seed + static_cast<std::uint64_t>(run), nights_);
            tally.dawns.add(outcome.dawns);
            tally.ticks += outcome.ticks;
            outcome.death ? tally.deaths.add(static_cast<int>(*outcome.death))
                          : tally.scores.add(outcome.score);
            progress.advance();
        });

        Table table{.columns = {"Figure", "Value"}};
        std::vector<double> dawns;
        for (int night = 1; night <= nights_; ++night) {
            const Estimate share = share_of(sum.dawns.count_within(night, nights_ + 1), runs_);
            dawns.push_back(share.value);
            table.rows.push_back({fmt::format("Reached dawn {}", night), Cell::share(share)});
        }
        table.rows.push_back({"Median score", Cell::real(sum.scores.median())});
        Object deaths;
        for (const auto& [cause, count] : sum.deaths.counts()) {
            const std::string_view name = core::name_of(static_cast<firelight::Death>(cause));
            deaths.set(name, count);
            table.rows.push_back({name, Cell::share(share_of(count, runs_))});
        }
        return Report{
            .title = fmt::format("{}: {} runs from seed {}", player_.description(), runs_, common.seed),
            .tables = {table},
            .json = player_.json().add({{"seed", std::to_string(common.seed)},
                                        {"runs", runs_},
                                        {"dawns", dawns},
                                        {"median_score", sum.scores.median().value},
                                        {"deaths", deaths},
                                        {"ticks", sum.ticks},
                                        {"seconds", watch.seconds()}})};
    }

  private:
    Player player_;
    int nights_ = 1;
    int runs_ = 1000;
};

}  // namespace

std::unique_ptr<Tool> make_measure() { return std::make_unique<Measure>(); }

}  // namespace sim
