#pragma once

#include "firelight/view/palette.hpp"

namespace firelight::view {

using engine::Palette;
using engine::Sprite;

// Flesh is drawn in the digits, dark to light, with a moonlit edge in '(' and ')'. So any limb can be
// given any of these skins.
// clang-format off
inline constexpr Palette kWaxPalette = kPalette.with({
    {'0', rgb(0x0c0814)}, {'1', rgb(0x21142a)}, {'2', rgb(0x3d2338)}, {'3', rgb(0x5f3a44)},
    {'4', rgb(0x87584f)}, {'5', rgb(0xab7c63)}, {'6', rgb(0xc9a380)}, {'7', rgb(0xe4cca6)},
    {'(', kDusk}, {')', kSlate},
});
inline constexpr Palette kHidePalette = kWaxPalette.with({
    {'0', rgb(0x06050b)}, {'1', rgb(0x0e0c18)}, {'2', rgb(0x191728)}, {'3', rgb(0x2a2739)},
    {'4', rgb(0x434050)}, {'5', rgb(0x676368)}, {'6', rgb(0x958c80)}, {'7', rgb(0xc4b69a)},
});
inline constexpr Palette kShadowPalette = kWaxPalette.with({
    {'0', kVoid}, {'1', kVoid}, {'2', kVoid}, {'3', kVoid}, {'4', kInk}, {'5', kClot}, {'6', kClot}, {'7', kBlood},
    {'(', kVoid},
});
inline constexpr Palette kWastedPalette = kWaxPalette.with({
    {'3', rgb(0x634443)}, {'4', rgb(0x86614f)}, {'5', rgb(0xa07c62)}, {'6', rgb(0xb8977a)}, {'7', rgb(0xcdb294)},
});
// clang-format on

// Parts for stretch(): each runs from its joint at the top to its far end at the bottom.
[[nodiscard]] Sprite back_of_hand();
[[nodiscard]] Sprite finger_bone();
[[nodiscard]] Sprite fingertip();
[[nodiscard]] Sprite back_of_hand_near();
[[nodiscard]] Sprite finger_bone_near();
[[nodiscard]] Sprite fingertip_near();
[[nodiscard]] Sprite sleeved_forearm();

}  // namespace firelight::view
