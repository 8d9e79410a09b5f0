#include "firelight/rules/torches.hpp"

namespace firelight {

bool corner_lit(const State& state, Corner corner) {
    return state.later.goblins.torches[corner] == Torch::Lit || by_the_candle(state, corner);
}

Corners burning_torches(const State& state) {
    Corners burning;
    for (const Corner corner : core::every<Corner>()) {
        if (state.later.goblins.torches[corner] == Torch::Lit) burning.push_back(corner);
    }
    return burning;
}

// F-BUILD-1, F-BUILD-3, F-CHAL-1
bool torch_offered(const State& state, Corner corner) {
    return state.night >= kFirstGoblins && !state.challenges[Challenge::NoTorches] &&
           state.later.goblins.torches[corner] == Torch::None && !by_the_candle(state, corner);
}

void light_torch(State& state, const Tuning& tuning, Corner corner, Events& events) {
    Torch& torch = state.later.goblins.torches[corner];
    const bool first = torch == Torch::None;
    torch = Torch::Lit;
    events.add(EventKind::TorchLit, static_cast<int>(corner));

    // F-BUILD-4: only for show, so it leaves the run's generator alone.
    auto whim = core::Random::seeded(core::mix(state.whim, static_cast<std::uint64_t>(corner)));
    if (first && whim.chance(tuning.later.goblins.rat))
        events.add(EventKind::RatStartled, static_cast<int>(corner));
}

// F-GOB-8
void blow_gusts(State& state, const Tuning& tuning, Events& events) {
    Cold& cold = state.later.cold;
    if (state.night != kFirstGoblins || state.sky() == Sky::Calm || !state.window_bare() ||
        cold.curtains_shut)
        return;
    if (!core::fall_due(cold.gust_in)) return;
    cold.gust_in = draw_wait(state, tuning.later.goblins.gust_gap);
    const Corners burning = burning_torches(state);
    if (burning.empty()) return;
    const Corner corner = draw(state, burning);
    state.later.goblins.torches[corner] = Torch::Out;
    events.add(EventKind::TorchBlownOut, static_cast<int>(corner));
}

}  // namespace firelight
