#pragma once

#include "firelight/view/later/endings/grade.hpp"

// The plates of the world outside. All but the cabin's and the trees' are kMargin wider than the frame at
// each side.
namespace firelight::view::endings {

inline constexpr int kMargin = 30;

[[nodiscard]] Sprite sky_plate();
[[nodiscard]] Sprite clouds_plate();  // it repeats from left to right
[[nodiscard]] Sprite peaks_plate();
[[nodiscard]] Sprite treeline_plate();
[[nodiscard]] Sprite burnt_treeline_plate();
[[nodiscard]] Sprite field_plate();
[[nodiscard]] Sprite bank_plate();
[[nodiscard]] Sprite fir_plate();
[[nodiscard]] Sprite far_trunks_plate();
[[nodiscard]] Sprite near_trunks_plate();

}  // namespace firelight::view::endings
