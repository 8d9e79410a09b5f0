#include "engine/ui/node.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

namespace engine::ui {
namespace {

Node make(Kind kind, std::string_view id, std::string_view text) {
    return {.traits = {.kind = kind, .id = std::string(id), .text = std::string(text)}};
}

Node labelled(Kind kind, std::string_view id, std::string_view label) {
    return {.traits = {.kind = kind, .id = std::string(id), .label = std::string(label)}};
}

Node row_of(Kind kind, const std::vector<std::string>& cells) {
    Node node = row();
    for (const std::string& words : cells) node.add(make(kind, {}, words));
    return node;
}

template <class Matches>
const Node* find_last(const Node& node, const Matches& matches) {
    for (std::size_t index = node.children.size(); index-- > 0;) {
        if (const Node* found = find_last(node.children[index], matches)) return found;
    }
    return matches(node.traits) ? &node : nullptr;
}

}  // namespace

Node& Node::id(std::string_view id) {
    traits.id = id;
    return *this;
}

Node& Node::css(std::string_view classes, bool when) {
    if (!when || classes.empty()) return *this;
    if (!traits.classes.empty()) traits.classes += ' ';
    traits.classes += classes;
    return *this;
}

Node& Node::label(std::string_view label) {
    traits.label = label;
    return *this;
}

Node& Node::key(std::string_view name) {
    traits.key = name;
    return *this;
}

Node& Node::disabled(std::string_view reason) {
    traits.refusal = reason;
    return *this;
}

Node& Node::tip(std::string_view words) {
    traits.tip = words;
    return *this;
}

Node& Node::fraction(double value) {
    gauge = value > 0 ? static_cast<float>(std::min(value, 1.0)) : 0.0F;  // 0 / 0 counts as empty
    return *this;
}

Node& Node::at(int x, int y) { return over(x, y, 0, 0); }

Node& Node::over(int x, int y, int width, int height) {
    traits.anchor = Anchor{.x = x, .y = y, .width = width, .height = height};
    return *this;
}

Node& Node::pressed(bool on) {
    traits.pressed = on;
    return *this;
}

Node& Node::autofocus() {
    traits.autofocus = true;
    return *this;
}

Node& Node::add(Node child) {
    children.push_back(std::move(child));
    return *this;
}

Node& Node::add(std::vector<Node> more) {
    children.insert(children.end(), std::make_move_iterator(more.begin()),
                    std::make_move_iterator(more.end()));
    return *this;
}

Node panel(std::string_view id) { return make(Kind::Panel, id, {}); }

Node dialog(std::string_view id, std::string_view label) { return labelled(Kind::Dialog, id, label); }

Node heading(std::string_view text, int level) {
    constexpr int kDeepestLevel = 6;
    Node node = make(Kind::Heading, {}, text);
    node.traits.level = std::clamp(level, 1, kDeepestLevel);
    return node;
}

Node text(std::string_view text) { return make(Kind::Text, {}, text); }

Node span(std::string_view text) { return make(Kind::Span, {}, text); }

Node button(std::string_view id, std::string_view text) { return make(Kind::Button, id, text); }

Node meter(std::string_view id, std::string_view label, double fraction) {
    Node node = labelled(Kind::Meter, id, label);
    node.fraction(fraction);
    return node;
}

Node slider(std::string_view id, std::string_view label, double fraction) {
    return labelled(Kind::Slider, id, label).fraction(fraction);
}

Node list(std::string_view id) { return make(Kind::List, id, {}); }

Node item(std::string_view text) { return make(Kind::Item, {}, text); }

Node table(std::string_view id, std::string_view label) { return labelled(Kind::Table, id, label); }

Node row() { return make(Kind::Row, {}, {}); }

Node row(const std::vector<std::string>& cells) { return row_of(Kind::Cell, cells); }

Node header_row(const std::vector<std::string>& cells) { return row_of(Kind::HeaderCell, cells); }

Node cell(std::string_view text) { return make(Kind::Cell, {}, text); }

Node input(std::string_view id, std::string_view label, std::string_view value, int max_length) {
    Node node = labelled(Kind::Input, id, label);
    node.traits.text = value;
    node.traits.max_length = max_length;
    return node;
}

Node text_area(std::string_view id, std::string_view label, std::string_view value, int max_length,
               int lines) {
    Node node = input(id, label, value, max_length);
    node.traits.level = lines;
    return node;
}

Node picture(std::string_view name, std::string_view label) {
    Node node = labelled(Kind::Picture, {}, label);
    node.traits.source = name;
    return node;
}

Node live(std::string_view id, std::string_view text) { return make(Kind::Live, id, text); }

Node news(std::string_view id) { return make(Kind::News, id, {}); }
Node alarm(std::string_view id) { return make(Kind::Alarm, id, {}); }

Node application(std::string_view id, std::string_view label) {
    return labelled(Kind::Application, id, label).autofocus();
}

Node link(std::string_view text, std::string_view address) {
    Node node = make(Kind::Link, {}, text);
    node.traits.source = address;
    return node;
}

const Node* find(const Node& root, std::string_view id) {
    if (id.empty()) return nullptr;
    return find_last(root, [id](const Traits& traits) { return traits.id == id; });
}

const Node* find_key(const Node& root, std::string_view key) {
    if (key.empty()) return nullptr;
    return find_last(
        root, [key](const Traits& traits) { return traits.kind == Kind::Button && traits.key == key; });
}

std::string all_text(const Node& root) {
    std::string lines = root.traits.text.empty() ? std::string() : root.traits.text + '\n';
    for (const Node& child : root.children) lines += all_text(child);
    return lines;
}

}  // namespace engine::ui
