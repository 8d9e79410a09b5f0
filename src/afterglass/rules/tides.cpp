#include <cstdlib>

#include "afterglass/rules/by_night.hpp"
#include "afterglass/rules/year.hpp"

namespace afterglass {
namespace {

/// Of those due in one tick, the first drawn comes first.
void schedule(State& state, Arrival arrival) {
    arrival.rift = state.random.between(0, 1);
    arrival.luck = state.random.next();
    auto& arrivals = state.fate.arrivals;
    arrivals.push_back(arrival);
    for (int i = arrivals.size() - 1; i > 0 && arrivals[i - 1].at <= arrivals[i].at; --i) {
        std::swap(arrivals[i - 1], arrivals[i]);
    }
}

/// A-PREV-2: a Creeper belongs to the nearest tide that it is due within the spread of.
int tide_near(const State& state, const Tuning& tuning, Ticks at) {
    const auto& tides = state.forecast.tides;
    const auto gap = [at](const Tide& tide) { return std::abs(tide.at - at); };
    const Tide* nearest = std::ranges::min_element(tides, {}, gap);
    const bool near = at_most(gap(*nearest), (tuning.tide.spread * state.calendar.dark_ticks) + 1);
    return near ? static_cast<int>(nearest - tides.begin()) : kNone;
}

void schedule_creeper(const Turn& turn, double moment, bool may_seep) {
    State& state = turn.state;
    const TideTuning& tide = turn.tuning.tide;
    Arrival creeper{
        .at = moment_of(state.calendar.dark_ticks, std::clamp(moment, tide.limits.low, tide.limits.high)),
        .kind = UnlitKind::Creeper};
    creeper.tide = tide_near(state, turn.tuning, creeper.at);
    creeper.hunter = state.random.chance(tide.hunters);
    creeper.seeper = may_seep && state.random.chance(tide.seepers);
    schedule(state, creeper);
    ++state.forecast.creepers;
    ++(creeper.tide == kNone ? state.forecast.stragglers : state.forecast.tides[creeper.tide].creepers);
}

double somewhere_about(const Turn& turn, double moment) {
    const double spread = turn.tuning.tide.spread;
    return moment + turn.state.random.within({-spread, spread});
}

// A-TIDE-2, A-TIDE-3. Answers with the moment of the last tide.
double draw_creepers(const Turn& turn) {
    State& state = turn.state;
    const Calendar& calendar = state.calendar;
    const TideTuning& tide = turn.tuning.tide;
    const int tides = tide.tides[calendar.day - 1] + (is_long_night(calendar, turn.tuning) ? 1 : 0);
    std::array<double, kMostTides> moments{};
    for (int j = 0; j < tides; ++j) {
        moments[j] = tide.during.low +
                     ((tide.during.high - tide.during.low) * (j + state.random.within(tide.drift)) / tides);
        state.forecast.tides.push_back({moment_of(calendar.dark_ticks, moments[j])});
    }
    const int creepers = creepers_tonight(calendar, turn.tuning);
    for (int i = 0; i < creepers; ++i) {
        const double moment = state.random.chance(tide.stragglers)
                                  ? state.random.within(tide.stragglers_at)
                                  : somewhere_about(turn, moments[i % tides]);
        schedule_creeper(turn, moment, calendar.day >= tide.seepers_from);
    }
    return moments[tides - 1];
}

}  // namespace

// A-TIDE-1, A-YEAR-3
int creepers_tonight(const Calendar& calendar, const Tuning& tuning) {
    const TideTuning& tide = tuning.tide;
    double moon = 1;
    if (is_new_moon(calendar))
        moon = is_long_night(calendar, tuning) ? tuning.long_night_creepers : tide.new_moon;
    const double usual = tide.creepers + (tide.per_night * std::min(calendar.day, kDaysInSeason - 1));
    return std::min(kMostCreepers, core::round_half_up(usual * hardness(calendar, tuning) * moon));
}

// A-CLK-6
void draw_night(const Turn& turn) {
    State& state = turn.state;
    const Tuning& tuning = turn.tuning;
    const Calendar& calendar = state.calendar;
    const auto come = [&](UnlitKind kind, double moment) {
        schedule(state, {.at = moment_of(calendar.dark_ticks, std::max(0.0, moment)), .kind = kind});
    };
    Forecast& forecast = state.forecast;
    const double last_tide = draw_creepers(turn);

    // A-MAW-1
    forecast.maw =
        calendar.day >= tuning.maw.from_night && (!is_new_moon(calendar) || is_long_night(calendar, tuning));
    if (forecast.maw) come(UnlitKind::Maw, last_tide - tuning.maw.before_tide);
    // A-WEEP-1
    forecast.weepers = tuning.dreamwell ? std::min(state.mourned, tuning.weepers_max) : 0;
    for (int i = 0; i < forecast.weepers; ++i) come(UnlitKind::Weeper, state.random.within(tuning.weeper.at));
    // A-HOLLOW-1
    forecast.hollow = is_new_moon(calendar);
    if (forecast.hollow) come(UnlitKind::Hollow, tuning.hollow.at);
}

// A-ECL-2
void draw_eclipse(const Turn& turn) {
    State& state = turn.state;
    const EclipseTuning& eclipse = turn.tuning.darkening;
    state.forecast.tides.push_back({moment_of(state.calendar.dark_ticks, eclipse.tide_at)});
    const int creepers =
        core::round_half_up(creepers_tonight(state.calendar, turn.tuning) * eclipse.creepers);
    for (int i = 0; i < creepers; ++i) schedule_creeper(turn, somewhere_about(turn, eclipse.tide_at), false);
}

}  // namespace afterglass
