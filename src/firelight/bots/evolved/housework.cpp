#include <algorithm>
#include <utility>

#include "core/maths.hpp"
#include "firelight/bots/evolved/habits.hpp"
#include "firelight/rules/tuning.hpp"

namespace firelight::evolved {
namespace {

using enum Command;

// The prices and limits that the game prints, and the loads that a player learns in a few trips.
constexpr Tuning kKnown;

constexpr double kEatsCuredAt = 80;
constexpr double kEatsRawAt = 88;
constexpr int kColdFromNight = 3;
constexpr int kGoblinsFromNight = 4;
constexpr int kFirstTraps = 2;
constexpr int kThirdTrapAtSpare = 6;

// Logs on the pile.
constexpr int kPlanksAt = 15;
constexpr int kUnplanksUnder = 8;
constexpr int kWaitsForDoorSaltAt = 6;

constexpr std::array<std::pair<Command, Gear>, 6> kFurs{{{SewCoat, Gear::Coat},
                                                         {BuildCurtains, Gear::Curtains},
                                                         {SewTrousers, Gear::Trousers},
                                                         {SewHat, Gear::Hat},
                                                         {SewSocks, Gear::Socks},
                                                         {Insulate, Gear::Insulation}}};

// One look round the room.
class Housework {
  public:
    Housework(const Percept& seen, const Traits& traits, bool hunter_near)
        : seen_(seen),
          traits_(traits),
          hunter_near_(hunter_near),
          pile_(seen.stores.pile),
          spare_(spare_logs(seen, traits)) {}

    // B-EVO-3, in its order; then B-EVO-4.
    [[nodiscard]] std::optional<Command> next() const {
        if (const auto command = stay_alive()) return command;
        if (const auto command = guard()) return command;
        if (const auto command = improve()) return command;
        if (const auto command = fit_out()) return command;
        if (may_go_out() && room_for_load() && may(Gather)) return Gather;
        return std::nullopt;
    }

  private:
    [[nodiscard]] bool may(Command command) const {
        return seen_.can(command) && !seen_.flooding.contains(command);
    }

    [[nodiscard]] bool spares_logs_for(Command build) const {
        return may(build) && spare_ >= kKnown.bargains[build].price.wood;
    }

    [[nodiscard]] bool spares_salt_for(Command use) const {
        return may(use) && (seen_.night < kGoblinsFromNight ||
                            seen_.stores.salt - kKnown.bargains[use].price.salt >= traits_.salt_keep);
    }

    [[nodiscard]] std::optional<Command> stay_alive() const {
        for (const Command defence : {Burn, Slam, Douse, Swat}) {
            if (may(defence)) return defence;
        }
        if (may(Stoke) && wants_to_stoke()) return Stoke;
        if (may(Cook)) return Cook;
        if (may(Eat) && wants_to_eat()) return Eat;
        if (spares_salt_for(Cure)) return Cure;
        return std::nullopt;
    }

    [[nodiscard]] std::optional<Command> guard() const {
        for (const GoblinSeen& goblin : seen_.goblins) {
            if (may(kSaltThrows[goblin.corner])) return kSaltThrows[goblin.corner];
        }
        if (may(SaltDoorway)) return SaltDoorway;
        if (spares_salt_for(SaltSill)) return SaltSill;
        if (may(BuildBeam)) return BuildBeam;
        if (spares_salt_for(SaltHatch)) return SaltHatch;
        if (may(BuildBoards) && wants_boards()) return BuildBoards;
        return std::nullopt;
    }

    [[nodiscard]] std::optional<Command> improve() const {
        if (may(BuildShed) && wants_shed()) {
            if (seen_.hearth.level == kFireRoaring) return BuildShed;
            if (may(Stoke)) return Stoke;
        }
        if (may(BuildTrap) && wants_trap()) return BuildTrap;
        if (may(BuildLantern) && spare_ >= traits_.lantern_spare && !seen_.challenges[Challenge::NoVisitors])
            return BuildLantern;
        if (spares_salt_for(SaltTrap)) return SaltTrap;
        return std::nullopt;
    }

