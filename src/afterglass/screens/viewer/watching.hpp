#pragma once

#include <cstdint>

#include "afterglass/rules/clock.hpp"
#include "afterglass/rules/timeline.hpp"
#include "engine/ui/deck.hpp"

// What the app and the viewer's screens share (A-REPLAY-1).
namespace afterglass::screens {

/// A way to move through a replay.
enum class Wind : std::uint8_t { PhaseBack, MarkBack, Back, On, MarkOn, PhaseOn };

inline constexpr int kWindSeconds = 5;
inline constexpr int kFastestReplay = 16;

/// Winding to a mark stops a little short of it, so that it is seen to happen.
[[nodiscard]] constexpr int stop_for(const Mark& mark) {
    return mark.unit < to_ticks(2) ? 0 : mark.unit - to_ticks(2);
}

/// A replay on show. The deck's frames are the timeline's units.
struct Watching {
    engine::ui::Deck deck{};
    const Timeline* timeline = nullptr;
    int unit = 0;  ///< Of the picture, which may be a moment behind the deck.
};

}  // namespace afterglass::screens
