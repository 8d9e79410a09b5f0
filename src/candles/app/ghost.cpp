#include "candles/app/ghost.hpp"

#include <algorithm>

#include "candles/trials/world.hpp"

namespace candles {
namespace {

using screens::Slip;

/// The gravest difference between the two.
Slip slip_between(const State& dream, const State& rules) {
    constexpr double kAstray = 0.5;
    if (dream.status != rules.status) {
        if (dream.status == Status::Caught) return Slip::FalseCatch;
        return rules.status == Status::Caught ? Slip::MissedCatch : Slip::Win;
    }
    if (dream.status != Status::Play) return Slip::None;

    const auto same_toy = [](const Toy& a, const Toy& b) {
        return a.phase == b.phase &&
               (a.phase != ToyPhase::Resting || within(a.position, b.position, 2 * kAstray));
    };
    if (!std::ranges::equal(dream.candles, rules.candles, {}, &Candle::lit, &Candle::lit))
        return Slip::Candle;
    if (dream.doors.shut != rules.doors.shut) return Slip::Door;
    if (dream.kid.wardrobe != rules.kid.wardrobe) return Slip::Wardrobe;
    if (!std::ranges::equal(dream.toys, rules.toys, same_toy)) return Slip::Toy;
    if (dream.hand.phase != rules.hand.phase) return Slip::Hand;
    if (dream.light.phase != rules.light.phase) return Slip::Light;
    if (!within(dream.kid.position, rules.kid.position, kAstray)) return Slip::KidsWay;
    if (!within(dream.monster.position, rules.monster.position, kAstray)) return Slip::MonstersWay;
    if (dream.monster.awake != rules.monster.awake || dream.monster.action != rules.monster.action)
        return Slip::Action;
    return dream.monster.sees != rules.monster.sees ? Slip::Sight : Slip::None;
}

}  // namespace

void Ghost::follow(const House& house, const State& was, const KidInput& kid, const gamenet::Dreamt& dreamt) {
    const State& dream = dreamt.state;
    const bool ended = dream.status != Status::Play;
    const bool due = slipped_ ? rejoin_in_ <= 0 || ended : rejoin_in_ <= 0 && differs_for_ == 0;
    if (rejoins_ && due) {
        state_ = was;
        rejoin_in_ = kRoams;
        differs_for_ = 0;
        slipped_ = false;
    }
    --rejoin_in_;
    Events unheard;
    state_.unread = {};  // The mind has read them.
    trials::step_by_rules(state_, house, kid, dreamt.giant, unheard);

    report_.kid_apart = distance(dream.kid.position, state_.kid.position);
    report_.monster_apart = distance(dream.monster.position, state_.monster.position);
    if (slipped_) return;

    // No step follows the last, so the rules are given their patience now.
    State judged = state_;
    for (int step = 0; ended && step < kPatience; ++step)
        trials::step_by_rules(judged, house, kid.held(), dreamt.giant.held(), unheard);
    const Slip slip = slip_between(dream, judged);
    differs_for_ = slip == Slip::None ? 0 : differs_for_ + 1;
    if (differs_for_ <= (ended ? 0 : kPatience)) return;

    slipped_ = true;
    rejoin_in_ = kLingers;
    report_.slip = slip;
    report_.slipped_at = dream.clock;
    ++report_.slips;
}

}  // namespace candles
