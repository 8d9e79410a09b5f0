#include "balance/survey.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "balance/charts.hpp"
#include "core/fields.hpp"
#include "core/hash.hpp"
#include "parallel.hpp"
#include "progress.hpp"

namespace sim {
namespace {

bool all_alike(const std::vector<SurveyTrial>& trials, auto part) {
    return std::ranges::all_of(
        trials, [&](const SurveyTrial& trial) { return trial.player.*part == trials[0].player.*part; });
}

std::string who_played(const std::vector<SurveyTrial>& trials) {
    const Player& first = trials[0].player;
    const std::string who =
        all_alike(trials, &Player::bot) ? fmt::format("The {} bot", core::name_of(first.bot)) : "The bots";
    const std::string where = all_alike(trials, &Player::difficulty)
                                  ? fmt::format(" on {}", core::name_of(first.difficulty))
                                  : " by difficulty";
    return who + where + first.challenges_clause();
}

}  // namespace

static void fields(core::Fields& f, SurveyTrial& trial) {
    fields(f, trial.player);
    f.text("label", trial.label, 10'000);
}

void Survey::declare(Flags& flags) {
    flags.choices("--bot", bots_, "Who plays; several, parted by commas, are compared");
    flags.choices("--difficulty", difficulties_, "How hard the nights are; likewise");
    terms_.declare_challenges(flags);
    terms_.declare_genome(flags);
    declare_runs(flags);
}

void Survey::declare_nights(Flags& flags) {
    flags.number("--nights", nights_, 1, firelight::kNightsInRun, "Nights in a run");
}
void Survey::declare_runs(Flags& flags) {
    flags.number("--runs", runs_, 1, kMostRuns, "Runs for each that is compared");
}

Failure Survey::play(const Common& common) {
    for (const firelight::BotName bot : bots_) {
        for (const firelight::Difficulty difficulty : difficulties_) {
            SurveyTrial trial{.player = terms_};
            trial.player.bot = bot;
            trial.player.difficulty = difficulty;
            if (auto error = trial.player.prepare()) return error;
            if (bots_.size() > 1 || difficulties_.size() == 1) trial.label = core::name_of(bot);
            if (difficulties_.size() > 1)
                trial.label.append(trial.label.empty() ? "" : " on ") += core::name_of(difficulty);
            trials_.push_back(trial);
        }
    }
    play_trials(common);
    return std::nullopt;
}

void Survey::play_trials(const Common& common, std::span<const firelight::Tuning> tunings) {
    seed_ = common.seed;
    const auto play_one = [&](std::size_t trial, std::int64_t run) {
        return play_run(trials_[trial].player, seed_ + static_cast<std::uint64_t>(run), nights_,
                        tunings.empty() ? kUsualTuning : tunings[trial]);
    };
    const std::int64_t runs = common.shard.size(runs_);
    Progress progress(runs * std::ssize(trials_));
    const Tallies<Tally> empty{std::vector<Tally>(trials_.size())};
    const Tallies<Tally> sum =
        tally_indices(runs, common.threads, empty, [&](std::int64_t index, Tallies<Tally>& own) {
            Outcome baseline;
            for (std::size_t trial = 0; trial < trials_.size(); ++trial) {
                const Outcome outcome = play_one(trial, common.shard.piece(index));
                own.each[trial].add(outcome);
                if (trial == 0) baseline = outcome;
                if (trial > 0 && !tunings.empty()) own.each[trial].compare(outcome, baseline);
            }
            progress.advance(std::ssize(trials_));
        });
    for (std::size_t trial = 0; trial < trials_.size(); ++trial) {
        trials_[trial].tally = sum.each[trial];
        if (common.shard.count == 1) continue;
        const Outcome first = play_one(trial, 0);
        for (const int figure : {first.ticks, first.score})
            version_of_play_ = core::mix(version_of_play_, static_cast<std::uint64_t>(figure));
    }
}

void Survey::plan(core::Fields& f) {
    f.decimal("seed", seed_);
    f("nights", nights_, {1, firelight::kNightsInRun});
    f("runs", runs_, {1, kMostRuns});
    f.list("trials", trials_, kMostTrials);
    f.require(!trials_.empty(), "there are no trials");
    f.hex("version_of_play", version_of_play_);
}

void Survey::tally(core::Fields& f) {
    std::vector<Tally> tallies;
    for (const SurveyTrial& trial : trials_) tallies.push_back(trial.tally);
    f.list("trials", tallies, kMostTrials);
    if (tallies.size() != trials_.size()) return f.require(false, "the trials are not those of the plan");
    for (std::size_t i = 0; i < trials_.size(); ++i) trials_[i].tally = tallies[i];
}

void Survey::absorb(const Job& other) {
    for (std::size_t i = 0; i < trials_.size(); ++i)
        trials_[i].tally += dynamic_cast<const Survey&>(other).trials_[i].tally;
}

Report Survey::opening(std::string_view of_what) const {
    const std::int64_t runs = trials_[0].tally.runs();
    const std::string who = who_played(trials_);
    const std::string sample =
        fmt::format("{} {}{} from seed {}", runs, of_what, trials_.size() > 1 ? " each" : "", seed_);
    Report report{.title = who + ": " + sample, .notes = {"In brackets: 95% intervals."}};
    report.json.set("game", "firelight");
    if (all_alike(trials_, &Player::bot)) report.json.set("bot", core::name_of(trials_[0].player.bot));
    if (all_alike(trials_, &Player::difficulty))
        report.json.set("difficulty", core::name_of(trials_[0].player.difficulty));
    report.json.add({{"challenges", names_in(trials_[0].player.challenges)},
                     {"seed", std::to_string(seed_)},
                     {"runs", runs},
                     {"nights", nights_}});

    report.figures.push_back(survival_figure(trials_, nights_, report.title));
    for (const SurveyTrial& trial : trials_) {
        report.ticks += trial.tally.ticks();
        if (trial.tally.stalled() == 0) continue;
        report.notes.push_back(fmt::format("{}: {} runs could not go on, and count as lost.", trial.label,
                                           trial.tally.stalled()));
    }
    add_death_figures(report.figures, trials_, nights_);
    return report;
}

void Survey::add_results(Report& report, const std::function<Object(const SurveyTrial&)>& json_of) const {
    std::vector<Object> results;
    for (const SurveyTrial& trial : trials_) results.push_back(trial.player.json().add(json_of(trial)));
    report.json.add(results.size() == 1 ? results[0] : Object{{"results", results}})
        .set("ticks", report.ticks);
}

}  // namespace sim
