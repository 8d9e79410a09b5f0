#include "candles/gamenet/pieces/monster.hpp"

namespace candles::gamenet {
namespace {

bool has_target(Action action) {
    return action == Action::Open || action == Action::Smash || action == Action::Look;
}

// G-DEC-5.
void tell_action(Step& step) {
    const Monster& monster = step.now.monster;
    if (monster.action == step.was.monster.action) return;
    switch (monster.action) {
        case Action::Yell: return step.report(EventKind::Yell, monster.position);
        case Action::Crouch: return step.report(EventKind::Crouch, monster.position);
        case Action::Lunge: return step.report(EventKind::Lunge, monster.position);
        case Action::Recover:
            return step.report_felt(EventKind::LungeMissed, Feeling::LungeMissed, monster.position);
        default: return;
    }
}

void read_pace(Reading& in, const Step& step) {
    in.flag(step.giant.run);
    in.number(step.was.monster.bloodlust);
    in.time(step.was.monster.rage_left);
    in.time(step.was.monster.stuck_for);
    in.flag(step.has(EventKind::CandleOut));
    in.choice(step.now.monster.action);
}

}  // namespace

void read_monster_will(Reading& in, const Step& step) {
    const Monster& monster = step.was.monster;
    for (const bool press : {step.giant.use, step.giant.bash, step.giant.yell, step.giant.lunge})
        in.flag(press);
    in.flag(monster.awake);
    in.time(step.was.clock);
    in.choice(monster.action);
    in.time(monster.action_left);
    in.time(monster.yell_cooldown);
    in.flag(step.house->passage_at(monster.position) != kNone);
}

void MonsterWill::read(Reading& in, const Step& step, int /*slot*/) {
    read_monster_will(in, step);
    in.choice(step.now.monster.action);
    in.time(step.was.monster.rage_left);
    in.flag(step.has(EventKind::CandleOut));
}

void MonsterWill::apply(Step& step, int /*slot*/) const {
    Monster& monster = step.now.monster;
    if (awake && !monster.awake)
        step.report(EventKind::Woke, monster.position, kNone,
                    step.has(EventKind::CandleOut) ? Cause::Alert : Cause::None);
    monster.awake = awake;

    // Only a door or a wardrobe can begin work on itself, since only it can be the target.
    if (action != monster.action) {
        monster.action = has_target(action) ? Action::None : action;
        monster.action_target = kNone;
    }
    monster.action_left = action_left.after(monster.action_left);
    monster.yell_cooldown = yell_cooldown.after(monster.yell_cooldown);
    monster.rage_left = rage_left.after(monster.rage_left);
    tell_action(step);
}

void MonsterBody::read(Reading& in, const Step& step, int /*slot*/) {
    const Monster& monster = step.was.monster;
    const Frame frame = tile_frame(monster.position);
    in.vector(frame.of(monster.velocity));
    in.vector(frame.of(step.giant.stick));
    in.pair(frame.of(unit(step.giant.stick)));
    in.pair(frame.of(monster.heading));
    in.pair(frame.of(step.chance.kick));
    read_pace(in, step);
    read_monster_will(in, step);
    in.patch(monster.position);
}

void MonsterBody::apply(Step& step, int /*slot*/) const {
    Monster& monster = step.now.monster;
    const Frame frame = tile_frame(monster.position);
    monster.position = on_the_map(monster.position + frame.back(move.value_or(Vec2{})));
    monster.velocity = frame.back(velocity.value_or(Vec2{}));
    monster.speed = std::abs(speed.value_or(0));
}

void MonsterGait::read(Reading& in, const Step& step, int /*slot*/) {
    const Monster& was = step.was.monster;
    const Monster& now = step.now.monster;
    const Frame frame = frame_toward(was.heading);
    for (const Vec2 way : {now.position - was.position, was.velocity, now.velocity, step.giant.stick}) {
        in.vector(frame.of(way));
        in.pair(frame.of(unit(way)));
    }
    const int wardrobe = now.action == Action::Look   ? now.action_target
                         : was.action == Action::Look ? was.action_target
                                                      : kNone;
    in.angle(was.heading,
             wardrobe == kNone ? Vec2{} : centre_of(step.house->wardrobes[wardrobe].cell) - now.position);
    in.number(was.speed);
    in.number(now.speed);
    in.number(was.stride);
    read_pace(in, step);
    read_monster_will(in, step);
}

void MonsterGait::apply(Step& step, int /*slot*/) const {
    Monster& monster = step.now.monster;
    if (heading) monster.heading = unit(frame_toward(monster.heading).back(*heading), monster.heading);
    monster.stuck_for = stuck_for.after(monster.stuck_for);
    monster.stride = stride.value_or(monster.stride);
    tread(step, EventKind::MonsterStep, footfall, monster.position);
    if (!kicked) return;
    step.now.unread.kicked = true;
    step.report(EventKind::Kicked, monster.position);
}

}  // namespace candles::gamenet
