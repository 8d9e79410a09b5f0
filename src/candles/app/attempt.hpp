#pragma once

#include <optional>
#include <vector>

#include "candles/app/feed.hpp"
#include "candles/app/grip.hpp"
#include "candles/app/link.hpp"
#include "candles/bots/bot.hpp"
#include "candles/records/match.hpp"
#include "candles/records/save.hpp"
#include "candles/screens/shown.hpp"

namespace candles {

/// One game in the page, played in real time: by the rules, or by GameNet.
class Attempt {
  public:
    Attempt(const Attempt&) = delete;
    Attempt& operator=(const Attempt&) = delete;
    virtual ~Attempt() = default;

    /// A frame that is not `real` is being skipped over.
    virtual Passing pass(double seconds, Grip& grip, bool real) = 0;
    virtual void place(std::optional<Vec2> kid, std::optional<Vec2> monster) = 0;
    [[nodiscard]] virtual const Match& match() const = 0;
    /// Where the picture stands between the feed's two percepts while no time passes.
    [[nodiscard]] virtual double blend() const { return 1; }
    /// Whether it goes into the player's records.
    [[nodiscard]] virtual bool counts() const = 0;
    [[nodiscard]] virtual Save save() const = 0;
    /// Whenever time is about to pass in it.
    virtual void note_speed(int percent) = 0;
    [[nodiscard]] virtual std::optional<core::Slowed> slowed() const = 0;

    // C-DEV-5.
    void toggle_freeze() { frozen_ = !frozen_; }
    /// Freezes it, and has the next frame play one tick, or one of GameNet's steps.
    void step();
    /// Absent unless the game may be stepped.
    [[nodiscard]] std::optional<bool> frozen() const;

    [[nodiscard]] Feed& feed() { return feed_; }
    [[nodiscard]] const Feed& feed() const { return feed_; }
    [[nodiscard]] bool reveals() const { return staging_.reveals; }
    [[nodiscard]] screens::Dossier dossier() const;

  protected:
    Attempt(const Staging& staging, std::uint64_t key);

    Staging staging_;
    Feed feed_;
    std::optional<bots::KidKind> bot_kind_;
    std::optional<bots::Bot> bot_;
    std::vector<screens::Happening> happenings_;
    bool frozen_;
    int steps_due_ = 0;
};

}  // namespace candles
