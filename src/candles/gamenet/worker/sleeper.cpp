#include "candles/gamenet/worker/sleeper.hpp"

#include "candles/rules/reading/reading.hpp"

namespace candles::gamenet {

Sleeper::Sleeper(const Beginning& beginning)
    : atlas_(beginning.house),
      raw_(beginning.raw),
      dreamt_{.state = beginning.state, .mind = beginning.mind} {}

void Sleeper::turn(const Turn& turn) {
    dreamt_.events.clear();
    if (dreamt_.state.status != Status::Play) return;
    const Senses senses = read_senses(dreamt_.state, atlas_.house(), kTuning);
    const GiantInput chosen = minds::think(dreamt_.mind, {senses, atlas_});
    dreamt_.giant = turn.giant.value_or(chosen);
    dream_.emplace(atlas_.house(), dreamt_.state, turn.kid, dreamt_.giant);
}

std::span<const float> Sleeper::question() { return dream_ ? dream_->question() : std::span<const float>{}; }

int Sleeper::answer_width() const { return dream_ ? dream_->answer_width() : 0; }

void Sleeper::take(std::span<const float> answer) {
    if (!dream_) return;
    dream_->take(answer);
    if (!dream_->done()) return;

    State now = dream_->state();
    dreamt_.events = dream_->events();
    if (!raw_) refuse(atlas_.house(), dreamt_.state, now, dreamt_.events, dreamt_.refusals);
    dreamt_.state = now;
    dream_.reset();
}

}  // namespace candles::gamenet
