#pragma once

#include <cstdint>

#include "engine/synth/recording.hpp"

namespace cues {

/// What the strong bot hears in the first `seconds` of its night, through the game's own director.
[[nodiscard]] engine::synth::Recording record_night(std::uint32_t seed, float seconds);

}  // namespace cues
