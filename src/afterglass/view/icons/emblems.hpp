#pragma once

#include <span>
#include <string_view>

#include "engine/pixels/sprite.hpp"

namespace afterglass::view::icons {

inline constexpr int kIconSize = 11;

/// Square, and drawn to stand on a dark ground.
struct Emblem {
    std::string_view name;
    engine::Sprite sprite;
};

[[nodiscard]] std::span<const Emblem> emblems();

}  // namespace afterglass::view::icons
