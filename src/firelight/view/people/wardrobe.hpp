#pragma once

#include "firelight/view/palette.hpp"

namespace firelight::view {

using engine::sprite;

// The room's palette, and the dyes that lift people off its brown logs. Each ramp runs dark to light.
// clang-format off
inline constexpr engine::Palette kWardrobe = kPalette.with({
    // The stranger's cloak, and her bloodless skin.
    {'D', rgb(0x1b1938)}, {'E', rgb(0x2c2f5e)}, {'F', rgb(0x414c86)}, {'G', rgb(0x6577b0)},
    {'H', rgb(0x4f4a6e)}, {'I', rgb(0x85839f)}, {'J', rgb(0xb4b7cb)}, {'K', rgb(0xdde3ee)},
    // The woodcutter's beard and coat.
    {'U', rgb(0x6e2e20)}, {'S', rgb(0xad5426)}, {'T', rgb(0xdc8a42)},
    {'X', rgb(0x244440)}, {'Y', rgb(0x3f7458)}, {'Z', rgb(0x6fa574)},
    // The trader's coat.
    {'L', rgb(0x565c74)}, {'M', rgb(0x828ca4)}, {'N', rgb(0xb2bdd0)},
});
// clang-format on

}  // namespace firelight::view
