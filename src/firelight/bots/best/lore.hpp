#pragma once

#include "firelight/rules/percept.hpp"
#include "firelight/rules/tuning.hpp"

// What a player of many runs has learned: how long things take. Each answer follows from the percept and the
// game's usual figures, so a changed tuning misleads the bot as it would a person.
namespace firelight::best {

/// The usual figures.
extern const Tuning kLore;

inline constexpr Ticks kNever = core::kLongest;
inline constexpr Ticks kBloodHourBegins = 5 * kHourLength;
inline constexpr Ticks kSwarmComes = 7 * kHourLength;

[[nodiscard]] inline const DifficultyTuning& hardship(const Percept& seen) {
    return kLore.difficulties[seen.difficulty];
}
[[nodiscard]] inline int logs_for(Command command) { return kLore.bargains[command].price.wood; }
[[nodiscard]] inline Ticks until_dawn(const Percept& seen) { return kNightLength - seen.time; }
[[nodiscard]] inline int all_logs(const Percept& seen) { return seen.stores.pile + seen.stores.shed_logs; }

[[nodiscard]] Ticks trip_length(const Percept& seen);
[[nodiscard]] int heaviest_load(const Percept& seen);
[[nodiscard]] int room_for_logs(const Percept& seen);
/// The cold that so long outside adds.
[[nodiscard]] double chill_in(const Percept& seen, Ticks outside);

/// Until the fire is dead.
[[nodiscard]] Ticks fire_lasts(const Percept& seen);
/// Until the woman does harm, if she is there. Nails give one more pull on each visit.
[[nodiscard]] Ticks window_holds(const Percept& seen, bool nails_held);
[[nodiscard]] Ticks hatch_holds(const Percept& seen);
/// From the howl until the hunter strikes.
[[nodiscard]] Ticks hunter_waits(const Percept& seen);

/// Hunger after so long without a meal.
[[nodiscard]] double hunger_in(const Percept& seen, Ticks ticks);
/// Meat held, less the meals that it will take to see the dawn.
[[nodiscard]] double spare_meat(const Percept& seen);

}  // namespace firelight::best
