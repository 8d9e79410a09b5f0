#pragma once

#include "afterglass/view/figures/dyes.hpp"
#include "engine/pixels/surface.hpp"

// A portrait is put together from the same guise as the small figure, so the two match.
namespace afterglass::view::portraits {

[[nodiscard]] engine::Surface face_of(const figures::Guise& guise, bool dead);
[[nodiscard]] engine::Surface face_in_the_glass(const figures::Guise& guise, ShadeKind kind, bool faded);
[[nodiscard]] engine::Surface face_of(UnlitKind kind);

}  // namespace afterglass::view::portraits
