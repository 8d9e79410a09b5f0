#include "balance/charts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "balance/night_axes.hpp"
#include "balance/summaries.hpp"

namespace sim {
namespace {

using firelight::kHoursInNight;

// Middle tones, which show on both a light and a dark ground.
constexpr std::array<std::string_view, 10> kTrialColours{"#e8710a", "#2f86d6", "#1fa276", "#c957a8",
                                                         "#b39500", "#8670e0", "#dc4444", "#20a8bd",
                                                         "#7f9c2c", "#94806c"};

/// A cause keeps its colour in every plot. Kindred deaths have kindred hues.
constexpr core::PerEnum<firelight::Death, std::string_view> kDeathColours{{
    "#6c63c7",  // Dark
    "#e5a823",  // Starve
    "#ee6123",  // Burn
    "#d453a6",  // Mimic
    "#14957f",  // Hand
    "#6fd0b8",  // HandAway
    "#9a6238",  // Hunter
    "#b79ae6",  // Risen
    "#f0a0c4",  // FalseStranger
    "#558b2f",  // Cellar
    "#a5cf5f",  // CellarAway
    "#4aa8ec",  // Freeze
    "#a4c8e4",  // Lost
    "#c4b58a",  // Guest
    "#8a8a1e",  // Goblins
    "#f2837b",  // BloodHour
    "#c22b3e",  // Flood
    "#8e8e93",  // Ash
    "#3b6494",  // Sleep
}};
static_assert(!kDeathColours.values.back().empty());

std::string_view trial_colour(std::size_t trial) { return kTrialColours[trial % kTrialColours.size()]; }

/// Each curve's last value stands beside its end, moved up where they would overlap.
void label_ends(Svg& svg, const NightAxes& axes, std::span<const SurveyTrial> trials, int nights) {
    constexpr double kApart = 13;
    std::vector<std::pair<double, std::size_t>> ends;
    for (std::size_t i = 0; i < trials.size(); ++i)
        ends.emplace_back(trials[i].tally.share_reaching(nights).value, i);
    std::ranges::sort(ends);
    double floor = axes.at(0, 0).y;
    for (std::size_t rank = 0; const auto& [share, trial] : ends) {
        const Point end = axes.at(nights * kHoursInNight, share);
        const double ceiling = axes.at(0, 1).y + (kApart * static_cast<double>(ends.size() - ++rank));
        const double y = std::min(std::max(end.y, ceiling), floor);
        floor = y - kApart;
        svg.dot({end.x + 8, y}, trial_colour(trial));
        svg.text({end.x + 15, y + 4}, Cell::share({share}).shown, "label");
    }
}

double room_for_ends(std::span<const SurveyTrial> trials, int nights) {
    double widest = 0;
    for (const SurveyTrial& trial : trials)
        widest =
            std::max(widest, Svg::width_of(Cell::share({trial.tally.share_reaching(nights).value}).shown));
    return widest + 12;
}

Svg draw_survival(double width, std::span<const SurveyTrial> trials, int nights,
                  const std::string& subtitle) {
    Svg svg(width, "Runs still alive", subtitle + ". Bands are 95% intervals.");
    const bool ends_labelled = trials.size() <= kTrialColours.size();
    const NightAxes axes(svg, nights, 1, width <= Figure::kNarrow ? 220 : 300,
                         ends_labelled ? room_for_ends(trials, nights) : 0);
    const int stride = nights > 2 ? 6 : 2;
    std::vector<std::vector<Point>> curves;
    std::vector<Swatch> swatches;
    for (const SurveyTrial& trial : trials) {
        const std::string_view colour = trial_colour(curves.size());
        std::vector<Point>& curve = curves.emplace_back();
        std::vector<Point> outline;
        for (int second = 0; second <= nights * kSecondsInNight; second += stride) {
            const Estimate alive = share_of(trial.tally.alive_at(second), trial.tally.runs());
            const double hours = static_cast<double>(second) * kHoursInNight / kSecondsInNight;
            curve.push_back(axes.at(hours, alive.value));
            outline.push_back(axes.at(hours, alive.interval.value_or(Interval{}).low));
            outline.insert(outline.begin(), axes.at(hours, alive.interval.value_or(Interval{}).high));
        }
        svg.band(outline, colour);
        swatches.push_back(
            {curves.size() > kTrialColours.size() ? trial.label + " (dashed)" : trial.label, colour});
    }
    for (std::size_t i = 0; i < curves.size(); ++i)
        svg.curve(curves[i], trial_colour(i), i >= kTrialColours.size());
    if (ends_labelled) label_ends(svg, axes, trials, nights);
    if (trials.size() == 1) return svg;
    svg.take(6);
    svg.legend(swatches);
    return svg;
}

Svg draw_deaths(double width, const SurveyTrial& trial, int nights, bool alone) {
    const Tally& tally = trial.tally;
    const std::vector<Toll> tolls = tally.tolls();
    Svg svg(width, alone ? "Deaths by hour and cause" : "Deaths by hour and cause: " + trial.label,
            fmt::format("{}: {} of {} runs died. Bars are shares of all runs.", trial.player.description(),
                        tally.deaths({}), tally.runs()));
    if (tolls.empty()) return svg;
    const auto share = [&](std::int64_t runs) { return share_of(runs, tally.runs()).value; };
    const auto query_for = [](int hour) {
        return DeathQuery{(hour / kHoursInNight) + 1, hour % kHoursInNight};
    };
    std::int64_t tallest = 1;
    for (int hour = 0; hour < nights * kHoursInNight; ++hour)
        tallest = std::max(tallest, tally.deaths(query_for(hour)));

    const NightAxes axes(svg, nights, std::max(share(tallest), 1e-8), 170);
    for (int hour = 0; hour < nights * kHoursInNight; ++hour) {
        DeathQuery query = query_for(hour);
        std::int64_t below = 0;
        for (const Toll& toll : tolls) {
            query.cause = toll.cause;
            const std::int64_t runs = tally.deaths(query);
            if (runs == 0) continue;
            const Point foot = axes.at(hour + 0.9, share(below));
            const Point head = axes.at(hour + 0.1, share(below += runs));
            svg.box(head, {foot.x - head.x, foot.y - head.y}, kDeathColours[toll.cause],
                    fmt::format("{}: {} on night {}, in the hour from {}", core::name_of(toll.cause), runs,
                                *query.night,
                                clock_text(core::to_seconds(*query.hour * firelight::kHourLength))));
        }
    }
    std::vector<Swatch> swatches;
    for (const Toll& toll : tolls) {
        const std::string size = Cell::share({share(toll.runs)}).shown;
        swatches.push_back(
            {fmt::format("{} {}", core::name_of(toll.cause), size), kDeathColours[toll.cause]});
    }
    svg.take(6);
    svg.legend(swatches);
    return svg;
}

Svg draw_changes(double width, std::span<const SurveyTrial> trials, int nights, const std::string& subtitle) {
    Svg svg(width, fmt::format("Change in reaching dawn {}", nights),
            subtitle + ". In points from the baseline, with 95% intervals.");
    Interval range{-0.001, 0.001};
    for (const SurveyTrial& trial : trials.subspan(1)) {
        const Interval interval = trial.tally.change_in_reaching(nights).interval.value_or(range);
        range = {std::min(range.low, interval.low), std::max(range.high, interval.high)};
    }
    const double step = round_step(range.high - range.low, width <= Figure::kNarrow ? 5 : 10);
    const int first = static_cast<int>(std::floor(range.low / step));
    const int last = static_cast<int>(std::ceil(range.high / step));
    const double inset = Svg::kMargin + 14;
    const auto x_of = [&](double change) {
        return inset + (((change / step) - first) / (last - first) * (width - (2 * inset)));
    };

    for (std::size_t i = 1; i < trials.size(); ++i) {
        const Estimate change = trials[i].tally.change_in_reaching(nights);
        svg.paragraph(fmt::format("{}: {}", trials[i].label, Cell::share_change(change).shown), "label");
        const double y = svg.take(24) + 10;
        for (int mark = first; mark <= last; ++mark)
            svg.line({x_of(mark * step), y - 9}, {x_of(mark * step), y + 9}, mark == 0 ? "axis" : "grid");
        svg.line({x_of(first * step), y}, {x_of(last * step), y}, "grid");
        const Interval interval = change.interval.value_or(Interval{});
        svg.curve(std::array{Point{x_of(interval.low), y}, Point{x_of(interval.high), y}}, trial_colour(i));
        svg.dot({x_of(change.value), y}, trial_colour(i));
    }
    const double y = svg.take(18) + 12;
    for (int mark = first; mark <= last; ++mark)
        svg.text({x_of(mark * step), y}, mark == 0 ? "0" : fmt::format("{:+.6g}", 100 * mark * step),
                 "faint middle");
    return svg;
}

}  // namespace

Figure survival_figure(std::span<const SurveyTrial> trials, int nights, const std::string& subtitle) {
    return {"survival",
            [=](double width) { return draw_survival(width, trials, nights, subtitle).finish(); }};
}

void add_death_figures(std::vector<Figure>& figures, std::span<const SurveyTrial> trials, int nights) {
    const bool alone = trials.size() == 1;
    for (std::size_t i = 0; i < trials.size(); ++i) {
        // A sweep's variants go by number, since their labels would make poor names for files.
        std::string name = trials[i].label;
        std::ranges::replace(name, ' ', '-');
        if (name.find_first_not_of("abcdefghijklmnopqrstuvwxyz-") != std::string::npos)
            name = std::to_string(i);
        figures.push_back({alone ? "deaths" : "deaths-" + name, [=](double width) {
                               return draw_deaths(width, trials[i], nights, alone).finish();
                           }});
    }
}

Figure changes_figure(std::span<const SurveyTrial> trials, int nights, const std::string& subtitle) {
    return {"changes", [=](double width) { return draw_changes(width, trials, nights, subtitle).finish(); }};
}

}  // namespace sim
