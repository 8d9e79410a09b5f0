#pragma once

#include <optional>
#include <string_view>

#include "engine/pixels/surface.hpp"

namespace afterglass::view::icons {

/// `icon-food` is an emblem, `mark-gnawed` a sign of the black mirror, and `room-hearth` and `twin-hearth`
/// are thumbnails. Nothing, for any other name.
[[nodiscard]] std::optional<engine::Surface> picture(std::string_view name);

}  // namespace afterglass::view::icons
