#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <nlohmann/json.hpp>
#include <vector>

#include "batch.hpp"
#include "commands.hpp"
#include "core/names.hpp"

namespace sim {
namespace {

using firelight::Death;

struct Summary {
    std::vector<double> dawns;
    double median_score = 0;
    core::PerEnum<Death, int> deaths;
    std::int64_t ticks = 0;
    double seconds = 0;
};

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
        {"challenges", names_in(options.challenges)},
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
    Summary summary = [&] {
        Progress progress(options.runs, !options.json);
        return summarise(play_batch(options, progress), options.nights);
    }();
    summary.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
    (options.json ? print_json : print_table)(options, summary);
    return std::nullopt;
}

}  // namespace sim
