#pragma once

#include "firelight/view/palette.hpp"

// The sprites of the cabin's deaths. All are lit from the lower left, where the fire is.
namespace firelight::view::deaths {

using engine::Palette;
using engine::Sprite;
using engine::sprite;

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
// clang-format on

[[nodiscard]] Sprite mimic_face_middle();
[[nodiscard]] Sprite mimic_face_near();  // twice the size of the middle one
[[nodiscard]] Sprite mimic_fangs();      // as tall as the near face, and so is the throat
[[nodiscard]] Sprite mimic_throat();
[[nodiscard]] Sprite fur_cap();  // the hats fit the middle face
[[nodiscard]] Sprite wide_hat();

// Parts for stretch(): each runs from its joint at the top to its far end at the bottom.
[[nodiscard]] Sprite ribcage();
[[nodiscard]] Sprite long_bone();
[[nodiscard]] Sprite back_of_hand();
[[nodiscard]] Sprite finger_bone();
[[nodiscard]] Sprite fingertip();

}  // namespace firelight::view::deaths
