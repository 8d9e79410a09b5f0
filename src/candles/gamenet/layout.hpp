#pragma once

#include <vector>

#include "candles/gamenet/heads.hpp"

namespace candles::gamenet {

/// A choice among so many, or an amount if there is only one number to it.
struct HeadLayout {
    std::string_view name;
    int width = 1;
    double unit = 1;
};

struct PieceLayout {
    Role role;
    int reads = 0;
    int codes = 0;  ///< How many of the last numbers read are kinds of tile.
    std::vector<HeadLayout> heads{};
    int answers = 0;
};

/// In the order of the questions: by stage, then by piece, then by slot.
[[nodiscard]] const std::vector<PieceLayout>& piece_layouts();

}  // namespace candles::gamenet
