#include "afterglass/view/portraits/portraits.hpp"

#include <charconv>

#include "afterglass/view/portraits/sitter.hpp"
#include "core/names.hpp"

namespace afterglass::view::portraits {
namespace {

/// Takes what stands before the next dash.
std::string_view next_word(std::string_view& rest) {
    const std::size_t dash = rest.find('-');
    const std::string_view word = rest.substr(0, dash);
    rest.remove_prefix(dash == std::string_view::npos ? rest.size() : dash + 1);
    return word;
}

std::optional<Life> next_life(std::string_view& rest) {
    const std::string_view number = next_word(rest);
    const char* const last = std::to_address(number.end());
    int name = 0;
    const auto [end, error] = std::from_chars(std::to_address(number.begin()), last, name);
    const auto age = core::named<Age>(next_word(rest));
    if (error != std::errc{} || end != last || !age) return std::nullopt;
    return Life{.name = name, .age = *age};
}

}  // namespace

std::optional<engine::Surface> picture(std::string_view name) {
    if (name == "raider") return face_of(figures::raider_guise(0), false);
    if (name == "inspector") return face_of(figures::kInspectorGuise, false);
    const std::string_view sort = next_word(name);
    if (sort == "unlit") {
        const auto kind = core::named<UnlitKind>(name);
        return kind ? std::optional{face_of(*kind)} : std::nullopt;
    }
    std::optional<Life> life = next_life(name);
    if (!life) return std::nullopt;
    if (sort == "shade") {
        const auto kind = core::named<ShadeKind>(next_word(name));
        if (!kind || (!name.empty() && name != "faded")) return std::nullopt;
        return face_in_the_glass(figures::guise_of(*life), *kind, !name.empty());
    }
    const auto job = core::named<Job>(name);
    if (!job || (sort != "face" && sort != "body")) return std::nullopt;
    life->job = *job;
    return face_of(figures::guise_of(*life), sort == "body");
}

}  // namespace afterglass::view::portraits
