#pragma once

#include <string_view>

#include "engine/ui/node.hpp"
#include "engine/ui/phrase.hpp"

namespace engine::ui {

/// How a game writes a speed. `whole` has the blank `{times}`.
struct SpeedWords {
    Phrase whole{};
    Phrase half{};
    Phrase quarter{};
};

/// How a `Playhead` stands, and the parts of a replay viewer's bar that show it. A game lays them out.
struct Deck {
    double at = 0;  ///< In frames.
    int last_frame = 0;
    double speed = 1;
    bool playing = false;
    bool hurried = false;  ///< Too fast to be read aloud, or animated.

    [[nodiscard]] bool ended() const { return at >= last_frame; }

    /// The slider of the timeline. Give `slider_share` of what it types to `Playhead::scrub`.
    [[nodiscard]] Node scrubber(std::string_view id, Phrase label) const;
    /// A mark on the timeline, for the style sheet to draw at its `--fraction`.
    [[nodiscard]] Node notch(std::string_view classes, double frame) const;
    /// `#speed`.
    [[nodiscard]] Node speed_reading(const SpeedWords& words) const;
    /// A line that screen readers speak as it changes, unless play is hurried.
    [[nodiscard]] Node caption(std::string_view id, std::string_view text) const;
};

/// Where a slider was dragged to, from 0 to 1, given the text that it typed.
[[nodiscard]] double slider_share(std::string_view typed);

}  // namespace engine::ui
