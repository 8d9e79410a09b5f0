#pragma once

#include "firelight/view/sight.hpp"

namespace firelight::view::deaths {

struct MimicHead {
    Vec at{};        // its middle, on the glow layer
    float size = 1;  // 1 is the near face as drawn, 88 pixels tall
    float turn = 0;
    float seam = 0;  // 0..1: how far the crack has run from brow to chin
    float gape = 0;  // 0..1: how far the halves have parted
    Person voice{};
    Color tint{};
};

// A borrowed face, with the real mouth running down the middle of it.
void draw_mimic_head(const Canvas& glow, const MimicHead& head, float seconds);

// The hat of the person copied, if they wear one, as it would sit on that head.
void draw_mimic_hat(const Canvas& glow, const MimicHead& head);

}  // namespace firelight::view::deaths
