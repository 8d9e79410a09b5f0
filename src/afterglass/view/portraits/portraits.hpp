#pragma once

#include <optional>
#include <string_view>

#include "engine/pixels/surface.hpp"

namespace afterglass::view::portraits {

/// 32 x 32 and opaque. NAME is a number, and the other parts are spelled as `core::name_of` spells them:
///
///     face-NAME-AGE-JOB      body-NAME-AGE-JOB      shade-NAME-AGE-KIND      shade-NAME-AGE-KIND-faded
///     unlit-KIND             raider                 inspector
///
/// Nothing, for a name that is not one of these.
[[nodiscard]] std::optional<engine::Surface> picture(std::string_view name);

}  // namespace afterglass::view::portraits
