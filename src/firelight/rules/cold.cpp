#include "firelight/rules/cold.hpp"

#include <algorithm>
#include <span>

namespace firelight {
namespace {

// F-RECAP-2
constexpr double kCloseCallCold = 70;
constexpr double kColdCloseFrom = 55;

// F-COLD-5
constexpr Ticks kGlimpseEvery = to_ticks(3);
constexpr Ticks kGlimpse = to_ticks(0.35);
constexpr double kGlimpseClarity = 0.1;

// F-COLD-1
double wind(const State& state, const ColdTuning& numbers) {
    if (!state.window.glass_broken || state.later.cold.curtains_shut || state.sky() == Sky::Calm) return 0;
    return state.window.boards == 0 ? numbers.wind_bare : numbers.wind_boarded;
}

double room_target(const State& state, const Tuning& tuning) {
    const ColdTuning& numbers = tuning.later.cold;
    const double by_fire = numbers.room[static_cast<std::size_t>(state.hearth.level)] *
                           factor_if(state.gear[Gear::Stove], tuning.later.stove.room_cold);
    return nudged(by_fire, wind(state, numbers) - (state.gear[Gear::Insulation] ? numbers.insulation : 0));
}

// F-COLD-3
double bareness(const State& state, const ColdTuning& numbers) {
    const auto worn = [&](Gear piece, double warmth) { return state.gear[piece] ? warmth : 0; };
    return 1 - (worn(Gear::Coat, numbers.coat) + worn(Gear::Trousers, numbers.trousers) +
                worn(Gear::Hat, numbers.hat) + worn(Gear::Socks, numbers.socks));
}

double own_rate(const State& state, const Tuning& tuning) {
    const ColdTuning& numbers = tuning.later.cold;
    const double bare = bareness(state, numbers);
    if (state.outside()) return numbers.outside * bare;
    const double gap = state.later.cold.own - state.later.cold.room;
    if (gap > 0) {
        return -(numbers.warming + (numbers.warming_by_gap * gap)) *
               factor_if(state.gear[Gear::Stove], tuning.later.stove.warming);
    }
    return numbers.chilling * -gap *
           (numbers.chilling_through_fur + ((1 - numbers.chilling_through_fur) * bare));
}

// F-CALM-1
void tell_of_wind(const State& state, Events& events) {
    if (state.night != kFirstGoblins) return;
    if (state.time == kCalmHour * kHourLength) events.add(EventKind::WindDropped);
    if (state.time == (kCalmHour + 1) * kHourLength) events.add(EventKind::WindRose);
}

}  // namespace

void swing_door(State& state, const Tuning& tuning, Events& events, bool ajar) {
    events.add(EventKind::DoorOpened);
    if (!wintry(state)) return;
    double& room = state.later.cold.room;
    room = nudged(room, ajar ? tuning.later.cold.door_ajar : tuning.later.cold.door);
}

// F-COLD-6
void toggle_curtains(State& state, Events& events) {
    bool& shut = state.later.cold.curtains_shut;
    shut = !shut;
    events.add(EventKind::CurtainsMoved, shut ? 1 : 0);
}

double treeline_clarity(const State& state, const Tuning& tuning) {
    if (state.later.cold.curtains_shut) return 0;
    if (state.sky() != Sky::Blizzard) return 1;
    return difficulty_of(state, tuning).glimpses && state.time % kGlimpseEvery < kGlimpse ? kGlimpseClarity
                                                                                          : 0;
}

void freeze_logs(State& state, const Tuning& tuning, int logs) {
    if (!wintry(state)) return;
    for (int log = 0; log < logs; ++log)
        state.later.cold.frozen_logs.push_back(tuning.later.blizzard.thaw_points);
}

void forget_spent_logs(State& state) {
    while (spent_frozen_log(state)) state.later.cold.frozen_logs.erase(0);
}

// F-COLD-2, F-COLD-3, F-COLD-4
void chill(State& state, const Tuning& tuning, Events& events) {
    if (!wintry(state)) return;
    tell_of_wind(state, events);
    Cold& cold = state.later.cold;
    cold.room = nudged(cold.room,
                       per_tick(tuning.later.cold.room_follows * (room_target(state, tuning) - cold.room)));
    const bool was_numb = numb(state, tuning);
    cold.own = nudged(cold.own, per_tick(own_rate(state, tuning)));
    if (!was_numb && numb(state, tuning)) events.add(EventKind::TeethChattered);
    if (cold.own > kCloseCallCold) {
        note_close_call(state, Peril::Cold, (cold.own - kColdCloseFrom) / (kMeterFull - kColdCloseFrom));
    }
    if (cold.own >= kMeterFull) die(state, events, Death::Freeze);
}

// F-ICE-2
void thaw(State& state, const Tuning& tuning, Events& /*events*/) {
    auto& logs = state.later.cold.frozen_logs;
    if (logs.empty()) return;
    const BlizzardTuning& numbers = tuning.later.blizzard;
    const double loss = per_tick(numbers.thaw * (1 + state.hearth.level)) *
                        factor_if(state.gear[Gear::Stove], tuning.later.stove.thaw);
    const int racked = state.gear[Gear::DryingRack] ? std::min(numbers.rack_holds, logs.size()) : 0;
    double least = kMeterFull;
    const auto melt = [&](std::span<double> some, double by) {
        for (double& points : some) {
            points -= by;
            least = std::min(least, points);
        }
    };
    melt({logs.begin(), logs.begin() + racked}, loss * numbers.thaw_racked);
    melt({logs.begin() + racked, logs.end()}, loss);
    if (!reaches(0, least)) return;
    for (int log = logs.size() - 1; log >= 0; --log) {
        if (reaches(0, logs[log])) logs.erase(log);
    }
}

}  // namespace firelight
