#include <fmt/format.h>
#include <fmt/ranges.h>

#include "firelight/records/bot_records.hpp"
#include "outcome.hpp"
#include "parallel.hpp"
#include "progress.hpp"
#include "tool.hpp"
#include "tools.hpp"

namespace sim {
namespace {

using firelight::BotRecord;

BotRecord best_of(const Player& player, int threads, Progress& progress) {
    std::vector<BotRecord> finishes(firelight::kBotTries);
    for_each_index(firelight::kBotTries, threads, [&](std::int64_t index) {
        const auto run = static_cast<std::size_t>(index);
        const Outcome outcome = play_run(player, run + 1, firelight::kNightsInRun);
        if (!outcome.death) finishes[run] = {.score = outcome.score, .seed = static_cast<int>(run + 1)};
        progress.advance();
    });
    BotRecord best;
    for (const BotRecord& finish : finishes) {
        if (finish.score > best.score) best = finish;
    }
    return best;
}

// Its text is src/firelight/records/bot_records.inc.
class Records final : public Tool {
  public:
    void declare(Flags& /*flags*/) override {}

    core::Result<Report> run(const Common& common) override {
        if (common.seed != 1)
            return core::Error{"--seed must be 1: the records are those of the first seeds"};
        const std::vector<firelight::Challenges> sets = firelight::effective_sets();
        Progress progress(firelight::kBotTries * std::ssize(sets) *
                          std::ssize(core::every<firelight::Difficulty>()));
        std::string text = "// Made by `sim firelight records`: {score, seed}.\n";
        std::vector<Object> rows;
        for (const auto difficulty : core::every<firelight::Difficulty>()) {
            for (const firelight::Challenges& set : sets) {
                const BotRecord best =
                    best_of({.difficulty = difficulty, .challenges = set}, common.threads, progress);
                std::vector<std::string> names = names_in(set);
                rows.push_back({{"difficulty", core::name_of(difficulty)},
                                {"challenges", names},
                                {"score", best.score},
                                {"seed", best.seed}});
                names.emplace(names.begin(), core::name_of(difficulty));
                text += fmt::format("{{{}, {}}},  // {}\n", best.score, best.seed, fmt::join(names, " "));
            }
        }
        return Report{.json = {{"game", "firelight"}, {"tries", firelight::kBotTries}, {"records", rows}},
                      .text = text};
    }
};

}  // namespace

std::unique_ptr<Tool> make_records() { return std::make_unique<Records>(); }

}  // namespace sim
