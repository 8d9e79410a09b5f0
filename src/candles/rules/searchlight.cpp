#include "candles/rules/motion.hpp"
#include "candles/rules/rules.hpp"
#include "candles/rules/streams.hpp"
#include "candles/rules/tick.hpp"

namespace candles {
namespace {

void enter_light_phase(Tick& tick, LightPhase phase, EventKind event) {
    Searchlight& light = tick.state.light;
    light.phase = phase;
    light.left = length_of(phase, tick.tuning);
    tick.report(event, light.place);
}

// C-LIGHT-2 and 4.
void start_light(Tick& tick, Vec2 aim) {
    const LightTuning& tuning = tick.tuning.light;
    tick.state.light = {.place = kept_inside(aim, tuning.aim_margin),
                        .direction = any_direction(tick.state.random),
                        .cooldown = to_ticks(tuning.cooldown.with(count_lit(tick.state.candles)))};
    enter_light_phase(tick, LightPhase::Warning, EventKind::LightWarning);
}

// C-LIGHT-5 and 6.
void sweep_light(Tick& tick, Vec2 stick) {
    Searchlight& light = tick.state.light;
    const LightTuning& tuning = tick.tuning.light;
    light.direction = turned(light.direction, stick, tuning.steering * kTickSeconds);
    light.place =
        kept_inside(light.place + light.direction * (tuning.drift * kTickSeconds), tuning.drift_margin);

    const Vec2 kid = tick.state.kid.position;
    if (light.has_spotted || !within(kid, light.place, tuning.radius) ||
        kid_is_covered(tick.state, tick.house))
        return;
    light.has_spotted = true;
    tick.report_felt(EventKind::LightHit, Feeling::LightHit, kid);
    raise_alert(tick, kid);
}

}  // namespace

Ticks length_of(LightPhase phase, const Tuning& tuning) {
    switch (phase) {
        case LightPhase::Warning: return tuning.light.warning;
        case LightPhase::On: return tuning.light.on;
        default: return 0;
    }
}

void tick_searchlight(Tick& tick, const GiantInput& input) {
    Searchlight& light = tick.state.light;
    if (input.light) {
        const Cause refusal = light_refusal(tick.state);
        if (refusal == Cause::None) return start_light(tick, input.aim);
        tick.report(EventKind::LightRefused, kept_inside(input.aim, 0), kNone, refusal);
    }
    if (light.phase == LightPhase::Idle) {
        if (light.cooldown > 0) --light.cooldown;
        return;
    }
    if (--light.left <= 0) {
        if (light.phase == LightPhase::On)
            return enter_light_phase(tick, LightPhase::Idle, EventKind::LightOff);
        enter_light_phase(tick, LightPhase::On, EventKind::LightOn);
    }
    if (light.phase == LightPhase::On) sweep_light(tick, within_limits(input.light_stick));
}

}  // namespace candles
