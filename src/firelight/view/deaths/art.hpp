#pragma once

#include "firelight/view/people/wardrobe.hpp"
#include "firelight/view/stagecraft/flesh.hpp"

// The sprites of the cabin's deaths. All are lit from the lower left, where the fire is.
namespace firelight::view::deaths {

[[nodiscard]] Sprite mimic_face_middle();
[[nodiscard]] Sprite mimic_face_near();  // twice the size of the middle one
[[nodiscard]] Sprite mimic_fangs();      // as tall as the near face, and so is the throat
[[nodiscard]] Sprite mimic_throat();
[[nodiscard]] Sprite fur_cap();  // the hats fit the middle face
[[nodiscard]] Sprite wide_hat();

[[nodiscard]] Sprite broken_neck();  // with the shoulders, to go under the near face

[[nodiscard]] Sprite hood_middle();
[[nodiscard]] Sprite hood_near();  // each of the faces below fits the hood of its own name
[[nodiscard]] Sprite ash_face_middle();
[[nodiscard]] Sprite ash_face_near();
[[nodiscard]] Sprite cinder_skull();

[[nodiscard]] Sprite red_eye();  // the one on the right
[[nodiscard]] Sprite shadow_face();

[[nodiscard]] Sprite charred_beam();  // its broken end is on the right

// Parts for stretch(): each runs from its joint at the top to its far end at the bottom.
[[nodiscard]] Sprite ribcage();
[[nodiscard]] Sprite long_bone();

}  // namespace firelight::view::deaths
