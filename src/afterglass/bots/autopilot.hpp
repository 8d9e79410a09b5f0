#pragma once

#include <type_traits>

#include "afterglass/bots/plans.hpp"
#include "afterglass/rules/percept.hpp"
#include "afterglass/rules/tuning.hpp"

namespace afterglass::bots {

/// A player's place at a keep: all that the autopilot has of it.
class Seat {
  public:
    Seat() = default;
    Seat(const Seat&) = delete;
    Seat& operator=(const Seat&) = delete;
    virtual ~Seat() = default;

    /// Always the same object.
    [[nodiscard]] virtual const Percept& seen() const = 0;
    /// Performs it, and brings `seen()` up to date. The autopilot sends none that would be refused.
    virtual void send(const Command& command) = 0;
};

enum class Cause : std::uint8_t { Tide, Maw, Hollow };

/// A shade that was sent from its post in the dark, to go back when the cause is over.
struct Errand {
    Id shade = kNone;
    Cause cause{};
    Spot home{};
    bool operator==(const Errand&) const = default;
};

/// It draws no random numbers, and may take over a keep at any tick.
struct Autopilot {
    Plan plan = Plan::Balanced;
    Variants variants{};

    bool threatened = false;  ///< The raid now sighted was found stronger than the defense.
    core::FixedList<Errand, kMostShades> errands{};

    bool operator==(const Autopilot&) const = default;
};
static_assert(std::is_trivially_copyable_v<Autopilot>);

/// Whether the autopilot acts before the next step. It spares the other ticks a percept.
[[nodiscard]] bool is_due(const Keep& keep);

/// Does all that it means to at this moment, if it `is_due`. A phase that waits is brought to its end, and a
/// season's end leads on to the next season.
void act(Autopilot& pilot, Seat& seat, const Tuning& tuning);

}  // namespace afterglass::bots
