#pragma once

#include <cstdint>

#include "candles/rules/state.hpp"
#include "core/per_enum.hpp"

namespace candles::gamenet {

/// G-DEC-6 to 9.
enum class Refusal : std::uint8_t { Catch, Win, Relight, KidInWall, MonsterInWall, Count };

using Refusals = core::PerEnum<Refusal, std::int64_t>;

/// G-CORE-4: undoes in `now` and `events` what cannot have followed from `was`, and counts it. Raw play
/// leaves this out.
void refuse(const House& house, const State& was, State& now, Events& events, Refusals& counts);

// G-DEC-9: whether the body's centre, or one of four points round it, is in a tile that stops it.
[[nodiscard]] bool kid_in_wall(const House& house, const State& state);
[[nodiscard]] bool monster_in_wall(const House& house, const State& state);

}  // namespace candles::gamenet
