#include "afterglass/view/icons/icons.hpp"

#include "afterglass/view/icons/emblems.hpp"
#include "afterglass/view/marks/signs.hpp"
#include "afterglass/view/rooms/room.hpp"
#include "core/names.hpp"

namespace afterglass::view::icons {
namespace {

engine::Surface centred_icon(engine::Sprite sprite) {
    engine::Surface icon(kIconSize, kIconSize);
    engine::Canvas(icon).blit(sprite, {(kIconSize - sprite.w) / 2, (kIconSize - sprite.h) / 2});
    return icon;
}

std::optional<RoomKind> room_named(std::string_view name) {
    return name == "bare-hall" ? RoomKind::BareHall : core::named<RoomKind>(name);
}

}  // namespace

std::optional<engine::Surface> picture(std::string_view name) {
    const std::size_t dash = name.find('-');
    if (dash == std::string_view::npos) return std::nullopt;
    const std::string_view family = name.substr(0, dash);
    name.remove_prefix(dash + 1);

    if (family == "icon") {
        for (const Emblem& emblem : emblems()) {
            if (emblem.name == name) return centred_icon(emblem.sprite);
        }
    } else if (family == "mark") {
        if (const auto sign = core::named<marks::Sign>(name)) return centred_icon(marks::sprite_of(*sign));
    } else if (family == "room" || family == "twin") {
        if (const auto kind = room_named(name))
            return rooms::thumbnail(*kind, family == "room" ? Side::Keep : Side::Tain);
    }
    return std::nullopt;
}

}  // namespace afterglass::view::icons
