#pragma once

#include <optional>
#include <span>

#include "afterglass/rules/percept.hpp"
#include "afterglass/rules/preview.hpp"

namespace afterglass::view {

/// Someone or something that the player singles out.
struct Focus {
    Id person = kNone;
    Id shade = kNone;
    int room = kNone;
    bool yard = false;
    bool operator==(const Focus&) const = default;
};

/// What a click would do in the Tain, shown under the mouse (A-UI-3).
struct Ghost {
    enum class Of : std::uint8_t { Nothing, Candle, Post, StairWard, RiftWard };

    Of of = Of::Nothing;
    Spot spot{};
    Stretch span{};     ///< That a candle would light.
    int index = kNone;  ///< The stair or the rift.
    bool refused = false;
    bool operator==(const Ghost&) const = default;
};

/// What the interface adds to the picture.
struct Overlay {
    Focus pointed{};
    Focus selected{};
    Ghost ghost{};
    bool warding = false;               ///< The Ward tool is in hand.
    bool building = false;              ///< The Build panel is open: show where the room would go.
    core::FixedList<Spot, 8> hinted{};  ///< By the guide, on the side that is being played.
    bool labels = false;
    bool routes = true;
};

struct Recent {
    Event event{};
    float age = 0;  ///< In seconds of the player's time, which go on while the game is paused.
};

/// Events are remembered for this long.
inline constexpr float kRecentSeconds = 8;

/// The age of what did not happen.
inline constexpr float kLongAgo = 1e6F;

/// All that one picture is drawn from.
struct Sight {
    const Percept& seen;
    const Preview* preview = nullptr;  ///< In the place step.
    const Overlay& overlay;
    std::span<const Recent> recent{};  ///< The oldest first.

    float seconds = 0;         ///< Of the player's time. It wraps to 0 now and then.
    float tick_gone = 0;       ///< From 0 to 1: how far it is to the next tick.
    bool less_motion = false;  ///< A-SET-1
    bool flipped = false;      ///< The Tain shows upright, and the keep upside down.
    float daylight = 1;        ///< From 0 at night to 1.
    float souls_sunk = 1;      ///< From 0 to 1 in the crossing. Those who have just woken show as it ends.

    /// For whatever flickers, crawls or sways: it stands still under less motion.
    [[nodiscard]] float restless_seconds() const { return less_motion ? 0 : seconds; }

    /// Seconds since the latest such event, or `kLongAgo`. `kNone` matches any.
    [[nodiscard]] float since(EventKind kind, Id who = kNone, int what = kNone) const {
        float age = kLongAgo;
        for (const auto& [event, its_age] : recent) {
            if (event.kind == kind && (who == kNone || event.who == who) &&
                (what == kNone || event.what == what))
                age = its_age;
        }
        return age;
    }
};

}  // namespace afterglass::view
