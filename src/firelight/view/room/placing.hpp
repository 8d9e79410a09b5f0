#pragma once

#include "firelight/view/sight.hpp"

namespace firelight::view {

// The room's props share these rows, since a frame has few shadow planes to spare.
inline constexpr float kOnTheWall = kFloorRow + 3;
inline constexpr float kBehindTheFire = kPile.y;

// Puts the middle of a sprite's bottom edge on `foot`.
inline void stand(const Canvas& canvas, Sprite sprite, Vec foot, Blit how = {}) {
    canvas.blit(sprite, foot - Vec{sprite.w / 2, sprite.h}, how);
}

// Hangs a sprite by the middle of its top edge, swung `turn` radians.
inline void hang(const Canvas& canvas, Sprite sprite, Vec nail, float turn = 0) {
    canvas.warp(sprite, nail, {.pivot = {sprite.w / 2, 0}, .shear = turn});
}

// The patch of dark that seats a thing on the floor; it is pushed away from the fire.
inline void draw_contact_shadow(const Canvas& canvas, Vec foot, Vec radii) {
    const Vec away = (foot - kFire) * (1 / (length(foot - kFire) + 1));
    canvas.ellipse(foot + Vec{away.x * radii.x * 0.35F, away.y * radii.y - 1}, radii, faded(kInk, 0.55F));
}

}  // namespace firelight::view
