#include "afterglass/screens/reports.hpp"

#include <algorithm>

#include "afterglass/screens/menu/menu.hpp"
#include "afterglass/screens/words/menu.hpp"
#include "afterglass/screens/words/names.hpp"
#include "afterglass/screens/words/replay_lines.hpp"
#include "afterglass/screens/words/tunables.hpp"
#include "core/json.hpp"

namespace afterglass::screens {

namespace {

std::string trouble_with(std::string_view file, const core::Error& error) {
    return ui::fill(error.fault == core::Fault::TooNew ? menu_words::kNewerFile : menu_words::kBadFile,
                    {{"file", core::quoted(file)}, {"cause", error.message}});
}

/// An alert or a question would take square brackets for the marks of a term.
std::string without_marks(std::string text) {
    std::ranges::replace(text, '[', '(');
    std::ranges::replace(text, ']', ')');
    return text;
}

}  // namespace

void report_bad_file(Desk& desk, std::string_view file, const core::Error& error) {
    desk.jottings.file_trouble = trouble_with(file, error);
    open_menu(desk, MenuPage::Saves);
}

core::Error unreadable_file() { return {std::string(menu_words::kUnreadable)}; }

core::Error file_without_recording() { return {std::string(replay_words::kNoRecording)}; }

void report_unreadable_file(Desk& desk, std::string_view file) {
    report_bad_file(desk, file, unreadable_file());
}

void report_unwatchable_file(Desk& desk, std::string_view file, const core::Error& error) {
    desk.question = {.title = std::string(replay_words::kUnwatchable),
                     .text = without_marks(trouble_with(file, error)),
                     .yes = std::string(replay_words::kPickAnother),
                     .deed = [](Desk&, Steward& steward) { steward.pick_file_to_watch(); }};
}

void report_nothing_to_watch(Desk& desk) {
    desk.alert(std::string(replay_words::kNothingYet), Alert::Mood::Refused);
}

void report_divergences(Desk& desk, int count) {
    if (count > 0) desk.alert(ui::count(replay_words::kPartsSomewhere, count), Alert::Mood::Bad);
}

void report_loaded_file(Desk& desk, std::string_view file, int divergences) {
    using namespace menu_words;
    desk.jottings = {};
    desk.at_title = false;
    if (desk.panel == Panel::Menu) desk.panel = Panel::None;
    desk.alert(ui::fill(kLoaded, {{"file", without_marks(core::quoted(file))}}), Alert::Mood::Good);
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
    if (paths.size() > kMostNamed) rules = ui::fill(kAndOthers, {{"rules", rules}});
    const auto count = static_cast<int>(paths.size());
    desk.alert(ui::fill(kFollowed.of(count), {{"n", count}, {"rules", rules}}));
}

}  // namespace afterglass::screens
