#include "afterglass/screens/draft.hpp"

#include "afterglass/screens/words/refusals.hpp"

namespace afterglass::screens {

ui::Node Draft::button(std::string_view id, std::string_view text, Deed deed) {
    bindings_.push_back({.id = std::string(id), .deed = std::move(deed)});
    return ui::button(id, text);
}

ui::Node Draft::order(std::string_view id, std::string_view text, const Command& command) {
    ui::Node node = button(id, text, ordering(command));
    node.disabled(objection(command));
    return node;
}

ui::Node Draft::ask(std::string_view id, std::string_view text, Question question) {
    return button(id, text, [question = std::move(question)](Desk& at, Steward&) { at.question = question; });
}

ui::Node Draft::editable(ui::Node control, Edit edit) {
    bindings_.push_back({.id = control.traits.id, .edit = std::move(edit)});
    return control;
}

void Draft::shortcut(std::string_view key, Deed deed) {
    bindings_.push_back({.key = std::string(key), .deed = std::move(deed)});
}

std::string_view Draft::objection(const Command& command) const {
    return now.watched ? kOnlyWatching : reason_for(now.seen.check(command), verb_of(command));
}

Deed ordering(const Command& command) {
    return [command](Desk& desk, Steward& steward) { give(desk, steward, command); };
}

}  // namespace afterglass::screens
