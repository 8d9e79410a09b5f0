#pragma once

#include <utility>

#include "candles/rules/percept.hpp"
#include "candles/view/between.hpp"

namespace candles {

/// The last two ticks, for the picture to blend. The later holds every event since the last frame.
class Feed {
  public:
    void cut_to(const Percept& seen) {
        before_ = now_ = seen;
        fresh_ = false;
    }

    void add(const Percept& seen) {
        before_ = std::exchange(now_, seen);
        if (!std::exchange(fresh_, true)) return;
        now_.events = before_.events;
        for (const Event& event : seen.events) now_.events.push_back(event);
    }

    /// G-WEB-2: adds one of GameNet's rows. The picture sets off toward it from where `blend` has it.
    void glide_to(const Percept& seen, double blend) {
        const Percept shown = glided(blend);
        add(seen);
        before_ = shown;
    }

    /// It holds no events.
    [[nodiscard]] Percept glided(double blend) const {
        Percept shown = view::between(before_, now_, blend, view::kJumpInADream);
        shown.events.clear();
        return shown;
    }

    /// Once a frame: whether a tick has come since the last.
    [[nodiscard]] bool take_news() { return std::exchange(fresh_, false); }

    [[nodiscard]] const Percept& before() const { return before_; }
    [[nodiscard]] const Percept& now() const { return now_; }

  private:
    Percept before_;
    Percept now_;
    bool fresh_ = false;
};

/// How a frame went by, for the picture and the sound to follow.
struct Passing {
    double seconds = 0;  ///< Of the game's own time.
    double blend = 1;
    bool audible = false;
    bool cut = false;  ///< It jumped.
};

}  // namespace candles
