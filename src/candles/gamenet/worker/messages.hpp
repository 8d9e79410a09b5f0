#pragma once

#include <optional>
#include <type_traits>

#include "candles/gamenet/refusals.hpp"
#include "candles/minds/mind.hpp"
#include "candles/rules/controllers.hpp"
#include "candles/rules/state.hpp"

// G-WEB-1: what passes between the page and the worker. Both are of one build, so each travels as its bytes.
namespace candles::gamenet {

/// A game before its first step.
struct Beginning {
    House house{};
    State state{};
    minds::Mind mind{};
    bool raw = false;  ///< G-DEC-10: nothing is refused.
};

/// What the players hold and press in one step.
struct Turn {
    KidInput kid{};
    /// Stands in for the mind's choice. The mind still reads its senses, and thinks.
    std::optional<GiantInput> giant{};
};

/// A game after a step.
struct Dreamt {
    State state{};
    Events events{};     ///< Of this step.
    GiantInput giant{};  ///< What the step was given.
    minds::Mind mind{};
    Refusals refusals{};      ///< Since the game began.
    double milliseconds = 0;  ///< In the worker, for the mind, the network and the refusals together.
};

static_assert(std::is_trivially_copyable_v<Beginning>);
static_assert(std::is_trivially_copyable_v<Turn>);
static_assert(std::is_trivially_copyable_v<Dreamt>);

}  // namespace candles::gamenet
