#include "firelight/rules/moon.hpp"

#include <algorithm>
#include <optional>

#include "firelight/rules/stranger.hpp"
#include "firelight/rules/torches.hpp"

namespace firelight {
namespace {

bool stands_open(const State& state, Way way) {
    switch (way) {
        case Way::Window: return state.window_bare();
        case Way::Cabinet: return state.gear[Gear::Shed] && !state.gear[Gear::Plank];
        case Way::Hatch: return !state.gear[Gear::Beam];
        default: return false;
    }
}

std::optional<Way> swarms_way_in(const State& state) {
    if (state.sky() != Sky::Swarm) return std::nullopt;
    for (const Way way : core::every<Way>()) {
        if (stands_open(state, way)) return way;
    }
    return std::nullopt;
}

// F-STR-10
void warn(const State& state, Sky of, Events& events) {
    if (real_stranger_inside(state) && !state.outside())
        events.add(EventKind::StrangerWarned, static_cast<int>(of));
}

// F-MOON-2
void begin_blood_hour(State& state, Events& events) {
    const Corners burning = burning_torches(state);
    for (const Corner corner : burning) state.later.goblins.torches[corner] = Torch::Out;
    events.add(EventKind::BloodHourBegan, burning.size());
    warn(state, Sky::BloodHour, events);
}

}  // namespace

PerEnum<Way, bool> open_ways(const State& state, const Tuning& tuning) {
    PerEnum<Way, bool> open;
    if (state.night < kNightsInRun || state.time < to_ticks(tuning.later.moon.foretold_at) ||
        state.time >= kNightLength)
        return open;
    for (const Way way : core::every<Way>()) open[way] = stands_open(state, way);
    return open;
}

// Coming home is safe: whoever is out left before the swarm came.
bool would_flood(const State& state, Command command) {
    return state.sky() == Sky::Swarm && std::ranges::find(kDoorOpeners, command) != kDoorOpeners.end();
}

void flood(State& state, Way way, Events& events) {
    if (way == Way::Door) events.add(EventKind::DoorOpened);
    die(state, events, Demise{.cause = Death::Flood, .way = way});
}

bool swarm_about_to_kill(const State& state) { return swarms_way_in(state).has_value(); }

void turn_moon(State& state, const Tuning& tuning, Events& events) {
    if (state.night < kNightsInRun) return;
    if (state.time == kBloodHour * kHourLength) begin_blood_hour(state, events);
    if (state.time == (kBloodHour + 1) * kHourLength) events.add(EventKind::BloodHourEnded);
    if (state.time == to_ticks(tuning.later.moon.foretold_at)) {
        events.add(EventKind::SwarmForetold);  // F-MOON-4
        warn(state, Sky::Swarm, events);
    }
    if (state.time == kSwarmHour * kHourLength) events.add(EventKind::SwarmCame);

    // F-MOON-6
    const std::optional<Way> way = swarms_way_in(state);
    Ticks& open_for = state.later.open_to_swarm;
    open_for = way ? open_for + 1 : 0;
    if (way && open_for > to_ticks(tuning.later.moon.open_for)) flood(state, *way, events);
}

}  // namespace firelight
