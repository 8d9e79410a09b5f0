#pragma once

#include "firelight/view/stagecraft/staging.hpp"

namespace firelight::view::endings {

// One frame of an ending.
struct Take {
    Frame& frame;
    const Sight& sight;
    float now;      // since the ending began; it stops on the last frame
    float seconds;  // never stops: flames, snow and wind

    [[nodiscard]] float since(double when) const { return now - beat(when); }
    [[nodiscard]] bool before(double when) const { return since(when) < 0; }
    [[nodiscard]] float between(double from, double to) const { return progress(now, beat(from), beat(to)); }
    [[nodiscard]] float over(double from, double lasts) const { return between(from, from + lasts); }

    // The dyes hold all the light, so nothing is left for the shader to add.
    [[nodiscard]] Canvas canvas() const { return frame.lit(Mark::SelfLit); }

    // About 1: a flame's light, too slight in its changes to flash.
    [[nodiscard]] float flicker() const { return 1 + 0.05F * wobble(seconds * 2.6F, 1); }
};

}  // namespace firelight::view::endings
