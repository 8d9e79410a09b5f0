#include <algorithm>

#include "afterglass/screens/ledger/ledger.hpp"
#include "afterglass/screens/words/dates.hpp"
#include "afterglass/screens/words/events.hpp"
#include "afterglass/screens/words/ledger.hpp"

namespace afterglass::screens {
namespace {

constexpr int kLinesToASheet = 40;

ui::Node log_day(const Moment& when, const Tuning& tuning) {
    const std::string title = ui::fill(when.day == 0 ? ledger_words::kLogEve : ledger_words::kLogDay,
                                       {{"season", season_title(when.season, tuning)}, {"day", when.day}});
    return section(ui::fill("log-{season}-{day}", {{"season", when.season}, {"day", when.day}}), title)
        .add(ui::list().css("log"));
}

}  // namespace

void write_log(Draft& draft, Leaf& leaf) {
    const std::vector<LogEntry>& log = history_in(draft.now).log;
    if (log.empty()) return leaf.body.push_back(ui::text(ledger_words::kEmptyLog).css("aside"));
    const auto count = static_cast<int>(log.size());
    const int skipped =
        kLinesToASheet * open_sheet(draft, leaf, "log", (count + kLinesToASheet - 1) / kLinesToASheet);

    const Moment* day = nullptr;
    for (int i = count - 1 - skipped; i >= std::max(0, count - skipped - kLinesToASheet); --i) {
        const LogEntry& entry = log[i];
        const auto line = tell(entry, draft.now.tuning);
        if (!line) continue;
        if (day == nullptr || day->season != entry.when.season || day->day != entry.when.day) {
            day = &entry.when;
            leaf.body.push_back(log_day(entry.when, draft.now.tuning));
        }
        leaf.body.back().children.back().add(
            ui::item().add({ui::span(clock_reading(entry.minute)).css("aside"),
                            prose(draft, line->text)
                                .css("bad", line->mood == Alert::Mood::Bad)
                                .css("good", line->mood == Alert::Mood::Good)}));
    }
}

}  // namespace afterglass::screens
