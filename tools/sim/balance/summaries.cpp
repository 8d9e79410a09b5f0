#include "balance/summaries.hpp"

#include <fmt/format.h>

namespace sim {
namespace {

using firelight::Death;

std::int64_t came_to(const Tally& tally, std::optional<int> night) {
    return tally.reached(night.value_or(1) - 1);
}

Object first_night_json(const Tally& tally, bool visited) {
    const std::int64_t survived = tally.first_nights(visited, true);
    const std::int64_t runs = survived + tally.first_nights(visited, false);
    const Estimate share = share_of(survived, runs);
    return {{"runs", runs},
            {"survived", survived},
            {"share", runs > 0 ? Value(share.value) : Value()},
            {"interval", share.interval}};
}

void add_scores(Object& json, const Histogram& scores) {
    json.add({{"finished", scores.count()},
              {"min_score", scores.least()},
              {"median_score", scores.median().value},
              {"median_score_interval", scores.median().interval},
              {"max_score", scores.most()},
              {"mean_score", scores.mean().value},
              {"mean_score_interval", scores.mean().interval}});
}

void add_deaths(Object& json, const Tally& tally, int nights) {
    Object intervals;
    for (const Toll& toll : tally.tolls())
        intervals.set(core::name_of(toll.cause), share_of(toll.runs, tally.runs()).interval);
    std::vector<Object> by_night;
    std::vector<std::vector<Object>> by_hour;
    std::vector<Value> times;
    std::vector<Value> time_intervals;
    for (int night = 1; night <= nights; ++night) {
        by_night.push_back(deaths_json(tally, {.night = night}));
        auto& hours = by_hour.emplace_back();
        for (int hour = 0; hour < firelight::kHoursInNight; ++hour)
            hours.push_back(deaths_json(tally, {.night = night, .hour = hour}));
        const Histogram seconds = tally.times_of_death(night);
        times.push_back(seconds.count() > 0 ? Value(seconds.median().value) : Value());
        time_intervals.emplace_back(seconds.median().interval);
    }
    json.add({{"deaths", deaths_json(tally)},
              {"death_intervals", intervals},
              {"deaths_by_night", by_night},
              {"deaths_by_hour", by_hour},
              {"median_death_times", times},
              {"median_death_time_intervals", time_intervals}});
}

}  // namespace

std::string clock_text(double second) {
    constexpr int kDusk = 22 * 60;
    const int minute = kDusk + static_cast<int>(second * firelight::kHoursInNight * 60 / kSecondsInNight);
    return fmt::format("{}:{:02} {}", ((minute / 60) + 11) % 12 + 1, minute % 60,
                       minute < 24 * 60 ? "pm" : "am");
}

Object deaths_json(const Tally& tally, DeathQuery query) {
    Object deaths;
    for (const Death cause : core::every<Death>()) {
        query.cause = cause;
        if (const std::int64_t runs = tally.deaths(query); runs > 0) deaths.set(core::name_of(cause), runs);
    }
    return deaths;
}

Object tally_json(const Tally& tally, int nights) {
    std::vector<double> dawns;
    std::vector<std::optional<Interval>> intervals;
    for (int dawn = 1; dawn <= nights; ++dawn) {
        dawns.push_back(tally.share_reaching(dawn).value);
        intervals.push_back(tally.share_reaching(dawn).interval);
    }
    Object json{{"runs", tally.runs()}, {"dawns", dawns}, {"dawn_intervals", intervals}};
    add_scores(json, tally.finishing_scores());
    add_deaths(json, tally, nights);
    Object endings;
    for (const auto ending : core::every<firelight::Ending>()) {
        if (tally.endings(ending) > 0) endings.set(core::name_of(ending), tally.endings(ending));
    }
    return json.add({{"night_1", Object{{"visitor", first_night_json(tally, true)},
                                        {"no_visitor", first_night_json(tally, false)}}},
                     {"endings", endings},
                     {"stalled", tally.stalled()},
                     {"ticks", tally.ticks()}});
}

Cell share_cell(std::int64_t hits, std::int64_t tries) {
    return tries > 0 ? Cell::share(share_of(hits, tries)) : Cell::unmeasured();
}

Cell median_cell(const Histogram& values) {
    if (values.count() == 0) return Cell::unmeasured();
    Cell cell = Cell::real(values.median(), 0);
    cell.estimated = true;
    cell.shown = cell.plain;  // It may end in a half.
    return cell;
}

Cell time_of_death_cell(const Tally& tally, int night) {
    const Histogram times = tally.times_of_death(night);
    Cell cell = median_cell(times);
    if (times.count() > 0) cell.shown = clock_text(times.median().value);
    if (cell.interval) {
        const auto bare = [](double second) {
            return clock_text(second).substr(0, clock_text(second).find(' '));
        };
        cell.shown_interval = fmt::format("({} to {})", bare(cell.interval->low), bare(cell.interval->high));
    }
    return cell;
}

Row score_cells(const Tally& tally) {
    const Histogram& scores = tally.finishing_scores();
    return scores.count() > 0 ? Row{scores.least(), median_cell(scores), scores.most()}
                              : Row{Cell(), Cell::unmeasured(), Cell()};
}

std::string main_deaths(const Tally& tally, std::optional<int> night) {
    constexpr int kMostNamed = 3;
    std::string text;
    for (int named = 0; const Toll& toll : tally.tolls(night)) {
        if (named++ == kMostNamed) break;
        text += fmt::format("{}{} {}", text.empty() ? "" : ", ", core::name_of(toll.cause),
                            share_cell(toll.runs, came_to(tally, night)).shown);
    }
    return text;
}

Table deaths_table(std::span<const SurveyTrial> trials, std::optional<int> night) {
    Table table{.title = night ? fmt::format("Deaths on night {}", *night) : "Deaths", .columns = {"Cause"}};
    Tally all;
    for (const SurveyTrial& trial : trials) {
        all += trial.tally;
        table.columns.push_back(trial.label);
    }
    for (const Toll& toll : all.tolls(night)) {
        Row& row = table.rows.emplace_back(Row{core::name_of(toll.cause)});
        for (const SurveyTrial& trial : trials) {
            const std::int64_t runs = trial.tally.deaths({.night = night, .cause = toll.cause});
            row.push_back(runs > 0 ? share_cell(runs, came_to(trial.tally, night)) : Cell());
        }
    }
    return table;
}

void add_column(Table& table, const std::string& name, std::span<const SurveyTrial> trials,
                const std::function<Cell(const SurveyTrial&)>& cell_of) {
    table.columns.push_back(name);
    table.rows.resize(trials.size());
    for (std::size_t i = 0; i < trials.size(); ++i) table.rows[i].push_back(cell_of(trials[i]));
}

Table survey_csv(std::span<const SurveyTrial> trials, int nights) {
    Table table;
    const auto column = [&](const std::string& name, const std::function<Cell(const Tally&)>& cell_of) {
        add_column(table, name, trials, [&](const SurveyTrial& trial) { return cell_of(trial.tally); });
    };
    add_column(table, "bot", trials,
               [](const SurveyTrial& trial) { return core::name_of(trial.player.bot); });
    add_column(table, "difficulty", trials,
               [](const SurveyTrial& trial) { return core::name_of(trial.player.difficulty); });
    add_column(table, "challenges", trials, [](const SurveyTrial& trial) {
        std::string text;
        for (const std::string& name : names_in(trial.player.challenges))
            text += (text.empty() ? "" : " ") + name;
        return text;
    });
    column("runs", &Tally::runs);
    for (int dawn = 1; dawn <= nights; ++dawn)
        column(fmt::format("dawn_{}", dawn),
               [&](const Tally& tally) { return Cell::share(tally.share_reaching(dawn)); });
    for (std::size_t i = 0; const char* name : {"min_score", "median_score", "max_score"}) {
        column(name, [&](const Tally& tally) { return score_cells(tally)[i]; });
        ++i;
    }
    for (const bool visited : {true, false}) {
        const auto runs = [&](const Tally& tally) {
            return tally.first_nights(visited, true) + tally.first_nights(visited, false);
        };
        const std::string name = visited ? "visitor" : "no_visitor";
        column(name + "_runs", runs);
        column(name + "_survival", [&](const Tally& tally) {
            return share_cell(tally.first_nights(visited, true), runs(tally));
        });
    }
    for (int night = 1; night <= nights; ++night)
        column(fmt::format("median_death_time_{}", night),
               [&](const Tally& tally) { return time_of_death_cell(tally, night); });
    for (const Death cause : core::every<Death>())
        column(fmt::format("deaths_{}", core::name_of(cause)),
               [&](const Tally& tally) { return tally.deaths({.cause = cause}); });
    column("stalled", &Tally::stalled);
    column("ticks", &Tally::ticks);
    return table;
}

}  // namespace sim
