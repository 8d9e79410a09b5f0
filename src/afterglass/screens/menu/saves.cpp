#include <algorithm>

#include "afterglass/screens/ledger/ledger.hpp"
#include "afterglass/screens/menu/menu.hpp"
#include "afterglass/screens/words/dates.hpp"
#include "afterglass/screens/words/menu.hpp"
#include "afterglass/screens/words/names.hpp"

// A-SAVE-1, A-DAILY-1, A-DAILY-2
namespace afterglass::screens {
namespace {

using SlotCall = void (Steward::*)(int);

/// Stays in the Menu.
Deed calling(SlotCall call, int slot) {
    return [call, slot](Desk& desk, Steward& steward) {
        desk.jottings.file_trouble.clear();
        (steward.*call)(slot);
    };
}

/// Leaves the Menu and the title for a keep.
Deed entering(SlotCall call, int slot) {
    return [call, slot](Desk& desk, Steward& steward) {
        desk.jottings = {};
        desk.panel = Panel::None;
        desk.at_title = false;
        desk.arranged_for.reset();
        (steward.*call)(slot);
    };
}

Question slot_question(ui::Phrase title, int slot, ui::Phrase text, ui::Phrase yes, Deed deed) {
    return {ui::fill(title, {{"n", slot + 1}}), std::string(text), std::string(yes), std::move(deed)};
}

ui::Node keep_in_a_free_slot(Draft& draft, std::string_view id, std::string_view text, SlotCall begin) {
    using namespace menu_words;
    const Shelf& shelf = shelf_in(draft.now);
    const auto free =
        static_cast<int>(std::ranges::find_if(shelf.slots, &Slot::is_free) - shelf.slots.begin());
    if (free < kSlots) return draft.button(id, text, entering(begin, free));
    return draft.ask(
        id, text,
        slot_question(kReplaceTitle, shelf.current, kNoSlotFree, kReplace, entering(begin, shelf.current)));
}

bool is_todays(const SlotSummary& keep, const Shelf& shelf) {
    return !keep.daily.empty() && keep.daily == shelf.today;
}

/// One that has not fallen.
int slot_of_today(const Shelf& shelf) {
    for (int slot = 0; slot < kSlots; ++slot) {
        const Slot& held = shelf.slots[slot];
        if (held.keep && is_todays(*held.keep, shelf) && held.keep->when.phase != Phase::Over) return slot;
    }
    return kNone;
}

ui::Node daily_section(Draft& draft) {
    using namespace menu_words;
    const Shelf& shelf = shelf_in(draft.now);
    const bool begun = slot_of_today(shelf) != kNone;
    ui::Node ways = ui::panel().css("buttons");
    ways.add(daily_keep_button(draft, "daily-keep", begun ? kContinueDaily : kBeginDaily));
    if (begun) ways.add(keep_in_a_free_slot(draft, "daily-again", kDailyAgain, &Steward::begin_daily_keep));
    return section("daily", kDaily)
        .add({ui::text(ui::fill(kDailyAside, {{"date", shelf.today}})).css("aside"), std::move(ways)});
}

void describe_keep(const SlotSummary& keep, const Shelf& shelf, ui::Node& card) {
    using namespace menu_words;
    const auto amount = [](std::string_view picture, std::string_view words) {
        return ui::span({}).css("amount").add({icon(picture), ui::span(words)});
    };
    std::string aside = keep.daily.empty() ? "" : ui::fill(kDailyOf, {{"date", keep.daily}});
    ui::append(aside, " ", ui::fill(kPlayed, {{"when", how_long_ago(shelf.now - keep.played_at)}}));
    card.add({ui::text(where_it_stands(keep)),
              ui::panel().css("counts").add({amount("build", ui::count(kRooms, keep.rooms)),
                                             amount("people", ui::fill(kLiving, {{"n", keep.living}})),
                                             amount("shade", ui::count(kShades, keep.shades))}),
              ui::text(aside).css("aside")});
    if (keep.slowed) card.add(slowed_mark(*keep.slowed));
}

ui::Node slot_buttons(Draft& draft, const Slot& held, int slot) {
    using namespace menu_words;
    const auto id = [slot](std::string_view verb) {
        return ui::fill("slot-{n}-{verb}", {{"n", slot + 1}, {"verb", verb}});
    };
    const bool todays = held.keep && is_todays(*held.keep, shelf_in(draft.now));
    const Deed begin = entering(todays ? &Steward::begin_daily_keep : &Steward::begin_keep, slot);
    const Deed load = calling(&Steward::pick_file_for, slot);
    ui::Node ways = ui::panel().css("buttons");
    if (!held.keep)
        return ways.add(
            {draft.button(id("new"), kNewKeep, begin), draft.button(id("load"), kLoadFile, load)});
    return ways.add(
        {draft.button(id("continue"), kContinue, entering(&Steward::open_slot, slot)).css("primary"),
         draft.button(id("export"), kExport, calling(&Steward::export_slot, slot)),
         draft.ask(id("load"), kLoadFile, slot_question(kLoadTitle, slot, kLostIfLoaded, kPickFile, load)),
         draft.ask(id("start-over"), kStartOver,
                   slot_question(kStartOverTitle, slot, kWillBeLost, kStartOver, begin)),
         draft.ask(
             id("delete"), kDelete,
             slot_question(kDeleteTitle, slot, kWillBeLost, kDelete, calling(&Steward::erase_slot, slot)))});
}

ui::Node slot_card(Draft& draft, int slot) {
    using namespace menu_words;
    const Shelf& shelf = shelf_in(draft.now);
    const Slot& held = shelf.slots[slot];
    const bool current = held.keep && slot == shelf.current;
    ui::Node title = ui::heading(ui::fill(kSlot, {{"n", slot + 1}}), 4);
    if (current) title.add(ui::span(kPlaying).css("fate"));

    ui::Node card = ui::panel("slot-" + std::to_string(slot + 1))
                        .css("card slot")
                        .css("current", current)
                        .add(std::move(title));
    if (held.flaw != Slot::Flaw::None) card.add(ui::text(kFlaws[held.flaw]).css("bad"));
    if (held.keep) {
        describe_keep(*held.keep, shelf, card);
    } else if (held.flaw == Slot::Flaw::None) {
        card.add(ui::text(kEmptySlot).css("aside"));
    }
    if (held.keep || held.is_free()) card.add(slot_buttons(draft, held, slot));
    return card;
}

}  // namespace

std::string where_it_stands(const SlotSummary& keep) {
    return ui::fill(keep.when.day == 0 ? menu_words::kWhenEve : menu_words::kWhen,
                    {{"season", title_of(keep.season)},
                     {"year", keep.year},
                     {"day", keep.when.day},
                     {"phase", keep.when.phase == Phase::Day ? std::string(menu_words::kByDay)
                                                             : lowered(title_of(keep.when.phase))}});
}

ui::Node new_keep_button(Draft& draft, std::string_view id) {
    return keep_in_a_free_slot(draft, id, menu_words::kNewKeep, &Steward::begin_keep);
}

ui::Node daily_keep_button(Draft& draft, std::string_view id, std::string_view text) {
    const int slot = slot_of_today(shelf_in(draft.now));
    if (slot != kNone) return draft.button(id, text, entering(&Steward::open_slot, slot));
    return keep_in_a_free_slot(draft, id, text, &Steward::begin_daily_keep);
}

void write_saves(Draft& draft, Leaf& leaf) {
    using namespace menu_words;
    const SavingTrouble trouble = shelf_in(draft.now).trouble;
    if (trouble != SavingTrouble::None)
        leaf.body.push_back(ui::text(kTroubles[trouble]).id("saving-trouble").css("notice"));
    leaf.body.push_back(daily_section(draft));
    ui::Node slots = section("slots", kYourKeeps);
    for (int slot = 0; slot < kSlots; ++slot) slots.add(slot_card(draft, slot));
    leaf.body.push_back(std::move(slots));

    // In the foot, it is in sight however far the list has scrolled.
    const std::string& file_trouble = draft.desk.jottings.file_trouble;
    if (!file_trouble.empty())
        leaf.foot.push_back(ui::text(file_trouble).id("file-trouble").css("notice").autofocus());
}

}  // namespace afterglass::screens
