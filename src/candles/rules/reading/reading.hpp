#pragma once

#include "candles/rules/senses.hpp"
#include "candles/rules/state.hpp"
#include "candles/rules/tuning.hpp"

// What a mind reads of a state. This folder is a target of its own, so that GameNet can link it without the
// rules that advance the world (G-CORE-3).
namespace candles {

/// What the mind would get if it read now.
[[nodiscard]] Senses peek_senses(const State& state, const House& house, const Tuning& tuning);

/// C-SENSE-9: reading clears the news, and so is part of a game's history.
[[nodiscard]] inline Senses read_senses(State& state, const House& house, const Tuning& tuning) {
    const Senses senses = peek_senses(state, house, tuning);
    state.unread = {};
    return senses;
}

}  // namespace candles
