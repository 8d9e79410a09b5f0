#include "firelight/screens/menus/picks.hpp"

#include "core/names.hpp"
#include "firelight/screens/words/phrase.hpp"

namespace firelight::screens {

std::string id_of(Picked picked) {
    std::string id(core::name_of(picked.pick));
    append(id, "-", picked.which);
    return id;
}

std::optional<Picked> pick_of(std::string_view id) {
    const std::size_t dash = id.find('-');
    const auto pick = core::named<Pick>(id.substr(0, dash));
    if (!pick) return std::nullopt;
    return Picked{*pick, dash == std::string_view::npos ? std::string_view() : id.substr(dash + 1)};
}

}  // namespace firelight::screens
