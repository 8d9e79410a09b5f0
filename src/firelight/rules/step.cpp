#include "core/unrolled.hpp"
#include "firelight/rules/callers.hpp"
#include "firelight/rules/cold.hpp"
#include "firelight/rules/dawn.hpp"
#include "firelight/rules/door.hpp"
#include "firelight/rules/extras.hpp"
#include "firelight/rules/fire.hpp"
#include "firelight/rules/food.hpp"
#include "firelight/rules/goblins.hpp"
#include "firelight/rules/hatch.hpp"
#include "firelight/rules/hunter.hpp"
#include "firelight/rules/moon.hpp"
#include "firelight/rules/omens.hpp"
#include "firelight/rules/sleeplessness.hpp"
#include "firelight/rules/stranger.hpp"
#include "firelight/rules/torches.hpp"
#include "firelight/rules/trips.hpp"
#include "firelight/rules/window.hpp"
#include "firelight/rules/wood.hpp"

namespace firelight {
namespace {

// F-TIME-2, F-TIME-9
void turn_clock(State& state, const Tuning& tuning, Events& events) {
    if (++state.time >= kNightLength) {
        break_day(state, tuning, events);
    } else if (state.time % kHourLength == 0) {
        events.add(EventKind::HourStruck, state.clock_hour());
    }
}

// F-OMEN-1
void show_omens(State& state, const Tuning& /*tuning*/, Events& events) {
    if (state.night > 1 || state.clock_hour() > 0 || !omen_may_be_due(state.time)) return;
    for (const OmenDue& due : omens_of(state.whim)) {
        if (due.time == state.time) events.add(EventKind::OmenShown, static_cast<int>(due.omen));
    }
}

// Follows each rule in turn, for as long as it is night.
template <auto... kRules>
CORE_FLATTEN void in_order(State& state, const Tuning& tuning, Events& events) {
    ((state.phase == Phase::Night ? kRules(state, tuning, events) : void()), ...);
}

// F-TIME-6. Dawn comes first, so it beats a death due in the same step.
constexpr auto kOrderOfNight =
    in_order<turn_clock, show_omens, burn_down, grow_hungry, chill, thaw, spoil_meat, mind_pile, recover,
             roast, gather_dread, burn_lantern, stir_body, hunt, walk_on, haunt_window, work_hatch,
             harbour_goblins, blow_gusts, stand_guard, turn_moon, send_caller, grow_weary, keep_company,
             knock>;

}  // namespace

bool waits_for_player(const State& state) {
    const bool cooling = state.body.stoke_cooldown.running() || state.body.eat_cooldown.running() ||
                         state.later.sleeplessness.doze.running();
    return (state.phase == Phase::Unlit || state.phase == Phase::Day || state.talking()) && !cooling;
}

CORE_FLATTEN void step(State& state, const Tuning& tuning, Events& events) {
    if (state.halted()) return;
    ++state.tick;
    state.body.stoke_cooldown.runs_out();
    state.body.eat_cooldown.runs_out();
    if (state.later.sleeplessness.doze.runs_out()) events.add(EventKind::Woke);

    if (state.phase == Phase::Daybreak) {
        brighten(state, tuning, events);
        return;
    }
    if (state.talking()) return;  // F-TIME-5
    kOrderOfNight(state, tuning, events);
}

}  // namespace firelight
