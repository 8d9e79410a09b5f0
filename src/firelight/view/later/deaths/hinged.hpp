#pragma once

#include "firelight/view/sight.hpp"

namespace firelight::view::deaths {

// A band of a sprite's rows or columns that squashes and stretches: a jaw, or fingers that curl.
struct Hinge {
    float from = 0;
    float to = 0;
    float open = 1;  // 1 is as drawn; above 0
};

struct Hinged {
    Vec pivot{};  // in the sprite; it lands on the place given, whatever the hinges do
    float scale = 1;
    Hinge rows{};
    Hinge columns{};
    bool flip = false;
    Color tint{};
};

// Unlike Canvas::warp it cannot turn, which makes it cheap enough for a sprite that fills the screen.
void draw_hinged(const Canvas& canvas, Sprite sprite, Vec at, const Hinged& how);

}  // namespace firelight::view::deaths
