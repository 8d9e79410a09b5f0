#include "afterglass/screens/menu/menu.hpp"
#include "afterglass/screens/play/bits.hpp"
#include "afterglass/screens/play/play.hpp"
#include "afterglass/screens/preferences.hpp"
#include "afterglass/screens/viewer/viewer.hpp"
#include "afterglass/screens/words/bars.hpp"
#include "core/names.hpp"

namespace afterglass::screens::play {
namespace {

/// A label hangs from its room's ceiling, clear of whoever stands there.
ui::Node label_at(std::string_view words, const Storeys& storeys, int room) {
    const int row = storeys.middle + (storeys.pitch * level_of_room(room)) + (storeys.pitch / 3);
    return ui::span(words).css("room-label").at(static_cast<int>(middle_of(room).x), row);
}

/// While someone is picked, a label also says whether there is a place for them.
void mark_places(ui::Node& label, const Percept& seen, const SeenPerson& picked, Job job) {
    const bool open =
        job != Job::None && job != picked.job && seen.check(Assign{picked.id, job}) == Refusal::None;
    label.css(open ? "open" : "shut");
    if (!has_room(job)) return;
    const SeenJob& work = seen.jobs[job];
    label.traits.text =
        fill(words::kRoomPlaces,
             {{"room", label.traits.text}, {"n", work.living + work.stepped}, {"most", work.places}});
}

void label_the_keep(ui::Node& view, const Percept& seen, const Storeys& storeys, const SeenPerson* picked) {
    for (int room = 0; room < seen.room_count(); ++room) {
        view.add(label_at(title_of(seen.rooms[room].kind), storeys, room));
        if (picked != nullptr)
            mark_places(view.children.back(), seen, *picked, job_in(seen.rooms[room].kind));
    }
    view.add(ui::span(workplace_of(Job::Mason))
                 .css("room-label")
                 .at(static_cast<int>(kKeepWidth / 2), storeys.middle - (2 * storeys.pitch / 3)));
    if (picked != nullptr) mark_places(view.children.back(), seen, *picked, Job::Mason);
}

std::string hint_for(const Situation& now, const Desk& desk) {
    const Percept& seen = now.seen;
    const bool has_tools = !now.watched && !now.crossing && (seen.phase() == Phase::Place || seen.dark());
    if (!has_tools || desk.shade != kNone) return {};
    if (seen.hush) return std::string(words::kHushedHint);
    if (desk.tool == Tool::Ward) return fill(words::kWardHint, {{"n", figure(seen.ward_cost)}});
    if (desk.tool == Tool::Move) return std::string(words::kPickShadeHint);
    return std::string(at_least(seen.stores.candles, 1) ? words::kCandleHint : words::kNoCandleHint);
}

ui::Node picked_card(const Draft& draft, std::string_view face, std::string_view prompt, Term trait) {
    ui::Node lines = box("stack");
    lines.add(ui::text(prompt));
    if (trait != Term::Trait) lines.add(defined(draft, trait));
    return box("call", "picked").add(pictured(face, std::move(lines)));
}

/// Who has been picked in the picture, unless a panel shows them.
std::optional<ui::Node> picked(const Draft& draft) {
    const Percept& seen = draft.now.seen;
    const Tuning& tuning = draft.now.tuning;
    if (draft.desk.panel != Panel::None) return std::nullopt;
    if (const SeenPerson* person = with_id(seen.living, draft.desk.person)) {
        return picked_card(draft, face_picture(*person), about(person->name, words::kPickedPerson),
                           term_of(tuning.acting(person->trait)));
    }
    const SeenShade* shade = with_id(seen.shades, draft.desk.shade);
    if (shade == nullptr) return std::nullopt;
    return picked_card(draft, shade_picture(*shade, shade->kind, shade->memory),
                       about(shade->name, words::kPostHint), term_of(tuning.haunting(shade->trait)));
}

ui::Node dusk_card(Draft& draft, const Preview& preview) {
    const auto look = [](Desk& desk, Steward&) {
        desk.panel = Panel::Phase;
        desk.choose(kTainTabs, 0);
    };
    ui::Node card = box("call row", "omen-card");
    card.add(mirror_verdict(draft, preview)).add(draft.button("look-in-mirror", words::kLookInMirror, look));
    return card;
}

ui::Node calls(Draft& draft, std::optional<ui::Node> guide) {
    constexpr std::size_t kMostCalls = 2;
    const Situation& now = draft.now;
    const Desk& desk = draft.desk;
    ui::Node node = ui::panel("calls");
    if (now.watched) return std::move(node.add(viewer::commentary(draft)));
    if (now.crossing) return node;

    if (now.shelf != nullptr && now.shelf->trouble != SavingTrouble::None)
        node.add(
            draft.button("not-saving", words::kNotSaving, screens::opening(MenuPage::Saves)).css("danger"));
    std::optional<ui::Node> card = picked(draft);
    // The phase's own panel shows all of this, and more, but at night only on its first tab.
    if (desk.panel != Panel::Phase || (now.seen.phase() == Phase::Night && desk.chosen(kTainTabs) > 0)) {
        std::vector<ui::Node> cards = dangers(draft, "");
        if (cards.size() > kMostCalls) cards.resize(kMostCalls);
        node.add(std::move(cards));
        if (now.preview != nullptr && !card) node.add(dusk_card(draft, *now.preview));
    }
    if (card) node.add(std::move(*card));
    if (guide) node.add(std::move(*guide));
    return node;
}

ui::Node zoom_button(Draft& draft, Zoom zoom, std::string_view id, std::string_view text,
                     std::string_view key) {
    return draft.button(id, text, [zoom](Desk&, Steward& steward) { steward.zoom(zoom); }).key(key);
}

}  // namespace

ui::Node room_labels(const Draft& draft) {
    const Situation& now = draft.now;
    const Percept& seen = now.seen;
    const Projection& shown = now.projection;
    const SeenPerson* picked = with_id(seen.living, draft.desk.person);
    ui::Node view = ui::panel("view");
    if (now.crossing) return view;
    if (shown.keep && (now.preferences.room_labels || picked != nullptr))
        label_the_keep(view, seen, *shown.keep, picked);
    if (shown.tain && (now.preferences.room_labels || draft.desk.shade != kNone)) {
        for (int room = 0; room < seen.room_count(); ++room)
            view.add(label_at(twin_of(seen.rooms[room].kind), *shown.tain, room));
    }
    return view;
}

ui::Node overlay(Draft& draft, std::optional<ui::Node> guide) {
    ui::Node zoom = ui::panel("zoom");
    zoom.add(zoom_button(draft, Zoom::In, "zoom-in", "+", "+").label(words::kZoomIn));
    zoom.add(zoom_button(draft, Zoom::Out, "zoom-out", "-", "-").label(words::kZoomOut));
    zoom.add(zoom_button(draft, Zoom::Fit, "zoom-fit", words::kFit, "0"));
    ui::Node node = ui::panel("overlay");
    node.add(calls(draft, std::move(guide)));
    if (const std::string hint = hint_for(draft.now, draft.desk); !hint.empty())
        node.add(ui::text(hint).id("hint"));
    node.add(std::move(zoom)).add(captions(draft.now));
    return node;
}

ui::Node alerts(const Draft& draft) {
    ui::Node node = ui::news("alerts");
    node.add(beasts_at_large(draft));
    for (const Alert& alert : draft.desk.alerts)
        node.add(prose(draft, alert.text)
                     .id(id_for("alert", alert.serial))
                     .css("alert")
                     .css(core::name_of(alert.mood)));
    return node;
}

}  // namespace afterglass::screens::play
