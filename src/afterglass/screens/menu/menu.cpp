#include "afterglass/screens/menu/menu.hpp"

#include "afterglass/screens/beyond.hpp"
#include "afterglass/screens/viewer/viewer.hpp"
#include "afterglass/screens/words/menu.hpp"

namespace afterglass::screens {
namespace {

constexpr std::string_view kMenuGroup = "menu";

}  // namespace

void open_menu(Desk& desk, MenuPage page) {
    desk.panel = Panel::Menu;
    desk.choose(kMenuGroup, static_cast<int>(page));
}

Deed opening(MenuPage page) {
    return [page](Desk& desk, Steward&) { open_menu(desk, page); };
}

void write_glossary(Draft& draft, Leaf& leaf) {
    const int open = draft.desk.chosen("chapter");
    ui::Node chapters = ui::panel().css("buttons");
    for (int i = 0; i < std::ssize(kChapters); ++i) {
        const auto choose = [i](Desk& desk, Steward&) { desk.choose("chapter", i); };
        chapters.add(
            draft.button("chapter-" + std::to_string(i), kChapters[i].title, choose).pressed(i == open));
    }
    leaf.body.push_back(std::move(chapters));

    const Term end = open + 1 < std::ssize(kChapters) ? kChapters[open + 1].first : Term::Count;
    ui::Node entries = section("glossary", kChapters[open].title);
    for (const Term term : core::every<Term>()) {
        if (term < kChapters[open].first || term >= end) continue;
        ui::Node entry = ui::panel().css("card entry");
        if (!picture_of(term).empty()) entry.add(ui::picture(picture_of(term)));
        entries.add(
            entry.add({ui::heading(title_of(term), 4), ui::text(meaning_of(term, draft.now.tuning))}));
    }
    leaf.body.push_back(std::move(entries));
}

Leaf menu_panel(Draft& draft) {
    using namespace menu_words;
    static constexpr std::array<Tab, 3> kTabs{
        {{"menu-settings", kSettings}, {"menu-saves", kSaves}, {"menu-words", kWords}}};
    static constexpr std::array kWriters{write_settings, write_saves, write_glossary, write_cues,
                                         write_advanced};
    const auto page = static_cast<std::size_t>(draft.desk.chosen(kMenuGroup));

    Leaf leaf{.title = std::string(kMenu), .page = static_cast<int>(page)};
    if (page < kTabs.size()) leaf.body.push_back(tabs(draft, kMenuGroup, kTabs));
    const bool shut = draft.now.watched && static_cast<MenuPage>(page) == MenuPage::Saves;
    (shut ? viewer::write_no_saves : kWriters[page])(draft, leaf);
    return leaf;
}

}  // namespace afterglass::screens
