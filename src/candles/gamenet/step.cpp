#include "candles/gamenet/step.hpp"

#include "candles/rules/streams.hpp"

namespace candles::gamenet {

Vec2 Step::kid_from() const {
    const Event* left = find(EventKind::LeftWardrobe);
    return left != nullptr ? left->place : was.kid.position;
}

void Step::end(Cause caught_by) {
    if (now.status != Status::Play) return;
    const bool won = caught_by == Cause::None;
    now.status = won ? Status::Won : Status::Caught;
    now.caught_by = caught_by;
    report(won ? EventKind::Won : EventKind::Caught, now.kid.position, kNone, caught_by);
}

Step begin_step(const House& house, const State& state, const KidInput& kid, const GiantInput& giant) {
    Step step{.house = &house, .was = state, .now = state, .kid = kid, .giant = giant, .chance = {}};
    if (state.status != Status::Play) return step;
    step.kid.stick = within_limits(kid.stick);
    step.giant.stick = within_limits(giant.stick);
    step.giant.light_stick = within_limits(giant.light_stick);
    step.giant.aim = on_the_map(giant.aim);
    step.now.clock += kTicksPerDream;

    core::Random& dice = step.now.random;
    step.chance.kick = any_offset(dice, 1);
    step.chance.misheard = any_offset(dice, 1);
    step.chance.ping_off = any_direction(dice);
    step.chance.ping_off *= dice.unit();
    step.chance.ping_wait = dice.within({-1, 1});
    step.chance.light_way = any_direction(dice);
    return step;
}

}  // namespace candles::gamenet
