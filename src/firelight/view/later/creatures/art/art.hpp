#pragma once

#include <array>

#include "engine/pixels/geometry.hpp"
#include "firelight/view/palette.hpp"

// The creatures' sprites, all for the glow layer.
namespace firelight::view::creatures {

using engine::Palette;
using engine::rgb;
using engine::Sprite;
using engine::sprite;
using engine::Vec;

// Skin is in the digits, dark to light, with its far edge in '('. Eyes are in 'D' to 'G', which no shade
// dims.
// clang-format off
inline constexpr Palette kGoblinPalette = kPalette.with({
    {'0', rgb(0x08090e)}, {'1', rgb(0x111a1d)}, {'2', rgb(0x1c2d28)}, {'3', rgb(0x2f4032)},
    {'4', rgb(0x4a593a)}, {'5', rgb(0x6c7646)}, {'6', rgb(0x93955a)}, {'7', rgb(0xbcb47c)},
    {'(', rgb(0x2f4658)}, {'j', rgb(0xa89468)}, {'i', rgb(0x6b5a44)}, {'k', rgb(0xe0d2a4)},
    {'D', rgb(0x6e5a10)}, {'E', rgb(0xb8a41c)}, {'F', rgb(0xe8e040)}, {'G', rgb(0xfcffb0)},
});
inline constexpr Palette kGrubPalette = kPalette.with({
    {'0', rgb(0x0c0912)}, {'1', rgb(0x211a2c)}, {'2', rgb(0x3d3348)}, {'3', rgb(0x5f5468)},
    {'4', rgb(0x857b88)}, {'5', rgb(0xa8a0a4)}, {'6', rgb(0xc6c0b8)}, {'7', rgb(0xe2ddcc)},
    {'(', rgb(0x3d3348)}, {')', rgb(0x5f5468)}, {'j', rgb(0x9a8860)}, {'i', rgb(0x5e4e3c)}, {'k', rgb(0xcfc090)},
    {'D', rgb(0x48646c)}, {'E', rgb(0x88b0b4)}, {'F', rgb(0xc4e8e4)}, {'G', rgb(0xf4fffc)},
});
// Callers stand between the blood moon and the firelight that spills through the slot.
inline constexpr Palette kCallerPalette = kPalette.with({
    // A living man's skin, and hers.
    {'1', rgb(0x2e141e)}, {'2', rgb(0x54262a)}, {'3', rgb(0x7e3e38)}, {'4', rgb(0xa65c48)},
    {'5', rgb(0xc67e5e)}, {'6', rgb(0xdea07a)}, {'7', rgb(0xeec29c)},
    {'H', rgb(0x33223c)}, {'I', rgb(0x5c4058)}, {'J', rgb(0x8a6878)}, {'K', rgb(0xb49098)},
    {'O', rgb(0xd2b2b0)}, {'W', rgb(0x6a3a54)}, {'l', rgb(0x965c70)}, {'P', rgb(0xe6d0c8)},
    // Her cloak, his beard and coat, the trader's coat.
    {'D', rgb(0x1c1430)}, {'E', rgb(0x2e2652)}, {'F', rgb(0x463e76)}, {'G', rgb(0x665e9c)},
    {'U', rgb(0x66261c)}, {'S', rgb(0xa0461f)}, {'T', rgb(0xd07434)},
    {'X', rgb(0x24342e)}, {'Y', rgb(0x3e563e)}, {'Z', rgb(0x627c50)},
    {'L', rgb(0x504a5e)}, {'M', rgb(0x7a7284)}, {'N', rgb(0xa69ca8)},
    // The moon's edge on all of them, the whites of eyes, and irises.
    {'(', rgb(0xe0443a)}, {')', rgb(0x8e2028)}, {'w', rgb(0xf2e6dc)}, {'v', rgb(0xb8a4a4)},
    {'q', rgb(0x35486a)}, {'Q', rgb(0x6486a8)},
});
// clang-format on

// A goblin at one of four distances. Far heads have their own ears; only far and middle have bodies.
struct GoblinParts {
    Sprite grin;
    Sprite shriek;
    Sprite ear;  // the one on the right
    Sprite crouch;
    Sprite prowl;
    Sprite leap;
};

[[nodiscard]] GoblinParts goblin_far();
[[nodiscard]] GoblinParts goblin_beyond();  // heads half as large again
[[nodiscard]] GoblinParts goblin_middle();  // heads twice the size, bodies three times
[[nodiscard]] GoblinParts goblin_near();    // heads six times
[[nodiscard]] Sprite goblin_profile();      // it faces right, as the running bodies do
[[nodiscard]] Sprite goblin_climbing();
[[nodiscard]] std::array<Sprite, 4> goblin_running();
[[nodiscard]] Sprite creeping_fingers();  // pointing down, for any skin
[[nodiscard]] Sprite stolen_haunch();
[[nodiscard]] Sprite stolen_vial();

// The grub is the thing under the floor.
[[nodiscard]] Sprite grub_face_far();
[[nodiscard]] Sprite grub_face_near();  // four times the size
[[nodiscard]] Sprite grub_face_gaping();
[[nodiscard]] Sprite grub_arm();  // one bone of it, for stretch()
[[nodiscard]] Sprite grub_palm();

struct Patch {
    Sprite sprite;
    Vec at;  // its top left, from between the eyes
};

// A face at the slot. The patches go over the head: a blink, then a mimic's mistakes.
struct Caller {
    Patch head;
    Sprite shoulders;
    Patch blink;
    Patch eyes;
    Patch mouth;
    Patch skin;
};

[[nodiscard]] Caller stranger_at_slot();
[[nodiscard]] Caller woodcutter_at_slot();
[[nodiscard]] Caller trader_at_slot();
[[nodiscard]] Sprite long_neck();
[[nodiscard]] Patch empty_hood();
[[nodiscard]] Sprite snatched_logs();
[[nodiscard]] Sprite snatched_haunch();

}  // namespace firelight::view::creatures
