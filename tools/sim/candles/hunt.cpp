// `sim candles hunt`.

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "candles/commands.hpp"
#include "candles/hunt_figures.hpp"
#include "candles/hunt_games.hpp"
#include "parallel.hpp"
#include "progress.hpp"

namespace sim::dollhouse {
namespace {

using candles::Cause;
using candles::EventKind;
using candles::gamenet::Refusal;
using candles::gamenet::Refusals;
using candles::minds::Mode;

/// The model, the rules at its pace, and Classic.
using Sides = std::array<HuntFigures, 3>;

enum class Shown : std::uint8_t { Share, Number };

struct Line {
    std::string_view key;
    std::string_view words;
    Shown shown;
    std::optional<Estimate> (*of)(const HuntFigures&);
};

template <auto kMember>
std::optional<Estimate> figure_of(const HuntFigures& figures) {
    return figures.*kMember;
}

constexpr std::array kLines{
    Line{"caught", "Caught", Shown::Share, figure_of<&HuntFigures::caught>},
    Line{"won", "Won", Shown::Share, figure_of<&HuntFigures::won>},
    Line{"timed_out", "Timed out", Shown::Share, figure_of<&HuntFigures::timed_out>},
    Line{"mean_seconds_to_catch", "Mean seconds to catch", Shown::Number,
         figure_of<&HuntFigures::mean_seconds_to_catch>},
    Line{"median_seconds_to_catch", "Median seconds to catch", Shown::Number,
         figure_of<&HuntFigures::median_seconds_to_catch>},
    Line{"catches_a_minute", "Catches a minute", Shown::Number, figure_of<&HuntFigures::catches_a_minute>},
    Line{"candles_a_minute", "Candles a minute", Shown::Number, figure_of<&HuntFigures::candles_a_minute>},
    Line{"kid_speed", "Kid's speed, m/s", Shown::Number, figure_of<&HuntFigures::kid_speed>},
    Line{"monster_speed", "Monster's speed, m/s", Shown::Number, figure_of<&HuntFigures::monster_speed>},
    Line{"pressure", "Monster within 5 m", Shown::Share, figure_of<&HuntFigures::pressure>},
    Line{"time_in_walls", "Time in walls", Shown::Share, figure_of<&HuntFigures::time_in_walls>},
    Line{"kid_in_walls", "Kid in walls", Shown::Share, figure_of<&HuntFigures::kid_in_walls>},
    Line{"monster_in_walls", "Monster in walls", Shown::Share, figure_of<&HuntFigures::monster_in_walls>},
};

constexpr std::array kCatches{Cause::Touch, Cause::Arm, Cause::Vent, Cause::Wardrobe, Cause::Hand};

Object side_json(const HuntFigures& figures) {
    Object json;
    for (const Line& line : kLines) {
        const std::optional<Estimate> figure = line.of(figures);
        json.set(line.key, figure ? Value(figure->value) : Value());
        json.set(std::string(line.key) + "_interval", figure ? figure->interval : std::nullopt);
    }
    Object caught_by;
    for (const Cause cause : kCatches) caught_by.set(core::name_of(cause), figures.caught_by[cause]);
    Object modes;
    for (const Mode mode : core::every<Mode>()) modes.set(core::name_of(mode), figures.modes[mode].value);
    Object events;
    for (const EventKind kind : core::every<EventKind>()) {
        if (candles::trials::is_told(kind))
            events.set(core::name_of(kind), figures.events_a_minute[kind].value);
    }
    return json.add({{"false_wins", figures.false_wins},
                     {"missed_wins", figures.missed_wins},
                     {"steps", figures.steps},
                     {"caught_by", caught_by},
                     {"modes", modes},
                     {"events_a_minute", events}});
}

Table side_by_side(const std::string& first_column) {
    return {.columns = {first_column, "Model", "Rules", "Classic"}};
}

void add_row(Table& table, std::string_view words, const Sides& sides,
             const std::function<Cell(const HuntFigures&)>& cell) {
    table.rows.push_back({words, cell(sides[0]), cell(sides[1]), cell(sides[2])});
}

std::vector<Table> figure_tables(const Sides& sides) {
    Table main = side_by_side("Figure");
    for (const Line& line : kLines) {
        add_row(main, line.words, sides, [&](const HuntFigures& side) {
            const std::optional<Estimate> figure = line.of(side);
            if (!figure) return Cell::unmeasured();
            return line.shown == Shown::Share ? Cell::share(*figure) : Cell::real(*figure, 2);
        });
    }
    add_row(main, "False wins", sides, &HuntFigures::false_wins);
    add_row(main, "Missed wins", sides, &HuntFigures::missed_wins);

    Table catches = side_by_side("Caught by");
    for (const Cause cause : kCatches)
        add_row(catches, core::name_of(cause), sides,
                [&](const HuntFigures& side) { return side.caught_by[cause]; });

    const auto occurs = [&](const auto& figure) {
        return std::ranges::any_of(sides, [&](const HuntFigures& side) { return figure(side).value > 0; });
    };
    Table modes = side_by_side("Mode");
    for (const Mode mode : core::every<Mode>()) {
        const auto share = [&](const HuntFigures& side) { return side.modes[mode]; };
        if (!occurs(share)) continue;
        add_row(modes, core::name_of(mode), sides,
                [&](const HuntFigures& side) { return Cell::share(share(side)); });
    }
    Table events = side_by_side("Events a minute");
    for (const EventKind kind : core::every<EventKind>()) {
        const auto rate = [&](const HuntFigures& side) { return side.events_a_minute[kind]; };
        if (!candles::trials::is_told(kind) || !occurs(rate)) continue;
        add_row(events, core::name_of(kind), sides,
                [&](const HuntFigures& side) { return Cell::real(rate(side), 2); });
    }
    return {main, catches, modes, events};
}

/// Adds their table, and gives their JSON.
Object tell_refusals(Report& report, std::span<const Refusals> games) {
    Table table{.columns = {"Refusal", "Steps", "Games"}};
    Object json;
    for (const Refusal refusal : core::every<Refusal>()) {
        std::int64_t steps = 0;
        for (const Refusals& game : games) steps += game[refusal];
        json.set(core::name_of(refusal), steps);
        if (steps == 0) continue;
        table.rows.push_back(
            {core::name_of(refusal), steps,
             std::ranges::count_if(games, [&](const Refusals& game) { return game[refusal] > 0; })});
    }
    report.tables.push_back(table);
    return json;
}

void tell_targets(Report& report, const std::vector<Target>& targets) {
    constexpr core::PerEnum<Standing, std::string_view> kVerdicts{{"met", "within chance", "MISSED"}};
    Table table{.columns = {"Target", "Verdict", "Found"}};
    Object json;
    for (const Target& target : targets) {
        table.rows.push_back({target.wording, kVerdicts[target.standing], target.found});
        json.set(target.name, core::name_of(target.standing));
    }
    const auto count = [&](Standing standing) {
        return std::ranges::count(targets, standing, &Target::standing);
    };
    report.tables.push_back(table);
    report.json.add({{"targets", json}, {"passes", count(Standing::Missed) == 0}});
    report.notes.push_back(fmt::format("{} of {} targets missed.", count(Standing::Missed), targets.size()));
    if (count(Standing::WithinChance) > 0)
        report.notes.emplace_back(
            "Within chance: a rare outcome is off by over 25% but by at most 5 points, and the 95% interval "
            "of "
            "the gap reaches the 25% allowed.");
}

class HuntExam final : public Tool {
  public:
    void declare(Flags& flags) override { games_.declare(flags); }

