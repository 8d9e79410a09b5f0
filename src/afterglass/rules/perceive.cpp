#include "afterglass/rules/by_day.hpp"
#include "afterglass/rules/by_night.hpp"
#include "afterglass/rules/rules.hpp"
#include "afterglass/rules/the_dead.hpp"
#include "afterglass/rules/year.hpp"

namespace afterglass {
namespace {

void see_the_living(const State& state, const Tuning& tuning, Percept& seen) {
    const auto whispered = whispered_jobs(state, tuning);
    const Powers powers = crew_powers(state, tuning);
    const double season = time_of_year(state.calendar, tuning).day;
    for (const Job job : core::every<Job>()) {
        const bool stands = job == Job::Guard || job == Job::Smith;
        seen.jobs[job] = {.places = places_for(state, tuning, job),
                          .stepped = steppers_in(state, tuning, job),
                          .whispered = whispered[job],
                          .output = powers[job] * tuning.work.rate[job] * core::factor_if(!stands, season)};
    }
    seen.defense = defense_of(state, tuning, powers);
    seen.beds = beds_in(state, tuning);
    seen.crowded = is_crowded(state, tuning);

    const Whereabouts rooms = whereabouts(state, tuning);
    seen.living.clear();
    for (const Person& person : state.living) {
        ++seen.jobs[person.job].living;
        seen.living.push_back({person, power_of(state, tuning, person, whispered[person.job]),
                               is_twinned(state, tuning, person), rooms[seen.living.size()]});
    }
}

void see_the_dead(const State& state, const Tuning& tuning, const Light& light, Percept& seen) {
    seen.shades.clear();
    for (const Shade& shade : state.shades) {
        const bool lit = shade.housed() && !shade.walker.on_stair() && light.lit(shade.walker.at);
        seen.shades.push_back({shade, tuning.strength(shade.memory), lit, is_twinned(state, tuning, shade),
                               help_cost(tuning, shade)});
    }
    seen.mirrors.clear();
    seen.free_places = 0;
    for (const Mirror& mirror : state.mirrors) {
        const SeenMirror glass{mirror, tuning.mirrors[mirror.kind].places, shades_in(state, mirror.id)};
        seen.mirrors.push_back(glass);
        seen.free_places += std::max(0, glass.places - glass.shades);
    }
    int places = seen.free_places;
    seen.bodies.clear();
    for (const Body& body : state.bodies) {
        const bool wants_a_place = !body.funeral && is_housed(body.kind);
        seen.bodies.push_back({body, wants_a_place && places-- <= 0});
    }
}

Spot spot_of_target(const State& state, const Unlit& unlit) {
    const Spot here = unlit.walker.at;
    switch (unlit.aim) {
        case Aim::Chase:
        case Aim::Grip: {
            const Shade* shade = with_id(state.shades, unlit.target);
            return shade != nullptr ? shade->walker.at : here;
        }
        case Aim::Candle: {
            const Candle* candle = with_id(state.candles, unlit.target);
            return candle != nullptr ? candle->spot : here;
        }
        case Aim::Veil: return kVeilMirrors[unlit.target];
        case Aim::Room: return middle_of(unlit.target);
        case Aim::Ward: return foot_of(unlit.target);
        default: return here;
    }
}

double progress_of(const Tuning& tuning, const Unlit& unlit) {
    double seconds = tuning.ward_hold;
    if (unlit.kind == UnlitKind::Weeper) seconds = tuning.weeper.weep_secs;
    if (unlit.kind == UnlitKind::Maw)
        seconds = unlit.aim == Aim::Emerge ? tuning.maw.emerge_secs : tuning.maw_break;
    return std::min(1.0, static_cast<double>(unlit.worked) / some_ticks(seconds));
}

bool shows_its_aim(const Unlit& unlit) {
    return unlit.kind == UnlitKind::Maw || unlit.kind == UnlitKind::Hollow || unlit.at_work ||
           unlit.aim == Aim::Flee || unlit.aim == Aim::Chase || unlit.aim == Aim::Grip;
}

SeenUnlit see_unlit(const State& state, const Tuning& tuning, const Light& light, const Unlit& unlit) {
    const Walker& walker = unlit.walker;
    SeenUnlit seen{.id = unlit.id,
                   .kind = unlit.kind,
                   .soul = unlit.soul,
                   .at = walker.at,
                   .health = unlit.health / unlit.full_health,
                   .target_at = walker.at,
                   .at_work = unlit.at_work,
                   .progress = progress_of(tuning, unlit)};
    if (walker.on_stair()) {
        seen.stair = walker.stair;
        seen.climbed = 1 - (static_cast<double>(walker.climb_left) / walker.climb);
    } else {
        seen.lit = light.lit(walker.at);
        if (walker.to != walker.at.x) seen.facing = walker.to > walker.at.x ? 1 : -1;
    }
    if (shows_its_aim(unlit)) {
        seen.aim = unlit.aim;
        seen.target = unlit.target;
        seen.target_at = spot_of_target(state, unlit);
    }
    return seen;
}

}  // namespace

Refusal Counsel::operator()(const Command& command) const {
    return state_ != nullptr ? check(*state_, *tuning_, command) : Refusal::KeepLost;
}

void perceive(const State& state, const Tuning& tuning, std::span<const Event> events, Percept& seen) {
    constexpr auto kSeasons = static_cast<int>(Season::Count);
    static_cast<Keep&>(seen) = static_cast<const Keep&>(state);
    seen.season = tuning.season_of(state.calendar.season);
    seen.year = ((state.calendar.season - 1) / kSeasons) + 1;
    seen.hardness = hardness(state.calendar, tuning);
    seen.long_night = is_long_night(state.calendar, tuning);

    const Light light(state, tuning);
    see_the_living(state, tuning, seen);
    see_the_dead(state, tuning, light, seen);
    seen.candles.clear();
    for (const Candle& candle : state.candles)
        seen.candles.push_back({candle, light.span(seen.candles.size())});
    seen.unlit.clear();
    for (const Unlit& unlit : state.unlit) seen.unlit.push_back(see_unlit(state, tuning, light, unlit));
    seen.ward_cost = ward_cost(state, tuning);
    seen.forecast = state.phase() == Phase::Crypt ? Forecast{} : state.forecast;  // A-PREV-1

    seen.rite = state.phase() == Phase::Dawn ? reckon(state, tuning) : Reckoning{};
    seen.check = {state, tuning};
    seen.annals = &state.annals;
    seen.events = events;
}

}  // namespace afterglass
