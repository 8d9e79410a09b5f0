#include "afterglass/view/icons/icons.hpp"

namespace afterglass::view::icons {

std::optional<engine::Surface> picture(std::string_view) { return std::nullopt; }

}  // namespace afterglass::view::icons
