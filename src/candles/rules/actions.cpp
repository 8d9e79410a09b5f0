#include "candles/rules/rules.hpp"
#include "candles/rules/tick.hpp"

namespace candles {
namespace {

void begin_action(Tick& tick, Action action, int target = kNone) {
    Monster& monster = tick.state.monster;
    monster.action = action;
    monster.action_left = length_of(action, tick.tuning);
    monster.action_target = target;
}

// C-MON-3.
void spring(Tick& tick, Vec2 stick) {
    Monster& monster = tick.state.monster;
    begin_action(tick, Action::Lunge);
    monster.velocity = unit(stick, monster.heading) * tick.tuning.monster.lunging;
    tick.report(EventKind::Lunge, monster.position);
}

void end_action(Tick& tick, Vec2 stick) {
    const Monster& monster = tick.state.monster;
    const Action ended = monster.action;
    const int target = monster.action_target;
    begin_action(tick, Action::None);
    switch (ended) {
        case Action::Open: return open_door(tick, target, Cause::Monster);
        case Action::Smash: return smash_door(tick, target);
        case Action::Look: return look_inside(tick, target);
        case Action::Crouch: return spring(tick, stick);
        case Action::Lunge:
            begin_action(tick, Action::Recover);
            return tick.report_felt(EventKind::LungeMissed, Feeling::LungeMissed, monster.position);
        default: return;
    }
}

bool try_yell(Tick& tick) {
    Monster& monster = tick.state.monster;
    if (monster.yell_cooldown > 0) {
        tick.report(EventKind::YellRefused, monster.position, kNone, Cause::Cooling);
        return false;
    }
    begin_action(tick, Action::Yell);
    monster.yell_cooldown = tick.tuning.monster.between_yells;
    tick.report(EventKind::Yell, monster.position);
    return true;
}

// C-CRAWL-5.
bool try_lunge(Tick& tick) {
    const Vec2 place = tick.state.monster.position;
    if (monster_in_vent(tick.state, tick.house)) {
        tick.report(EventKind::LungeRefused, place, kNone, Cause::Vent);
        return false;
    }
    begin_action(tick, Action::Crouch);
    tick.report(EventKind::Crouch, place);
    return true;
}

// C-DOOR-5 and C-WARD-6.
void try_work(Tick& tick, const GiantInput& input) {
    const Vec2 place = tick.state.monster.position;
    const Nearest door = door_ahead(tick, within_limits(input.stick));
    const Nearest wardrobe = wardrobe_near(tick.house, place, tick.tuning.wardrobe.look_reach);
    if (door.found() && (input.bash || door.beats(wardrobe))) {
        begin_action(tick, input.bash ? Action::Smash : Action::Open, door.id());
        tick.report(input.bash ? EventKind::SmashBegan : EventKind::OpenBegan,
                    tick.house.doors[door.id()].centre, door.id());
    } else if (input.use && wardrobe.found()) {
        begin_action(tick, Action::Look, wardrobe.id());
        tick.report(EventKind::LookBegan, tick.house.wardrobes[wardrobe.id()].front, wardrobe.id());
    } else {
        tick.report(EventKind::WorkRefused, place);
    }
}

}  // namespace

Ticks length_of(Action action, const Tuning& tuning) {
    switch (action) {
        case Action::Open: return tuning.monster.open;
        case Action::Smash: return tuning.monster.smash;
        case Action::Look: return tuning.monster.look;
        case Action::Yell: return tuning.monster.yell;
        case Action::Crouch: return tuning.monster.crouch;
        case Action::Lunge: return tuning.monster.lunge;
        case Action::Recover: return tuning.monster.recover;
        default: return 0;
    }
}

// C-MON-2: a press that is refused gives way to the next.
void tick_action(Tick& tick, const GiantInput& input) {
    Monster& monster = tick.state.monster;
    if (monster.action != Action::None) {
        if (--monster.action_left <= 0) end_action(tick, within_limits(input.stick));
        return;
    }
    if (input.yell && try_yell(tick)) return;
    if (input.lunge && try_lunge(tick)) return;
    if (input.bash || input.use) try_work(tick, input);
}

}  // namespace candles
