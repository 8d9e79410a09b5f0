#pragma once

#include "candles/gamenet/step.hpp"

namespace train {

/// What the rules make of a step.
struct Truth {
    /// As if the game went on to the step's end, so that no move is cut short and gives an ending away.
    candles::State after;
    candles::Events events{};
    candles::Vec2 thrown_way{};  ///< A toy forgets it as it lands.

    [[nodiscard]] const candles::Event* find(candles::EventKind kind, int id = candles::kNone) const {
        return latest_of(events, kind, id);
    }
    [[nodiscard]] bool has(candles::EventKind kind, int id = candles::kNone) const {
        return find(kind, id) != nullptr;
    }
};

/// Plays a step that has only begun. Where the rules throw dice, it turns the step's own to the same faces,
/// so that the right answer follows from the question.
[[nodiscard]] Truth truth_of(candles::gamenet::Step& step);

}  // namespace train
