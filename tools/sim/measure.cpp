#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <nlohmann/json.hpp>
#include <thread>
#include <vector>

#include "commands.hpp"
#include "core/names.hpp"
#include "firelight/bots/turns.hpp"
#include "firelight/rules/rules.hpp"
#include "progress.hpp"

namespace sim {
namespace {

using firelight::Death;

// A run of which nothing is written down.
struct BareRun {
    const firelight::Tuning* tuning;
    firelight::State state;
    firelight::Events events{};

    [[nodiscard]] core::Ticks tick() const { return state.tick; }
    [[nodiscard]] bool halted() const { return state.halted(); }
    [[nodiscard]] firelight::Percept perceive() const { return firelight::perceive(state, *tuning, events); }

    void step() {
        events.clear();
        firelight::step(state, *tuning, events);
    }

    firelight::Refusal send(firelight::Command command) {
        events.clear();
        return firelight::perform(state, *tuning, command, events);
    }
};

struct Outcome {
    std::optional<Death> death;
    int dawns = 0;
    int score = 0;
    core::Ticks ticks = 0;
};

struct Summary {
    std::vector<double> dawns;
    double median_score = 0;
    core::PerEnum<Death, int> deaths;
    std::int64_t ticks = 0;
    double seconds = 0;
};

Outcome play(const firelight::Setup& setup, const firelight::Tuning& tuning) {
    BareRun run{.tuning = &tuning, .state = firelight::begin_run(setup, tuning)};
    firelight::StrongBot bot(setup.seed);
    firelight::play_out(bot, run);

    const firelight::State& end = run.state;
    Outcome outcome{.dawns = end.demise ? end.night - 1 : end.night, .score = end.score, .ticks = end.tick};
    if (end.demise) outcome.death = end.demise->cause;
    return outcome;
}

// Run N has the seed `seed + N` whichever thread takes it, so `record` can play any of them again.
std::vector<Outcome> play_all(const Options& options) {
    const firelight::Tuning tuning;
    std::vector<Outcome> outcomes(static_cast<std::size_t>(options.runs));
    Progress progress(options.runs, !options.json);
    std::atomic<std::size_t> next = 0;
    const auto work = [&] {
        for (std::size_t run = next++; run < outcomes.size(); run = next++) {
            outcomes[run] = play({.seed = options.seed + run, .difficulty = options.difficulty}, tuning);
            progress.advance();
        }
    };
    std::vector<std::thread> workers(static_cast<std::size_t>(std::min(options.threads, options.runs)));
    for (std::thread& worker : workers) worker = std::thread(work);
    for (std::thread& worker : workers) worker.join();
    return outcomes;
}

double median(std::vector<int> values) {
    if (values.empty()) return 0;
    std::ranges::sort(values);
    return (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2.0;
}

Summary summarise(const std::vector<Outcome>& outcomes, int nights) {
    Summary summary;
    std::vector<int> finishing_scores;
    for (const Outcome& outcome : outcomes) {
        summary.ticks += outcome.ticks;
        if (outcome.death) ++summary.deaths[*outcome.death];
        if (outcome.dawns >= nights) finishing_scores.push_back(outcome.score);
    }
    for (int night = 1; night <= nights; ++night) {
        const auto reached =
            std::ranges::count_if(outcomes, [&](const Outcome& run) { return run.dawns >= night; });
        summary.dawns.push_back(static_cast<double>(reached) / static_cast<double>(outcomes.size()));
    }
    summary.median_score = median(finishing_scores);
    return summary;
}

void print_json(const Options& options, const Summary& summary) {
    auto deaths = nlohmann::ordered_json::object();
    for (const Death death : core::every<Death>()) {
        if (summary.deaths[death] > 0) deaths[std::string(core::name_of(death))] = summary.deaths[death];
    }
    const nlohmann::ordered_json report{
        {"game", "firelight"},
        {"bot", options.bot},
        {"difficulty", core::name_of(options.difficulty)},
        {"seed", std::to_string(options.seed)},
        {"runs", options.runs},
        {"dawns", summary.dawns},
        {"median_score", summary.median_score},
        {"deaths", deaths},
        {"ticks", summary.ticks},
        {"seconds", summary.seconds},
    };
    fmt::println("{}", report.dump());
}

void print_table(const Options& options, const Summary& summary) {
    constexpr double kPercent = 100;
    fmt::println("The {} bot on {}: {} runs from seed {}\n", options.bot, core::name_of(options.difficulty),
                 options.runs, options.seed);
    for (std::size_t night = 0; night < summary.dawns.size(); ++night) {
        fmt::println("  Reached dawn {}    {:6.1f}%", night + 1, summary.dawns[night] * kPercent);
    }
    fmt::println("  Median score      {:6}   (of runs that finished)\n", summary.median_score);

    auto causes = core::every<Death>();
    std::ranges::stable_sort(causes, std::greater{}, [&](Death death) { return summary.deaths[death]; });
    if (summary.deaths[causes[0]] > 0) fmt::println("  {:<16}  {:>7}  {:>8}", "Death", "Share", "Runs");
    for (const Death death : causes) {
        const int count = summary.deaths[death];
        if (count == 0) break;
        fmt::println("  {:<16}  {:6.1f}%  {:8}", core::name_of(death), kPercent * count / options.runs,
                     count);
    }
    fmt::println("\n{} ticks in {:.2f} s", summary.ticks, summary.seconds);
}

}  // namespace

std::optional<core::Error> measure(const Options& options) {
    const auto began = std::chrono::steady_clock::now();
    Summary summary = summarise(play_all(options), options.nights);
    summary.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
    (options.json ? print_json : print_table)(options, summary);
    return std::nullopt;
}

}  // namespace sim
