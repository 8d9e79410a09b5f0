#pragma once

#include "firelight/view/sight.hpp"

// The sprites of the later nights' deaths, in pixels of the glow layer.
namespace firelight::view::deaths {

[[nodiscard]] Sprite sleeper_standing();
[[nodiscard]] Sprite sleeper_stooping();
[[nodiscard]] Sprite sleeper_hushing();

[[nodiscard]] Sprite numb_hand();

[[nodiscard]] Sprite hunter_looming();  // its legs thin into the white
[[nodiscard]] Sprite hunter_palm();
// Parts for stretch().
[[nodiscard]] Sprite shaggy_limb();
[[nodiscard]] Sprite hunter_knuckle();
[[nodiscard]] Sprite hunter_talon();

}  // namespace firelight::view::deaths
