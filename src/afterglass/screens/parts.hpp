#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "afterglass/screens/draft.hpp"
#include "afterglass/screens/words/glossary.hpp"

// What every panel is made of. web/afterglass/parts.css styles them, and the classes `aside` (small and dim),
// `good`, `bad`, `primary` and `danger` (of buttons), `buttons` (a wrapping line of them), `card`, `sheet` (a
// framed box) and `unseen` (for screen readers alone).
namespace afterglass::screens {

/// A paragraph in which "[Tain]", or "[those below|Unlit]", is a term of the glossary, explained on hover, on
/// focus and on a tap. Never give it a player's text. A phrase with a bar in a mark cannot go through `vary`.
[[nodiscard]] ui::Node prose(const Draft& draft, std::string_view marked);
/// Gives a node the glossary's explanation of a term. On a button it takes a long press.
[[nodiscard]] ui::Node explained(const Draft& draft, ui::Node node, Term term);
[[nodiscard]] ui::Node explained(const Draft& draft, ui::Node node, std::string_view spelling);

/// `icon("food")` is the picture `icon-food`.
[[nodiscard]] ui::Node icon(std::string_view name);

/// A titled part of a panel.
[[nodiscard]] ui::Node section(std::string_view id, std::string_view title);
/// What something is on the left, which may mark terms, and its figure or its control on the right.
[[nodiscard]] ui::Node row(const Draft& draft, std::string_view what, ui::Node right);
[[nodiscard]] ui::Node row(const Draft& draft, std::string_view what, std::string_view figure);

struct Tab {
    std::string_view id;
    std::string_view title;
};
/// The open one is `desk.chosen(group)`.
[[nodiscard]] ui::Node tabs(Draft& draft, std::string_view group, std::span<const Tab> all);

/// A value between two buttons, `ID-less` and `ID-more`.
struct Step {
    Deed deed{};
    std::string_view refusal{};
};
[[nodiscard]] ui::Node stepper(Draft& draft, std::string_view id, std::string_view label,
                               std::string_view value, Step less, Step more);

/// A switch as wide as its panel.
[[nodiscard]] ui::Node toggle(Draft& draft, std::string_view id, std::string_view text, bool on, Deed flip);

/// A dialog in the middle of a dimmed screen.
[[nodiscard]] ui::Node modal(std::string_view id, std::string_view label, std::vector<ui::Node> contents);

/// What the drawer shows.
struct Leaf {
    std::string title{};
    std::vector<ui::Node> body{};  ///< It scrolls.
    std::vector<ui::Node> foot{};  ///< It stays in sight.
    int page = 0;                  ///< When it changes, the body scrolls back to its top.
};

}  // namespace afterglass::screens
