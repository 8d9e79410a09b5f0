#pragma once

#include "firelight/view/later/creatures/shade.hpp"

// The thing under the floor: a swollen white head with seven eyes, and arms with an elbow too many.
namespace firelight::view::creatures {

struct Grub {
    Vec at{};        // between its two great eyes, in the room
    float size = 1;  // 1 fits the hatch; at 4 it is half the room's height
    float turn = 0;
    bool gapes = false;
    Shade shade{};
};

void draw_grub(const Canvas& glow, const Grub& grub);

// In the room's pixels. It thickens from 1 at the shoulder to `size` at the wrist, as it comes nearer.
struct LongArm {
    Vec shoulder{};
    Vec wrist{};
    Vec bow{};  // how far its elbows stand off the straight line
    float size = 1;
    float curl = 0;
    Vec toward{};  // the way that the hand points, if not along the arm
};

void draw_long_arm(const Canvas& glow, const LongArm& arm, const Palette& skin);

// An open hand coming at the player; `at` is the middle of its palm.
void draw_palm(const Canvas& glow, Vec at, float scale, float turn, const Shade& shade);

}  // namespace firelight::view::creatures
