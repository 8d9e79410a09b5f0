#include "candles/screens/controls.hpp"

#include "core/names.hpp"
#include "engine/ui/phrase.hpp"

namespace candles::screens {

std::string id_of(Press press) {
    std::string id(core::name_of(press.control));
    engine::ui::append(id, "-", press.which);
    return id;
}

std::optional<Press> press_of(std::string_view id) {
    const std::size_t dash = id.find('-');
    const auto control = core::named<Control>(id.substr(0, dash));
    if (!control) return std::nullopt;
    return Press{*control, dash == std::string_view::npos ? std::string_view() : id.substr(dash + 1)};
}

}  // namespace candles::screens
