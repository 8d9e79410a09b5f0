#include <cstdlib>

#include "afterglass/rules/measures.hpp"
#include "afterglass/screens/play/bits.hpp"
#include "afterglass/screens/play/play.hpp"
#include "afterglass/screens/words/refusals.hpp"
#include "afterglass/screens/words/the_dead.hpp"
#include "core/names.hpp"

namespace afterglass::screens::play {
namespace {

ui::Node night_report(const Draft& draft) {
    const Percept& seen = draft.now.seen;
    const NightReport& night = seen.night;
    std::string told;
    const auto tell = [&](std::string_view sentence) { ui::append(told, " ", sentence); };
    const auto tell_count = [&](const ui::Counted& phrase, int count) {
        if (count > 0) tell(ui::count(phrase, count));
    };
    if (night.cracks == 0) tell(words::kVeilWhole);
    tell_count(words::kCracksOpened, night.cracks);
    if (night.slain == 0) tell(words::kNoneSlain);
    tell_count(words::kSlainCount, night.slain);
    tell_count(words::kRoomsBroken, night.broken);
    tell_count(words::kNightmares, night.nightmares);
    tell_count(words::kCalmed, night.calmed);
    if (seen.watch > 0) tell(fill(words::kWatchKept, {{"n", figure(seen.watch)}}));
    if (seen.steel) tell(words::kSteelForged);
    if (night.guidance > 0) tell(fill(words::kGuidanceGathered, {{"n", seen.guidance}}));

    ui::Node report = section("night-report", words::kLastNight);
    for (const auto& [store, made] :
         {std::pair{"essence", night.essence}, {"glass", night.glass}, {"candles", night.candles}}) {
        if (made > 0) report.children.front().add(explained(draft, amount(store, with_sign(made)), store));
    }
    report.add(aside(draft, told));
    // A-YEAR-5: a season's opening rite follows the last night of the one before.
    const bool opening = seen.calendar.day == 0;
    const int season = seen.calendar.season - (opening ? 1 : 0);
    const int day = opening ? kDaysInSeason : seen.calendar.day;
    for (const Page& page : seen.annals->book) {
        const bool lost =
            page.ending != Ending::None && !is_at_rest(page.ending) && page.ending != Ending::Confiscated;
        if (lost && page.ended_season == season && page.ended_day == day)
            report.add(say(draft, about(page.name, words::kWentInTheNight),
                           {{"ending", lowered(title_of(page.ending))}})
                           .css("bad"));
    }
    return report;
}

/// Shows on a choice's button what it gains and costs, as the table under A-DAWN-6 has it.
void add_stakes(ui::Node& button, const Tuning& tuning, const SeenShade& shade, Choice choice) {
    const RiteTuning& rite = tuning.rite;
    const auto stake = [&](std::string_view what, double change) {
        button.add(amount(what, with_sign(change)));
    };
    // More of a store is a gain and more Dread is not, so Dread is spelled out.
    const auto cost = [&](double dread) {
        button.add(ui::span(fill(words::kDreadCost, {{"n", with_sign(dread)}}))
                       .css("amount")
                       .css("cost", dread > 0));
    };
    switch (choice) {
        case Choice::Bind: stake("essence", -rite.bind); [[fallthrough]];
        case Choice::Keep: return cost(tuning.dead(shade.trait).dread);
        case Choice::Leave:
            return cost(shade.kind == ShadeKind::Wraith ? rite.wraith_dread : rite.restless_dread);
        case Choice::Banish: return stake("essence", -rite.banish);
        default: return stake("remembrance", rite.at_rest);
    }
}

ui::Node choices_for(Draft& draft, const SeenShade& shade) {
    ui::Node choices = box("buttons choices");
    choices.label(about(shade.name, words::kChoiceLabel));
    for (const Choice choice : core::every<Choice>()) {
        if (!is_open_to(choice, shade.kind) || (choice == Choice::Bind && !shade.overflow())) continue;
        ui::Node button =
            draft.order(id_for(core::name_of(choice), shade.id), title_of(choice), Choose{shade.id, choice});
        add_stakes(button, draft.now.tuning, shade, choice);
        choices.add(explained(draft, button.pressed(shade.choice == choice), title_of(choice)));
    }
    return choices;
}

// A-RITE-6
ui::Node keepsakes_for(Draft& draft, const SeenShade& shade) {
    const RiteTuning& rite = draft.now.tuning.rite;
    ui::Node buttons = box("buttons keepsakes");
    const auto add = [&](std::string_view stem, ui::Phrase title, const Command& command, Term term,
                         double price) {
        buttons.add(explained(
            draft, priced(draft.order(id_for(stem, shade.id), title, command), "remembrance", price), term));
    };
    if (!shade.named) add("name", words::kName, NameShade{shade.id}, Term::Name, rite.name);
    add("remember", words::kRemember, Remember{shade.id}, Term::Remember, rite.remember);
    return buttons;
}

ui::Node rite_card(Draft& draft, const SeenShade& shade) {
    const bool rests = shade.choice == Choice::Cover || shade.choice == Choice::Release;
    ui::Node card = shade_card(draft, shade);
    card.css("leaving", rests || shade.choice == Choice::Banish);
    if (shade.overflow())
        card.add(aside(draft, about(shade.name, words::kWouldBecome), {{"kind", title_of(shade.true_kind)}}));
    add_legacy(draft, card, shade, rests);

    std::string night = shade.shift.kills > 0 ? ui::count(words::kSlew, shade.shift.kills) : "";
    if (shade.shift.drained >= 1)
        ui::append(night, " ", fill(words::kWasDrained, {{"n", figure(shade.shift.drained, 0)}}));
    if (!night.empty()) card.add(aside(draft, about(shade.name, night)));

    ui::Node controls = box("verdicts");
    controls.add(choices_for(draft, shade));
    if (shade.housed()) controls.add(keepsakes_for(draft, shade));
    card.add(std::move(controls));
    return card;
}

// A-RITE-1 to A-RITE-4
ui::Node reckoning(Draft& draft) {
    const Percept& seen = draft.now.seen;
    const Reckoning& rite = seen.rite;
    ui::Node items = box("items");
    items.add(row(draft, words::kDreadBefore, figure(rite.before)));
    const auto add = [&](std::string_view what, int dread) {
        if (dread != 0)
            items.add(row(draft, what, ui::span(with_sign(dread)).css(dread > 0 ? "bad" : "good")));
    };
    add(words::kDreadKept, rite.kept);
    add(words::kDreadRestless, rite.restless);
    add(words::kDreadWraiths, rite.wraiths);
    add(words::kDreadCracks, rite.cracks);
    add(words::kDreadBroken, rite.broken);
    add(fill(words::kBorneByLiving, {{"n", seen.living.size()}}), -rite.borne_by_living);
    add(words::kBorneByPriests, -rite.borne_by_priests);
    add(words::kVigilsHeld, -rite.vigils);

    const SetVigils fewer{seen.vigils - 1};
    const SetVigils more{seen.vigils + 1};
    ui::Node vigils = stepper(draft, "vigils", words::kVigils, figure(seen.vigils),
                              {ordering(fewer), seen.vigils == 0 ? kNoVigilToDrop : draft.objection(fewer)},
                              {ordering(more), draft.objection(more)});
    ui::Node node = section("reckoning", words::kReckoning);
    node.add(std::move(items));
    node.add(row(draft, fill(words::kVigilCosts, {{"n", figure(draft.now.tuning.rite.vigil)}}),
                 std::move(vigils)));
    return node;
}

// A-CHURCH-1
ui::Node what_the_church_says(const Draft& draft) {
    const Percept& seen = draft.now.seen;
    const Tuning& tuning = draft.now.tuning;
    const int today = seen.calendar.day + 1;
    const bool summoned = seen.inspection_day == 0 && seen.rite.dread >= tuning.rite.most_dread;
    const int day = summoned ? today : next_inspection(seen, tuning);
    const Verdict verdict = verdict_on(seen.rite.dread, tuning.church);
    const ui::Phrase later = day > today ? words::kJudgedOn : words::kJudgedIf;
    return aside(draft, day == today ? words::kJudgedToday : later,
                 {{"day", day}, {"verdict", lowered(title_of(verdict))}})
        .id("church-says")
        .css("bad", day == today && verdict != Verdict::Blessed);
}

std::vector<ui::Node> outcome(const Draft& draft) {
    const Reckoning& rite = draft.now.seen.rite;
    ui::Node dread =
        ui::live("dread-after", fill(rite.dread == rite.before ? words::kDreadStays : words::kDreadAfter,
                                     {{"before", rite.before}, {"after", rite.dread}}));
    // Dread stops at its ends, so without this a choice might seem to change nothing.
    if (const int over = rite.sum - rite.dread; over != 0)
        dread.add(ui::span(fill(over > 0 ? words::kDreadOver : words::kDreadToSpare, {{"n", std::abs(over)}}))
                      .css("aside"));
    dread.add(pips(rite.dread, draft.now.tuning.rite.most_dread));
    const std::string_view shortfall = reason_for(rite.refusal, Verb::BeginDay);
    return {pictured("icon-dread", std::move(dread)),
            shortfall.empty() ? what_the_church_says(draft) : aside(draft, shortfall).css("bad")};
}

}  // namespace

Leaf rite_panel(Draft& draft) {
    const Percept& seen = draft.now.seen;
    ui::Node shades = section("who-stays", words::kWhoStays);
    if (seen.shades.empty()) shades.add(say(draft, words::kNobodyStays).css("bad"));
    bool homeless = false;
    for (const SeenShade& shade : seen.shades) {
        shades.add(rite_card(draft, shade));
        homeless = homeless || shade.overflow();
    }
    Leaf leaf{std::string(words::kRiteTitle), {}, outcome(draft)};
    leaf.body.push_back(night_report(draft));
    leaf.body.push_back(std::move(shades));
    leaf.body.push_back(reckoning(draft));
    if (homeless) leaf.body.push_back(mirrors_section(draft));
    return leaf;
}

}  // namespace afterglass::screens::play
