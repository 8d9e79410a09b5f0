#pragma once

#include "candles/gamenet/pieces/all.hpp"
#include "school/truth.hpp"

namespace train {

/// One slot of a step whose earlier stages have been answered rightly.
struct Case {
    const candles::gamenet::Step& step;
    const Truth& truth;
    int slot;
};

/// What the network should answer.
template <class Piece>
[[nodiscard]] Piece right_answer(const Case& of);

}  // namespace train
