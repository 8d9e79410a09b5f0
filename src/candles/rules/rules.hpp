#pragma once

#include <cstdint>
#include <span>

#include "candles/rules/percept.hpp"
#include "candles/rules/reading/reading.hpp"
#include "candles/rules/reveal.hpp"
#include "candles/rules/state.hpp"
#include "candles/rules/tuning.hpp"

// The whole game in a few functions. The other sources here each hold one topic of docs/candles.
namespace candles {

/// C-GAME-6. The world's random stream comes from `key`.
[[nodiscard]] State begin_game(const House& house, const Tuning& tuning, std::uint64_t key);

/// Advances one tick, and adds to `events`. It does nothing once the game is over.
void step(State& state, const House& house, const Tuning& tuning, const KidInput& kid,
          const GiantInput& giant, Events& events);

/// `giant` is the controller as it was last passed to `step`, and `events` are those since the last percept.
[[nodiscard]] Percept perceive(const State& state, const House& house, const Tuning& tuning,
                               const GiantInput& giant = {}, std::span<const Event> events = {});

[[nodiscard]] Reveal reveal(const State& state, const House& house, const Tuning& tuning);

/// Of every field, and the same on every machine.
[[nodiscard]] std::uint64_t hash_of(const State& state);

/// C-GAME-7: a game's hash so far. Call this after each tick: it takes the state in once a second, and on
/// the tick that ends the game.
[[nodiscard]] inline std::uint64_t folded(std::uint64_t hash, const State& state) {
    const bool due = state.clock % kTicksPerSecond == 0 || state.status != Status::Play;
    return due ? core::mix(hash, hash_of(state)) : hash;
}

// For staging a game: these answer as the rules themselves would.

[[nodiscard]] Ticks length_of(Action action, const Tuning& tuning);
[[nodiscard]] Ticks length_of(LightPhase phase, const Tuning& tuning);
[[nodiscard]] Ticks length_of(HandPhase phase, const Tuning& tuning);

/// C-DOOR-4: what would keep a door from shutting, or `Cause::None`.
[[nodiscard]] Cause in_doorway(const State& state, const House& house, const Tuning& tuning, int door);

/// C-SENSE-2.
[[nodiscard]] bool monster_sees_kid(const State& state, const House& house, const Tuning& tuning);

}  // namespace candles
