#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "afterglass/rules/percept.hpp"
#include "afterglass/rules/preview.hpp"
#include "afterglass/rules/state.hpp"
#include "afterglass/rules/tuning.hpp"

// The whole game in a few functions. The other sources here each hold one topic of docs/afterglass.
namespace afterglass {

/// Raised by any change that makes a seed and its commands play differently.
inline constexpr int kRulesVersion = 1;

/// The first tick of day 1 is next.
[[nodiscard]] State begin_keep(std::uint64_t seed, const Tuning& tuning);

/// Advances one tick, and adds to `events`. It does nothing while the keep `waits()`.
void step(State& state, const Tuning& tuning, Events& events);

/// What `perform` would answer.
[[nodiscard]] Refusal check(const State& state, const Tuning& tuning, const Command& command);

/// A refused command changes nothing.
Refusal perform(State& state, const Tuning& tuning, const Command& command, Events& events);

/// Overwrites `seen`. A percept has room for a crowded night, so whoever looks often keeps one to reuse.
void perceive(const State& state, const Tuning& tuning, std::span<const Event> events, Percept& seen);

[[nodiscard]] inline Percept perceive(const State& state, const Tuning& tuning,
                                      std::span<const Event> events = {}) {
    Percept seen;
    perceive(state, tuning, events, seen);
    return seen;
}

/// The black mirror, in the place step only. It plays part of the night on a copy of the state, so ask
/// again after a command, not for each frame.
[[nodiscard]] std::optional<Preview> foresee(const State& state, const Tuning& tuning);

/// Of every field, and the same on every machine.
[[nodiscard]] std::uint64_t hash_of(const State& state);

}  // namespace afterglass
