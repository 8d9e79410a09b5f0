#include "firelight/view/badges.hpp"

namespace firelight::view {

engine::Surface badge(Achievement /*achievement*/) { return {kBadgeSize, kBadgeSize}; }

}  // namespace firelight::view
