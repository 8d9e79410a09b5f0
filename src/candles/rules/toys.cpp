#include <algorithm>

#include "candles/rules/house/geometry.hpp"
#include "candles/rules/tick.hpp"

namespace candles {
namespace {

// C-TOY-1.
void pick_up_toy(Tick& tick) {
    State& state = tick.state;
    Nearest nearest(state.kid.position, tick.tuning.toy.reach);
    for (int id = 0; id < kToyCount; ++id) {
        const Toy& toy = state.toys[id];
        if (nearest.would_take(toy.position) && toy.phase == ToyPhase::Resting)
            nearest.offer(id, toy.position);
    }
    if (!nearest.found()) return;
    state.kid.toy = nearest.id();
    state.toys[nearest.id()].phase = ToyPhase::Held;
    tick.report(EventKind::ToyTaken, state.kid.position, nearest.id());
}

// C-TOY-3.
void throw_toy(Tick& tick) {
    Kid& kid = tick.state.kid;
    tick.state.toys[kid.toy] = {.position = kid.position, .phase = ToyPhase::Flying, .direction = kid.facing};
    tick.report(EventKind::ToyThrown, kid.position, kid.toy);
    kid.toy = kNone;
}

void land_toy(Tick& tick, int id, Cause why) {
    Toy& toy = tick.state.toys[id];
    toy = {.position = toy.position};
    tick.report(EventKind::ToyLanded, toy.position, id, why);
    make_noise(tick, NoiseKind::Landing, tick.tuning.noise.landing, toy.position);
}

// C-TOY-5.
void fly_toy(Tick& tick, int id) {
    constexpr double kRounding = 1e-9;
    Toy& toy = tick.state.toys[id];
    const ToyTuning& tuning = tick.tuning.toy;
    const double hop = std::clamp(tuning.range - toy.flown, 0.0, tuning.speed * kTickSeconds);
    const Vec2 next = toy.position + toy.direction * hop;
    if (!clear_line(tick.house, tick.state.doors.shut, Stops::Toy, toy.position, next)) {
        return land_toy(tick, id, Cause::Wall);
    }
    toy.position = next;
    toy.flown += hop;
    if (toy.flown >= tuning.range - kRounding) land_toy(tick, id, Cause::None);
}

}  // namespace

// C-TOY-4.
Cause throw_refusal(const State& state, const House& house, const Tuning& tuning) {
    const Kid& kid = state.kid;
    if (kid.toy == kNone) return Cause::EmptyHands;
    if (kid.hidden()) return Cause::Hidden;
    if (kid.crawling || is_crawl(house.tile_at(kid.position))) return Cause::Crawling;
    const Vec2 ahead = kid.position + kid.facing * tuning.toy.room_to_throw;
    return blocked(house, state.doors.shut, Stops::Toy, ahead) ? Cause::Wall : Cause::None;
}

void pick_up_or_throw(Tick& tick, bool throws) {
    const Kid& kid = tick.state.kid;
    if (throws) {
        const Cause refusal = throw_refusal(tick.state, tick.house, tick.tuning);
        if (refusal == Cause::None) return throw_toy(tick);
        tick.report(EventKind::ThrowRefused, kid.position, kid.toy, refusal);
    }
    if (kid.toy == kNone && !kid.hidden()) pick_up_toy(tick);
}

void tick_toys(Tick& tick) {
    State& state = tick.state;
    if (state.kid.toy != kNone) state.toys[state.kid.toy].position = state.kid.position;
    for (int id = 0; id < kToyCount; ++id) {
        if (state.toys[id].phase == ToyPhase::Flying) fly_toy(tick, id);
    }
}

}  // namespace candles
