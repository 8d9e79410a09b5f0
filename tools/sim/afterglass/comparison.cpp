#include "afterglass/comparison.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "afterglass/rules/harrowing.hpp"
#include "afterglass/rules/tuning_fields.hpp"
#include "core/hash.hpp"
#include "parallel.hpp"
#include "progress.hpp"

namespace sim::keeps {
namespace {

using afterglass::Career;

constexpr std::size_t kMostLabelBytes = 100'000;

std::vector<std::string_view> variant_names(const afterglass::bots::Variants& variants) {
    std::vector<std::string_view> names;
    for (const auto variant : core::members_of(variants)) names.push_back(core::name_of(variant));
    return names;
}

}  // namespace

static void fields(core::Fields& f, Entrant& entrant) {
    f.text("label", entrant.label, kMostLabelBytes);
    f("plan", entrant.pilot.plan);
    f.set("variants", entrant.pilot.variants);
}

void KeepOptions::declare(Flags& flags) {
    flags.set("--variants", variants, "Variants of the plan, parted by commas");
    flags.toggle("--harrowing", harrowing, "Start from the figures of the harrowing");
    flags.words("--rules", rules, "Figures and switches to change for all, as in start_floors=4,year=false")
        .placeholder = "NAME=VALUE,...";
    flags.number("--seasons", seasons, 1, kMostSeasons, "Seasons in a run; four make a year");
}

core::Result<Variant<afterglass::Tuning>> KeepOptions::read_rules() const {
    Variant<afterglass::Tuning> base;
    if (harrowing) base = {"harrowing", afterglass::harrowed()};
    if (rules.empty()) return base;
    const std::string text = fmt::format("{}", fmt::join(rules, ","));
    const auto read = read_variants(text, base.tuning, naming(), kMostEntrants);
    if (!read) return core::Error{"--rules: " + read.error().message};
    if (read->size() > 1)
        return core::Error{"--rules takes one value for each name: sweep --set tries several"};
    auto [label, tuning] = read->front();
    return Variant<afterglass::Tuning>{harrowing ? base.label + "," + label : label, tuning};
}

void Comparison::declare(Flags& flags) {
    options_.declare(flags);
    flags.number("--runs", runs_, 1, kMostKeeps, "Runs for each that is compared");
}

Failure Comparison::play(const Common& common) {
    const auto rules = options_.read_rules();
    if (!rules) return rules.error();
    rules_ = rules->label;
    const auto entrants = enter({.pilot = {.variants = options_.variants},
                                 .tuning = rules->tuning,
                                 .careers = Careers(options_.seasons)});
    if (!entrants) return entrants.error();
    entrants_ = *entrants;
    seed_ = common.seed;

    const auto play_one = [&](const Entrant& entrant, std::int64_t run) {
        return afterglass::play_seasons(seed_ + static_cast<std::uint64_t>(run), entrant.tuning,
                                        entrant.pilot, options_.seasons);
    };
    const std::int64_t runs = common.shard.size(runs_);
    Progress progress(runs * std::ssize(entrants_));
    const Tallies<Careers> empty{std::vector(entrants_.size(), Careers(options_.seasons))};
    const Tallies<Careers> sum =
        tally_indices(runs, common.threads, empty, [&](std::int64_t index, Tallies<Careers>& own) {
            Career baseline;
            for (std::size_t i = 0; i < entrants_.size(); ++i) {
                const Career career = play_one(entrants_[i], common.shard.piece(index));
                if (i == 0) baseline = career;
                own.each[i].add(career, baseline);
            }
            progress.advance(std::ssize(entrants_));
        });
    for (std::size_t i = 0; i < entrants_.size(); ++i) {
        entrants_[i].careers = sum.each[i];
        if (common.shard.count == 1) continue;
        const Career first = play_one(entrants_[i], 0);
        for (const int figure : {first.ticks, first.deaths, first.raids_held, first.fires, first.nightmares})
            version_of_play_ = core::mix(version_of_play_, static_cast<std::uint64_t>(figure));
    }
    return std::nullopt;
}

void Comparison::plan(core::Fields& f) {
    f.decimal("seed", seed_);
    f("seasons", options_.seasons, {1, kMostSeasons});
    f("runs", runs_, {1, kMostKeeps});
    f.text("rules", rules_, kMostLabelBytes);
    f.list("entrants", entrants_, kMostEntrants);
    f.require(!entrants_.empty(), "there are no entrants");
    f.hex("version_of_play", version_of_play_);
}

void Comparison::tally(core::Fields& f) {
    for (std::size_t i = 0; i < entrants_.size(); ++i) {
        Careers& careers = entrants_[i].careers;
        if (careers.seasons() != options_.seasons) careers = Careers(options_.seasons);
        f.object(std::to_string(i), [&] { careers.fields(f); });
    }
}

void Comparison::absorb(const Job& other) {
    for (std::size_t i = 0; i < entrants_.size(); ++i)
        entrants_[i].careers += dynamic_cast<const Comparison&>(other).entrants_[i].careers;
}

std::string Comparison::title() const {
    const afterglass::bots::Autopilot& first = entrants_[0].pilot;
    const bool one_plan = entrants_.back().pilot.plan == first.plan;
    std::string who = one_plan ? fmt::format("The {} plan", core::name_of(first.plan)) : "The plans";
    if (const auto names = variant_names(first.variants); !names.empty())
        who += fmt::format(" ({})", fmt::join(names, ", "));
    if (!rules_.empty()) who += " with " + rules_;
    return fmt::format("{}: {} keeps{} from seed {}", who, entrants_[0].careers.runs(),
                       entrants_.size() > 1 ? " each" : "", seed_);
}

Table Comparison::by_season(std::string title, int from_season,
                            const std::function<Cell(const Entrant&, int season)>& cell) const {
    Table table{.title = std::move(title), .columns = {heading_}};
    for (int season = from_season; season <= options_.seasons; ++season)
        table.columns.push_back(fmt::format("Season {}", season));
    for (const Entrant& entrant : entrants_) {
        Row& row = table.rows.emplace_back(Row{entrant.label});
        for (int season = from_season; season <= options_.seasons; ++season)
            row.push_back(cell(entrant, season));
    }
    return table;
}

Table Comparison::falls_table() const {
    return by_season("Keeps lost on each day or its night, 1 to 7", 1,
                     [](const Entrant& entrant, int season) {
                         std::vector<std::int64_t> falls;
                         for (int day = 1; day <= afterglass::kDaysInSeason; ++day)
                             falls.push_back(entrant.careers.falls(season, day));
                         return Cell(fmt::format("{}", fmt::join(falls, " ")));
                     });
}

Table Comparison::mishaps_table() const {
    Table table{.title = "In a season", .columns = Careers::mishap_columns()};
    table.columns.insert(table.columns.begin(), heading_);
    for (const Entrant& entrant : entrants_) {
        Row& row = table.rows.emplace_back(entrant.careers.mishaps());
        row.emplace(row.begin(), entrant.label);
    }
    return table;
}

Table Comparison::csv() const {
    Table table{.columns = {heading_, "Season", "Runs", "Finished", "Finished if reached", "Change"}};
    for (const Entrant& entrant : entrants_) {
        const Careers& careers = entrant.careers;
        for (int season = 1; season <= options_.seasons; ++season) {
            const auto if_reached = careers.finishing_if_reached(season);
            table.rows.push_back(
                {entrant.label, season, careers.runs(), Cell::share(careers.finishing(season)),
                 if_reached ? Cell::share(*if_reached) : Cell::unmeasured(),
                 &entrant == entrants_.data() ? Cell::unmeasured()
                                              : Cell::share_change(careers.change_in_finishing(season))});
        }
    }
    return table;
}

Object Comparison::json() const {
    std::vector<Object> results;
    for (const Entrant& entrant : entrants_) {
        Object& result = results.emplace_back(Object{{"label", entrant.label},
                                                     {"plan", core::name_of(entrant.pilot.plan)},
                                                     {"variants", variant_names(entrant.pilot.variants)}});
        result.add(entrant.careers.json());
        if (results.size() > 1) result.add(entrant.careers.changes_json());
    }
    return Object{{"game", "afterglass"},
                  {"seed", std::to_string(seed_)},
                  {"runs", entrants_[0].careers.runs()},
                  {"seasons", options_.seasons},
                  {"rules", rules_}}
        .add(results.size() == 1 ? results[0] : Object{{"results", results}});
}

Report Comparison::report() const {
    Report report{.title = title(), .notes = {"In brackets: 95% intervals."}, .json = json(), .csv = csv()};
    for (const Entrant& entrant : entrants_) report.ticks += entrant.careers.ticks();
    report.json.set("ticks", report.ticks);

    report.tables.push_back(by_season("Finished, of all keeps", 1, [](const Entrant& entrant, int season) {
        return Cell::share(entrant.careers.finishing(season));
    }));
    if (entrants_.size() > 1) {
        const std::string title = fmt::format("Change from {}, seed by seed, in points", entrants_[0].label);
        auto& rows = report.tables
                         .emplace_back(by_season(title, 1,
                                                 [](const Entrant& entrant, int season) {
                                                     return Cell::share_change(
                                                         entrant.careers.change_in_finishing(season));
                                                 }))
                         .rows;
        rows.erase(rows.begin());
    }
    if (options_.seasons > 1) {
        report.tables.push_back(
            by_season("Finished, of those that reached it", 2, [](const Entrant& entrant, int season) {
                const auto share = entrant.careers.finishing_if_reached(season);
                return share ? Cell::share(*share) : Cell::unmeasured();
            }));
    }
    report.tables.push_back(falls_table());
    report.tables.push_back(mishaps_table());
    return report;
}

}  // namespace sim::keeps
