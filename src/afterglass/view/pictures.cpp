#include "afterglass/view/pictures.hpp"

#include "afterglass/view/icons/icons.hpp"
#include "afterglass/view/portraits/portraits.hpp"

namespace afterglass::view {

std::optional<engine::Surface> picture(std::string_view name) {
    if (auto icon = icons::picture(name)) return icon;
    return portraits::picture(name);
}

}  // namespace afterglass::view
