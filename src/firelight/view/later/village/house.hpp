#pragma once

#include "firelight/view/later/village/winter.hpp"

namespace firelight::view::village {

// A building seen from its gable end.
struct House {
    Rect front{};     // up to the eaves
    float gable = 0;  // from the eaves to the ridge
    Vec depth{};      // from the front to the back
    Material wall = logs;
    float fineness = 2.5F;  // of the wall's pattern: more is farther off
    float light = 2.6F;
    float breach = 0;  // the size of a hole torn in its roof

    [[nodiscard]] constexpr Vec ridge() const {
        return {front.centre().x, static_cast<float>(front.y) - gable};
    }
};

// The shadow that the low sun, behind and to the left, throws from it.
void draw_house_shadow(const Canvas& canvas, const House& house);
void draw_house(const Canvas& canvas, const House& house);
void draw_chimney(const Canvas& canvas, Rect box);

// A dark window in its frame, with snow on the sill and the stubs of torn boards.
void draw_dead_window(const Canvas& canvas, Rect box);

}  // namespace firelight::view::village
