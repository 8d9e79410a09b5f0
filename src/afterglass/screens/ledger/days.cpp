#include "afterglass/screens/ledger/ledger.hpp"
#include "afterglass/screens/words/dates.hpp"
#include "afterglass/screens/words/ledger.hpp"
#include "afterglass/screens/words/names.hpp"

// A row of figures for each day, one season to a sheet. Three narrow tables fit a phone where one would not.
namespace afterglass::screens {
namespace {

ui::Node table_of_days(std::string_view id, std::string_view label,
                       std::span<const ledger_words::Column> columns) {
    ui::Node head = ui::header_row({std::string(ledger_words::kDay)});
    for (const auto& [picture, title] : columns) {
        ui::Node heading = ui::header_row({std::string(picture.empty() ? title : "")}).children.front();
        if (!picture.empty()) heading.add(ui::picture(picture, title).tip(title));
        head.add(std::move(heading));
    }
    return ui::table(id, label).css("days").add(std::move(head));
}

ui::Node figures_row(int day, std::initializer_list<double> figures) {
    ui::Node row = ui::row({std::to_string(day)});
    for (const double amount : figures) row.add(ui::cell(std::to_string(rounded_down(amount))));
    return row;
}

std::string raid_in_brief(const Raid& raid) {
    using namespace ledger_words;
    if (raid.stage != RaidStage::Held && raid.stage != RaidStage::Breached) return std::string(kNothing);
    return ui::fill(raid.stage == RaidStage::Held ? kHeld : kBreached,
                    {{"defense", figure(raid.defense)}, {"strength", figure(raid.strength)}});
}

ui::Node counts_row(const DayRecord& day) {
    ui::Node row = ui::row();
    for (const int count : {day.day, day.living, day.shades, day.dread, day.deaths, day.slain, day.cracks})
        row.add(ui::cell(std::to_string(count)));
    return row;
}

}  // namespace

void write_days(Draft& draft, Leaf& leaf) {
    using namespace ledger_words;
    const std::vector<DayRecord>& days = history_in(draft.now).days;
    if (days.empty()) return leaf.body.push_back(ui::text(kNoDays).css("aside"));
    const int season =
        days.back().season - open_sheet(draft, leaf, "days", days.back().season - days.front().season + 1);

    ui::Node folk = table_of_days("days-folk", kFolkTable, kFolkColumns);
    ui::Node stores = table_of_days("days-stores", kStoresTable, kStoreColumns);
    ui::Node visits = ui::table("days-visits", kVisitsTable).css("days");
    visits.add(ui::header_row({std::string(kDay), std::string(kRaid), std::string(kChurch)}));
    for (const DayRecord& day : days) {
        if (day.season != season) continue;
        const Stores& held = day.stores;
        folk.add(counts_row(day));
        stores.add(figures_row(
            day.day, {held.food, held.candles, held.glass, held.stone, held.essence, held.remembrance}));
        if (day.raid.stage == RaidStage::None && day.verdict == Verdict::None) continue;
        visits.add(ui::row({std::to_string(day.day), raid_in_brief(day.raid),
                            std::string(day.verdict == Verdict::None ? kNothing : title_of(day.verdict))}));
    }
    ui::Node sheet = section("days", season_title(season, draft.now.tuning));
    for (ui::Node* table : {&folk, &stores, &visits}) {
        if (table->children.size() > 1) sheet.add({ui::text(table->traits.label).css("aside"), *table});
    }
    leaf.body.push_back(std::move(sheet));
}

}  // namespace afterglass::screens
