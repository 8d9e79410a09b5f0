#pragma once

#include <cstdint>

#include "afterglass/rules/cues.hpp"
#include "core/per_enum.hpp"
#include "engine/synth/recording.hpp"

// The bank played offline, for `cues` and the tests.
namespace afterglass::sound {

/// A-SND-3: the loudest 0.4 s of each class's cues at full volume, in dB from full scale.
inline constexpr core::PerEnum<CueClass, float> kLoudness{{-16, -20, -27, -30, -33}};

/// What an alarm must be heard over.
enum class Backdrop : std::uint8_t { QuietDay, BurningSiege, QuietDusk, QuietNight, WorstNight, Count };

/// Its ambience, music and strays at full volume, not hushed by any cue.
[[nodiscard]] engine::synth::Recording record(Backdrop backdrop, float seconds, std::uint32_t seed,
                                              float sample_rate = 48000);

}  // namespace afterglass::sound
