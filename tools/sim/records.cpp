#include <fmt/format.h>
#include <fmt/ranges.h>

#include <nlohmann/json.hpp>

#include "batch.hpp"
#include "commands.hpp"
#include "firelight/records/bot_records.hpp"

namespace sim {
namespace {

using firelight::BotRecord;

BotRecord best_of(const Options& options, Progress& progress) {
    BotRecord best;
    int seed = 0;
    for (const Outcome& outcome : play_batch(options, progress)) {
        ++seed;
        if (outcome.dawns == options.nights && outcome.score > best.score)
            best = {.score = outcome.score, .seed = seed};
    }
    return best;
}

}  // namespace

// Without --json it prints src/firelight/records/bot_records.inc.
std::optional<core::Error> list_records(const Options& options) {
    if (options.seed != 1) return core::Error{"--seed must be 1: the records are those of the first seeds"};
    Options batch = options;
    batch.nights = firelight::kNightsInRun;
    batch.runs = firelight::kBotTries;
    const std::vector<firelight::Challenges> sets = firelight::effective_sets();

    std::string table = "// Made by `sim firelight records`: {score, seed}.\n";
    auto rows = nlohmann::ordered_json::array();
    {
        Progress progress(batch.runs * static_cast<int>(sets.size() * core::kCountOf<firelight::Difficulty>),
                          !options.json);
        for (const auto difficulty : core::every<firelight::Difficulty>()) {
            for (const firelight::Challenges& set : sets) {
                batch.difficulty = difficulty;
                batch.challenges = set;
                const BotRecord best = best_of(batch, progress);
                std::vector<std::string> names = names_in(set);
                rows.push_back({{"difficulty", core::name_of(difficulty)},
                                {"challenges", names},
                                {"score", best.score},
                                {"seed", best.seed}});
                names.emplace(names.begin(), core::name_of(difficulty));
                table += fmt::format("{{{}, {}}},  // {}\n", best.score, best.seed, fmt::join(names, " "));
            }
        }
    }
    const nlohmann::ordered_json report{{"game", "firelight"}, {"tries", batch.runs}, {"records", rows}};
    fmt::print("{}", options.json ? report.dump() + '\n' : table);
    return std::nullopt;
}

}  // namespace sim
