#pragma once

#include "firelight/view/sight.hpp"

// The creatures' sprites, in pixels of the glow layer. A "half" is the right half of something seen head on.
namespace firelight::view::horrors {

// Blacker than kVoid: what the room comes to with no light at all.
inline constexpr Color kPitch = rgb(0);

// clang-format off
inline constexpr Palette kDrowned = kPalette.with({
    // skin
    {'0', rgb(0x0b0912)}, {'1', rgb(0x1a1626)}, {'2', rgb(0x2f2a3c)}, {'3', rgb(0x4c4a58)},
    {'4', rgb(0x706c70)}, {'5', rgb(0x988c80)}, {'6', rgb(0xbca88c)},
    // her shift
    {'g', rgb(0x242430)}, {'h', rgb(0x40444c)}, {'i', rgb(0x646868)}, {'j', rgb(0x8c8c80)}, {'k', rgb(0xaca894)},
    // hair, teeth and the eye
    {'a', rgb(0x0d0b16)}, {'b', rgb(0x1b1a2c)}, {'c', rgb(0x3a4058)},
    {'t', rgb(0x6c5c44)}, {'T', rgb(0xb0a47c)},
    {'u', rgb(0x686474)}, {'x', rgb(0x888880)}, {'v', rgb(0xa4a898)}, {'w', rgb(0xbcc0b0)}, {'p', rgb(0x9c4c4c)},
});

inline constexpr Palette kMoonlit = kPalette.with({
    {'0', kVoid}, {'1', rgb(0x0d0b17)}, {'2', rgb(0x171a2e)}, {'3', rgb(0x252f4c)}, {'4', rgb(0x3d4f72)},
    {'5', rgb(0x566e90)}, {'6', rgb(0x7890a8)}, {'7', rgb(0x9cb0c0)}, {'e', rgb(0x7a3a16)},
});

inline constexpr Palette kEyeshine = kPalette.with({
    {'0', kPitch}, {'1', rgb(0x0b1216)}, {'2', rgb(0x122226)}, {'3', rgb(0x203632)}, {'4', rgb(0x38503c)},
    {'5', rgb(0x5c7450)},
});
// clang-format on

// The close head is the same drawing at three times the size.
[[nodiscard]] Sprite woman_head();
[[nodiscard]] Sprite woman_head_close();
[[nodiscard]] Sprite woman_torso();

[[nodiscard]] Sprite hunter_half_head();
[[nodiscard]] Sprite hunter_antler();

[[nodiscard]] Sprite half_lurker();
[[nodiscard]] Sprite half_brow();
[[nodiscard]] Sprite last_ember();

[[nodiscard]] Sprite carcass();
[[nodiscard]] Sprite hauled_body();
[[nodiscard]] Sprite homecomer();

}  // namespace firelight::view::horrors
