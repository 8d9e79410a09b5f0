#include "firelight/rules/check.hpp"

#include "core/unrolled.hpp"
#include "firelight/rules/building.hpp"
#include "firelight/rules/choices.hpp"
#include "firelight/rules/day.hpp"
#include "firelight/rules/fire.hpp"
#include "firelight/rules/food.hpp"
#include "firelight/rules/goblins.hpp"
#include "firelight/rules/sleeplessness.hpp"
#include "firelight/rules/stores.hpp"
#include "firelight/rules/traps.hpp"
#include "firelight/rules/trips.hpp"

namespace firelight {
namespace {

bool action_offered(const State& state, const Tuning& tuning, Command command) {
    if (const auto corner = kSaltThrows.find(command)) return goblin_sits_in(state, *corner);
    if (const auto corner = kRelights.find(command))
        return state.later.goblins.torches[*corner] == Torch::Out;
    switch (command) {
        case Command::ToastMarshmallow:
        case Command::Stoke:
        case Command::Eat:
        case Command::Cook:
        case Command::Gather: return true;
        case Command::Douse: return state.hearth.blaze.running();
        case Command::Burn: return state.window.phase == WindowPhase::Pull;  // F-WIN-3, F-WIN-5
        case Command::SaltFlare: return flare_offered(state, tuning);
        case Command::DragBody: return state.stranger.corpse == Corpse::Watched;
        case Command::Slam: return state.later.hatch.phase == HatchPhase::Lift;  // F-HATCH-1
        case Command::Swat: return can_swat(state, tuning);
        case Command::ToggleCurtains: return state.gear[Gear::Curtains];
        case Command::CallGoose: return !state.later.goose;
        default: return build_offered(state, tuning, command);
    }
}

// F-WAKE-2
Refusal check_awake(const State& state, const Tuning& tuning) {
    return refuse_if(dozing(state, tuning), Refusal::Dozing);
}

// F-TIME-8: what keeps the player from every action in the cabin.
Refusal hindrance_of(const State& state, const Tuning& tuning) {
    if (state.talking()) return Refusal::Talking;
    return state.outside() ? Refusal::Outside : check_awake(state, tuning);
}

// Whether the night allows a command that no dialogue is offering.
Refusal check_action(const State& state, const Tuning& tuning, Command command, Refusal hindrance) {
    if (command == Command::RunBack) return offered_if(can_run_back(state));
    if (!action_offered(state, tuning, command)) return Refusal::NotOffered;
    if (hindrance != Refusal::None) return hindrance;

    // F-MOON-2, F-MOON-6
    if (kTorchBuilds.find(command) || kRelights.find(command))
        return refuse_if(state.sky() == Sky::BloodHour, Refusal::BloodHour);
    return refuse_if(command == Command::RemovePlank && state.sky() == Sky::Swarm, Refusal::Swarm);
}

// Whether the moment allows the command at all.
Refusal check_moment(const State& state, const Tuning& tuning, Command command) {
    if (state.phase == Phase::Unlit) return offered_if(command == Command::Stoke);  // F-TIME-4
    if (state.phase == Phase::Dawn) return offered_if(command == Command::GoOn || command == Command::EndRun);
    if (state.phase == Phase::Day) return check_by_day(state, tuning, command);
    if (state.phase != Phase::Night) return Refusal::NotOffered;
    if (state.talking() && choices_of(state, tuning).contains(command)) return check_awake(state, tuning);
    return check_action(state, tuning, command, hindrance_of(state, tuning));
}

// What a command needs besides its price.
Refusal check_needs(const State& state, const Tuning& tuning, Command command) {
    switch (command) {
        case Command::Stoke: return refuse_if(state.body.stoke_cooldown.running(), Refusal::TooSoon);
        case Command::Eat: return check_eat(state, tuning);
        case Command::Cook: return check_cook(state);
        case Command::ToastMarshmallow:
        case Command::Burn: return refuse_if(state.hearth.level == kFireDead, Refusal::NoFire);
        case Command::BuildShed: return refuse_if(state.stores.pile == 0, Refusal::NoWood);
        case Command::BuyIronTrap: return refuse_if(!has_trap_slot(state), Refusal::NoTrapSlot);
        case Command::FeedRaw: return refuse_if(state.stores.raw.empty(), Refusal::NoRawMeat);
        default: return Refusal::None;
    }
}

// The moment's refusal comes first, then the price's, then that of any other need.
Refusal first_refusal(const State& state, const Tuning& tuning, Command command, Refusal by_moment) {
    Refusal refusal = by_moment;
    if (refusal == Refusal::None) refusal = lack_for(state.stores, price_now(state, tuning, command));
    if (refusal == Refusal::None) refusal = check_needs(state, tuning, command);
    return refusal;
}

CORE_FLATTEN void check_actions(const State& state, const Tuning& tuning,
                                PerEnum<Command, Refusal>& refusals) {
    const Refusal hindrance = hindrance_of(state, tuning);
    refusals.values.fill(Refusal::NotOffered);
    core::unrolled<core::kCountOf<Command>>([&](std::size_t index) {
        const auto command = static_cast<Command>(index);
        const Refusal by_moment = check_action(state, tuning, command, hindrance);
        if (by_moment != Refusal::NotOffered)
            refusals[command] = first_refusal(state, tuning, command, by_moment);
        return true;
    });
}

}  // namespace

Refusal check(const State& state, const Tuning& tuning, Command command) {
    return first_refusal(state, tuning, command, check_moment(state, tuning, command));
}

void check_all(const State& state, const Tuning& tuning, PerEnum<Command, Refusal>& refusals) {
    if (state.phase != Phase::Night) {
        for (const Command command : core::every<Command>())
            refusals[command] = check(state, tuning, command);
        return;
    }
    check_actions(state, tuning, refusals);
    if (!state.talking()) return;
    for (const Command choice : choices_of(state, tuning)) refusals[choice] = check(state, tuning, choice);
}

}  // namespace firelight
