#pragma once

#include "engine/pixels/surface.hpp"
#include "engine/ui/picture.hpp"

namespace afterglass {

/// As the page takes it: its alpha is no longer premultiplied.
[[nodiscard]] engine::ui::Picture for_the_page(const engine::Surface& pixels);

}  // namespace afterglass
