#pragma once

#include <optional>
#include <string_view>

#include "engine/pixels/surface.hpp"

namespace afterglass::view::portraits {

/// Nothing, for a name that is not one of these.
[[nodiscard]] std::optional<engine::Surface> picture(std::string_view name);

}  // namespace afterglass::view::portraits
