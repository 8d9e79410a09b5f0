#include <algorithm>

#include "afterglass/screens/play/play.hpp"
#include "afterglass/screens/words/cues.hpp"

namespace afterglass::screens::play {
namespace {

/// More than these from one side would hide the picture.
constexpr std::size_t kMostOnOneSide = 2;

constexpr std::string_view kSides[3][3]{
    {"up left", "up", "up right"}, {"left", "", "right"}, {"down left", "down", "down right"}};

}  // namespace

ui::Node captions(const Situation& now) {
    ui::Node all = ui::panel("captions");
    for (int down = -1; down <= 1; ++down) {
        for (int right = -1; right <= 1; ++right) {
            ui::Node side = ui::panel();
            for (const Caption& caption : now.captions) {
                if (caption.right != right || caption.down != down || side.children.size() == kMostOnOneSide)
                    continue;
                side.add(ui::span(std::ranges::find(kCueWords, caption.cue, &CueWords::cue)->means));
            }
            if (!side.children.empty()) all.add(side.css("caption").css(kSides[down + 1][right + 1]));
        }
    }
    return all;
}

}  // namespace afterglass::screens::play
