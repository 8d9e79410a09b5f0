// `sim candles slips`.

#include <fmt/format.h>

#include <array>
#include <tuple>

#include "candles/commands.hpp"
#include "candles/hunt_games.hpp"
#include "candles/slip_tally.hpp"
#include "candles/trials/hunt.hpp"
#include "parallel.hpp"
#include "progress.hpp"

namespace sim::dollhouse {
namespace {

using candles::EventKind;
using candles::Vec2;
using candles::trials::Agreement;
using candles::trials::Gauge;
using candles::trials::Sign;

/// How the tables show a gauge. JSON keeps to metres, seconds, degrees and candles.
struct Unit {
    std::string_view name;
    double scale;
};

constexpr Unit unit_of(Gauge gauge) {
    const std::string_view name = core::name_of(gauge);
    if (name.ends_with("Position")) return {"mm", 1000};
    if (name.ends_with("Velocity")) return {"mm/s", 1000};
    return name.ends_with("Direction") ? Unit{"degrees", 1} : Unit{"%", 100};
}

struct Quantile {
    const char* key;
    const char* heading;
    int thousandths;
};

constexpr std::array kQuantiles{Quantile{"p50", "Median", 500}, Quantile{"p90", "90%", 900},
                                Quantile{"p99", "99%", 990}, Quantile{"p999", "99.9%", 999},
                                Quantile{"most", "Most", 1000}};

void tell_errors(Report& report, const SlipTally& tally) {
    Table table{.columns = {"Error", "Unit", "Steps", "Mean"}};
    for (const Quantile& quantile : kQuantiles) table.columns.emplace_back(quantile.heading);
    Object json;
    for (const Gauge gauge : core::every<Gauge>()) {
        const Errors& errors = tally.errors[gauge];
        const Unit unit = unit_of(gauge);
        Object figures{{"steps", errors.count()}};
        Row row{core::name_of(gauge), unit.name, errors.count()};
        const auto tell = [&](std::string_view key, double error) {
            figures.set(key, errors.count() > 0 ? Value(error) : Value());
            row.push_back(Cell::real(error * unit.scale, 2));
        };
        tell("mean", errors.mean());
        for (const Quantile& quantile : kQuantiles) tell(quantile.key, errors.quantile(quantile.thousandths));
        json.set(core::name_of(gauge), figures);
        if (errors.count() > 0) table.rows.push_back(row);
    }
    report.tables.push_back(table);
    report.json.set("errors", json);
}

/// Adds five cells to the row, and gives the same as JSON.
Object tell_agreement(Row& row, const Agreement& agreement) {
    Object json{{"both", agreement.both}, {"extra", agreement.extra}, {"missed", agreement.missed}};
    row.insert(row.end(), {agreement.both, agreement.extra, agreement.missed});
    for (const auto& [key, wrong] :
         {std::pair("precision", agreement.extra), std::pair("recall", agreement.missed)}) {
        const std::int64_t tries = agreement.both + wrong;
        const double share = share_of(agreement.both, tries).value;
        json.set(key, tries > 0 ? Value(share) : Value());
        row.push_back(tries > 0 ? Cell::share({share}) : Cell());
    }
    return json;
}

Table agreement_table(const std::string& first_column) {
    return {.columns = {first_column, "Both", "Extra", "Missed", "Precision", "Recall"}};
}

Object step_json(StepId when) { return {{"game", when.game}, {"step", when.step}}; }
std::string step_words(StepId when) { return fmt::format("game {} step {}", when.game, when.step); }

void tell_events(Report& report, const SlipTally& tally) {
    Table table = agreement_table("Event");
    table.columns.insert(table.columns.end(), {"Mistold", "First slip"});
    Object json;
    for (const EventKind kind : core::every<EventKind>()) {
        if (!candles::trials::is_told(kind)) continue;
        const std::optional<StepId> first = tally.first_slip[kind];
        Row row{core::name_of(kind)};
        json.set(core::name_of(kind), tell_agreement(row, tally.events[kind])
                                          .set("mistold", tally.mistold[kind])
                                          .set("first_slip", first ? Value(step_json(*first)) : Value()));
        row.insert(row.end(), {tally.mistold[kind], first ? step_words(*first) : ""});
        if (tally.events[kind] != Agreement{}) table.rows.push_back(row);
    }
    report.tables.push_back(table);
    report.json.set("events", json);
}

void tell_signs(Report& report, std::string_view key, const std::string& heading,
                const core::PerEnum<Sign, Agreement>& signs) {
    Table table = agreement_table(heading);
    Object json;
    for (const Sign sign : core::every<Sign>()) {
        Row row{core::name_of(sign)};
        json.set(core::name_of(sign), tell_agreement(row, signs[sign]));
        if (signs[sign] != Agreement{}) table.rows.push_back(row);
    }
    report.tables.push_back(table);
    report.json.set(key, json);
}

std::vector<std::string> event_names(const std::vector<EventKind>& kinds) {
    std::vector<std::string> names;
    names.reserve(kinds.size());
    for (const EventKind kind : kinds) names.emplace_back(core::name_of(kind));
    return names;
}

Object bad_step_json(const BadStep& step) {
    const auto pair = [](Vec2 value) { return std::vector{value.x, value.z}; };
    return step_json(step.when).add({{"error", step.reading.error},
                                     {"place", pair(step.reading.place)},
                                     {"rules", pair(step.reading.ruled)},
                                     {"model", pair(step.reading.told)},
                                     {"kid_stick", pair(step.kid_stick)},
                                     {"giant_stick", pair(step.giant_stick)},
                                     {"action", core::name_of(step.action)},
                                     {"extra_events", event_names(step.extra_events)},
                                     {"missed_events", event_names(step.missed_events)}});
}

Row bad_step_row(Gauge gauge, const BadStep& step) {
    const auto pair = [](Vec2 value) { return fmt::format("{:.2f}, {:.2f}", value.x, value.z); };
    const bool of_monster = core::name_of(gauge).starts_with("monster");
    std::string besides;
    if (of_monster && step.action != candles::Action::None)
        besides = fmt::format("in {} ", core::name_of(step.action));
    for (const std::string& name : event_names(step.extra_events)) besides += fmt::format("+{} ", name);
    for (const std::string& name : event_names(step.missed_events)) besides += fmt::format("-{} ", name);
    return {core::name_of(gauge),
            Cell::real(step.reading.error * unit_of(gauge).scale),
            step_words(step.when),
            pair(step.reading.place),
            pair(step.reading.ruled),
            pair(step.reading.told),
            pair(of_monster ? step.giant_stick : step.kid_stick),
            besides};
}

void tell_worst(Report& report, const SlipTally& tally) {
    Table table{.columns = {"Worst steps", "Error", "When", "Place", "Rules", "Model", "Stick", "Besides"}};
    Object json;
    for (const Gauge gauge : core::every<Gauge>()) {
        std::vector<Object> steps;
        for (const BadStep& step : tally.worst[gauge]) {
            steps.push_back(bad_step_json(step));
            table.rows.push_back(bad_step_row(gauge, step));
        }
        json.set(core::name_of(gauge), steps);
    }
    report.tables.push_back(table);
    report.json.set("worst", json);
}

class SlipStudy final : public Tool {
  public:
    void declare(Flags& flags) override {
        games_.declare(flags);
        flags.number("--worst", worst_, 0, 100, "How many of the worst steps to describe, for each error");
    }

