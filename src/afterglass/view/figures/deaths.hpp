#pragma once

#include <vector>

#include "afterglass/view/brush.hpp"
#include "afterglass/view/figures/dyes.hpp"
#include "afterglass/view/sight.hpp"

namespace afterglass::view::figures {

/// Someone's last moments.
struct Dying {
    Id id = kNone;
    Guise guise{};
    Death death{};
    Vec feet{};
    int facing = 1;
    float age = 0;
};

/// Those who die by day, from where they fall to the Crypt's slabs.
class Deaths {
  public:
    void stage(const Dying& dying) { dying_.push_back(dying); }
    void pass(float seconds);
    void draw_crypt(const Brush& brush, const Sight& sight) const;
    void draw_dying(const Brush& brush, const Sight& sight) const;

  private:
    std::vector<Dying> dying_;
};

}  // namespace afterglass::view::figures
