#pragma once

#include "afterglass/rules/percept.hpp"

namespace afterglass::view {

/// What the surroundings make of the game, each from 0 to 1. They move slowly, whatever the game's speed, so
/// that nothing that follows them can flash.
struct Omens {
    float tide = 0;    ///< One is near, or running. It is less on a season's first nights.
    float hollow = 0;  ///< A little on its night, and the rest while it walks.
    float danger = 0;  ///< To the Veil.
    float eclipse = 0;

    /// Where they would come to rest.
    [[nodiscard]] static Omens of(const Percept& seen);
    void drift_toward(const Omens& goal, float seconds);
};

}  // namespace afterglass::view
