#include "candles/gamenet/pieces/wardrobes.hpp"

#include "candles/gamenet/pieces/monster.hpp"
#include "candles/gamenet/pieces/nearby.hpp"

namespace candles::gamenet {

void Hiding::read(Reading& in, const Step& step, int wardrobe) {
    const House& house = *step.house;
    const State& was = step.was;
    const Vec2 front = house.wardrobes[wardrobe].front;
    const Vec2 kid = was.kid.position;
    const double apart = distance(kid, front);
    in.flag(step.kid.use);
    in.flag(was.kid.hidden());
    in.flag(was.kid.wardrobe == wardrobe);
    in.metres(apart);
    in.metres(nearest_door(house, kid, ~0U).metres - apart);
    in.metres(nearest_wardrobe(house, kid, wardrobe).metres - apart);
    read_flame(in, house, nearest_flame(house, was.candles, kid), kid);

    in.number(length(step.kid.stick));
    in.flag(was.kid.stick_released);
    in.time(was.kid.hidden_for);
    in.metres(distance(was.monster.position, front));
    in.number(dot(was.monster.velocity, unit(front - was.monster.position)));
    in.time(was.clock - was.sighting.seen_at);
    in.metres(distance(was.sighting.place, front));
}

void Hiding::apply(Step& step, int wardrobe) const {
    Kid& kid = step.now.kid;
    const Vec2 front = step.house->wardrobes[wardrobe].front;
    const auto leave = [&](Cause by) {
        if (kid.wardrobe != wardrobe) return;
        kid.wardrobe = kNone;
        kid.position = front;
        step.report(EventKind::LeftWardrobe, front, wardrobe, by);
    };
    switch (outcome) {
        case Outcome::Hides:
            kid.wardrobe = wardrobe;
            step.report(EventKind::Hid, front, wardrobe);
            if (!seen) return;
            step.now.unread.saw_hide = wardrobe;
            return step.report(EventKind::SawHide, front, wardrobe);
        case Outcome::LeavesByUse: return leave(Cause::Use);
        case Outcome::LeavesByStick: return leave(Cause::Stick);
        case Outcome::BarredToUse: return step.report(EventKind::ExitRefused, front, wardrobe, Cause::Use);
        case Outcome::BarredToStick:
            return step.report(EventKind::ExitRefused, front, wardrobe, Cause::Stick);
        default: return;
    }
}

void Look::read(Reading& in, const Step& step, int wardrobe) {
    const House& house = *step.house;
    const State& was = step.was;
    const Vec2 front = house.wardrobes[wardrobe].front;
    const Vec2 monster = was.monster.position;
    const double apart = distance(monster, front);
    in.flag(was.monster.action_target == wardrobe);
    in.flag(was.kid.wardrobe == wardrobe);
    in.flag(step.kid.use);
    in.metres(distance(was.kid.position, front));
    in.metres(apart);
    in.metres(nearest_wardrobe(house, monster, wardrobe).metres - apart);

    const Nearby door = nearest_door(house, monster, was.doors.shut);
    const Vec2 to_door = door.id == kNone ? Vec2{} : house.doors[door.id].centre - monster;
    in.metres(door.metres);
    in.metres(door.metres - apart);
    in.number(length(step.giant.stick));
    in.angle(step.giant.stick, to_door);
    in.angle(was.monster.heading, to_door);
    read_monster_will(in, step);
}

void Look::apply(Step& step, int wardrobe) const {
    const Vec2 front = step.house->wardrobes[wardrobe].front;
    if (outcome == Outcome::Nothing) return;
    if (outcome == Outcome::Begins) {
        step.now.monster.action = Action::Look;
        step.now.monster.action_target = wardrobe;
        return step.report(EventKind::LookBegan, front, wardrobe);
    }
    step.now.looked_at[wardrobe] = step.was.clock + 1;
    if (outcome == Outcome::FindsKid) return step.end(Cause::Wardrobe);
    step.report_felt(EventKind::WardrobeEmpty, Feeling::WardrobeEmpty, front, wardrobe);
}

}  // namespace candles::gamenet
