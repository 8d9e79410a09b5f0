#pragma once

#include <vector>

#include "afterglass/view/figures/happenings.hpp"

namespace afterglass::view::figures {

enum class Exit : std::uint8_t { Withdrew, Slain, Crossed };

/// One of the Unlit, as it is shown.
struct Stalker : SeenUnlit {
    Pace pace{};
    int heading = 1;  ///< As `facing`, but never 0.
    float aside = 0;  ///< How far it has stepped back from its spot, so that a crowd can be counted.
    float aside_goal = 0;
    bool reared = false;
    bool struck = false;  ///< In the last tick.
    bool feeding = false;

    Vec rose_at{};
    bool seeped = false;
    float risen_for = kLongAgo;

    Exit exit = Exit::Withdrew;
    float gone_for = 0;
};

/// The Unlit, from their rising until the last of them has crumbled.
class Horde {
  public:
    /// `ticked` says whether the rules' clock has moved since the last percept.
    void notice(const Percept& seen, bool ticked);
    void pass(float seconds);

    /// The large ones go behind the shades, and the Creepers before them.
    void draw_behind(const Brush& brush, const Sight& sight) const;
    void draw_before(const Brush& brush, const Sight& sight) const;

  private:
    void see_off(const Percept& seen);
    void spread_out(const Percept& seen);
    void draw_kind(const Brush& brush, const Sight& sight, UnlitKind kind) const;

    std::vector<Stalker> stalkers_;
    std::vector<Stalker> leaving_;
};

}  // namespace afterglass::view::figures
