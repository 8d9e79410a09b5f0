#include "firelight/rules/building.hpp"
#include "firelight/rules/choices.hpp"
#include "firelight/rules/fire.hpp"
#include "firelight/rules/food.hpp"
#include "firelight/rules/stores.hpp"
#include "firelight/rules/trips.hpp"

namespace firelight {
namespace {

bool action_offered(const State& state, const Tuning& tuning, Command command) {
    switch (command) {
        case Command::Stoke:
        case Command::Eat:
        case Command::Cook:
        case Command::Gather: return true;
        case Command::Douse: return state.hearth.blaze.running();
        case Command::Burn: return state.window.phase == WindowPhase::Pull;  // F-WIN-3, F-WIN-5
        case Command::SaltFlare: return flare_offered(state, tuning);
        case Command::DragBody: return state.stranger.corpse == Corpse::Watched;
        default: return build_offered(state, tuning, command);
    }
}

// Whether the moment allows the command at all.
Refusal check_moment(const State& state, const Tuning& tuning, Command command) {
    const auto offered_if = [](bool offered) { return offered ? Refusal::None : Refusal::NotOffered; };
    if (state.phase == Phase::Unlit) return offered_if(command == Command::Stoke);  // F-TIME-4
    if (state.phase != Phase::Night) return Refusal::NotOffered;
    if (command == Command::RunBack) return offered_if(can_run_back(state));
    if (state.talking() && choices_of(state, tuning).contains(command)) return Refusal::None;
    if (!action_offered(state, tuning, command)) return Refusal::NotOffered;

    // F-TIME-8
    if (state.talking()) return Refusal::Talking;
    return state.outside() ? Refusal::Outside : Refusal::None;
}

// What a command needs besides its price.
Refusal check_needs(const State& state, const Tuning& tuning, Command command) {
    const auto refuse_if = [](bool lacking, Refusal refusal) { return lacking ? refusal : Refusal::None; };
    switch (command) {
        case Command::Stoke: return refuse_if(state.body.stoke_cooldown.running(), Refusal::TooSoon);
        case Command::Eat: return check_eat(state, tuning);
        case Command::Cook: return check_cook(state);
        case Command::Burn: return refuse_if(state.hearth.level == kFireDead, Refusal::NoFire);
        case Command::BuildShed: return refuse_if(state.stores.pile == 0, Refusal::NoWood);
        case Command::BuyIronTrap: return refuse_if(state.traps.full(), Refusal::NoTrapSlot);
        case Command::FeedRaw: return refuse_if(state.stores.raw.empty(), Refusal::NoRawMeat);
        default: return Refusal::None;
    }
}

}  // namespace

Refusal check(const State& state, const Tuning& tuning, Command command) {
    Refusal refusal = check_moment(state, tuning, command);
    if (refusal == Refusal::None)
        refusal = lack_for(state.stores, price_of(tuning, state.difficulty, command));
    if (refusal == Refusal::None) refusal = check_needs(state, tuning, command);
    return refusal;
}

}  // namespace firelight
