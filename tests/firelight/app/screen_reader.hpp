#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "engine/ui/node.hpp"

namespace firelight {

/// Hears each line of the crier's live regions once, as a screen reader does.
class ScreenReader {
  public:
    struct Line {
        std::string words;
        bool cuts_in = false;
        int serial = 0;
    };

    /// What has come since the last call, oldest first.
    std::vector<Line> listen(const engine::ui::Node& tree) {
        std::vector<Line> lines;
        for (const engine::ui::Node& region : engine::ui::find(tree, "crier")->children) {
            for (const engine::ui::Node& line : region.children) {
                const std::string& id = line.traits.id;
                const int serial = std::stoi(id.substr(id.rfind('-') + 1));
                if (serial > heard_)
                    lines.push_back(
                        {line.traits.text, region.traits.kind == engine::ui::Kind::Alarm, serial});
            }
        }
        std::ranges::sort(lines, {}, &Line::serial);
        if (!lines.empty()) heard_ = lines.back().serial;
        return lines;
    }

    /// The same as one text, with a '!' before each line that cuts in.
    std::string transcript(const engine::ui::Node& tree) {
        std::string all;
        for (const Line& line : listen(tree)) all += (line.cuts_in ? "!" : "") + line.words + "\n";
        return all;
    }

  private:
    int heard_ = 0;
};

}  // namespace firelight
