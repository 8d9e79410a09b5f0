#include "firelight/screens/words/endings.hpp"

#include "core/maths.hpp"
#include "firelight/screens/parts.hpp"
#include "firelight/screens/words/interface.hpp"

// P-UI-7
namespace firelight::screens {
namespace {

// F-RECAP-2
std::string words_for(Peril peril, const CloseCall& call) {
    constexpr int kTenths = 10;
    constexpr int kPercent = 100;
    const int tenths = core::round_half_up(core::to_seconds(call.to_spare) * kTenths);
    const std::string seconds = std::to_string(tenths / kTenths) + "." + std::to_string(tenths % kTenths);
    return fill(words::kCloseCalls[peril],
                {{"percent", core::round_half_up(call.closeness * kPercent)}, {"seconds", seconds}});
}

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

// F-SCORE-2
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
    lines.add(ui::item().add(
        control(Control::Held, words::kHeld).pressed(held_open).add(ui::span(std::to_string(night.held)))));
    if (held_open) {
        for (const Holding held : core::every<Holding>())
            add(words::kHoldings[held], night.holdings[held], "holding");
    }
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

Node ways_on(Phrase again, bool first_choice) {
    Node retry = control(Control::Retry, again).key("r");
    if (first_choice) retry.css("primary").autofocus();
    return ui::panel().css("buttons").add(
        {std::move(retry), control(Control::ToTitle, words::kToTitle).key("escape")});
}

}  // namespace

Node death_scene(const Situation& now) {
    Node scene = ui::panel("death-scene");
    if (now.showing.seconds >= kUnskippableSeconds)
        scene.add(control(Control::Skip, words::kSkip).key("escape"));
    return scene;
}

Node death(const Situation& now) {
    const Percept& seen = now.seen;
    const Epitaph epitaph = epitaph_of(seen.demise.value_or(Demise{}));
    return ui::dialog("death", epitaph.cause)
        .add({ui::heading(epitaph.cause, 1),
              ui::text(fill(words::kDiedAt, {{"clock", clock_at(seen.time)}, {"night", seen.night}}))
                  .id("died-at"),
              ui::live("lesson", epitaph.hint), recap(seen), ways_on(words::kRetry, true), tally(now.tally),
              notices(now)});
}

Node dawn(const Situation& now) {
    const Percept& seen = now.seen;
    std::string morning(seen.night_score.stranger > 0 ? words::kDawnTogether : words::kDawnAlone);
    append(morning, " ", words::kRunEnds);

    Node scores = column(words::kScore, score(seen, now.showing.held_open));
    scores.add(ui::panel("total").add({ui::span(words::kTotal), ui::span(std::to_string(seen.score))}));
    Node footer = ui::panel("footer");
    if (now.showing.signing) footer.add(signature(now));
    footer.add(ways_on(words::kAnotherNight, !now.showing.signing));

    return ui::dialog("dawn", words::kDawn)
        .add({ui::panel("morning").add({ui::heading(words::kDawn, 1), ui::text(morning)}),
              ui::panel("columns").add({column(words::kRecap, recap(seen)), std::move(scores),
                                        column(words::kBoard, board(as_signed(now), now.place))}),
              tally(now.tally), notices(now), std::move(footer)});
}

Node ending_scene(const Situation& now) { return death_scene(now); }

Node run_end(const Situation& now) { return dawn(now); }

}  // namespace firelight::screens
