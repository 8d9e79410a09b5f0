#include "firelight/screens/words/endings.hpp"

#include <algorithm>

#include "firelight/screens/menus/menus.hpp"
#include "firelight/screens/words/ending_lines.hpp"
#include "firelight/screens/words/interface.hpp"

// P-UI-7
namespace firelight::screens {
namespace {

// F-RECAP-1
Node recap(const Percept& seen) {
    Node deeds = ui::list("deeds").label(words::kRecap);
    for (const Deed deed : core::every<Deed>()) {
        if (seen.recap.deeds[deed] > 0)
            deeds.add(ui::item(count(words::kDeeds[deed], seen.recap.deeds[deed])));
    }
    deeds.add(ui::item(words::kWorstHunger[seen.recap.worst_hunger]));

    Node all = ui::panel("recap").add(std::move(deeds));
    const auto death = seen.demise ? std::optional(seen.demise->cause) : std::nullopt;
    if (const auto peril = closest_call(seen.recap, death)) {
        all.add(ui::text(words_for(*peril, seen.recap.close_calls[*peril])).id("closest-call"));
    }
    return all;
}

Node score_line(Phrase name, ScoreLine line) {
    return ui::item().add({ui::span(fill(name, {{"n", line.count}})), ui::span(std::to_string(line.points))});
}

// F-SCORE-2, F-SCORE-4
Node score(const Percept& seen, bool held_open) {
    const NightScore& night = seen.night_score;
    Node lines = ui::list("score").label(words::kScore);
    const auto add = [&lines](Phrase name, ScoreLine line, std::string_view css = {}) {
        if (line.points > 0) lines.add(score_line(name, line).css(css));
    };
    add(words::kSurvived, {.points = night.survived});
    add(words::kVisitors, night.visitors);
    add(words::kBurns, night.burns);
    add(words::kStrangerLives, {.points = night.stranger});
    lines.add(ui::item().add(control(Control::Held, words::kHeld)
                                 .css("plate")
                                 .pressed(held_open)
                                 .add(ui::span(std::to_string(night.held)))));
    if (held_open) {
        for (const Holding held : core::every<Holding>())
            add(words::kHoldings[held], night.holdings[held], "holding");
        add(words::kBlizzard, {.points = night.blizzard}, "holding");
    }
    add(words::kChallengeBonus, {.points = night.challenges});
    add(words::kDawnBonus, {.points = night.dawn});
    add(words::kEndingBonus, {.points = night.ending});
    add(words::kEarlier, {.points = night.earlier});
    return lines;
}

Node column(Phrase heading, Node body) {
    return ui::panel().css("column").add({ui::heading(heading, 3), std::move(body)});
}

Node signature(const Situation& now) {
    Node box = ui::input(id_of(Control::Initials), words::kInitials, now.showing.initials, kMostInitials);
    // On a phone the keyboard would cover the score.
    if (!now.touch) box.autofocus();
    return ui::panel("signature")
        .add({ui::span(words::kInitials), std::move(box),
              control(Control::Sign, words::kSign).css("primary")});
}

/// The board with the initials as they are being typed.
Board as_signed(const Situation& now) {
    Board entries = now.board;
    if (now.place && now.showing.signing && !now.showing.initials.empty()) {
        entries[static_cast<std::size_t>(*now.place)].initials = now.showing.initials;
    }
    return entries;
}

Node ways_on(const Situation& now, Phrase again, Phrase scene) {
    if (now.watched) return ui::panel();
    Node all = ui::panel().css("buttons").add(control(Control::Retry, again).key("r"));
    if (!now.showing.signing) all.children.front().css("primary").autofocus();
    if (!scene.empty()) all.add(control(Control::Missed, scene).key("w"));
    all.add(pick({Pick::Watch, kRunInHand}, words::kWatchRun).key("p"));
    return all.add(control(Control::ToTitle, words::kToTitle).key("escape"));
}

// P-BOARD-3
Node standing(const Situation& now) {
    if (now.watched) return ui::panel();
    Node line = now.counts ? tally(now.tally) : ui::text(words::kPlaytest).id("playtest-note");
    if (!now.date.empty()) line.add(ui::span(fill(words::kNightOfDate, {{"date", now.date}})).id("daily"));
    // The page fills these: the recap card, which marks the dawns seen, and the rank on a shared board.
    const int dawns = now.seen.demise ? now.seen.night - 1 : now.seen.night;
    Node all = ui::panel("keepsakes").add(std::move(line));
    if (now.showing.screen != Screen::Dawn)
        all.add(ui::panel("site-card").fraction(static_cast<double>(dawns) / kNightsInRun));
    return all.add(ui::panel("site-rank"));
}

Node slowed_mark(core::Slowed slowed) { return ui::span(slowed_to(slowed)).id("slowed").css("slowed"); }

Node skippable(std::string_view id, const Situation& now) {
    Node scene = ui::panel(id);
    if (now.showing.seconds >= kUnskippableSeconds && !now.watched)
        scene.add(control(Control::Skip, words::kSkip).key("escape"));
    return scene;
}

/// An ending's lines come and go with its scene, so its end screen has them all.
Node ending_lines(Ending ending) {
    Node lines = ui::list("ending-lines");
    for (const EndingLine& line : kEndingWords[ending].lines) lines.add(ui::item(line.text));
    return lines;
}

/// What a dawn and the end of a run have in common.
Node reckoning(const Situation& now, Phrase heading, std::string words, Node footer) {
    const Percept& seen = now.seen;
    if (now.holds_record) append(words, " ", now.slowed ? words::kNewSlowedRecord : words::kNewRecord);
    Node total = ui::panel("total").add(ui::span(words::kTotal));
    if (now.slowed) total.add(slowed_mark(*now.slowed));
    total.add(ui::span(std::to_string(seen.score)));
    Node columns = ui::panel("columns").add(
        {column(words::kRecap, recap(seen)), column(words::kScore, score(seen, now.showing.held_open))});
    if (!now.watched) columns.add(column(words::kBoard, board(as_signed(now), now.place)));
    if (seen.ending) columns.add(column(words::kTheEnding, ending_lines(*seen.ending)));
    return ui::dialog("dawn", heading)
        .add({ui::panel("morning").add({ui::heading(heading, 1), ui::text(words), std::move(total)}),
              std::move(columns), standing(now), notices(now), std::move(footer)});
}

}  // namespace

Node death_scene(const Situation& now) { return skippable("death-scene", now); }

// F-END-1
Node ending_scene(const Situation& now) {
    const Phrase line = ending_line_at(now.seen.ending.value_or(Ending::ColdHearth), now.showing.seconds);
    return skippable("ending-scene", now).add(ui::live("subtitle", line));
}

Node death(const Situation& now) {
    const Percept& seen = now.seen;
    const Epitaph epitaph = epitaph_of(seen.demise.value_or(Demise{}), seen.night);
    const bool night_began = !seen.demise || seen.demise->cause != Death::Sleep;
    Node died_at =
        ui::text(fill(words::kDiedAt, {{"clock", clock_at(seen.time)}, {"night", seen.night}})).id("died-at");
    if (now.slowed) died_at.add(slowed_mark(*now.slowed));
    Node screen = ui::dialog("death", epitaph.cause);
    screen.add(
        ui::panel("epitaph").add({ui::heading(epitaph.cause, 1), std::move(died_at),
                                  ui::live("lesson", epitaph.hint), night_began ? recap(seen) : ui::panel(),
                                  ways_on(now, words::kRetry, words::kMissed), standing(now), notices(now)}));
    if (seen.score > 0 && now.counts) {  // F-SCORE-5
        Node kept = ui::panel("kept").add(
            {ui::heading(fill(words::kKept, {{"points", seen.score}})), board(as_signed(now), now.place)});
        if (now.showing.signing) kept.add(signature(now));
        screen.add(std::move(kept));
    }
    return screen;
}

// F-DAY-1, F-SCORE-5
Node dawn(const Situation& now) {
    const Percept& seen = now.seen;
    std::string morning(seen.night_score.stranger > 0 ? words::kDawnTogether : words::kDawnAlone);
    append(morning, " ",
           words::kMornings[static_cast<std::size_t>(std::clamp(seen.night, 1, kNightsInRun) - 1)]);
    Node go_on = ui::button(id_of(Command::GoOn), fill(words::kGoOnTo, {{"night", seen.night + 1}}));
    Node footer =
        ui::panel("footer").add({ui::text(fill(words::kNothingAtRisk, {{"n", seen.score}})).id("no-risk"),
                                 ui::panel().css("buttons").add({go_on.css("primary").autofocus(),
                                                                 command_button(Command::EndRun, seen)})});
    return reckoning(now, words::kDawn, std::move(morning), std::move(footer));
}

Node run_end(const Situation& now) {
    const Percept& seen = now.seen;
    Node footer = ui::panel("footer");
    if (now.showing.signing) footer.add(signature(now));
    footer.add(ways_on(now, words::kAnotherNight, seen.ending ? words::kWatchAgain : Phrase()));
    if (!seen.ending) {
        return reckoning(now, words::kWalkedOut, count(words::kWalkedOutAfter, seen.night),
                         std::move(footer));
    }
    const EndingWords& ending = kEndingWords[*seen.ending];
    return reckoning(now, ending.title, std::string(ending.epilogue), std::move(footer)).css("ending");
}

}  // namespace firelight::screens
