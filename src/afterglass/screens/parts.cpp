#include "afterglass/screens/parts.hpp"

#include "afterglass/screens/words/bars.hpp"

namespace afterglass::screens {

ui::Node prose(const Draft& draft, std::string_view marked) {
    constexpr auto kNowhere = std::string_view::npos;
    auto open = marked.find('[');
    ui::Node paragraph = ui::text(marked.substr(0, open));
    while (open != kNowhere) {
        marked.remove_prefix(open);
        const auto close = std::min(marked.find(']'), marked.size() - 1);
        const std::string_view mark = marked.substr(1, close - 1);
        const auto bar = mark.find('|');
        if (const auto term = term_spelled(bar == kNowhere ? mark : mark.substr(bar + 1))) {
            paragraph.add(explained(draft, ui::span(mark.substr(0, bar)), *term)).children.back().css("term");
        } else {
            paragraph.add(
                ui::span(marked.substr(0, close + 1)));  // in its brackets, where a test can find it
        }
        marked.remove_prefix(close + 1);
        open = marked.find('[');
        if (open != 0 && !marked.empty()) paragraph.add(ui::span(marked.substr(0, open)));
    }
    return paragraph;
}

ui::Node explained(const Draft& draft, ui::Node node, Term term) {
    node.tip(std::string(title_of(term)) + '\n' + meaning_of(term, draft.now.tuning));
    return node;
}

ui::Node explained(const Draft& draft, ui::Node node, std::string_view spelling) {
    const auto term = term_spelled(spelling);
    return term ? explained(draft, std::move(node), *term) : node;
}

ui::Node icon(std::string_view name) { return ui::picture(std::string("icon-").append(name)); }

ui::Node section(std::string_view id, std::string_view title) {
    ui::Node node = ui::panel(id);
    node.css("section").add(ui::heading(title, 3));
    return node;
}

ui::Node row(const Draft& draft, std::string_view what, ui::Node right) {
    ui::Node node = ui::panel();
    node.css("row").add(prose(draft, what)).add(std::move(right));
    return node;
}

ui::Node row(const Draft& draft, std::string_view what, std::string_view figure) {
    return row(draft, what, ui::span(figure).css("figure"));
}

ui::Node tabs(Draft& draft, std::string_view group, std::span<const Tab> all) {
    ui::Node strip = ui::panel();
    strip.css("tabs");
    for (int index = 0; const Tab& tab : all) {
        const auto turn = [name = std::string(group), index](Desk& desk, Steward&) {
            desk.choose(name, index);
        };
        strip.add(draft.button(tab.id, tab.title, turn).pressed(draft.desk.chosen(group) == index++));
    }
    return strip;
}

ui::Node stepper(Draft& draft, std::string_view id, std::string_view label, std::string_view value, Step less,
                 Step more) {
    const auto end = [&](std::string_view suffix, std::string_view sign, ui::Phrase name, Step& step) {
        ui::Node button = draft.button(std::string(id).append(suffix), sign, std::move(step.deed));
        button.label(ui::fill(name, {{"what", label}})).disabled(step.refusal);
        return button;
    };
    ui::Node node = ui::panel(id);
    node.css("stepper").label(label);
    node.add(end("-less", "-", play::words::kLess, less));
    node.add(ui::span(value));
    node.add(end("-more", "+", play::words::kMore, more));
    return node;
}

ui::Node toggle(Draft& draft, std::string_view id, std::string_view text, bool on, Deed flip) {
    return draft.button(id, text, std::move(flip)).css("toggle").pressed(on);
}

ui::Node modal(std::string_view id, std::string_view label, std::vector<ui::Node> contents) {
    ui::Node box = ui::dialog(id, label);
    box.css("sheet").add(std::move(contents));
    ui::Node shade = ui::panel(std::string(id).append("-backdrop"));
    shade.css("modal").add(std::move(box));
    return shade;
}

}  // namespace afterglass::screens
