#include "afterglass/screens/words/tunables.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include "afterglass/screens/words/names.hpp"
#include "afterglass/screens/words/tunable_names.hpp"
#include "engine/ui/phrase.hpp"

namespace afterglass::screens {
namespace {

constexpr auto kTunableGroups = [] {
    std::array<TunableGroup, std::size(kFigureNames)> groups{};
    std::ranges::transform(kFigureNames, groups.begin(), &FigureNames::group);
    return groups;
}();

/// What the `*` and the `#` of a row stand for in a path.
struct Wildcards {
    std::string_view subject;
    std::string_view item;
};

std::optional<Wildcards> match_path(std::string_view pattern, std::string_view path) {
    Wildcards found;
    for (const char letter : pattern) {
        std::size_t length = 1;
        if (letter == '*' || letter == '#') {
            length = std::min(path.find_first_of(".]"), path.size());
            (letter == '*' ? found.subject : found.item) = path.substr(0, length);
        } else if (!path.starts_with(letter)) {
            return std::nullopt;
        }
        path.remove_prefix(length);
    }
    return path.empty() ? std::optional(found) : std::nullopt;
}

/// A place in a list counts from 1, and anything else is a job.
std::string item_in_words(std::string_view item) {
    if (item.size() == 1) return std::to_string(item[0] - '0' + 1);
    return item == "none" ? "no job" : std::string(item);
}

bool label_from(std::string_view rows, std::string_view path, TunableName& name) {
    while (!rows.empty()) {
        const std::string_view row = rows.substr(0, rows.find('\n'));
        rows.remove_prefix(row.size() + 1);
        const std::size_t space = row.find(' ');
        const auto found =
            space == std::string_view::npos ? std::nullopt : match_path(row.substr(0, space), path);
        if (!found) continue;
        name.subject = capitalised(found->subject);
        name.label = row.substr(space + 1);
        if (!found->item.empty()) name.label.replace(name.label.find('#'), 1, item_in_words(found->item));
        return true;
    }
    return false;
}

}  // namespace

std::span<const TunableGroup> tunable_groups() { return kTunableGroups; }

TunableName name_of_tunable(std::string_view path) {
    TunableName name{.label = std::string(path)};
    if (const auto* row = std::ranges::find(kSwitchNames, path, &SwitchName::path);
        row != std::end(kSwitchNames)) {
        return {.label = std::string(row->label), .aside = row->aside};
    }
    const std::size_t dot = path.find('.');
    if (dot != std::string_view::npos) {
        const auto group = std::ranges::find(kTunableGroups, path.substr(0, dot), &TunableGroup::key);
        if (group == kTunableGroups.end()) return name;
        name.group = static_cast<int>(group - kTunableGroups.begin());
        path.remove_prefix(dot + 1);
    }
    const bool low = path.ends_with(".low");
    const bool of_a_span = low || path.ends_with(".high");
    if (of_a_span) path = path.substr(0, path.rfind('.'));
    if (label_from(kFigureNames[name.group].rows, path, name) && of_a_span) {
        name.label = engine::ui::fill(low ? "{label}: from" : "{label}: to", {{"label", name.label}});
    }
    return name;
}

}  // namespace afterglass::screens
