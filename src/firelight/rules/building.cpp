#include "firelight/rules/building.hpp"

#include "firelight/rules/food.hpp"
#include "firelight/rules/torches.hpp"
#include "firelight/rules/traps.hpp"
#include "firelight/rules/trips.hpp"
#include "firelight/rules/window.hpp"

namespace firelight {
namespace {

// A build that only puts a piece of gear in place, and the night from which it is offered.
struct Fitting {
    Gear gear{};
    int from_night = 1;
};

std::optional<Fitting> fitting_of(Command build) {
    using enum Command;
    switch (build) {
        case BuildLantern: return Fitting{Gear::Lantern, 1};
        case SaltSill: return Fitting{Gear::SillSalt, 1};
        case SaltDoorway: return Fitting{Gear::DoorSalt, 1};
        case BuildBeam: return Fitting{Gear::Beam, 2};
        case SaltHatch: return Fitting{Gear::SaltRing, 2};
        case BuildCurtains: return Fitting{Gear::Curtains, kFirstBlizzard};
        case BuildDryingRack: return Fitting{Gear::DryingRack, kFirstBlizzard};
        case SewCoat: return Fitting{Gear::Coat, kFirstBlizzard};
        case SewTrousers: return Fitting{Gear::Trousers, kFirstBlizzard};
        case SewHat: return Fitting{Gear::Hat, kFirstBlizzard};
        case SewSocks: return Fitting{Gear::Socks, kFirstBlizzard};
        case Insulate: return Fitting{Gear::Insulation, kFirstBlizzard};
        case SaltCabinet: return Fitting{Gear::CabinetSalt, kFirstGoblins};
        case PlankCabinet: return Fitting{Gear::Plank, kFirstGoblins};
        case BuildSlot: return Fitting{Gear::Slot, kNightsInRun};
        default: return std::nullopt;
    }
}

bool fitting_offered(const State& state, Command build) {
    const std::optional<Fitting> fitting = fitting_of(build);
    if (!fitting || state.night < fitting->from_night || state.gear[fitting->gear]) return false;
    switch (build) {
        case Command::SaltSill:
        case Command::SaltDoorway: return state.night > 1 || state.stores.salt > 0;
        case Command::BuildLantern: return !state.challenges[Challenge::NoLantern];
        case Command::SaltCabinet:
        case Command::PlankCabinet: return state.gear[Gear::Shed] && !state.gear[Gear::Plank];
        default: return true;
    }
}

}  // namespace

// F-BUILD-1, F-CHAL-1
bool build_offered(const State& state, const Tuning& tuning, Command build) {
    const Window& window = state.window;
    if (const auto corner = kTorchBuilds.find(build)) return torch_offered(state, *corner);
    switch (build) {
        case Command::BuildBoards: return window.boards == 0;
        case Command::RepairBoard:
            return window.boards > 0 && window.boards < kMostBoards && window.phase != WindowPhase::Tear;
        case Command::BuildTrap: return has_trap_slot(state);
        case Command::SaltTrap: return has_unsalted_trap(state);
        case Command::Cure: return state.stores.cooked.size() >= tuning.food.cure_batch;
        case Command::BuildShed: return !state.gear[Gear::Shed] && !state.challenges[Challenge::NoShed];
        case Command::RemovePlank: return state.gear[Gear::Plank];
        default: return fitting_offered(state, build);
    }
}

void build(State& state, const Tuning& tuning, Command build, Events& events) {
    if (build == Command::BuildShed) {
        go_out(state, tuning, Errand::Shed, events);
        return;
    }
    events.add(EventKind::Built, static_cast<int>(build));
    if (const auto fitting = fitting_of(build)) state.gear[fitting->gear] = true;
    if (const auto corner = kTorchBuilds.find(build)) light_torch(state, tuning, *corner, events);
    switch (build) {
        case Command::BuildBoards: board_up(state, tuning, events); break;
        case Command::RepairBoard: ++state.window.boards; break;
        case Command::BuildTrap: set_trap(state, tuning); break;
        case Command::SaltTrap: salt_trap(state); break;
        case Command::Cure: cure(state, tuning); break;
        case Command::RemovePlank: state.gear[Gear::Plank] = false; break;
        case Command::BuildCurtains: state.later.cold.curtains_shut = true; break;  // F-COLD-6
        case Command::BuildLantern:
            state.door.lantern_fuel = Timer::of(tuning.door.lantern_fuel);  // F-DOOR-10: built lit.
            break;
        default: break;
    }
}

}  // namespace firelight
