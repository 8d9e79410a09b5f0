#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/ui/node.hpp"

namespace engine::ui {

// The tree as web/ui/tree.ts reads it. Gauges are numbered from 0 in the order they are met.
[[nodiscard]] std::string to_json(const Node& root);

// What the page must be told to show the latest tree.
struct Change {
    std::optional<std::string> tree{};           // JSON, when anything but a gauge changed
    std::optional<std::vector<float>> gauges{};  // all of them, when one moved or the tree changed
};

// Remembers what the page shows, so that a still screen costs one comparison and a moving meter no JSON.
class Mirror {
  public:
    [[nodiscard]] Change update(Node latest);

  private:
    std::optional<Node> shown_;
    std::vector<float> gauges_;
};

}  // namespace engine::ui
