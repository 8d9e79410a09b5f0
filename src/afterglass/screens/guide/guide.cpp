#include <algorithm>
#include <utility>

#include "afterglass/screens/beyond.hpp"
#include "afterglass/screens/guide/course.hpp"
#include "afterglass/screens/screens.hpp"
#include "afterglass/screens/viewer/viewer.hpp"
#include "afterglass/screens/words/events.hpp"
#include "afterglass/screens/words/lessons.hpp"

// A-GUIDE-1: one card at a time. Between cards, a note explains a word that an alert has just used.
namespace afterglass::screens {
namespace {

constexpr double kNoteSeconds = 14;

bool guide_is_hidden(const Situation& now, const Desk& desk) {
    return !now.preferences.guide || now.watched || now.crossing || desk.at_title ||
           desk.panel == Panel::Menu || now.seen.phase() >= Phase::End;
}

std::optional<Lesson> lesson_on_show(const Situation& now, const Desk& desk) {
    return guide_is_hidden(now, desk) ? std::nullopt : next_lesson(now, now.preferences);
}

/// These say what they are.
bool needs_no_note(Term term) {
    return term == Term::Food || term == Term::Fire || term == Term::Raid || term == Term::Peace;
}

bool stops_the_clock(std::optional<Lesson> lesson) { return lesson && pauses(*lesson); }

/// A card that stops the clock starts it again as it goes.
void turn_to(std::optional<Lesson> next, Desk& desk, Steward& steward) {
    const auto last = std::exchange(desk.tutor.shown, next);
    if (last == next) return;
    if (next && needs_the_picture(*next) && desk.panel != Panel::Menu) desk.panel = Panel::None;
    if (stops_the_clock(last) || stops_the_clock(next)) steward.set_paused(stops_the_clock(next));
}

void gather_notes(const Situation& now, Tutor& tutor) {
    for (const Event& event : now.seen.events) {
        const auto line = tell(event, now.seen, now.tuning);
        if (!line || !line->alert) continue;
        for (const Term term : terms_in(line->text)) {
            const bool waits = std::ranges::find(tutor.notes, term) != tutor.notes.end();
            if (!waits && !needs_no_note(term)) tutor.notes.push_back(term);
        }
    }
}

/// The first word that still needs its note.
std::optional<Term> note_due(const Preferences& learnt, const Tutor& tutor) {
    const auto note = std::ranges::find_if(tutor.notes, [&](Term term) { return !learnt.words_met[term]; });
    return note != tutor.notes.end() ? std::optional(*note) : std::nullopt;
}

/// Only daylight counts, as a player has no time to read in the dark.
void age_the_note(const Situation& now, Tutor& tutor, Preferences& learnt) {
    const auto note = note_due(learnt, tutor);
    if (!note || now.paused || now.seen.waits() || now.seen.dark()) return;
    if (++tutor.note_age < to_ticks(kNoteSeconds * now.speed)) return;
    tutor.note_age = 0;
    learnt.words_met[*note] = true;
}

ui::Node card_frame(std::string_view name, std::string_view title, std::string_view picture) {
    ui::Node card = ui::panel("guide").label(guide_words::kGuide).css("guide sheet").css(name);
    if (!picture.empty()) card.add(ui::picture(picture).css("likeness"));
    return card.add(ui::heading(title, 2));
}

ui::Node lesson_card(Draft& draft, Lesson lesson) {
    const Situation& now = draft.now;
    const LessonWords& words = words_of(lesson);
    ui::Node said = ui::live("guide-words", {}).add(prose(draft, with_figures(words.why, now.tuning)));
    for (const Term term : unexplained_in(lesson, now.preferences)) {
        const std::string gloss = ui::fill(
            guide_words::kGloss, {{"term", title_of(term)}, {"meaning", meaning_of(term, now.tuning)}});
        said.add(prose(draft, gloss).css("aside"));
    }
    if (!words.deed.empty()) said.add(prose(draft, with_figures(words.deed, now.tuning)).css("deed"));

    Preferences read = now.preferences;
    strike_off(lesson, read);
    const auto go_on = [read, next = next_lesson(now, read)](Desk& desk, Steward& steward) {
        steward.prefer(read);
        turn_to(next, desk, steward);
    };
    Preferences unguided = now.preferences;
    unguided.set_guide(false);
    const auto skip = [unguided](Desk& desk, Steward& steward) {
        steward.prefer(unguided);
        turn_to(std::nullopt, desk, steward);
        desk.alert(std::string(guide_words::kSkipped));
    };
    ui::Node onward = draft.button(
        "guide-next", lesson == Lesson::Welcome ? guide_words::kPlay : guide_words::kGoOn, go_on);
    onward.css("primary", words.deed.empty() || pauses(lesson)).key(pauses(lesson) ? "enter" : "");
    return card_frame("lesson-" + std::string(core::name_of(lesson)), words.title, words.picture)
        .css("beside")
        .css("marks-spots", !spots_of(lesson, now.seen).empty() || now.seen.phase() == Phase::Place)
        .add(std::move(said))
        .add(ui::panel().css("answers").add(
            {draft.button("guide-skip", guide_words::kSkip, skip).css("quiet"), std::move(onward)}));
}

ui::Node note_card(Draft& draft, Term term) {
    Preferences read = draft.now.preferences;
    read.words_met[term] = true;
    const auto go_on = [read](Desk& desk, Steward& steward) {
        desk.tutor.note_age = 0;
        steward.prefer(read);
    };
    return card_frame("note", title_of(term), picture_of(term))
        .css("can-wait", draft.now.seen.dark() && !draft.now.paused)
        .add(ui::live("guide-words", {}).add(ui::text(meaning_of(term, draft.now.tuning))))
        .add(ui::panel().css("answers").add(draft.button("guide-next", guide_words::kGoOn, go_on)));
}

bool mark_controls(ui::Node& node, std::string_view id) {
    const std::string& own = node.traits.id;
    bool found = id.ends_with('-') ? own.starts_with(id) : own == id;
    node.css("pointed", found);
    for (ui::Node& child : node.children) found = mark_controls(child, id) || found;
    return found;
}

}  // namespace

std::optional<ui::Node> guide_card(Draft& draft) {
    if (guide_is_hidden(draft.now, draft.desk)) return std::nullopt;
    if (const auto lesson = next_lesson(draft.now, draft.now.preferences)) return lesson_card(draft, *lesson);
    if (const auto term = note_due(draft.now.preferences, draft.desk.tutor)) return note_card(draft, *term);
    return std::nullopt;
}

void point_out(const Situation& now, const Desk& desk, ui::Node& tree) {
    const auto lesson = lesson_on_show(now, desk);
    if (!lesson) return;
    for (const std::string& id : controls_of(*lesson, now.seen, now.tuning)) {
        if (mark_controls(tree, id)) return;
    }
}

bool card_stops_the_clock(const Situation& now, const Desk& desk) {
    return stops_the_clock(lesson_on_show(now, desk));
}

Spots targets_of_card(const Situation& now, const Desk& desk) {
    const auto lesson = lesson_on_show(now, desk);
    return lesson && tool_for_spots(*lesson) == desk.tool ? spots_of(*lesson, now.seen) : Spots{};
}

Spots hinted_spots(const Situation& now, const Desk& desk) {
    if (now.watched) return viewer::ordered_spots(now);
    const auto lesson = lesson_on_show(now, desk);
    return lesson ? spots_of(*lesson, now.seen) : Spots{};
}

void guide_notices(const Situation& now, Desk& desk, Steward& steward) {
    if (!now.preferences.guide || now.watched || desk.at_title) return;
    Tutor& tutor = desk.tutor;
    Preferences learnt = now.preferences;
    gather_notes(now, tutor);

    if (const auto shown = tutor.shown) {
        const bool played_on = pauses(*shown) && !now.paused;
        const bool over = !is_due(*shown, now.seen, now.tuning) || is_acted_on(*shown, now.seen);
        // Starting the clock again answers a card that stopped it.
        if (over || played_on) strike_off(*shown, learnt);
    }
    const auto next = next_lesson(now, learnt);
    if (!next) age_the_note(now, tutor, learnt);

    if (learnt != now.preferences) steward.prefer(learnt);
    turn_to(next, desk, steward);
}

}  // namespace afterglass::screens
