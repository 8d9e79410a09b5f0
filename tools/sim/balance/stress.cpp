// B-TOOL-3: `sim firelight stress`.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "core/fields.hpp"
#include "firelight/stress/random_play.hpp"
#include "histogram.hpp"
#include "outcome.hpp"
#include "parallel.hpp"
#include "progress.hpp"
#include "tool.hpp"
#include "tools.hpp"

namespace sim {
namespace {

using firelight::Command;
using firelight::Death;
using firelight::Difficulty;
using firelight::Ending;
using firelight::kNightsInRun;

constexpr std::size_t kMostListed = 20;
constexpr core::Range kAnySum{0, 1e15};

struct Fault {
    std::uint64_t seed = 0;
    int tick = 0;
    std::string problem;
};

void fields(core::Fields& f, Fault& fault) {
    f.decimal("seed", fault.seed);
    f("tick", fault.tick, {0, 2.0 * kLongestRun});
    f.text("problem", fault.problem, 1000);
}

int night_code(Difficulty difficulty, int night) { return (static_cast<int>(difficulty) * 10) + night; }

struct Findings {
    Histogram nights;  ///< Each that was played in, by `night_code`.
    Histogram obeyed;
    Histogram deaths;
    Histogram endings;
    std::int64_t runs = 0;
    std::int64_t ticks = 0;
    std::int64_t refused = 0;
    std::int64_t faulty = 0;
    std::vector<Fault> faults;  ///< Those with the lowest seeds.

    void add(std::uint64_t seed, const firelight::RandomRun& run) {
        const firelight::State& end = run.end;
        for (int night = firelight::random_setup(seed).opening.night; night <= end.night; ++night)
            nights.add(night_code(end.difficulty, night));
        for (const Command command : core::every<Command>()) {
            if (run.obeyed[command] > 0) obeyed.add(static_cast<int>(command), run.obeyed[command]);
        }
        if (end.demise) deaths.add(static_cast<int>(end.demise->cause));
        if (end.ending) endings.add(static_cast<int>(*end.ending));
        ++runs;
        ticks += end.tick;
        refused += run.refused;
        if (run.fault == nullptr) return;
        ++faulty;
        list({seed, end.tick, run.fault});
    }

    void list(const Fault& fault) {
        faults.insert(std::ranges::upper_bound(faults, fault.seed, {}, &Fault::seed), fault);
        if (faults.size() > kMostListed) faults.pop_back();
    }

    void operator+=(const Findings& other) {
        for (const auto part : {&Findings::nights, &Findings::obeyed, &Findings::deaths, &Findings::endings})
            this->*part += other.*part;
        for (const auto part : {&Findings::runs, &Findings::ticks, &Findings::refused, &Findings::faulty})
            this->*part += other.*part;
        for (const Fault& fault : other.faults) list(fault);
    }
};

/// Shows how often each value of an enum came up, and names those that never did.
template <class Enum>
void add_coverage(Report& report, Table& table, const std::string& name, const Histogram& times) {
    Object counts;
    std::vector<std::string_view> missed;
    for (const Enum each : core::every<Enum>()) {
        const std::int64_t count = times.count_of(static_cast<int>(each));
        counts.set(core::name_of(each), count);
        if (count == 0) missed.push_back(core::name_of(each));
    }
    report.json.set(name, counts);
    table.rows.push_back({name, times.count(), core::kCountOf<Enum> - missed.size(), core::kCountOf<Enum>});
    if (!missed.empty())
        report.notes.push_back(fmt::format("These {} never came up: {}.", name, fmt::join(missed, ", ")));
}

class Stress final : public Job {
  public:
    void declare(Flags& flags) override {
        flags.number("--runs", runs_, 1, kMostRuns, "Runs; 15 in a row cover every night and difficulty");
    }

