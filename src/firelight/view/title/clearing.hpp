#pragma once

#include "firelight/view/sight.hpp"

namespace firelight::view {

inline constexpr Vec kTitleMoon{254, 48};
inline constexpr Rect kTitleWindow{206, 124, 15, 12};
inline constexpr Vec kTitleChimney{205, 88};

// The still parts of the title picture, each drawn once. The watcher stands between them.
[[nodiscard]] const Surface& title_sky();
[[nodiscard]] const Surface& title_clearing();

}  // namespace firelight::view
