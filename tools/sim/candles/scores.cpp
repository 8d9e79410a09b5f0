#include "candles/scores.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace sim::dollhouse {
namespace {

using candles::Outcome;

constexpr int kSkillBands = 5;

std::string group_name(const Batch& batch, By by, std::size_t group) {
    switch (by) {
        case By::Persona: return std::string(core::names_of<candles::minds::Persona>()[group]);
        case By::Style: return std::string(core::names_of<candles::bots::Style>()[group]);
        case By::Start: return std::string(core::names_of<candles::Start>()[group]);
        case By::House: return batch.house_name(static_cast<int>(group));
        default: {
            const auto band = static_cast<double>(group);
            return fmt::format("{:.1f}-{:.1f}", band / kSkillBands, (band + 1) / kSkillBands);
        }
    }
}

Estimate caught(const Score& score) { return share_of(score.caught, score.runs); }
Estimate won(const Score& score) { return share_of(score.won, score.runs); }
Estimate timed_out(const Score& score) { return share_of(score.runs - score.caught - score.won, score.runs); }

std::optional<double> ratio(std::int64_t part, std::int64_t whole, double factor) {
    if (whole == 0) return std::nullopt;
    return factor * static_cast<double>(part) / static_cast<double>(whole);
}

std::optional<double> seconds_to_catch(const Score& score) {
    return ratio(score.ticks_to_catch, score.caught, candles::kTickSeconds);
}

std::optional<double> plans_a_minute(const Score& score) {
    return ratio(score.plans, score.ticks, candles::to_ticks(60));
}

Object json_of(const Score& score) {
    return {{"runs", score.runs},
            {"caught", caught(score).value},
            {"won", won(score).value},
            {"timed_out", timed_out(score).value},
            {"caught_interval", caught(score).interval},
            {"won_interval", won(score).interval},
            {"seconds_to_catch", seconds_to_catch(score)},
            {"plans_a_minute", plans_a_minute(score)}};
}

Object json_of(const Batch& batch, int trial, const Scores& scores) {
    Object json = Object{{"persona", batch.trial_name(trial)}}.add(json_of(scores.all));
    Object causes;
    for (const candles::Cause cause : core::every<candles::Cause>()) {
        if (scores.caught_by[cause] > 0) causes.set(core::name_of(cause), scores.caught_by[cause]);
    }
    json.set("caught_by", causes);
    for (const By by : core::every<By>()) {
        Object groups;
        for (std::size_t group = 0; const Score& score : scores.groups[by]) {
            if (score.runs > 0) groups.set(group_name(batch, by, group), json_of(score));
            ++group;
        }
        json.set(fmt::format("by_{}", core::name_of(by)), groups);
    }
    return json;
}

Table table_of(std::vector<std::string> labels, std::string title = {}) {
    labels.insert(labels.end(), {"Runs", "Caught", "Won", "Timed out", "Seconds to catch", "Plans a minute"});
    return {.title = std::move(title), .columns = std::move(labels)};
}

void add_row(Table& table, Row labels, const Score& score) {
    const auto cell = [](std::optional<double> figure) { return figure ? Cell::real(*figure) : Cell(); };
    labels.insert(labels.end(), {score.runs, Cell::share(caught(score)), Cell::share(won(score)),
                                 Cell::share({timed_out(score).value}), cell(seconds_to_catch(score)),
                                 cell(plans_a_minute(score))});
    if (score.runs > 0) table.rows.push_back(std::move(labels));
}

Table breakdown(const Batch& batch, const Scores& scores, By by) {
    Table table = table_of({""}, fmt::format("By {}", core::name_of(by)));
    for (std::size_t group = 0; const Score& score : scores.groups[by])
        add_row(table, {group_name(batch, by, group++)}, score);
    return table;
}

/// A row for each group and a column for each persona.
Table comparison(const Batch& batch, const std::vector<Scores>& trials, By by) {
    Table table{.title = fmt::format("Caught / won in per cent, by {}", core::name_of(by)),
                .columns = {"", "Runs"}};
    for (int trial = 0; trial < batch.trials(); ++trial) table.columns.emplace_back(batch.trial_name(trial));
    for (std::size_t group = 0; group < trials[0].groups[by].size(); ++group) {
        const std::int64_t runs = trials[0].groups[by][group].runs;
        if (runs == 0) continue;
        Row& row = table.rows.emplace_back(Row{group_name(batch, by, group), runs});
        for (const Scores& scores : trials) {
            const Score& score = scores.groups[by][group];
            row.emplace_back(
                   fmt::format("{:.1f} / {:4.1f}", 100 * caught(score).value, 100 * won(score).value))
                .numeric = true;
        }
    }
    return table;
}

}  // namespace

