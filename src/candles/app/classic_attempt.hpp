#pragma once

#include "candles/app/attempt.hpp"
#include "candles/records/game.hpp"
#include "engine/platform/fixed_step.hpp"

namespace candles {

/// A game that the rules advance.
class ClassicAttempt final : public Attempt {
  public:
    ClassicAttempt(const Setup& setup, const Staging& staging);
    explicit ClassicAttempt(const Save& save);

    Passing pass(double seconds, Grip& grip, bool real) override;
    void place(std::optional<Vec2> kid, std::optional<Vec2> monster) override;
    [[nodiscard]] const Game& match() const override { return game_; }
    [[nodiscard]] bool counts() const override { return !staging_.helps() && !game_.staged(); }
    [[nodiscard]] Save save() const override { return game_.save(); }
    void note_speed(int percent) override { game_.note_speed(percent); }
    [[nodiscard]] std::optional<core::Slowed> slowed() const override { return game_.slowed(); }

  private:
    void tick(Grip& grip);

    Game game_;
    engine::FixedStep clock_{kTicksPerSecond};
    KidInput bot_input_;
};

}  // namespace candles
