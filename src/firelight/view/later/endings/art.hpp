#pragma once

#include "firelight/view/sight.hpp"

// The endings' sprites. Their glyphs are tones of a Stuff, so print() them through a Grade.
namespace firelight::view::endings::art {

// Her profile, facing left. The face lies over the hood, corner on corner, and the patches over the face.
// The hood is in two, because the whole is more than Clang will check while compiling.
[[nodiscard]] Sprite hood_top();
[[nodiscard]] Sprite hood_bottom();
[[nodiscard]] Sprite face();
[[nodiscard]] Sprite eye_shut();
[[nodiscard]] Sprite eye_open();
[[nodiscard]] Sprite smile();

[[nodiscard]] Sprite own_hand();  // the right one, palm up; with its mirror image it makes a cup
[[nodiscard]] Sprite giving_hand();
[[nodiscard]] Sprite holding_hand();

[[nodiscard]] Sprite cloaked();
[[nodiscard]] Sprite cloaked_back();
[[nodiscard]] Sprite empty_cloak();
[[nodiscard]] Sprite blown_cloak();  // hung by its top right corner
[[nodiscard]] Sprite fallen_cloak();
[[nodiscard]] Sprite flame_body();  // without arms or hair; its tones of skin are heat
[[nodiscard]] Sprite kneeling();
[[nodiscard]] Sprite keeper_back();  // without the right arm
[[nodiscard]] Sprite small_stranger();
[[nodiscard]] Sprite small_you();
[[nodiscard]] Sprite hunter_half_body();

}  // namespace firelight::view::endings::art
