#pragma once

#include <vector>

#include "afterglass/view/figures/happenings.hpp"

namespace afterglass::view::figures {

/// One of the dead, as it is shown.
struct Haunter : SeenShade {
    Pace pace{};
    Vec lag{};  ///< From where it is to where it shows. It glides when it is posted in an instant.
    int facing = 1;
    float light = 0;
    float aside = 0;     ///< Where `lag.x` comes to rest.
    int corner = kNone;  ///< Where it huddles, if it has no mirror.
    float awake_for = kLongAgo;
    bool fresh = false;  ///< It woke at this dusk.

    Ending ending = Ending::None;
    float gone_for = 0;
};

/// The shades, from their waking until they have left.
class NightShift {
  public:
    /// `ticked` says whether the rules' clock has moved since the last percept.
    void notice(const Percept& seen, bool ticked);
    void pass(float seconds);
    void draw_at_posts(const Brush& brush, const Sight& sight) const;
    /// All of them at the rite; then those who leave as the day begins, and those who help in it.
    void draw_keep(const Brush& brush, const Sight& sight) const;

    [[nodiscard]] const Haunter* find(Id who) const { return with_id(shades_, who); }

  private:
    std::vector<Haunter> shades_;
    std::vector<Haunter> leaving_;
};

}  // namespace afterglass::view::figures