void Score::operator+=(const Score& other) {
    runs += other.runs;
    caught += other.caught;
    won += other.won;
    ticks += other.ticks;
    ticks_to_catch += other.ticks_to_catch;
    plans += other.plans;
}

void fields(core::Fields& f, Score& score) {
    f("runs", score.runs, kAnyCount);
    f("caught", score.caught, kAnyCount);
    f("won", score.won, kAnyCount);
    f("ticks", score.ticks, kAnyCount);
    f("ticks_to_catch", score.ticks_to_catch, kAnyCount);
    f("plans", score.plans, kAnyCount);
    f.require(score.caught + score.won <= score.runs, "more games ended than were played");
}

Scores::Scores(int houses) {
    groups[By::Persona].resize(core::kCountOf<candles::minds::Persona>);
    groups[By::Style].resize(core::kCountOf<candles::bots::Style>);
    groups[By::Skill].resize(kSkillBands);
    groups[By::Start].resize(core::kCountOf<candles::Start>);
    groups[By::House].resize(houses);
}

void Scores::add(const candles::Config& config, int house, const candles::BotGame& game) {
    const bool is_caught = game.outcome() == Outcome::Caught;
    const Score score{.runs = 1,
                      .caught = is_caught ? 1 : 0,
                      .won = game.outcome() == Outcome::Won ? 1 : 0,
                      .ticks = game.ticks(),
                      .ticks_to_catch = is_caught ? game.ticks() : 0,
                      .plans = game.mind().plans};
    all += score;
    groups[By::Persona][static_cast<int>(config.persona)] += score;
    groups[By::Style][static_cast<int>(config.kid.style)] += score;
    groups[By::Skill][std::min(static_cast<int>(config.kid.skill * kSkillBands), kSkillBands - 1)] += score;
    groups[By::Start][static_cast<int>(config.start)] += score;
    groups[By::House][house] += score;
    caught_by[game.state().caught_by] += score.caught;
}

void Scores::operator+=(const Scores& other) {
    all += other.all;
    for (const By by : core::every<By>()) {
        for (std::size_t group = 0; group < groups[by].size(); ++group)
            groups[by][group] += other.groups[by][group];
    }
    for (const candles::Cause cause : core::every<candles::Cause>())
        caught_by[cause] += other.caught_by[cause];
}

void Scores::fields(core::Fields& f) {
    f("all", all);
    for (const By by : core::every<By>()) {
        const std::size_t planned = groups[by].size();
        f.list(core::name_of(by), groups[by], planned);
        f.require(groups[by].size() == planned, "the groups are not those of the plan");
    }
    f.keyed("caught_by", caught_by, kAnyCount);
}

Report report_scores(const Batch& batch, const std::vector<Scores>& trials) {
    constexpr std::size_t kMostRows = 20;
    Report report{.title = batch.title(trials[0].all.runs),
                  .tables = {table_of({""})},
                  .notes = {"In brackets: 95% intervals. The nightmare's plans are its changes of goal."},
                  .json = batch.json().set("runs", trials[0].all.runs),
                  .csv = table_of({"Persona", "By", "Group"})};
    std::vector<Object> results;
    for (int trial = 0; trial < batch.trials(); ++trial) {
        const Scores& scores = trials[trial];
        report.ticks += scores.all.ticks;
        results.push_back(json_of(batch, trial, scores));
        add_row(report.tables[0], {batch.trial_name(trial)}, scores.all);
        add_row(*report.csv, {batch.trial_name(trial), "all", ""}, scores.all);
        for (const By by : core::every<By>()) {
            for (std::size_t group = 0; const Score& score : scores.groups[by])
                add_row(*report.csv,
                        {batch.trial_name(trial), core::name_of(by), group_name(batch, by, group++)}, score);
        }
    }
    report.json.add(results.size() == 1 ? results[0] : Object{{"results", results}})
        .set("ticks", report.ticks);

    for (const By by : core::every<By>()) {
        const Table table =
            trials.size() == 1 ? breakdown(batch, trials[0], by) : comparison(batch, trials, by);
        if (table.rows.size() > kMostRows) report.notes.emplace_back("--json and --csv give each house.");
        if (table.rows.size() > 1 && table.rows.size() <= kMostRows) report.tables.push_back(table);
    }
    return report;
}

}  // namespace sim::dollhouse
