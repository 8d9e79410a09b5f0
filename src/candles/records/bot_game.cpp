#include "candles/records/bot_game.hpp"

#include <cassert>

#include "candles/records/moves.hpp"
#include "candles/rules/rules.hpp"

namespace candles {

BotGame::BotGame(const Config& config, const Atlas& atlas, const Tuning& tuning)
    : BotGame(config, stage(config.start, atlas, tuning, config.key), atlas, tuning) {}

BotGame::BotGame(const Config& config, const Opening& opening, const Atlas& atlas, const Tuning& tuning)
    : atlas_(&atlas),
      tuning_(&tuning),
      state_(opening.state),
      mind_(minds::begin_mind(config.persona, config.key, opening.moods)),
      bot_(bots::begin_bot(config.kid, config.key)),
      began_at_(state_.clock),
      limit_(config.limit) {}

void BotGame::step(const minds::Policy* policy) {
    assert(!choosing_);
    if (over()) return;
    senses_ = read_senses(state_, atlas_->house(), *tuning_);
    play_step(minds::think(mind_, situation(), policy));
}

Outcome BotGame::play_out(const minds::Policy* policy) {
    while (!over()) step(policy);
    return outcome();
}

bool BotGame::run_to_choice() {
    while (!choosing_ && !over()) {
        senses_ = read_senses(state_, atlas_->house(), *tuning_);
        minds::notice(mind_, situation());
        choosing_ = minds::wants_choice(mind_, situation());
        if (!choosing_) play_step(minds::act(mind_, situation()));
    }
    return choosing_;
}

minds::Observation BotGame::observe() const { return minds::observe(mind_, situation()); }

bool BotGame::choose(minds::Choice choice) {
    assert(choosing_);
    choosing_ = false;
    const bool changed = minds::take(mind_, situation(), choice);
    play_step(minds::act(mind_, situation()));
    return changed;
}

void BotGame::play_step(const GiantInput& giant) {
    const House& house = atlas_->house();
    kid_input_ = notched(bots::decide(bot_, perceive(state_, house, *tuning_), *atlas_));
    giant_input_ = giant;
    events_.clear();
    KidInput kid = kid_input_;
    GiantInput pad = giant;
    for (int tick = 0; tick < kTicksPerStep && state_.status == Status::Play; ++tick) {
        candles::step(state_, house, *tuning_, kid, pad, events_);
        hash_ = folded(hash_, state_);
        kid = kid.held();
        pad = pad.held();
    }
}

}  // namespace candles
