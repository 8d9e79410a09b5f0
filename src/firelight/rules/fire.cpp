#include "firelight/rules/fire.hpp"

#include "firelight/rules/cold.hpp"
#include "firelight/rules/food.hpp"
#include "firelight/rules/sleeplessness.hpp"
#include "firelight/rules/stores.hpp"
#include "firelight/rules/stranger.hpp"
#include "firelight/rules/tell_beats.hpp"

namespace firelight {
namespace {

constexpr double kCloseCallDread = 40;

// F-FIRE-2
double burn_time(const State& state, const Tuning& tuning) {
    return tuning.fire.burn.at(state.threat_hour()) *
           factor_if(state.window_bare(), tuning.fire.burn_bare_window) *
           factor_if(state.gear[Gear::Grate], tuning.fire.burn_grate) * difficulty_of(state, tuning).burn *
           factor_if(state.gear[Gear::Stove], tuning.later.stove.burn) *
           factor_if(wintry(state), tuning.later.blizzard.burn);
}

// F-FIRE-4
double stoke_cooldown(const State& state, const Tuning& tuning) {
    return tuning.fire.stoke_cooldown * factor_if(starving(state, tuning), tuning.fire.stoke_starving) *
           factor_if(state.body.sickness > 0, tuning.fire.stoke_sick) *
           factor_if(numb(state, tuning), tuning.later.cold.stoke) * weariness_of(state, tuning).stoke;
}

// F-DARK-1
double dread_rate(const State& state, const Tuning& tuning) {
    if (state.hearth.level == kFireDead) return tuning.fire.dread_dead.at(state.threat_hour());
    if (state.hearth.level == kFireSmoldering) return tuning.fire.dread_smoldering.at(state.threat_hour());
    return -tuning.fire.dread_relief;
}

}  // namespace

void set_fire(State& state, const Tuning& tuning, int level) {
    state.hearth.level = level;
    state.hearth.burn = level == kFireDead ? Timer{} : Timer::of(burn_time(state, tuning));
}

// F-FIRE-3
void stoke(State& state, const Tuning& tuning, Events& events) {
    const int level = state.hearth.level;
    if (level == kFireDead) {
        set_fire(state, tuning, kFireFlickering);
        events.add(EventKind::FireLit);
    } else {
        set_fire(state, tuning, level < kFireRoaring ? level + 1 : kFireRoaring);
        events.add(EventKind::Stoked, state.hearth.level);
    }
    if (spent_frozen_log(state)) {  // F-ICE-3
        state.hearth.burn = Timer::of(burn_time(state, tuning) * tuning.later.blizzard.frozen_burn);
        events.add(EventKind::LogHissed);
    }
    state.body.stoke_cooldown = Timer::of(stoke_cooldown(state, tuning));

    // F-TIME-4: the first flame starts the night.
    if (state.phase == Phase::Unlit) {
        state.phase = Phase::Night;
        events.add(EventKind::HourStruck, 0);
    }
}

// F-DARK-2: a secret, so it is not even offered until it would work.
bool flare_offered(const State& state, const Tuning& tuning) {
    return !dozing(state, tuning) && !state.outside() && !state.talking() &&
           state.hearth.level <= kFireSmoldering && reaches(state.body.dread, tuning.fire.flare_dread) &&
           lack_for(state.stores, tuning.bargains[Command::SaltFlare].price) == Refusal::None;
}

void flare_salt(State& state, const Tuning& tuning, Events& events) {
    set_fire(state, tuning, kFireFlickering);
    state.body.dread = nudged(state.body.dread, -tuning.fire.flare_relief);
    earn(state, Achievement::SaltFlare);
    events.add(EventKind::SaltFlared);
}

// F-FIRE-1
void burn_down(State& state, const Tuning& tuning, Events& events) {
    if (!state.hearth.burn.runs_out()) return;
    set_fire(state, tuning, state.hearth.level - 1);
    if (state.hearth.level > kFireDead) {
        events.add(EventKind::FireSank, state.hearth.level);
        return;
    }
    state.hearth.went_out = true;  // F-FIRE-5
    events.add(EventKind::FireDied);
    grieve_for_fire(state, tuning, events);
}

void gather_dread(State& state, const Tuning& tuning, Events& events) {
    const double before = state.body.dread;
    if (before == 0 && state.hearth.level > kFireSmoldering) return;
    const double dread = nudged(before, per_tick(dread_rate(state, tuning)));
    state.body.dread = dread;
    if (before <= beats::kHeartAboveDread && dread > beats::kHeartAboveDread)
        events.add(EventKind::HeartPounded);
    if (dread > kCloseCallDread) note_close_call(state, Peril::Dark, dread / kMeterFull);
    if (dread >= kMeterFull) die(state, events, Death::Dark);
}

}  // namespace firelight
