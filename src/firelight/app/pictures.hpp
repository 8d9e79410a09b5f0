#pragma once

#include <string_view>

#include "engine/ui/picture.hpp"
#include "firelight/app/painter.hpp"
#include "firelight/rules/percept.hpp"

namespace firelight {

/// The view's pixels for a name of screens/pictures.hpp, or a badge's. Any other name gives an empty picture.
[[nodiscard]] engine::ui::Picture picture_named(std::string_view name, const Painter& painter);

/// The name of what the face in the open dialogue is doing.
[[nodiscard]] std::string_view expression_in(const Percept& seen);

}  // namespace firelight
