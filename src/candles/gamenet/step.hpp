#pragma once

#include <cstdint>

#include "candles/rules/controllers.hpp"
#include "candles/rules/state.hpp"

namespace candles::gamenet {

/// The network is asked ten times a second.
inline constexpr Ticks kTicksPerDream = kTicksPerSecond / 10;

/// What is pressed, what moves, what the moves touch, what the monster senses, and what it keeps of that.
enum class Stage : std::uint8_t { Press, Move, Touch, Sense, Recall, Count };

/// The network's dice. None is larger than 1: how far each reaches is learned.
struct Chance {
    Vec2 kick{};      ///< Anywhere in a square.
    Vec2 misheard{};  ///< The same.
    Vec2 ping_off{};  ///< Any way, and any length.
    double ping_wait = 0;
    Vec2 light_way{};  ///< Of length 1.
};

/// One step in the making. A stage reads what the stages before it have left, and all its pieces read before
/// any writes.
struct Step {
    const House* house;
    State was;
    State now;
    KidInput kid;
    GiantInput giant;
    Chance chance;
    Events events{};

    /// The latest event of a kind so far, or null.
    [[nodiscard]] const Event* find(EventKind kind) const { return latest_of(events, kind); }
    [[nodiscard]] bool has(EventKind kind) const { return find(kind) != nullptr; }

    /// Where the kid's move begins.
    [[nodiscard]] Vec2 kid_from() const;

    /// The first ending of a step stands. `Cause::None` is the kid's win.
    void end(Cause caught_by);

    void report(EventKind kind, Vec2 place, int id = kNone, Cause cause = Cause::None) {
        events.push_back({.kind = kind, .cause = cause, .id = id, .place = place});
    }

    /// An event that the monster also feels.
    void report_felt(EventKind kind, Feeling feeling, Vec2 place, int id = kNone) {
        report(kind, place, id);
        now.unread.felt[feeling] = true;
    }
};

/// Caps the sticks, moves the clock on, and throws the dice with the state's own generator.
[[nodiscard]] Step begin_step(const House& house, const State& state, const KidInput& kid,
                              const GiantInput& giant);

/// The nearest point of the map, whatever is there.
[[nodiscard]] constexpr Vec2 on_the_map(Vec2 point) { return kept_inside(point, 0); }

}  // namespace candles::gamenet
