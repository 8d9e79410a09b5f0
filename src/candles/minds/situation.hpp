#pragma once

#include "candles/rules/house/atlas.hpp"
#include "candles/rules/senses.hpp"
#include "candles/rules/tuning.hpp"

namespace candles::minds {

/// C-SENSE-1: all that a mind is given for one thought.
struct Situation {
    const Senses& senses;
    const Atlas& atlas;
    const Tuning& tuning = kTuning;

    [[nodiscard]] const House& house() const { return atlas.house(); }
    [[nodiscard]] Vec2 here() const { return senses.body.position; }

    /// How long ago the clock showed `time`.
    [[nodiscard]] Ticks since(Ticks time) const { return senses.clock - time; }

    /// In metres, with the vent counted by the time that it takes.
    [[nodiscard]] double walk_to(Vec2 place) const {
        return atlas.walk(Walker::MonsterByTime, place, here());
    }
};

}  // namespace candles::minds
