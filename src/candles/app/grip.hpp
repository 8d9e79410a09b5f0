#pragma once

#include <utility>

#include "candles/rules/controllers.hpp"
#include "engine/platform/controller.hpp"

namespace candles {

/// C-IN: turns what the player holds into the kid's input, a tick at a time.
class Grip {
  public:
    /// A button that goes down while the game is not `listening`, as in a menu, does nothing until it is
    /// pressed again.
    void take(const engine::Controller& held, bool listening) {
        const bool acts = listening && held.first && !held_.first;
        const bool throws = listening && held.second && !held_.second;
        input_ = {.stick = {held.right, held.down},
                  .creep = held.shoulder,
                  .blow = acts || (input_.blow && held.first),  // C-IN-1
                  .use = input_.use || acts,
                  .throw_toy = input_.throw_toy || throws};
        held_ = held;
    }

    /// C-IN-2: a press has waited for this tick, and is spent by it.
    [[nodiscard]] KidInput next() { return std::exchange(input_, input_.held()); }

    /// Forgets the buttons. The stick stays where the player holds it.
    void drop() { input_ = {.stick = input_.stick, .creep = input_.creep}; }
    /// C-IN-3.
    void release() { *this = {}; }

    [[nodiscard]] const engine::Controller& held() const { return held_; }

  private:
    engine::Controller held_;
    KidInput input_;
};

}  // namespace candles
