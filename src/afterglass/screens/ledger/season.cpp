#include "afterglass/screens/beyond.hpp"
#include "afterglass/screens/ledger/ledger.hpp"
#include "afterglass/screens/menu/menu.hpp"
#include "afterglass/screens/words/ledger.hpp"
#include "afterglass/screens/words/names.hpp"
#include "afterglass/screens/words/recap.hpp"

namespace afterglass::screens {
namespace {

/// `desk.chosen` holds the season whose question has been passed.
constexpr std::string_view kAskedOf = "season-asked";

Deed passing_question(int season) {
    return [season](Desk& desk, Steward&) { desk.choose(kAskedOf, season); };
}

// A-TEST-1
void ask_for_another(Draft& draft, const SeasonSummary& summary, Leaf& leaf) {
    using namespace ledger_words;
    const auto choice = [&](std::string_view id, std::string_view text, Answer answer) {
        const bool given = summary.answer == answer;
        return draft
            .button(id, text,
                    [note = summary.note, next = given ? Answer::Unanswered : answer](
                        Desk&, Steward& steward) { steward.answer(next, note); })
            .pressed(given);
    };
    const auto write_note = [answer = summary.answer](Desk&, Steward& steward, std::string_view note) {
        steward.answer(answer, note);
    };
    constexpr int kNoteLines = 3;
    leaf.body.push_back(
        ui::panel("season-question")
            .css("section")
            .add({ui::text(summary.season == 1 ? kSecondSeason : kAnotherSeason).css("question"),
                  ui::panel().css("buttons").add(
                      {choice("again-yes", kYes, Answer::Yes), choice("again-no", kNo, Answer::No)}),
                  ui::text(kNote).css("aside"),
                  draft.editable(
                      ui::text_area("again-note", kNote, summary.note, kMostNoteCharacters, kNoteLines),
                      write_note),
                  ui::text(kAnswerAside).css("aside")}));
    leaf.foot.push_back(
        draft.button("season-summary", kToSummary, passing_question(summary.season)).css("primary"));
}

ui::Node season_figures(const Recap& recap) {
    ui::Node figures = ui::list("season-figures");
    for (const Recap::Figure& figure : recap.figures) {
        figures.add(
            ui::item().css("card").add({ui::picture(figure.picture), ui::span(figure.label).css("aside"),
                                        ui::span(figure.value).css("count")}));
    }
    return figures;
}

ui::Node season_dead(const Recap& recap) {
    ui::Node dead = section("season-dead", ledger_words::kTheDead);
    for (const Recap::Epitaph& epitaph : recap.epitaphs) {
        dead.add(ui::panel().css("epitaph").add({ui::picture(epitaph.picture).css("likeness"),
                                                 ui::heading(epitaph.name, 4), ui::text(epitaph.line)}));
    }
    return dead;
}

// A-CARD-3
ui::Node season_card(Draft& draft, const Recap& recap) {
    using namespace ledger_words;
    const auto sending = [](Route route) {
        return [route](Desk&, Steward& steward) { steward.send_card(route); };
    };
    ui::Node card = section("season-card", kCard);
    const std::string described =
        ui::fill(recap.slowed.empty() ? kCardPicture : kSlowedCardPicture,
                 {{"title", recap.title}, {"outcome", recap.outcome}, {"slowed", recap.slowed}});
    if (!draft.now.card_picture.empty())
        card.add(ui::picture(draft.now.card_picture, described).id("card-preview"));
    ui::Node ways =
        ui::panel().css("buttons").add(draft.button("card-save", kSaveImage, sending(Route::File)));
    if (shelf_in(draft.now).shares_image) ways.add(draft.button("card-share", kShare, sending(Route::Share)));
    return card.add(std::move(ways));
}

void offer_to_go_on(Draft& draft, Leaf& leaf) {
    using namespace ledger_words;
    const Situation& now = draft.now;
    ui::Node ways = ui::panel().css("buttons");
    ways.add(new_keep_button(draft, "season-new-keep").css("primary", now.seen.phase() == Phase::Over));
    if (now.seen.phase() == Phase::End) {
        const std::string next = lowered(title_of(now.tuning.season_of(now.seen.calendar.season + 1)));
        leaf.body.push_back(ui::text(kNextIsHarder).css("aside"));
        ways.add(draft.order("season-next", ui::fill(kNextSeason, {{"season", next}}), NextSeason{})
                     .css("primary"));
    }
    leaf.foot.push_back(std::move(ways));
}

}  // namespace

ui::Node slowed_mark(core::Slowed slowed) { return ui::text(slowed_to(slowed)).css("slowed"); }

Leaf season_panel(Draft& draft) {
    using namespace ledger_words;
    const Situation& now = draft.now;
    const History& history = history_in(now);
    const int season = now.seen.calendar.season;
    const bool fell = now.seen.phase() == Phase::Over;
    const Recap recap = recap_of(now.seen, now.tuning, history);

    Leaf leaf{.title = std::string(fell ? kFallen : kSeasonOver)};
    ui::Node outcome = ui::panel("season-outcome").css("fell", fell);
    outcome.add({ui::text(recap.title).css("aside"), ui::text(recap.outcome).css("outcome")});
    if (!recap.date.empty()) outcome.add(ui::text(recap.date).css("aside"));
    if (history.slowed) outcome.add(slowed_mark(*history.slowed));
    leaf.body.push_back(std::move(outcome));
    if (!now.watched) leaf.body.push_back(ui::panel("site-rank"));

    const bool asks = !now.watched && !history.seasons.empty() && history.seasons.back().season == season;
    if (asks && draft.desk.chosen(kAskedOf) != season) {
        ask_for_another(draft, history.seasons.back(), leaf);
        return leaf;
    }
    leaf.page = 1;
    if (fell) leaf.body.push_back(prose(draft, hint_for_fall(now.seen, now.tuning, history)).id("fall-hint"));
    leaf.body.push_back(season_figures(recap));
    if (!recap.epitaphs.empty()) leaf.body.push_back(season_dead(recap));
    if (now.watched) return leaf;

    leaf.body.push_back(season_card(draft, recap));
    if (asks) leaf.body.push_back(draft.button("season-answer", kChangeAnswer, passing_question(0)));
    offer_to_go_on(draft, leaf);
    return leaf;
}

}  // namespace afterglass::screens