    Failure play(const Common& common) override {
        seed_ = common.seed;
        const std::int64_t runs = common.shard.size(runs_);
        Progress progress(runs);
        found_ = tally_indices(runs, common.threads, Findings{}, [&](std::int64_t index, Findings& own) {
            const std::uint64_t seed = seed_ + static_cast<std::uint64_t>(common.shard.piece(index));
            own.add(seed, firelight::play_at_random(seed, kUsualTuning));
            progress.advance();
        });
        return std::nullopt;
    }

    void plan(core::Fields& f) override {
        f.decimal("seed", seed_);
        f("runs", runs_, {1, kMostRuns});
    }

    void tally(core::Fields& f) override {
        found_.nights.field(f, "nights");
        found_.obeyed.field(f, "obeyed");
        found_.deaths.field(f, "deaths");
        found_.endings.field(f, "endings");
        f("runs", found_.runs, kAnySum);
        f("ticks", found_.ticks, kAnySum);
        f("refused", found_.refused, kAnySum);
        f("faulty", found_.faulty, kAnySum);
        f.list("faults", found_.faults, kMostListed);
    }

    void absorb(const Job& other) override { found_ += dynamic_cast<const Stress&>(other).found_; }

    [[nodiscard]] Report report() const override {
        const Estimate share = share_of(found_.faulty, found_.runs);
        Report report{
            .title = fmt::format("Random play: {} of {} runs from seed {} had a fault", found_.faulty,
                                 found_.runs, seed_),
            .json = {{"game", "firelight"},
                     {"seed", std::to_string(seed_)},
                     {"runs", found_.runs},
                     {"faulty", found_.faulty},
                     {"faulty_interval", share.interval},
                     {"refused", found_.refused}},
            .csv = Table{.columns = {"runs", "faulty", "faulty_share", "obeyed", "refused", "ticks"},
                         .rows = {{found_.runs, found_.faulty, Cell::share(share), found_.obeyed.count(),
                                   found_.refused, found_.ticks}}},
            .ticks = found_.ticks,
            .failed = found_.faulty > 0};
        add_faults(report);
        add_nights(report);
        Table coverage{.columns = {"Reached", "Times", "Kinds", "Out of"}};
        add_coverage<Command>(report, coverage, "commands", found_.obeyed);
        add_coverage<Death>(report, coverage, "deaths", found_.deaths);
        add_coverage<Ending>(report, coverage, "endings", found_.endings);
        report.tables.push_back(coverage);
        report.json.set("ticks", found_.ticks);
        return report;
    }

  private:
    void add_faults(Report& report) const {
        Table table{.title = "Faults: play one again with --runs 1 and its --seed",
                    .columns = {"Seed", "Tick", "Problem"}};
        std::vector<Object> faults;
        for (const Fault& fault : found_.faults) {
            table.rows.push_back({fault.seed, fault.tick, fault.problem});
            faults.push_back(
                {{"seed", std::to_string(fault.seed)}, {"tick", fault.tick}, {"problem", fault.problem}});
        }
        report.tables.push_back(table);
        report.json.set("faults", faults);
    }

    void add_nights(Report& report) const {
        Table table{.columns = {"Runs that played"}};
        for (int night = 1; night <= kNightsInRun; ++night)
            table.columns.push_back(fmt::format("Night {}", night));
        Object json;
        for (const Difficulty difficulty : core::every<Difficulty>()) {
            std::vector<std::int64_t> counts;
            for (int night = 1; night <= kNightsInRun; ++night)
                counts.push_back(found_.nights.count_of(night_code(difficulty, night)));
            Row& row = table.rows.emplace_back(Row{core::name_of(difficulty)});
            row.insert(row.end(), counts.begin(), counts.end());
            json.set(core::name_of(difficulty), counts);
        }
        report.tables.push_back(table);
        report.json.set("nights_played", json);
    }

    int runs_ = 3000;
    std::uint64_t seed_ = 0;
    Findings found_;
};

}  // namespace

std::unique_ptr<Tool> make_stress() { return std::make_unique<Stress>(); }

}  // namespace sim
