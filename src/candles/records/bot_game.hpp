#pragma once

#include <cstdint>
#include <type_traits>

#include "candles/bots/bot.hpp"
#include "candles/minds/mind.hpp"
#include "candles/records/config.hpp"
#include "candles/records/outcome.hpp"

namespace candles {

/// A kid bot against a mind, a step at a time (C-GAME-5). It is a plain value: a copy goes on exactly as the
/// original does.
class BotGame {
  public:
    /// `atlas` is that of the config's house. It and `tuning` must outlast the game.
    BotGame(const Config& config, const Atlas& atlas, const Tuning& tuning = kTuning);
    /// From this opening, whatever the config's start.
    BotGame(const Config& config, const Opening& opening, const Atlas& atlas, const Tuning& tuning = kTuning);

    [[nodiscard]] Outcome outcome() const { return outcome_of(state_.status, ticks() >= limit_); }
    [[nodiscard]] bool over() const { return outcome() != Outcome::Playing; }

    /// The nightmare takes `our_policy` if there is none. Once the game is over, these do nothing.
    void step(const minds::Policy* policy = nullptr);
    Outcome play_out(const minds::Policy* policy = nullptr);

    // For a trainer that makes the nightmare's choices:
    //
    //     while (game.run_to_choice()) game.choose(pick(game.observe()));

    /// Plays until the nightmare wants a choice. False if the game ends first.
    [[nodiscard]] bool run_to_choice();
    [[nodiscard]] minds::Observation observe() const;
    /// Plays the step that was waiting. Says whether the goal changed.
    bool choose(minds::Choice choice);

    [[nodiscard]] const State& state() const { return state_; }
    [[nodiscard]] const minds::Mind& mind() const { return mind_; }
    [[nodiscard]] const bots::Bot& bot() const { return bot_; }
    [[nodiscard]] const Atlas& atlas() const { return *atlas_; }
    [[nodiscard]] Ticks ticks() const { return state_.clock - began_at_; }
    [[nodiscard]] std::uint64_t hash() const { return hash_; }  ///< C-GAME-7.

    // Of the latest step.
    [[nodiscard]] const KidInput& kid_input() const { return kid_input_; }
    [[nodiscard]] const GiantInput& giant_input() const { return giant_input_; }
    [[nodiscard]] const Events& events() const { return events_; }

  private:
    [[nodiscard]] minds::Situation situation() const { return {senses_, *atlas_, *tuning_}; }
    void play_step(const GiantInput& giant);

    const Atlas* atlas_;
    const Tuning* tuning_;
    State state_;
    minds::Mind mind_;
    bots::Bot bot_;
    Ticks began_at_;
    Ticks limit_;
    std::uint64_t hash_ = 0;
    Senses senses_{};
    bool choosing_ = false;
    KidInput kid_input_{};
    GiantInput giant_input_{};
    Events events_{};
};

static_assert(std::is_trivially_copyable_v<BotGame>);

}  // namespace candles
