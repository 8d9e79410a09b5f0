#pragma once

#include "firelight/view/deaths/art.hpp"
#include "firelight/view/deaths/mimic_head.hpp"

namespace firelight::view::deaths {

// Joints in room pixels from the point between the feet, at the size that it has in the doorway.
struct Side {
    Vec elbow;
    Vec wrist;
    Vec knuckles;
    Vec knee;
    Vec foot;
};

struct Posture {
    Vec hips;
    Vec collar;
    Vec head;
    float head_turn = 0;
    float curl = 0;  // of the fingers
    Side left;
    Side right;
};

[[nodiscard]] Posture between(const Posture& from, const Posture& to, float share);

// Folded into a doorway that is too small for it, and holding the posts.
inline constexpr Posture kFolded{.hips = {1, -29},
                                 .collar = {0, -56},
                                 .head = {-1, -46},
                                 .head_turn = 0.12F,
                                 .curl = 0.5F,
                                 .left = {{-14, -34}, {-15, -49}, {-19, -52}, {-11, -19}, {-6, 0}},
                                 .right = {{14, -30}, {16, -43}, {20, -45}, {11, -18}, {7, 0}}};

// Risen to its height, against the wall above the lintel.
inline constexpr Posture kReared{.hips = {1, -38},
                                 .collar = {-2, -66},
                                 .head = {-7, -77},
                                 .head_turn = -0.2F,
                                 .curl = 0.15F,
                                 .left = {{-18, -44}, {-18, -24}, {-18, -18}, {-8, -20}, {-6, 0}},
                                 .right = {{19, -46}, {21, -26}, {21, -20}, {9, -20}, {7, 0}}};

struct Mimic {
    Vec feet{};  // in the room
    float size = 1;
    Posture posture = kFolded;
    Person voice{};
    float seam = 0;
    float gape = 0;
    Color tint{};
    const Palette* hide = &kHidePalette;
    bool cloaked = true;  // or stripped to a rag about the hips
};

[[nodiscard]] MimicHead head_of(const Mimic& mimic);

// Everything but the head, which a scene may want to throw forward.
void draw_mimic_body(const Canvas& glow, const Mimic& mimic, float seconds);

// The clothes on its shoulders alone, for a close-up. Places are on the glow layer.
void draw_mimic_collar(const Canvas& glow, Vec throat, Person voice, Color tint, float seconds);

// Its bones on the lit layer, hidden behind the body, so that the fire throws its shadow.
void cast_mimic_shadow(Frame& frame, const Mimic& mimic);

}  // namespace firelight::view::deaths
