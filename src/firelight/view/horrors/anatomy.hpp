#pragma once

#include "firelight/view/sight.hpp"

// The jointed parts that the creatures share. Places are in pixels of the glow layer.
namespace firelight::view::horrors {

// A body part's own space: where its origin is, how large it is drawn, and how it is turned.
struct Joint {
    Vec at{};
    float scale = 1;
    float turn = 0;

    [[nodiscard]] Vec operator()(Vec own) const { return at + rotated(own * scale, turn); }
};

// Draws the right half of something and its mirror image; `pivot` is the joint's origin in the sprite.
void draw_halves(const Canvas& canvas, Sprite half, Vec pivot, const Joint& joint, Color tint = {});

struct Hide {
    Color rim;
    Color shade;
    Color light;
    Color nail;
};

struct Claw {
    Joint wrist{};          // unturned, the fingers point down
    float spread = 1;       // 0 is fingers together
    float curl = 0;         // -1..1: how far they hook, and to which side
    bool mirrored = false;  // the thumb is on the right
};

// A starved arm with a knob of an elbow.
void draw_arm(const Canvas& canvas, Vec shoulder, Vec elbow, const Joint& wrist, const Hide& hide);
void draw_claw(const Canvas& canvas, const Claw& claw, const Hide& hide);

struct Eye {
    Vec at{};
    Vec radii{};
    float slant = 0;  // rows gained for each column to the right
    float open = 1;
    float gaze = 0;      // -1..1, left to right
    float pupil = 0.1F;  // its share of the width
    bool slit = true;    // or round
};

// Two glowing almonds. `right` is in the face's own space, and `iris` runs dark to light.
void draw_eyes(const Canvas& canvas, const Joint& face, const Eye& right, Ramp iris);

// 1 when open, dipping to 0 for a blink at `seconds_since` = 0.
[[nodiscard]] inline float blink(float seconds_since, float half_length) {
    return ease(clamp01(std::abs(seconds_since) / half_length * 1.3F - 0.3F));
}

}  // namespace firelight::view::horrors
