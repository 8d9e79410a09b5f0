#pragma once

#include "afterglass/view/brush.hpp"
#include "afterglass/view/figures/errands.hpp"
#include "afterglass/view/sight.hpp"

// Those who come by the road and do not stay.
namespace afterglass::view::figures {

/// Raiders keep to the rules' clock until they strike (A-RAID-1), and to the player's after that.
class Raiders {
  public:
    void notice(const Percept& seen);
    void pass(float seconds) { since_strike_ += seconds; }
    void draw(const Brush& brush, const Sight& sight) const;

    /// From the sighting, until the guards may stand down.
    [[nodiscard]] bool threaten() const;
    [[nodiscard]] Siege siege(const Sight& sight) const;
    /// Where the raider of that rank stands to fight.
    [[nodiscard]] float post_of(int rank) const;
    /// Of the next to fall.
    [[nodiscard]] int lose_one() { return fallen_++; }

  private:
    struct Step;
    [[nodiscard]] float approach(const Sight& sight) const;
    [[nodiscard]] Step step_of(const Sight& sight, int rank) const;

    Raid raid_{};
    Ticks sighted_at_ = 0;
    float front_ = 0;
    float since_strike_ = kLongAgo;
    int fallen_ = 0;
};

/// The Church's inspector (A-CHURCH-2).
class Inspector {
  public:
    void notice(const Percept& seen);
    void pass(float seconds);
    void draw(const Brush& brush, const Sight& sight) const;

  private:
    Stroller stroller_{Station{0, kRoadStart}};
    Verdict verdict_ = Verdict::None;
    float since_verdict_ = kLongAgo;
    bool due_ = false;
    bool took_mirror_ = false;
};

}  // namespace afterglass::view::figures
