#pragma once

#include <optional>
#include <string_view>

#include "engine/pixels/surface.hpp"

namespace afterglass::view {

/// An icon or a portrait for the screens, premultiplied. Nothing, for a name that is neither.
[[nodiscard]] std::optional<engine::Surface> picture(std::string_view name);

}  // namespace afterglass::view
