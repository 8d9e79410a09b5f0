#include <algorithm>

#include "afterglass/screens/beyond.hpp"
#include "afterglass/screens/ledger/ledger.hpp"
#include "afterglass/screens/menu/menu.hpp"
#include "afterglass/screens/words/menu.hpp"

// The title screen. The latest keep is already open behind it (A-SAVE-1).
namespace afterglass::screens {
namespace {

// A-GUIDE-1
Deed beginning(Preferences preferences, bool guided) {
    preferences.set_guide(guided);
    return [preferences](Desk& desk, Steward& steward) {
        desk.at_title = false;
        steward.prefer(preferences);
        // The guide's first card asks for Play.
        desk.tutor = {.shown = preferences.guide ? std::optional(Lesson::Welcome) : std::nullopt};
        steward.set_paused(preferences.guide);
    };
}

ui::Node ways_in(Draft& draft) {
    using namespace menu_words;
    const Situation& now = draft.now;
    const Shelf& shelf = shelf_in(now);
    const auto& saved = shelf.slots[shelf.current].keep;
    ui::Node ways = ui::panel("ways-in");
    if (saved && now.seen.calendar.elapsed > 0) {
        const auto go_on = [](Desk& desk, Steward&) { desk.at_title = false; };
        return ways.add({draft.button("intro-continue", kContinue, go_on)
                             .css("primary")
                             .autofocus()
                             .add(ui::span(where_it_stands(*saved)).css("where")),
                         new_keep_button(draft, "intro-new")});
    }
    return ways.add({draft.button("intro-guided", kPlayGuided, beginning(now.preferences, true))
                         .css("primary")
                         .autofocus(),
                     draft.button("intro-unguided", kPlayUnguided, beginning(now.preferences, false))});
}

}  // namespace

ui::Node intro(Draft& draft) {
    using namespace menu_words;
    ui::Node omens = ui::panel("omens");
    for (const ui::Phrase omen : kOmens) omens.add(ui::text(omen));
    ui::Node byways = ui::panel("byways");
    byways.add({daily_keep_button(draft, "intro-daily", kDaily), ui::panel("site-boards"),
                draft.button("intro-saves", kSaves, opening(MenuPage::Saves)),
                draft.button("intro-settings", kSettings, opening(MenuPage::Settings)),
                ui::panel("site-menu"), ui::link(kToFirelight, "../").id("firelight-link").css("ui-button")});

    ui::Node title = ui::panel("intro").label(kGame);
    title.add({ui::heading({}, 1).id("logotype").add(ui::span(kGame).css("unseen")), std::move(omens),
               ways_in(draft), std::move(byways)});
    const SavingTrouble trouble = shelf_in(draft.now).trouble;
    if (trouble != SavingTrouble::None) title.add(ui::text(kTroubles[trouble]).css("notice"));
    const auto& slots = shelf_in(draft.now).slots;
    const Slot& worst = *std::ranges::max_element(slots, {}, &Slot::flaw);
    if (worst.flaw != Slot::Flaw::None) {
        const auto number = static_cast<int>(&worst - slots.data()) + 1;
        title.add(
            ui::text(ui::fill(kFlawedSlot, {{"n", number}, {"flaw", kFlaws[worst.flaw]}})).css("notice"));
    }
    return title;
}

}  // namespace afterglass::screens
