#include "firelight/bots/best/lore.hpp"

#include <algorithm>

#include "core/maths.hpp"

namespace firelight::best {

using core::factor_if;
using core::to_ticks;

const Tuning kLore;

namespace {

const Weariness& weariness(const Percept& seen) {
    return kLore.later.wake.days[static_cast<std::size_t>(seen.body.days_awake)];
}

Ticks pull_length(const Percept& seen) {
    return to_ticks(kLore.window.pull.at(seen.threat_hour - kLore.window.from_hour) * hardship(seen).quick *
                    factor_if(is_wintry(seen.sky), kLore.later.blizzard.pull) *
                    factor_if(seen.window.curtains_shut, kLore.later.blizzard.pull_curtained));
}

}  // namespace

Ticks trip_length(const Percept& seen) {
    const TripTuning& trip = kLore.trip;
    return to_ticks((trip.wood * factor_if(seen.body.band == HungerBand::Starving, trip.starving) *
                     factor_if(seen.body.sick, trip.sick) *
                     factor_if(seen.gear[Gear::Snowshoes], trip.snowshoes) *
                     factor_if(seen.body.cold >= kLore.later.cold.slow_from, kLore.later.cold.trip) *
                     factor_if(is_wintry(seen.sky), kLore.later.blizzard.trip) * weariness(seen).trip) +
                    weariness(seen).trip_added);
}

int heaviest_load(const Percept& seen) {
    const int usual = seen.gear[Gear::Axe] ? kLore.trip.logs_with_axe : kLore.trip.logs;
    return core::round_half_up((usual + 1) * hardship(seen).wood);
}

int room_for_logs(const Percept& seen) {
    return kLore.wood.pile_limit + (seen.gear[Gear::Shed] ? hardship(seen).shed_cap : 0) - all_logs(seen);
}

double chill_in(const Percept& seen, Ticks outside) {
    if (!is_wintry(seen.sky)) return 0;
    const ColdTuning& cold = kLore.later.cold;
    const auto worn = [&](Gear piece, double warmth) { return seen.gear[piece] ? warmth : 0; };
    const double bare = 1 - worn(Gear::Coat, cold.coat) - worn(Gear::Trousers, cold.trousers) -
                        worn(Gear::Hat, cold.hat) - worn(Gear::Socks, cold.socks);
    return cold.outside * bare * core::to_seconds(outside);
}

// No log burns out more than an eighth sooner than the one before it.
Ticks fire_lasts(const Percept& seen) {
    const HearthSeen& hearth = seen.hearth;
    return hearth.burn.left +
           (std::max(0, hearth.level - 1) * (hearth.burn.length - (hearth.burn.length / 8)));
}

Ticks window_holds(const Percept& seen, bool nails_held) {
    const WindowSeen& window = seen.window;
    const int pulls_spare = seen.gear[Gear::Nails] && !nails_held ? 1 : 0;
    switch (window.phase) {
        case WindowPhase::Warn:
            return window.timer.left +
                   (window.boards > 0 ? (1 + pulls_spare) * pull_length(seen) : to_ticks(kLore.window.climb));
        case WindowPhase::Pull: return window.timer.left + (pulls_spare * pull_length(seen));
        case WindowPhase::Climb: return window.timer.left;
        default: return kNever;
    }
}

Ticks hatch_holds(const Percept& seen) {
    if (seen.hatch.phase == HatchPhase::Lift) return seen.hatch.timer.left;
    if (seen.hatch.phase != HatchPhase::Creak) return kNever;
    return seen.hatch.timer.left +
           to_ticks(kLore.later.hatch.lift.at(seen.threat_hour) * hardship(seen).quick);
}

Ticks hunter_waits(const Percept& seen) { return to_ticks(kLore.hunter.grace + hardship(seen).grin_time); }

// At the pace of the hour in the middle of that time.
double hunger_in(const Percept& seen, Ticks ticks) {
    const int hour =
        std::min(kHoursInNight - 1, seen.threat_hour + ((ticks + kHourLength) / (2 * kHourLength)));
    return seen.body.hunger + (kLore.food.hunger.at(hour) * hardship(seen).hunger * weariness(seen).hunger *
                               core::to_seconds(ticks));
}

double spare_meat(const Percept& seen) {
    const double too_much = std::max(0.0, hunger_in(seen, until_dawn(seen)) - kLore.food.starving);
    return seen.stores.meat() + seen.hearth.cooking - (too_much / kLore.food.cooked_relief);
}

}  // namespace firelight::best
