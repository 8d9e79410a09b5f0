#include <algorithm>

#include "afterglass/screens/beyond.hpp"
#include "afterglass/screens/ledger/ledger.hpp"
#include "afterglass/screens/words/ledger.hpp"

namespace afterglass::screens {
namespace {

constexpr std::array<Tab, 4> kRecordsTabs{{{"records-book", ledger_words::kBookTab},
                                           {"records-log", ledger_words::kLogTab},
                                           {"records-days", ledger_words::kDaysTab},
                                           {"records-playtest", ledger_words::kPlaytestTab}}};

}  // namespace

const History& history_in(const Situation& now) {
    static const History none;
    return now.history != nullptr ? *now.history : none;
}

const Shelf& shelf_in(const Situation& now) {
    static const Shelf none;
    return now.shelf != nullptr ? *now.shelf : none;
}

int open_sheet(Draft& draft, Leaf& leaf, std::string_view group, int sheets) {
    using namespace ledger_words;
    if (sheets <= 1) return 0;
    const int open = std::clamp(draft.desk.chosen(group), 0, sheets - 1);
    leaf.page += static_cast<int>(kRecordsTabs.size()) * open;
    const std::string name(group);
    const auto turn_to_sheet = [&](int sheet) {
        return [name, sheet](Desk& desk, Steward&) { desk.choose(name, sheet); };
    };
    leaf.foot.push_back(
        ui::panel().css("pager").add({draft.button(name + "-newer", kNewer, turn_to_sheet(open - 1))
                                          .disabled(open == 0 ? kNothingNewer : ""),
                                      ui::span(ui::fill(kSheetOf, {{"n", open + 1}, {"all", sheets}})),
                                      draft.button(name + "-older", kOlder, turn_to_sheet(open + 1))
                                          .disabled(open == sheets - 1 ? kNothingOlder : "")}));
    return open;
}

Leaf records_panel(Draft& draft) {
    using namespace ledger_words;
    static constexpr std::array kWriters{write_book, write_log, write_days, write_playtest};
    // A replay's viewer has no keep of its own to export.
    const auto offered = std::span(kRecordsTabs).first(kRecordsTabs.size() - (draft.now.watched ? 1 : 0));

    Leaf leaf{.title = std::string(kRecords), .page = draft.desk.chosen("records")};
    leaf.body.push_back(tabs(draft, "records", offered));
    kWriters[static_cast<std::size_t>(draft.desk.chosen("records")) % offered.size()](draft, leaf);
    return leaf;
}

}  // namespace afterglass::screens
