#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// A screen as a tree of labelled controls. A game builds the whole tree afresh whenever it is asked;
// the shell shows it as real HTML and answers with the id of whatever was pressed.
//
//   panel("actions").add({
//       button("stoke", "Stoke").key("s").fraction(cooldown).disabled(refusal),
//       text("The fire is low.").css("message"),
//   });
namespace engine::ui {

enum class Kind : std::uint8_t {
    Panel,
    Dialog,
    Heading,
    Text,
    Span,
    Button,
    Meter,
    Slider,
    List,
    Item,
    Table,
    Row,
    Cell,
    HeaderCell,
    Input,
    Picture,
    Live,
    News,
    Alarm,
    Application,
    Link,
};

// A place in the room's own pixels. A size of 0 leaves the size to the style sheet.
struct Anchor {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;
    bool operator==(const Anchor&) const = default;
};

// Everything about a node that changes its HTML. Set these through Node's chained calls.
struct Traits {
    Kind kind = Kind::Panel;
    std::string id{};
    std::string text{};
    std::string classes{};
    std::string label{};
    std::string key{};
    std::string refusal{};
    std::string tip{};
    std::string source{};  // a picture's name or a link's address
    std::optional<Anchor> anchor{};
    std::optional<bool> pressed{};
    int level = 0;       // of a heading, or the lines of an input
    int max_length = 0;  // of an input
    bool autofocus = false;
    bool operator==(const Traits&) const = default;
};

struct Node {
    Traits traits{};
    // Kept apart from the traits: it may change every frame at the cost of one CSS variable.
    std::optional<float> gauge{};
    std::vector<Node> children{};

    // Unique in the tree. It is the element's HTML id, and keeps its focus and CSS animations alive.
    Node& id(std::string_view id);
    // Adds CSS classes, separated by spaces.
    Node& css(std::string_view classes, bool when = true);
    // The name for screen readers and on hover, where the text does not say it.
    Node& label(std::string_view label);
    // A key's name as Game::key receives it. Shown as a hint, except on touch screens.
    Node& key(std::string_view name);
    // Greys a button and gives the reason; an empty reason leaves it enabled. The button keeps its
    // focus and still reports presses, so that the game can say why it refuses.
    Node& disabled(std::string_view reason);
    // What the node means, for a page that explains it on hover, on focus and on a tap. A first line is its
    // title.
    Node& tip(std::string_view words);
    // 0 to 1, offered to CSS as `--fraction`: a meter's fill, a cooldown, a draining timer, a fade.
    Node& fraction(double value);
    // Centres the node on a point of the room.
    Node& at(int x, int y);
    // Stretches the node over a rectangle of the room, given by its top left corner and size.
    Node& over(int x, int y, int width, int height);
    // Makes a button a switch.
    Node& pressed(bool on);
    // Takes the focus when it appears. Without one, a new dialog takes the focus itself.
    Node& autofocus();

    Node& add(Node child);
    Node& add(std::vector<Node> more);
};

// Any node but an input or a picture may hold children; they follow its text.
Node panel(std::string_view id = {});
Node dialog(std::string_view id, std::string_view label);  // Tab stays inside the last one
Node heading(std::string_view text, int level = 2);
Node text(std::string_view text);  // a paragraph
Node span(std::string_view text);  // words within a line
Node button(std::string_view id, std::string_view text);
Node meter(std::string_view id, std::string_view label, double fraction);
// A meter that can be dragged: each move arrives as Game::type(id, "0" to "10000"). Keys are the game's.
// Its text, if it is given one, is its value in words, for screen readers.
Node slider(std::string_view id, std::string_view label, double fraction);
inline constexpr int kSliderSteps = 10'000;
Node list(std::string_view id = {});
Node item(std::string_view text = {});
Node table(std::string_view id, std::string_view label);
Node row();
Node row(const std::vector<std::string>& cells);
Node header_row(const std::vector<std::string>& cells);
Node cell(std::string_view text = {});
// Every edit arrives as Game::type(id, text), and Enter as Game::press(id).
Node input(std::string_view id, std::string_view label, std::string_view value, int max_length);
// An input of several lines, in which Enter begins a new one.
Node text_area(std::string_view id, std::string_view label, std::string_view value, int max_length,
               int lines);
// Pixels come from Game::picture(name), once for each name. An empty label marks decoration.
Node picture(std::string_view name, std::string_view label = {});
// Read aloud by screen readers when its text changes. Keep it in the tree while it is empty.
Node live(std::string_view id, std::string_view text);
// Each child is read aloud once, as it is added: in its turn, or at once. Keep these in the tree too.
Node news(std::string_view id);
Node alarm(std::string_view id);
// A panel that holds the focus, and in which a screen reader hands every key on to the game.
Node application(std::string_view id, std::string_view label);
Node link(std::string_view text, std::string_view address);

[[nodiscard]] const Node* find(const Node& root, std::string_view id);
// The button that shows this key as its hint; the last in the tree, which is the topmost.
[[nodiscard]] const Node* find_key(const Node& root, std::string_view key);
// Every text under a node, one to a line.
[[nodiscard]] std::string all_text(const Node& root);

}  // namespace engine::ui