    core::Result<Report> run(const Common& common) override {
        if (auto error = games_.prepare(common.seed)) return *error;
        const Stopwatch watch;
        Progress progress(games_.runs(), "games");
        const SlipTally none{.most_bad_steps = static_cast<std::size_t>(worst_)};
        const SlipTally tally =
            tally_indices(games_.runs(), common.threads, none, [&](std::int64_t game, SlipTally& own) {
                play(game, own);
                progress.advance();
            });

        Report report{.title = fmt::format("{}: {} steps beside the rules'", games_.title(), tally.steps),
                      .seconds = watch.seconds(),
                      .json = games_.json().set("steps", tally.steps)};
        tell_errors(report, tally);
        tell_events(report, tally);
        tell_signs(report, "flags", "Flag", tally.signs);
        tell_signs(report, "flag_changes", "Change of flag", tally.changes);
        tell_worst(report, tally);
        return report;
    }

  private:
    void play(std::int64_t game, SlipTally& tally) const {
        candles::gamenet::Refusals refusals;
        const candles::trials::World model = games_.model().world(refusals);
        StepId when{.game = game};
        const auto beside_rules = [&](candles::State& state, const candles::House& house,
                                      const candles::KidInput& kid, const candles::GiantInput& giant,
                                      candles::Events& /*events*/) {
            candles::trials::Stepped ruled{state};
            candles::trials::Stepped told{state};
            candles::trials::step_by_rules(ruled.state, house, kid, giant, ruled.events);
            model(told.state, house, kid, giant, told.events);
            tally.add(when, state, kid, giant, candles::trials::find_slips(house, state, ruled, told));
            ++when.step;
            state = told.state;
        };
        std::ignore = candles::trials::play_hunt(games_.config(game), games_.atlas(), beside_rules);
    }

    HuntGames games_;
    int worst_ = 3;
};

}  // namespace

std::unique_ptr<Tool> make_slips() { return std::make_unique<SlipStudy>(); }

}  // namespace sim::dollhouse
