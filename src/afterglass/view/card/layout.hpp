#pragma once

#include <cstdint>

#include "afterglass/view/card/card.hpp"
#include "afterglass/view/lens.hpp"

namespace afterglass::view::card {

enum class Voice : std::uint8_t { Title, Outcome, Date, Large, Small };

/// Something that is set on the card.
struct Piece {
    enum class Kind : std::uint8_t { Plaque, Logotype, Icon, Portrait, Line };

    Kind kind{};
    Rect box{};
    int dot = 1;              ///< The side of one of its pixels, in the card's.
    std::string_view text{};  ///< Or a picture's name.
    Voice voice{};
};

struct Layout {
    std::vector<Piece> pieces;  ///< From the back to the front.
    Rect heading{};
    int plaques_top = 0;  ///< Of those that lie on the lake.
    Lens lens;            ///< On the keep.
};

/// A low keep stands in the middle, between the heading and the figures. A tall one stands to the right of
/// both. Text wraps, plaques grow to hold it, and the keep takes the largest whole scale that is left.
[[nodiscard]] Layout lay_out(const Words& words, int floors);

}  // namespace afterglass::view::card
