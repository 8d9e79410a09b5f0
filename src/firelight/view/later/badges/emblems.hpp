#pragma once

#include <span>

#include "firelight/view/people/wardrobe.hpp"

// The pictures inside the badges' frames: 16 x 16 at most, each list in the order of `Achievement`.
namespace firelight::view::badges {

using engine::Sprite;
using Emblems = std::span<const Sprite>;

// The people's dyes, and the salt flare's blues.
inline constexpr engine::Palette kEnamel =
    kWardrobe.with({{'O', rgb(0x2338b0)}, {'P', rgb(0x3672f0)}, {'Q', rgb(0x74c4ff)}});

[[nodiscard]] Emblems death_emblems();
[[nodiscard]] Emblems dawn_emblems();
[[nodiscard]] Emblems ending_emblems();
[[nodiscard]] Emblems challenge_emblems();
[[nodiscard]] Emblems deed_emblems();

}  // namespace firelight::view::badges
