#include "candles/records/match.hpp"

#include "candles/rules/rules.hpp"

namespace candles {
namespace {

std::shared_ptr<const Atlas> atlas_for(const Setup& setup) {
    if (setup.own_house) return std::make_shared<Atlas>(*setup.own_house);
    if (!setup.house.empty()) return std::make_shared<Atlas>(house_of(setup.house));
    return {std::shared_ptr<void>(), &our_atlas()};  // It owns nothing.
}

}  // namespace

Match::Match(Setup setup, const Tuning& tuning)
    : setup_(std::move(setup)), tuning_(tuning), atlas_(atlas_for(setup_)) {
    const Opening opening = stage(setup_.start, *atlas_, tuning_, setup_.key);
    now_.state = opening.state;
    now_.mind = minds::begin_mind(setup_.persona, setup_.key, opening.moods);
}

// C-GAME-5.
void Match::advance(const KidInput& input) {
    if (setup_.bot && now_.tick % kTicksPerStep != 0) {
        giant_ = giant_.held();
    } else {
        const Senses senses = read_senses(now_.state, house(), tuning_);
        giant_ = minds::think(now_.mind, {senses, *atlas_, tuning_});
    }
    step(now_.state, house(), tuning_, input, giant_, events_);
    now_.hash = folded(now_.hash, now_.state);
    ++now_.tick;
}

Percept Match::perceive() {
    const Percept seen =
        candles::perceive(state(), house(), tuning_, giant_, {events_.begin(), events_.end()});
    forget_events();
    return seen;
}

Reveal Match::reveal() const { return candles::reveal(state(), house(), tuning_); }

Outcome Match::outcome() const {
    return outcome_of(state().status, setup_.bot && ticks() >= setup_.bot->limit);
}

Verdict Match::verdict() const {
    return {.outcome = std::string(outcome_name(outcome())),
            .score = kCandleCount - count_lit(state().candles),
            .ticks = ticks(),
            .hash = hash()};
}

std::uint64_t Match::weights() const {
    return setup_.persona == minds::Persona::Nightmare ? our_weights() : 0;
}

}  // namespace candles