    [[nodiscard]] std::optional<Command> fit_out() const {
        if (seen_.night < kColdFromNight) return std::nullopt;
        if (may(BuildDryingRack) && spare_ >= traits_.rack_spare) return BuildDryingRack;
        const auto fur =
            std::ranges::find_if(kFurs, [&](const auto& each) { return !seen_.gear[each.second]; });
        if (fur != kFurs.end() && may(fur->first)) return fur->first;
        if (may(ToggleCurtains) && seen_.window.curtains_shut != is_wintry(seen_.sky)) return ToggleCurtains;
        if (seen_.night < kGoblinsFromNight) return std::nullopt;
        for (const Corner corner : core::every<Corner>()) {
            if (may(kRelights[corner])) return kRelights[corner];
            if (spares_logs_for(kTorchBuilds[corner])) return kTorchBuilds[corner];
        }
        if (may(PlankCabinet) && (pile_ >= kPlanksAt || shut_in(seen_))) return PlankCabinet;
        if (may(RemovePlank) && pile_ < kUnplanksUnder && !shut_in(seen_)) return RemovePlank;
        if (spares_logs_for(BuildSlot) && !shut_in(seen_)) return BuildSlot;
        return std::nullopt;
    }

    [[nodiscard]] bool wants_to_stoke() const {
        const int plenty = seen_.night < kColdFromNight ? traits_.stoke_at : traits_.stoke_at_cold;
        return seen_.hearth.level <= kFireFlickering ||
               (seen_.hearth.level == kFireBurning && pile_ >= plenty);
    }

    [[nodiscard]] bool wants_to_eat() const {
        const double hunger = seen_.body.hunger;
        if (!seen_.stores.cooked.empty()) return hunger >= traits_.eat_at;
        return hunger >= (seen_.stores.cured > 0 ? std::max(traits_.eat_at, kEatsCuredAt) : kEatsRawAt);
    }

    [[nodiscard]] bool traps_come_first() const { return traits_.traps_first && seen_.night == 1; }

    [[nodiscard]] bool wants_boards() const {
        // Later nights begin as many hours in as their threats do.
        const double hours_in =
            (static_cast<double>(seen_.time) / kHourLength) + seen_.threat_hour - seen_.hour;
        if (hours_in >= traits_.boards_late) return true;
        return pile_ >= traits_.boards_at &&
               !(traps_come_first() && seen_.traps.size() < kFirstTraps && lacks_trap());
    }

    [[nodiscard]] bool lacks_trap() const {
        return seen_.offers(BuildTrap) && seen_.traps.size() < traits_.trap_max &&
               seen_.stores.meat() < traits_.trap_food;
    }

    [[nodiscard]] bool wants_trap() const {
        if (!lacks_trap()) return false;
        if (seen_.traps.size() >= kFirstTraps) return spare_ >= kThirdTrapAtSpare;
        return pile_ >= traits_.trap2_at && (seen_.window.boards > 0 || traps_come_first());
    }

    [[nodiscard]] bool wants_shed() const {
        return (seen_.night > 1 || traits_.shed_early) && pile_ >= traits_.shed_at && may_go_out();
    }

    // B-EVO-4
    [[nodiscard]] bool may_go_out() const {
        if (hunter_near_ || seen_.treeline.grin > traits_.bold) return false;
        if (seen_.window.phase != WindowPhase::Idle || seen_.hatch.phase > HatchPhase::Idle) return false;
        if (seen_.sky == Sky::BloodHour || shut_in(seen_)) return false;
        const bool low = pile_ + seen_.stores.shed_logs < traits_.low_wood;
        if (seen_.body.cold > (low ? traits_.cold_go_low : traits_.cold_go)) return false;
        return seen_.night < kGoblinsFromNight ||
               (seen_.goblins.size() < traits_.gob_max &&
                (pile_ < kWaitsForDoorSaltAt || seen_.gear[Gear::DoorSalt]));
    }

    // F-TRIP-2: for the largest load.
    [[nodiscard]] bool room_for_load() const {
        const DifficultyTuning& difficulty = kKnown.difficulties[seen_.difficulty];
        const int most = 1 + (seen_.gear[Gear::Axe] ? kKnown.trip.logs_with_axe : kKnown.trip.logs);
        const int in_shed =
            seen_.gear[Gear::Shed] ? std::max(0, difficulty.shed_cap - seen_.stores.shed_logs) : 0;
        return pile_ + core::round_half_up(most * difficulty.wood) <= kKnown.wood.pile_limit + in_shed;
    }

    const Percept& seen_;
    const Traits& traits_;
    bool hunter_near_;
    int pile_;
    int spare_;
};

}  // namespace

std::optional<Command> keep_house(const Percept& seen, const Traits& traits, bool hunter_near) {
    return Housework(seen, traits, hunter_near).next();
}

}  // namespace firelight::evolved
