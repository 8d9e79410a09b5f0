#pragma once

#include <optional>
#include <vector>

#include "candles/app/feed.hpp"
#include "candles/app/grip.hpp"
#include "candles/app/link.hpp"
#include "candles/bots/bot.hpp"
#include "candles/records/game.hpp"
#include "candles/screens/shown.hpp"
#include "engine/platform/fixed_step.hpp"

namespace candles {

/// One game in the page, played in real time.
class Attempt {
  public:
    Attempt(const Setup& setup, const Staging& staging);

    Passing pass(double seconds, Grip& grip);
    void place(std::optional<Vec2> kid, std::optional<Vec2> monster);

    // C-DEV-5.
    void toggle_freeze() { frozen_ = !frozen_; }
    /// Freezes it, and has the next frame play one tick.
    void step();
    /// Absent unless the game may be stepped.
    [[nodiscard]] std::optional<bool> frozen() const;

    [[nodiscard]] const Game& game() const { return game_; }
    [[nodiscard]] Feed& feed() { return feed_; }
    [[nodiscard]] const Feed& feed() const { return feed_; }
    [[nodiscard]] bool reveals() const { return staging_.reveals; }
    [[nodiscard]] bool counts() const { return !staging_.helps() && !game_.staged(); }
    [[nodiscard]] screens::Dossier dossier() const;

  private:
    void tick(Grip& grip);

    Game game_;
    Staging staging_;
    Feed feed_;
    engine::FixedStep clock_{kTicksPerSecond};
    std::optional<bots::KidKind> bot_kind_;
    std::optional<bots::Bot> bot_;
    KidInput bot_input_;
    std::vector<screens::Happening> happenings_;
    bool frozen_;
    int steps_due_ = 0;
};

}  // namespace candles
