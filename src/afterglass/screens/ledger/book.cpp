#include "afterglass/screens/words/book.hpp"

#include <algorithm>

#include "afterglass/screens/ledger/ledger.hpp"
#include "afterglass/screens/words/dates.hpp"
#include "afterglass/screens/words/ledger.hpp"
#include "afterglass/screens/words/names.hpp"

// A-BOOK-1
namespace afterglass::screens {
namespace {

constexpr int kPagesToASheet = 6;

/// The newest season first, each in order of death. The first shades died in season 0, and so come last.
std::vector<const Page*> pages_in_order(const Annals& annals) {
    std::vector<const Page*> pages;
    for (const Page& page : annals.book) {
        const auto older =
            std::ranges::find_if(pages, [&](const Page* p) { return p->died_season < page.died_season; });
        pages.insert(older, &page);
    }
    return pages;
}

ui::Node book_totals(const Annals& annals) {
    int remain = 0;
    int at_rest = annals.forgotten_at_rest;
    int lost = annals.forgotten_lost;
    for (const Page& page : annals.book) {
        ++(page.ending == Ending::None ? remain : (is_at_rest(page.ending) ? at_rest : lost));
    }
    const auto total = [](std::string_view id, int count, std::string_view what) {
        return ui::text({}).id(id).add({ui::span(std::to_string(count)).css("count"), ui::span(what)});
    };
    return ui::panel("book-totals")
        .add({total("book-remain", remain, ledger_words::kRemain),
              total("book-at-rest", at_rest, ledger_words::kAtRest),
              total("book-lost", lost, ledger_words::kLost)});
}

ui::Node book_page(const Draft& draft, const Page& page) {
    const Obituary obituary = obituary_of(page, draft.now.seen, draft.now.tuning);
    const std::string_view fate =
        page.ending == Ending::None ? "remains" : (is_at_rest(page.ending) ? "at-rest" : "lost");
    ui::Node node = ui::panel("page-" + std::to_string(page.id)).css("card page").css(fate);
    node.add(ui::picture(likeness_of(page, draft.now.seen)).css("likeness"))
        .add(ui::heading(spelled(page.name), 4).add(ui::span(title_of(page.ending)).css("fate")))
        .add(prose(draft, obituary.life));
    if (!obituary.afterlife.empty()) node.add(prose(draft, obituary.afterlife).css("afterlife"));
    return node.add(prose(draft, obituary.end).css("last"));
}

}  // namespace

void write_book(Draft& draft, Leaf& leaf) {
    const Annals& annals = *draft.now.seen.annals;
    const std::vector<const Page*> pages = pages_in_order(annals);
    const auto count = static_cast<int>(pages.size());
    const int first =
        kPagesToASheet * open_sheet(draft, leaf, "book", (count + kPagesToASheet - 1) / kPagesToASheet);
    const int end = std::min(first + kPagesToASheet, count);

    leaf.body.push_back(section("book", ledger_words::kBook).add(book_totals(annals)));
    for (int i = first; i < end; ++i) {
        const int season = pages[i]->died_season;
        if (i == first || season != pages[i - 1]->died_season) {
            const std::string title =
                season == 0 ? std::string(ledger_words::kBeforeYou) : season_title(season, draft.now.tuning);
            leaf.body.push_back(section("book-season-" + std::to_string(season), title));
        }
        leaf.body.back().add(book_page(draft, *pages[i]));
    }
    const int torn_out = annals.forgotten_at_rest + annals.forgotten_lost;
    if (end == count && torn_out > 0)
        leaf.body.push_back(ui::text(ui::count(ledger_words::kTornOut, torn_out)).css("aside"));
}

}  // namespace afterglass::screens
