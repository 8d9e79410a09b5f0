#pragma once

#include "firelight/view/people/wardrobe.hpp"
#include "firelight/view/sight.hpp"
#include "firelight/view/stagecraft/flesh.hpp"

// Jointed parts for any creature. Places and sizes are in the canvas's own pixels.
namespace firelight::view {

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

struct Skin {
    const Palette* palette = &kHidePalette;
    Color tint{};
    bool near = false;  // a human hand in close-up has its own parts
};

// Lays a part from one joint to the next, `width` across, with its lit side toward the left.
void stretch(const Canvas& canvas, Sprite part, Vec from, Vec to, float width, const Skin& skin);

struct Hand {
    Vec wrist{};
    Vec toward{0, 1};   // the way that it points; any length
    float size = 10;    // from wrist to knuckles
    float fingers = 1;  // their length: 1 is human
    float spread = 0;   // 0..1
    float curl = 0;     // 0..1
    float thumb = 1;    // 1 puts it clockwise of the fingers, -1 anticlockwise
};

void draw_hand(const Canvas& canvas, const Hand& hand, const Skin& skin);

// The player's own arm, reaching into the picture. The hand is placed on the screen, not in the room.
void draw_own_arm(Frame& frame, const Hand& on_screen, Vec from_elbow, Color tint);

inline constexpr std::array kCloakDye{kVoid, kInk, kWardrobe['D'], kWardrobe['E'], kWardrobe['F']};

// Hanging cloth, in folds, with a torn hem.
struct Cloth {
    Vec top{};
    Vec hem{};
    float top_half = 0;  // half its width
    float hem_half = 0;
    float torn = 0.3F;  // the share of its length that the deepest tear takes
    float flutter = 0;  // pixels
    int seed = 0;
    Ramp dye;
    Color tint{};
    Color singe{};  // the colour of the torn edge, if it has one
};

void draw_cloth(const Canvas& canvas, const Cloth& cloth, float seconds);

// A band of a sprite's rows, to be moved on a joint of its own.
[[nodiscard]] Sprite rows_of(Sprite sprite, int first, int last);

// As Warp::tint does it, for what is shaded pixel by pixel.
[[nodiscard]] constexpr Color tinted(Color color, Color tint) {
    if (tint.a == 0) return color;
    const auto blend = [tint](int under, int over) {
        return static_cast<std::uint8_t>((under * (255 - tint.a) + over * tint.a) / 255);
    };
    return {blend(color.r, tint.r), blend(color.g, tint.g), blend(color.b, tint.b), color.a};
}

}  // namespace firelight::view
