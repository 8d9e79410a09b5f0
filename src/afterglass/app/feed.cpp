#include "afterglass/app/feed.hpp"

#include <utility>

namespace afterglass {

void Feed::forget_events() {
    events_.clear();
    seen_.events = {};
}

const Preview* Feed::preview() const {
    if (seen_.phase() != Phase::Place) return nullptr;
    if (!std::exchange(foreseen_, true)) preview_ = foresee(*state_, *tuning_);
    return preview_ ? &*preview_ : nullptr;
}

Events& Feed::fresh_events() {
    forget_events();
    return events_;
}

void Feed::look(const State& state, const Tuning& tuning) {
    state_ = &state;
    tuning_ = &tuning;
    foreseen_ = false;
    perceive(state, tuning, events_, seen_);
}

}  // namespace afterglass
