#pragma once

#include <optional>

#include "firelight/bots/best/lore.hpp"
#include "firelight/bots/best/traits.hpp"
#include "firelight/bots/bot.hpp"

// The parts of the best bot. Each answers with a command that the percept allows, or with nothing.
namespace firelight::best {

/// What it has heard and keeps in mind.
struct Notes {
    std::optional<Ticks> howled_at;  ///< The tick of a howl that no falling howl has followed.
    bool nails_held = false;         ///< On this visit of the woman's.
    bool heard_stranger = false;
    PerEnum<Person, int> visits;  ///< Tonight's, by real callers.
};

struct Mind {
    const Percept& seen;
    const Notes& notes;
    const Traits& traits;
    const NightTraits& tonight;

    [[nodiscard]] bool hunter_near() const {
        return seen.treeline.clarity < 1 ? notes.howled_at.has_value() : seen.treeline.eyes;
    }
    [[nodiscard]] bool short_of_meat() const { return spare_meat(seen) < tonight.larder; }
    /// Logs beyond its reserve, and beyond what the window and the swarm will soon ask for.
    [[nodiscard]] int spare_logs() const;
};

using Intent = std::optional<Command>;

/// Whatever is at the window, under the hatch or in a corner, and the ways in before the swarm.
[[nodiscard]] Intent defend(const Mind& mind);
/// Stokes, cooks, cures and eats whatever cannot wait until its next turn at home, `away` from now.
[[nodiscard]] Intent tend(const Mind& mind, Ticks away);
[[nodiscard]] Intent build(const Mind& mind);
/// The trip that it would make now, or a log for the fire to make room for the load.
[[nodiscard]] Intent choose_trip(const Mind& mind);
[[nodiscard]] bool should_run_back(const Mind& mind);
/// Whether it would open to a caller that it cannot be sure of, given salt at the door.
[[nodiscard]] bool hopes_for_caller(const Mind& mind);
[[nodiscard]] Command answer(const Mind& mind);
[[nodiscard]] Command plan_day(const Mind& mind);

/// How long until the first turn at or after that.
[[nodiscard]] constexpr Ticks to_turn(Ticks ticks) {
    return (ticks + kBotPeriod - 1) / kBotPeriod * kBotPeriod;
}

}  // namespace firelight::best