    core::Result<Report> run(const Common& common) override {
        if (auto error = games_.prepare(common.seed)) return *error;
        const Stopwatch watch;
        play(common.threads);

        const Sides sides{HuntFigures(model_), HuntFigures(rules_), HuntFigures(classic_)};
        const Estimate gap = outcome_gap(candles::Outcome::Caught, model_, rules_);
        Report report{.title = games_.title(), .tables = figure_tables(sides), .json = games_.json()};
        report.json.add({{"model", side_json(sides[0]).set("refusals", tell_refusals(report, refusals_))},
                         {"rules", side_json(sides[1])},
                         {"classic", side_json(sides[2])},
                         {"caught_gap", gap.value},
                         {"caught_gap_interval", gap.interval}});
        tell_targets(report, judge_hunts(model_, rules_));
        if (games_.runs() < HuntGames::kUsualRuns)
            report.notes.push_back(
                fmt::format("The targets are meant for {} games or more.", HuntGames::kUsualRuns));
        report.seconds = watch.seconds();
        return report;
    }

  private:
    void play(int threads) {
        const auto runs = static_cast<std::size_t>(games_.runs());
        model_.resize(runs);
        rules_.resize(runs);
        classic_.resize(runs);
        refusals_.resize(runs);
        Progress progress(games_.runs(), "games");
        for_each_index(games_.runs(), threads, [&](std::int64_t game) {
            const candles::Config config = games_.config(game);
            const candles::Atlas& atlas = games_.atlas();
            model_[game] = candles::trials::play_hunt(config, atlas, games_.model().world(refusals_[game]));
            rules_[game] = candles::trials::play_hunt(config, atlas, candles::trials::step_by_rules);
            classic_[game] = candles::trials::play_classic_hunt(config, atlas);
            progress.advance();
        });
    }

    HuntGames games_;
    // Each game is kept and summed in order, so that no sum depends on the threads.
    std::vector<candles::trials::Hunt> model_, rules_, classic_;
    std::vector<Refusals> refusals_;
};

}  // namespace

std::unique_ptr<Tool> make_hunt() { return std::make_unique<HuntExam>(); }

}  // namespace sim::dollhouse
