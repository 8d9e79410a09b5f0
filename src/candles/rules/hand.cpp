#include "candles/rules/motion.hpp"
#include "candles/rules/rules.hpp"
#include "candles/rules/tick.hpp"

namespace candles {
namespace {

void enter_hand_phase(Tick& tick, HandPhase phase) {
    tick.state.hand.phase = phase;
    tick.state.hand.left = length_of(phase, tick.tuning);
}

// C-HAND-1.
void arm_hand(Tick& tick) {
    if (kCandleCount - count_lit(tick.state.candles) < tick.tuning.hand.arms_at) return;
    tick.state.hand.armed = true;
    tick.state.hand.cooldown = tick.tuning.hand.first;
    tick.report(EventKind::HandArmed, tick.state.monster.position);
}

// C-HAND-2 and 5.
void start_hand(Tick& tick, Vec2 aim) {
    Hand& hand = tick.state.hand;
    hand.place = kept_inside(aim, tick.tuning.hand.aim_margin);
    hand.cooldown = to_ticks(tick.tuning.hand.cooldown.with(count_lit(tick.state.candles)));
    enter_hand_phase(tick, HandPhase::Shadow);
    tick.report(EventKind::HandShadow, hand.place);
}

// C-HAND-6.
void grab(Tick& tick) {
    const State& state = tick.state;
    if (within(state.kid.position, state.hand.place, tick.tuning.hand.radius) &&
        !kid_is_covered(state, tick.house)) {
        return catch_kid(tick, Cause::Hand);
    }
    tick.report_felt(EventKind::HandMissed, Feeling::HandMissed, state.hand.place);
}

// C-HAND-4.
void end_hand_phase(Tick& tick) {
    const Hand& hand = tick.state.hand;
    switch (hand.phase) {
        case HandPhase::Shadow:
            enter_hand_phase(tick, HandPhase::Down);
            return tick.report(EventKind::HandDown, hand.place);
        case HandPhase::Down: enter_hand_phase(tick, HandPhase::Hold); return grab(tick);
        case HandPhase::Hold:
            enter_hand_phase(tick, HandPhase::Up);
            return tick.report(EventKind::HandUp, hand.place);
        default: return enter_hand_phase(tick, HandPhase::Idle);
    }
}

}  // namespace

Ticks length_of(HandPhase phase, const Tuning& tuning) {
    switch (phase) {
        case HandPhase::Shadow: return tuning.hand.shadow;
        case HandPhase::Down: return tuning.hand.down;
        case HandPhase::Hold: return tuning.hand.hold;
        case HandPhase::Up: return tuning.hand.up;
        default: return 0;
    }
}

void tick_hand(Tick& tick, const GiantInput& input) {
    Hand& hand = tick.state.hand;
    if (!hand.armed) arm_hand(tick);
    if (input.reach) {
        const Cause refusal = hand_refusal(tick.state);
        if (refusal == Cause::None) return start_hand(tick, input.aim);
        tick.report(EventKind::HandRefused, kept_inside(input.aim, 0), kNone, refusal);
    }
    if (hand.phase == HandPhase::Idle) {
        if (hand.cooldown > 0) --hand.cooldown;
    } else if (--hand.left <= 0) {
        end_hand_phase(tick);
    }
}

}  // namespace candles
