#pragma once

#include "afterglass/view/brush.hpp"
#include "afterglass/view/sight.hpp"

namespace afterglass::view::rooms {

/// One room or its twin, with all that has befallen it but fire.
void draw_room(const Brush& brush, const Sight& sight, int room);

/// A room of a kind or its twin, well stocked and at work, in full light.
[[nodiscard]] engine::Surface thumbnail(RoomKind kind, Side side);

}  // namespace afterglass::view::rooms
