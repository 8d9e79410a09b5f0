#include "afterglass/view/portraits/portraits.hpp"

namespace afterglass::view::portraits {

std::optional<engine::Surface> picture(std::string_view) { return std::nullopt; }

}  // namespace afterglass::view::portraits
