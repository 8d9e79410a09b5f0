#pragma once

#include "afterglass/view/brush.hpp"
#include "afterglass/view/sight.hpp"

namespace afterglass::view::figures {

/// Everyone who moves, and what is remembered of their motion.
class Troupe {
  public:
    /// After each tick and each command.
    void notice(const Percept& seen);
    /// Of the player's time, paused or not.
    void pass(float seconds);

    /// Called once for each side of the Veil that shows: see `brush.side`.
    void draw(const Brush& brush, const Sight& sight) const;

    /// Where a person or a shade is drawn, in keep coordinates.
    [[nodiscard]] std::optional<Vec> feet_of(Id who) const;
};

}  // namespace afterglass::view::figures
