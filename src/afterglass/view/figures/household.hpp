#pragma once

#include <vector>

#include "afterglass/view/brush.hpp"
#include "afterglass/view/figures/errands.hpp"
#include "afterglass/view/sight.hpp"

namespace afterglass::view::figures {

/// One of the living, as they are shown.
struct Resident : SeenPerson {
    Stroller stroller{};
    Errand errand{};
    bool newcomer = false;  ///< Still on the way in.
};

/// The keep's own people.
class Household {
  public:
    void notice(const Percept& seen, bool gate_threatened);
    void pass(float seconds);
    void draw(const Brush& brush, const Sight& sight, Siege siege) const;

    [[nodiscard]] const Resident* find(Id who) const { return with_id(residents_, who); }
    [[nodiscard]] Id person_at(Vec at) const;

  private:
    std::vector<Resident> residents_;
    float since_loss_ = kLongAgo;
};

}  // namespace afterglass::view::figures
