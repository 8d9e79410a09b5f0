#include "firelight/rules/building.hpp"

#include "firelight/rules/food.hpp"
#include "firelight/rules/traps.hpp"
#include "firelight/rules/trips.hpp"
#include "firelight/rules/window.hpp"

namespace firelight {

bool build_offered(const State& state, const Tuning& tuning, Command build) {
    const Window& window = state.window;
    const bool knows_salt = state.stores.salt > 0;
    switch (build) {
        case Command::BuildBoards: return window.boards == 0;
        case Command::RepairBoard:
            return window.boards > 0 && window.boards < kMostBoards && window.phase != WindowPhase::Tear;
        case Command::SaltSill: return knows_salt && !state.gear[Gear::SillSalt];
        case Command::SaltDoorway: return knows_salt && !state.gear[Gear::DoorSalt];
        case Command::BuildTrap: return !state.traps.full();
        case Command::SaltTrap: return has_unsalted_trap(state);
        case Command::BuildLantern: return !state.gear[Gear::Lantern];
        case Command::Cure: return state.stores.cooked.size() >= tuning.food.cure_batch;
        case Command::BuildShed: return !state.gear[Gear::Shed];
        default: return false;
    }
}

void build(State& state, const Tuning& tuning, Command build, Events& events) {
    if (build == Command::BuildShed) {
        go_out(state, tuning, Errand::Shed, events);
        return;
    }
    events.add(EventKind::Built, static_cast<int>(build));
    switch (build) {
        case Command::BuildBoards: board_up(state, tuning, events); break;
        case Command::RepairBoard: ++state.window.boards; break;
        case Command::SaltSill: state.gear[Gear::SillSalt] = true; break;
        case Command::SaltDoorway: state.gear[Gear::DoorSalt] = true; break;
        case Command::BuildTrap: set_trap(state, tuning); break;
        case Command::SaltTrap: salt_trap(state); break;
        case Command::Cure: cure(state, tuning); break;
        case Command::BuildLantern:
            state.gear[Gear::Lantern] = true;
            state.door.lantern_fuel = Timer::of(tuning.door.lantern_fuel);  // F-DOOR-10: built lit.
            break;
        default: break;
    }
}

}  // namespace firelight
