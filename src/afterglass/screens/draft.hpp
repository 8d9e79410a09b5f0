#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "afterglass/screens/desk.hpp"
#include "afterglass/screens/situation.hpp"
#include "afterglass/screens/steward.hpp"
#include "engine/ui/node.hpp"

namespace afterglass::screens {

namespace ui = engine::ui;

/// What an edit of an input, or a move of a slider, does with its text.
using Edit = std::function<void(Desk&, Steward&, std::string_view)>;

/// What an id, or a key that no button shows, does.
struct Binding {
    std::string id{};
    std::string key{};
    Deed deed{};
    Edit edit{};
};

/// A screen being written. Each control is bound to what it does as it is made:
///
///     draft.order("build-forge", "Forge", Build{RoomKind::Forge})
///     draft.button("open-people", "People", [](Desk& desk, Steward&) { desk.panel = Panel::People; })
///
/// A press on any button that is `disabled(reason)` says the reason, and its deed is not done.
class Draft {
  public:
    Draft(const Situation& situation, const Desk& state) : now(situation), desk(state) {}

    const Situation& now;
    const Desk& desk;

    ui::Node button(std::string_view id, std::string_view text, Deed deed);
    /// Greyed, with the reason, while the rules would refuse the command.
    ui::Node order(std::string_view id, std::string_view text, const Command& command);
    /// Asks first.
    ui::Node ask(std::string_view id, std::string_view text, Question question);
    /// For an input or a slider that has its id.
    ui::Node editable(ui::Node control, Edit edit);
    /// A key that works although no button shows it.
    void shortcut(std::string_view key, Deed deed);

    /// Why the rules would refuse a command, or nothing.
    [[nodiscard]] std::string_view objection(const Command& command) const;

    [[nodiscard]] std::vector<Binding> bindings() && { return std::move(bindings_); }

  private:
    std::vector<Binding> bindings_;
};

/// A deed that gives an order.
[[nodiscard]] Deed ordering(const Command& command);

}  // namespace afterglass::screens
