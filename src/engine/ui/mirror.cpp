#include "engine/ui/mirror.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace engine::ui {
namespace {

// Finer steps than these would restyle the page without moving a pixel of the room.
constexpr float kGaugeSteps = 256.0F;

constexpr std::array<std::string_view, static_cast<std::size_t>(Kind::Link) + 1> kKindNames{
    "panel",  "dialog",  "heading", "text",  "span",  "button",      "meter",
    "slider", "list",    "item",    "table", "row",   "cell",        "headerCell",
    "input",  "picture", "live",    "news",  "alarm", "application", "link",
};

// Written directly: building a JSON document first would allocate for every field of every node.
class Writer {
  public:
    std::string finish() && { return std::move(json_); }

    void node(const Node& node) {
        json_ += "{\"kind\":";
        quoted(kKindNames[static_cast<std::size_t>(node.traits.kind)]);
        traits(node.traits);
        if (node.gauge) field("gauge") += std::to_string(gauges_++);
        if (!node.children.empty()) children(node.children);
        json_ += '}';
    }

  private:
    void traits(const Traits& traits) {
        words("id", traits.id);
        words("text", traits.text);
        words("classes", traits.classes);
        words("label", traits.label);
        words("key", traits.key);
        words("refusal", traits.refusal);
        words("tip", traits.tip);
        words("source", traits.source);
        if (traits.anchor) anchor(*traits.anchor);
        if (traits.pressed) field("pressed") += *traits.pressed ? "true" : "false";
        if (traits.level != 0) field("level") += std::to_string(traits.level);
        if (traits.max_length != 0) field("maxLength") += std::to_string(traits.max_length);
        if (traits.autofocus) field("autofocus") += "true";
    }

    void children(const std::vector<Node>& children) {
        field("children") += '[';
        for (const Node& child : children) {
            node(child);
            json_ += ',';
        }
        json_.back() = ']';
    }

    void anchor(const Anchor& anchor) {
        field("anchor") += '[';
        for (const int number : {anchor.x, anchor.y, anchor.width, anchor.height}) {
            json_ += std::to_string(number);
            json_ += ',';
        }
        json_.back() = ']';
    }

    void words(std::string_view name, std::string_view value) {
        if (value.empty()) return;
        field(name);
        quoted(value);
    }

    std::string& field(std::string_view name) { return json_.append(",\"").append(name).append("\":"); }

    void quoted(std::string_view value) {
        constexpr std::string_view kHex = "0123456789abcdef";
        json_ += '"';
        for (const char letter : value) {
            const auto byte = static_cast<unsigned char>(letter);
            if (byte < ' ') {
                json_ += "\\u00";
                json_ += kHex[byte / kHex.size()];
                json_ += kHex[byte % kHex.size()];
                continue;
            }
            if (letter == '"' || letter == '\\') json_ += '\\';
            json_ += letter;
        }
        json_ += '"';
    }

    std::string json_;
    int gauges_ = 0;
};

bool same_html(const Node& left, const Node& right) {
    return left.traits == right.traits && left.gauge.has_value() == right.gauge.has_value() &&
           std::equal(left.children.begin(), left.children.end(), right.children.begin(),
                      right.children.end(), same_html);
}

void collect_gauges(const Node& node, std::vector<float>& gauges) {
    if (node.gauge) gauges.push_back(std::round(*node.gauge * kGaugeSteps) / kGaugeSteps);
    for (const Node& child : node.children) collect_gauges(child, gauges);
}

}  // namespace

std::string to_json(const Node& root) {
    Writer writer;
    writer.node(root);
    return std::move(writer).finish();
}

Change Mirror::update(Node latest) {
    Change change;
    std::vector<float> gauges;
    collect_gauges(latest, gauges);
    if (!shown_ || !same_html(*shown_, latest)) {
        change.tree = to_json(latest);
        shown_ = std::move(latest);
    }
    if (change.tree || gauges != gauges_) {
        gauges_ = gauges;
        change.gauges = std::move(gauges);
    }
    return change;
}

}  // namespace engine::ui
