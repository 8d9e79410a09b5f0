#include "firelight/bots/evolved/player.hpp"

#include "firelight/bots/evolved/habits.hpp"
#include "firelight/bots/wishes.hpp"

namespace firelight::evolved {

void Player::hear(const Event& event, Ticks /*tick*/) {
    switch (event.kind) {
        case EventKind::Howl: heard_howl_ = howled_on_trip_ = true; break;
        case EventKind::FallingHowl:
        case EventKind::DayBroke: heard_howl_ = false; break;
        case EventKind::WentOut: howled_on_trip_ = false; break;
        case EventKind::BloodHourBegan: blood_hour_ = true; break;
        case EventKind::BloodHourEnded: blood_hour_ = false; break;
        case EventKind::Footsteps: steps_in_blood_hour_ = blood_hour_; break;
        default: break;
    }
}

std::optional<Command> Player::decide(const Percept& seen) {
    if (seen.phase == Phase::Day) return plan_day(seen, traits_);
    if (seen.outside()) {  // B-EVO-4
        return first_possible(seen,
                              {{Command::RunBack, howled_on_trip_ || seen.treeline.grin >= traits_.flee}});
    }
    if (seen.talking()) {
        // F-MOON-3: whoever set out in the blood hour is as deadly after it.
        const bool shunned = seen.dialogue.talk == Talk::Knock && steps_in_blood_hour_;
        const Command choice = shunned ? Command::KeepShut : answer(seen, traits_);
        if (!seen.can(choice)) return std::nullopt;  // It is dozing.
        if (shunned) steps_in_blood_hour_ = false;
        return choice;
    }
    // A white-out or shut curtains leave only the howls.
    return keep_house(seen, traits_, seen.treeline.clarity < 1 ? heard_howl_ : seen.treeline.eyes);
}

}  // namespace firelight::evolved
