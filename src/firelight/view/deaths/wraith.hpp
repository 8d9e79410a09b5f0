#pragma once

#include "firelight/view/stagecraft/anatomy.hpp"

namespace firelight::view::deaths {

// The stranger's cloak with nobody in it, seen from the front. Places are in the canvas's own pixels.
struct Wraith {
    Vec head{};          // the middle of the hood
    float size = 1;      // 1 is the near hood as drawn, 116 pixels tall
    float height = 0;    // from the head down to the hem
    float turn = 0;      // of the head
    float reach = 0;     // 0..1: from hanging arms to arms spread wide
    float span = 1;      // the length of the arms
    float drape = 0.8F;  // the length of the sleeves, as a share of the height
    float hunch = 0;     // 0..1: its shoulders rise, and its elbows drop
    Color tint{};        // an opaque one leaves a silhouette, with no embers in it
    Ramp dye = kCloakDye;
    const Palette* hood = nullptr;  // its own, unless this is set
};

void draw_wraith_body(const Canvas& canvas, const Wraith& wraith, float seconds);
void draw_wraith_hood(const Canvas& canvas, const Wraith& wraith);

}  // namespace firelight::view::deaths
