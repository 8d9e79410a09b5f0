#pragma once

#include "afterglass/view/figures/deaths.hpp"
#include "afterglass/view/figures/horde.hpp"
#include "afterglass/view/figures/household.hpp"
#include "afterglass/view/figures/night_shift.hpp"
#include "afterglass/view/figures/visitors.hpp"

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
    /// The living person who is drawn at a point of the keep, or `kNone`.
    [[nodiscard]] Id person_at(Vec at) const { return household_.person_at(at); }

  private:
    void stage_death(const Event& died);

    Household household_;
    Deaths deaths_;
    Raiders raiders_;
    Inspector inspector_;
    NightShift night_shift_;
    Horde horde_;
    Ticks elapsed_ = 0;
};

}  // namespace afterglass::view::figures
