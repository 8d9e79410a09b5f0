#include "afterglass/screens/screens.hpp"

#include <utility>

#include "afterglass/screens/beyond.hpp"
#include "afterglass/screens/play/play.hpp"
#include "afterglass/screens/preferences.hpp"
#include "afterglass/screens/viewer/viewer.hpp"
#include "afterglass/screens/words/bars.hpp"

namespace afterglass::screens {
namespace {

struct OpenLeaf {
    std::string_view name;
    Leaf leaf;
};

OpenLeaf leaf_of_phase(Draft& draft) {
    switch (draft.now.seen.phase()) {
        case Phase::Day: return {"day", play::day_panel(draft)};
        case Phase::Crypt: return {"crossing", play::crossing_panel(draft)};
        case Phase::Place: return {"dusk", play::tain_panel(draft)};
        case Phase::Night: return {"night", play::tain_panel(draft)};
        case Phase::Dawn: return {"rite", play::rite_panel(draft)};
        default: return {"season", season_panel(draft)};
    }
}

OpenLeaf open_leaf(Draft& draft) {
    switch (draft.desk.panel) {
        case Panel::Build: return {"build", play::build_panel(draft)};
        case Panel::People: return {"people", play::people_panel(draft)};
        case Panel::Records: return {"records", records_panel(draft)};
        case Panel::Menu: return {"menu", menu_panel(draft)};
        default: return leaf_of_phase(draft);
    }
}

ui::Node drawer(Draft& draft) {
    auto [name, leaf] = open_leaf(draft);
    const auto close = [](Desk& desk, Steward&) { desk.panel = Panel::None; };
    ui::Node head = ui::panel("drawer-head");
    head.add(ui::heading(leaf.title));
    head.add(draft.button("close-panel", play::words::kClose, close).key("escape"));
    // An id of its own gives each panel the focus, and a fresh scroll, as it opens.
    ui::Node body = ui::panel(std::string(name) + "-panel");
    body.css("leaf page-" + std::to_string(leaf.page)).autofocus().add(std::move(leaf.body));

    ui::Node node = ui::panel("drawer");
    node.css("sheet").css(name).label(leaf.title).add(std::move(head)).add(std::move(body));
    if (!leaf.foot.empty()) node.add(ui::panel("drawer-foot")).children.back().add(std::move(leaf.foot));
    return node;
}

ui::Node question_box(Draft& draft, const Question& question) {
    const auto agree = [deed = question.deed](Desk& desk, Steward& steward) {
        desk.question.reset();
        deed(desk, steward);
    };
    const auto decline = [](Desk& desk, Steward&) { desk.question.reset(); };
    ui::Node answers = ui::panel();
    answers.css("buttons");
    answers.add(draft.button("answer-no", play::words::kNotYet, decline).key("escape").autofocus());
    answers.add(draft.button("answer-yes", question.yes, agree).css("danger"));
    return modal("question", question.title,
                 {ui::heading(question.title), prose(draft, question.text), answers});
}

void add_play(Draft& draft, bool drawn, ui::Node& tree) {
    tree.add(play::top_bar(draft)).add(play::room_labels(draft));
    std::optional<ui::Node> card = guide_card(draft);
    // A card has a place of its own, where it covers nothing that it points to. A note joins the calls.
    if (card && card->traits.classes.find("beside") != std::string::npos)
        tree.add(*std::exchange(card, std::nullopt));
    tree.add(play::overlay(draft, std::move(card)));
    if (drawn) tree.add(drawer(draft));
    tree.add(draft.now.watched ? viewer::deck(draft) : play::bottom_bar(draft, drawn));
    play::add_shortcuts(draft);
}

/// While a dialog is open, keys reach nothing else.
const ui::Node* last_dialog(const ui::Node& node) {
    for (std::size_t index = node.children.size(); index-- > 0;) {
        if (const ui::Node* found = last_dialog(node.children[index])) return found;
    }
    return node.traits.kind == ui::Kind::Dialog ? &node : nullptr;
}

/// It takes a copy, since the deed may replace the screen that holds it.
void carry_out(const Deed& bound, Desk& desk, Steward& steward) {
    const Deed deed = bound;
    deed(desk, steward);
}

}  // namespace

Screen build(const Situation& now, const Desk& desk) {
    Draft draft(now, desk);
    const Percept& seen = now.seen;
    const bool drawn = desk.panel != Panel::None && !(now.crossing && desk.panel == Panel::Phase);

    ui::Node tree = ui::panel("afterglass");
    tree.css("cold", desk.at_title || seen.at_dusk() || seen.dark() || seen.phase() == Phase::Over)
        .css("drawn", drawn)
        .css("still", now.preferences.motion == Motion::Less)
        .css("moving", now.preferences.motion == Motion::Full);
    if (desk.at_title) {
        tree.add(intro(draft)).add(ui::panel("view"));
        if (desk.panel == Panel::Menu) tree.add(drawer(draft));
    } else {
        add_play(draft, drawn, tree);
    }
    tree.add(play::alerts(draft));
    if (desk.question) tree.add(question_box(draft, *desk.question));
    point_out(now, desk, tree);
    return {std::move(tree), std::move(draft).bindings()};
}

void Screen::press(std::string_view id, Desk& desk, Steward& steward) const {
    const ui::Node* control = ui::find(tree, id);
    if (control == nullptr) return;
    if (!control->traits.refusal.empty()) return refuse(desk, steward, control->traits.refusal);
    for (const Binding& binding : bindings) {
        if (binding.deed && binding.id == id) return carry_out(binding.deed, desk, steward);
    }
}

bool Screen::key(std::string_view name, Desk& desk, Steward& steward) const {
    const ui::Node* dialog = last_dialog(tree);
    if (const ui::Node* button = ui::find_key(dialog != nullptr ? *dialog : tree, name)) {
        press(button->traits.id, desk, steward);
        return true;
    }
    if (dialog != nullptr || name.empty()) return false;
    for (const Binding& binding : bindings) {
        if (binding.key != name) continue;
        carry_out(binding.deed, desk, steward);
        return true;
    }
    return false;
}

void Screen::type(std::string_view id, std::string_view text, Desk& desk, Steward& steward) const {
    for (const Binding& binding : bindings) {
        if (!binding.edit || binding.id != id) continue;
        const Edit edit = binding.edit;
        return edit(desk, steward, text);
    }
}

}  // namespace afterglass::screens
