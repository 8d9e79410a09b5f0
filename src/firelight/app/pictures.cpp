#include "firelight/app/pictures.hpp"

#include "core/names.hpp"
#include "firelight/screens/menus/lobby.hpp"
#include "firelight/screens/pictures.hpp"
#include "firelight/view/people/icons.hpp"
#include "firelight/view/people/portraits.hpp"

namespace firelight {
namespace {

using engine::ui::Picture;

template <class Pixels>
Picture copy_of(const Pixels& pixels, int size) {
    Picture picture{.width = size, .height = size};
    for (int y = 0; y < size; ++y) {
        for (int x = 0; x < size; ++x) {
            const engine::Color color = pixels.at(x, y);
            picture.rgba.insert(picture.rgba.end(), {color.r, color.g, color.b, color.a});
        }
    }
    return picture;
}

Picture icon_named(std::string_view name) {
    const auto icon = core::named<Icon>(name);
    return icon ? copy_of(view::icon(*icon), view::kIconSize) : Picture{};
}

Picture portrait_named(std::string_view name) {
    const auto dash = name.find('-');
    const auto whose = core::named<Portrait>(name.substr(0, dash));
    const auto expression = core::named<view::Expression>(name.substr(dash + 1));
    return whose && expression ? copy_of(view::portrait(*whose, *expression), view::kPortraitSize)
                               : Picture{};
}

Picture badge_named(std::string_view name, const Painter& painter) {
    const auto achievement = core::named<Achievement>(name);
    const auto badge = achievement ? painter.badge(*achievement) : std::nullopt;
    return badge ? copy_of(*badge, view::kBadgeSize) : Picture{};
}

}  // namespace

Picture picture_named(std::string_view name, const Painter& painter) {
    using screens::kBadgePrefix;
    using screens::kIconPrefix;
    using screens::kPortraitPrefix;
    if (name.starts_with(kIconPrefix)) return icon_named(name.substr(kIconPrefix.size()));
    if (name.starts_with(kPortraitPrefix)) return portrait_named(name.substr(kPortraitPrefix.size()));
    if (name.starts_with(kBadgePrefix)) return badge_named(name.substr(kBadgePrefix.size()), painter);
    return {};
}

std::string_view expression_in(const Percept& seen) {
    const auto seconds = static_cast<float>(core::to_seconds(seen.tick - seen.dialogue.opened));
    return core::name_of(view::expression_after(seconds));
}

}  // namespace firelight
