#include "firelight/stress/invariants.hpp"

#include <algorithm>
#include <array>

#include "firelight/records/contradictions.hpp"

namespace firelight {
namespace {

bool counts_and_meters_hold(const State& state) {
    const Stores& stores = state.stores;
    const auto meter = [](double reading) { return reading >= 0 && reading <= kMeterFull; };
    const auto fresh = [&](Ticks spoils_at) { return state.phase != Phase::Night || spoils_at > state.time; };
    return std::min({stores.pile, stores.shed_logs, stores.cured, stores.blood, stores.salt}) >= 0 &&
           meter(state.body.hunger) && meter(state.body.dread) && meter(state.hunter.grin) &&
           meter(state.stranger.hunger) && state.later.cold.own >= 0 && state.later.cold.room >= 0 &&
           std::ranges::all_of(stores.raw, fresh) && std::ranges::all_of(stores.cooked, fresh) &&
           (state.gear[Gear::Shed] || stores.shed_logs == 0);
}

/// Nothing is there before its night, or against a challenge.
bool later_things_hold(const State& state, const Tuning& tuning) {
    const LaterNights& later = state.later;
    const Challenges& barred = state.challenges;
    const bool torchless = later.goblins.torches == PerEnum<Corner, Torch>{};
    const bool dark = std::ranges::count(later.goblins.torches.values, Torch::Lit) == 0;
    const std::array faults{
        later.cold.frozen_logs.size() > state.stores.pile,
        state.stores.fur < 0 || later.day.hours_left < 0 || later.village.visits_left < 0,
        !is_wintry(state.sky()) && (later.cold.own + later.cold.room > 0 || !later.cold.frozen_logs.empty()),
        state.night == 1 && later.hatch != Hatch{},
        state.night < 4 && (!later.goblins.inside.empty() || !torchless),
        state.sky() == Sky::BloodHour && !dark && !state.over(),
        state.gear[Gear::Grate] && state.gear[Gear::Stove],
        state.gear[Gear::Plank] && !state.gear[Gear::Shed],
        state.stores.shed_logs > tuning.difficulties[state.difficulty].shed_cap,
        barred[Challenge::NoAxe] && state.gear[Gear::Axe],
        barred[Challenge::NoShed] && state.shed_built > 0,
        barred[Challenge::NoLantern] && state.gear[Gear::Lantern],
        barred[Challenge::OneTrap] && state.traps.size() > 1,
        barred[Challenge::NoTorches] && !torchless,
        barred[Challenge::NoVisitors] && state.recap.deeds[Deed::LetIn] > 0,
    };
    return std::ranges::count(faults, true) == 0;
}

}  // namespace

const char* fault_in(const State& state, const Tuning& tuning, const Events& events) {
    if (!counts_and_meters_hold(state)) return "a count or a meter is out of range";
    if (const char* contradiction = contradiction_in(state)) return contradiction;
    if (!later_things_hold(state, tuning))
        return "something is there before its night, or against a challenge";
    if (events.full() || !std::ranges::all_of(events, amount_fits)) return "an event is out of range";
    return nullptr;
}

}  // namespace firelight
