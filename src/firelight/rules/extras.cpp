#include "firelight/rules/extras.hpp"

#include "firelight/rules/hatch.hpp"
#include "firelight/rules/window.hpp"

namespace firelight {
namespace {

// Long enough for each to be seen first.
constexpr Ticks kGooseGlares = to_ticks(1);

void honk(Way at, Events& events) { events.add(EventKind::Honked, static_cast<int>(at)); }

}  // namespace

void call_goose(State& state, Events& events) {
    state.later.silly = true;
    state.later.goose = true;
    events.add(EventKind::GooseCame);
}

void toast_marshmallow(State& state, Events& events) {
    state.later.silly = true;
    state.body.hunger = 0;
    state.body.dread = 0;
    state.later.cold.own = 0;
    events.add(EventKind::MarshmallowToasted);
}

void stand_guard(State& state, const Tuning& tuning, Events& events) {
    if (!state.later.goose) return;
    const Window& window = state.window;
    const bool reaching_in = window.phase == WindowPhase::Pull || window.phase == WindowPhase::Climb;
    if (reaching_in && window.timer.elapsed() >= kGooseGlares) {
        honk(Way::Window, events);
        drive_off(state, tuning, events);
    }
    const Hatch& hatch = state.later.hatch;
    if (hatch.phase == HatchPhase::Lift && hatch.timer.elapsed() >= kGooseGlares) {
        honk(Way::Hatch, events);
        slam(state, tuning, events);
    }
    auto& goblins = state.later.goblins.inside;
    if (!goblins.empty() && goblins[0].inside_for >= kGooseGlares) {
        honk(Way::Cabinet, events);
        goblins.erase(0);
    }
}

}  // namespace firelight
