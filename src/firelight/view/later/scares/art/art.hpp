#pragma once

#include "firelight/view/sight.hpp"

// The killers' faces, drawn to fill the screen: 288 x 216 pixels of the glow layer, sinking to black at the
// edges. In all of them skin is 0-9, teeth a-g, blood m-r, fire and eyeshine s-y, hair and char A-G, the
// whites of eyes H-N, backlight R-T and cloth U-Z, each dark to light.
namespace firelight::view::scares {

[[nodiscard]] Sprite dark_face();
[[nodiscard]] Sprite woman_face();
[[nodiscard]] Sprite hunter_gaping();
[[nodiscard]] Sprite hunter_grinning();
[[nodiscard]] Sprite hunter_grinning_far();  // half the size
[[nodiscard]] Sprite mimic_as_stranger();
[[nodiscard]] Sprite mimic_as_woodcutter();
[[nodiscard]] Sprite mimic_as_trader();
[[nodiscard]] Sprite risen_face();
[[nodiscard]] Sprite ash_face();
[[nodiscard]] Sprite false_stranger_face();
[[nodiscard]] Sprite famine_face();  // narrower, and it sinks to white

// For any of the hunter's faces.
// clang-format off
inline constexpr Palette kUnderBloodMoon = kPalette.with({
    {'#', rgb(0x040308)},
    {'0', rgb(0x040308)}, {'1', rgb(0x14060e)}, {'2', rgb(0x280a14)}, {'3', rgb(0x44101c)}, {'4', rgb(0x661822)},
    {'5', rgb(0x8c2428)}, {'6', rgb(0xb03832)}, {'7', rgb(0xd05844)}, {'8', rgb(0xe88464)}, {'9', rgb(0xf8b894)},
    {'a', rgb(0x0c0408)}, {'b', rgb(0x300c12)}, {'c', rgb(0x641c1e)}, {'d', rgb(0x983c30)}, {'e', rgb(0xc46c50)},
    {'f', rgb(0xe4a07c)}, {'g', rgb(0xfcd8b4)},
    {'m', rgb(0x06030a)}, {'n', rgb(0x1e0812)}, {'o', kClot}, {'p', kBlood}, {'q', kMeat}, {'r', kRose},
    {'s', kBlood}, {'t', kCoal}, {'u', kEmber}, {'v', kAmber}, {'w', rgb(0xffd470)}, {'x', kFlame}, {'y', kFlame},
    {'A', rgb(0x040308)}, {'B', rgb(0x0e050c)}, {'C', rgb(0x1c0810)}, {'D', rgb(0x300c16)}, {'E', rgb(0x4c121c)},
    {'F', rgb(0x741c24)}, {'G', rgb(0xa83430)},
    {'H', kInk}, {'I', kClot}, {'J', kBlood}, {'K', kMeat}, {'L', kRose}, {'M', kPale}, {'N', kFlame},
    {'R', kClot}, {'S', kBlood}, {'T', kGlare},
});
// clang-format on

}  // namespace firelight::view::scares
