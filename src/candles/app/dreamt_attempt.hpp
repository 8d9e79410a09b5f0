#pragma once

#include <memory>

#include "candles/app/attempt.hpp"
#include "candles/app/ghost.hpp"
#include "candles/app/pacer.hpp"
#include "candles/app/script.hpp"
#include "candles/gamenet/worker/dreamer.hpp"

namespace candles {

/// G-CORE-1: a game that only the worker's answers advance. The rules make its first row, and read each.
class DreamtAttempt final : public Attempt {
  public:
    /// The dreamer must be ready, and outlast it.
    DreamtAttempt(gamenet::Dreamer& dreamer, const Setup& setup, const Staging& staging,
                  const Dreaming& manner, std::unique_ptr<Script> script = {});
    DreamtAttempt(gamenet::Dreamer& dreamer, const Save& save, const Dreaming& manner);

    Passing pass(double seconds, Grip& grip, bool real) override;
    void place(std::optional<Vec2> kid, std::optional<Vec2> monster) override;
    [[nodiscard]] const Match& match() const override { return rows_; }
    [[nodiscard]] double blend() const override { return rows_.over() ? 1 : pacer_.blend(); }
    [[nodiscard]] bool counts() const override { return false; }
    [[nodiscard]] Save save() const override;
    void note_speed(int percent) override { core::note_speed(slowed_, percent); }
    [[nodiscard]] std::optional<core::Slowed> slowed() const override { return slowed_; }

    /// Between frames: the player's hands have moved, or the worker has answered.
    void attend(Grip& grip);
    /// Whether a frame can be skipped over now. If not, the row that it needs has been asked for.
    [[nodiscard]] bool prepare(double seconds, Grip& grip);
    /// Hands the latest row to the worker, which may be a new one.
    void resume();

    void haunt(bool on);
    /// As the picture has them now.
    [[nodiscard]] std::optional<Percept> ghosts() const;
    [[nodiscard]] screens::Dream shown() const;

  private:
    class Rows final : public Match {
      public:
        explicit Rows(const Setup& setup) : Match(setup, kTuning) {}
        using Match::adopt;
        using Match::snapshot;
    };

    void feel(Grip& grip);
    [[nodiscard]] bool wants_rows() const;
    [[nodiscard]] bool urgent() const;
    [[nodiscard]] KidInput next_input();
    void ask();
    void ask_in_time();
    bool take();
    void cut_to(const Snapshot& row);
    [[nodiscard]] Passing pass_frozen();

    gamenet::Dreamer& dreamer_;
    Dreaming manner_;
    std::unique_ptr<Script> script_;
    Rows rows_;
    Pacer pacer_;
    std::optional<core::Slowed> slowed_;
    std::optional<Ghost> ghost_;
    Feed ghost_feed_;

    // G-WEB-1: what is held overwrites, and each press waits for a step of its own.
    KidInput held_;
    int uses_ = 0;
    int throws_ = 0;
    KidInput sent_;
    bool asked_ = false;
    bool live_ = false;  ///< Real frames are going by.

    double lead_in_ = 0;  ///< Seconds until a script starts.
    double lead_out_ = 0;
    gamenet::Refusals refused_before_{};  ///< The worker counts from its latest beginning.
    gamenet::Refusals refused_{};
};

}  // namespace candles
