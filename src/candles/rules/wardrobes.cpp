#include "candles/rules/tick.hpp"

namespace candles {

Nearest wardrobe_near(const House& house, Vec2 from, double reach) {
    Nearest nearest(from, reach);
    for (int id = 0; id < kWardrobeCount; ++id) nearest.offer(id, house.wardrobes[id].front);
    return nearest;
}

bool exit_is_barred(const State& state, const House& house, const Tuning& tuning) {
    return within(state.monster.position, house.wardrobes[state.kid.wardrobe].front,
                  tuning.wardrobe.barred_within);
}

// C-WARD-1 and 5.
void hide(Tick& tick, int wardrobe) {
    State& state = tick.state;
    const Kid before = state.kid;
    state.kid = {.position = before.position,
                 .facing = before.facing,
                 .wardrobe = wardrobe,
                 .toy = before.toy,
                 .blow_held = before.blow_held};
    const Vec2 front = tick.house.wardrobes[wardrobe].front;
    tick.report(EventKind::Hid, front, wardrobe);

    const WardrobeTuning& tuning = tick.tuning.wardrobe;
    if (state.clock - state.sighting.seen_at < tuning.seen_before &&
        within(state.sighting.place, front, tuning.seen_within)) {
        state.unread.saw_hide = wardrobe;
        tick.report(EventKind::SawHide, front, wardrobe);
    }
}

// C-WARD-4.
void try_to_leave(Tick& tick, Cause by) {
    Kid& kid = tick.state.kid;
    const Vec2 front = tick.house.wardrobes[kid.wardrobe].front;
    if (exit_is_barred(tick.state, tick.house, tick.tuning)) {
        // A stick is held, so its refusal is told a few times a second instead of every tick.
        constexpr Ticks kBetweenRattles = 15;
        if (by == Cause::Use || kid.hidden_for % kBetweenRattles == 0) {
            tick.report(EventKind::ExitRefused, front, kid.wardrobe, by);
        }
        return;
    }
    tick.report(EventKind::LeftWardrobe, front, kid.wardrobe, by);
    kid.position = front;
    kid.wardrobe = kNone;
    kid.stick_released = false;
    kid.hidden_for = 0;
}

// C-WARD-3.
void stay_hidden(Tick& tick, Vec2 stick) {
    Kid& kid = tick.state.kid;
    const WardrobeTuning& tuning = tick.tuning.wardrobe;
    const double tilt = length(stick);
    ++kid.hidden_for;
    if (tilt < tuning.stick_released) kid.stick_released = true;
    if (kid.stick_released && tilt > tuning.stick_leaves && kid.hidden_for > tuning.settle) {
        try_to_leave(tick, Cause::Stick);
    }
}

// C-WARD-6.
void look_inside(Tick& tick, int wardrobe) {
    tick.state.looked_at[wardrobe] = tick.state.clock;
    if (tick.state.kid.wardrobe == wardrobe) return catch_kid(tick, Cause::Wardrobe);
    tick.report_felt(EventKind::WardrobeEmpty, Feeling::WardrobeEmpty, tick.house.wardrobes[wardrobe].front,
                     wardrobe);
}

}  // namespace candles
