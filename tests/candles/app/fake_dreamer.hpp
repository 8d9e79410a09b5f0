#pragma once

#include <memory>
#include <utility>
#include <vector>

#include <catch2/catch_test_macros.hpp>

#include "candles/gamenet/worker/dreamer.hpp"
#include "candles/trials/world.hpp"

namespace candles {

/// A worker that does nothing until the test says so. Its world is the rules, unless the test has another.
class FakeDreamer final : public gamenet::Dreamer {
  public:
    using Phase = gamenet::Loading::Phase;

    trials::World world = trials::step_by_rules;
    gamenet::Refusals refusals{};
    double milliseconds = 3;

    std::vector<std::string> loads;
    std::vector<gamenet::Turn> turns;
    int beginnings = 0;
    bool raw = false;

    void load(std::string_view model) override {
        loads.emplace_back(model);
        if (loading_.phase != Phase::Ready) loading_ = {.phase = Phase::Downloading};
    }
    void cancel() override { loading_ = {}; }
    [[nodiscard]] gamenet::Loading loading() const override { return loading_; }

    void begin(const gamenet::Beginning& beginning) override {
        REQUIRE(loading_.phase == Phase::Ready);
        if (!atlas_ || !(atlas_->house() == beginning.house))
            atlas_ = std::make_unique<Atlas>(beginning.house);
        game_ = {.state = beginning.state, .mind = beginning.mind};
        raw = beginning.raw;
        ++beginnings;
        asked_ = answered_ = false;
    }

    void step(const gamenet::Turn& turn) override {
        if (asked_ || answered_) FAIL("a second step is in flight");
        turns.push_back(turn);
        asked_ = true;
    }

    [[nodiscard]] std::optional<gamenet::Dreamt> take() override {
        return std::exchange(answered_, false) ? std::optional(game_) : std::nullopt;
    }

    void report(gamenet::Loading loading) {
        loading_ = std::move(loading);
        on_news();
    }

    /// Answers the step in flight, if there is one.
    bool answer() {
        if (!std::exchange(asked_, false)) return false;
        const gamenet::Turn turn = turns.back();
        game_.giant = turn.giant.value_or(trials::giant_turn(game_.mind, game_.state, *atlas_));
        game_.events.clear();
        world(game_.state, atlas_->house(), turn.kid, game_.giant, game_.events);
        game_.refusals = refusals;
        game_.milliseconds = milliseconds;
        answered_ = true;
        on_news();
        return true;
    }

    [[nodiscard]] bool asked() const { return asked_; }
    [[nodiscard]] const State& state() const { return game_.state; }

  private:
    gamenet::Loading loading_;
    std::unique_ptr<Atlas> atlas_;
    gamenet::Dreamt game_;
    bool asked_ = false;
    bool answered_ = false;
};

}  // namespace candles
