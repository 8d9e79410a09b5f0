#include "afterglass/screens/reports.hpp"

#include <algorithm>

#include "afterglass/screens/menu/menu.hpp"
#include "afterglass/screens/words/menu.hpp"
#include "afterglass/screens/words/names.hpp"
#include "afterglass/screens/words/tunables.hpp"
#include "core/json.hpp"

namespace afterglass::screens {

void report_bad_file(Desk& desk, std::string_view file, const core::Error& error) {
    using namespace menu_words;
    desk.jottings.file_trouble = ui::fill(error.fault == core::Fault::TooNew ? kNewerFile : kBadFile,
                                          {{"file", core::quoted(file)}, {"cause", error.message}});
    open_menu(desk, MenuPage::Saves);
}

void report_unreadable_file(Desk& desk, std::string_view file) {
    report_bad_file(desk, file, {std::string(menu_words::kUnreadable)});
}

void report_loaded_file(Desk& desk, std::string_view file, int divergences) {
    using namespace menu_words;
    desk.jottings = {};
    desk.at_title = false;
    if (desk.panel == Panel::Menu) desk.panel = Panel::None;
    // An alert would take square brackets for the marks of a term.
    std::string name = core::quoted(file);
    std::ranges::replace(name, '[', '(');
    std::ranges::replace(name, ']', ')');
    desk.alert(ui::fill(kLoaded, {{"file", name}}), Alert::Mood::Good);
    if (divergences > 0) desk.alert(ui::count(kDiverged, divergences), Alert::Mood::Bad);
}

void report_followed(Desk& desk, std::span<const std::string> paths) {
    using namespace menu_words;
    constexpr std::size_t kMostNamed = 2;
    if (paths.empty()) return;
    std::string rules;
    for (const std::string& path : paths.first(std::min(paths.size(), kMostNamed))) {
        ui::append(rules, "; ", lowered(name_of_tunable(path).label));
    }
    if (paths.size() > kMostNamed) ui::append(rules, "; ", kAndOthers);
    const auto count = static_cast<int>(paths.size());
    desk.alert(ui::fill(kFollowed.of(count), {{"n", count}, {"rules", rules}}));
}

}  // namespace afterglass::screens
