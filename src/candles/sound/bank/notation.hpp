#pragma once

#include "candles/sound/cue_id.hpp"
#include "engine/synth/stock/flesh.hpp"
#include "engine/synth/stock/instruments.hpp"
#include "engine/synth/stock/materials.hpp"

// Shorthand for the bank's tables.
namespace candles::sound {

using namespace engine::synth::stock;
using engine::synth::Source::Noise;  // The rules have a `Noise` too.

/// Each is defined in the file of its name.
extern const Cues kAmbienceCues, kMusicCues, kKidCues, kHouseCues, kMonsterCues, kGiantCues, kEndCues;

inline constexpr int kAmbience = static_cast<int>(Bus::Ambience);
inline constexpr int kDrone = static_cast<int>(Bus::Drone);
inline constexpr int kThreat = static_cast<int>(Bus::Threat);
inline constexpr int kChase = static_cast<int>(Bus::Chase);
inline constexpr int kWorld = static_cast<int>(Bus::World);
inline constexpr int kScene = static_cast<int>(Bus::Scene);
inline constexpr int kBody = static_cast<int>(Bus::Body);
inline constexpr int kInterface = static_cast<int>(Bus::Interface);

// The small reverb is the doll's house, and the long one is the dark that its table stands in.
inline constexpr Place kClose{.room = 0.25};
inline constexpr Place kInHouse{.room = 0.5, .distance = 0.08};
inline constexpr Place kThroughHouse{.room = 0.45, .distance = 0.28};
inline constexpr Place kOverhead{.room = 0.15, .distance = 0.45};
inline constexpr Place kFarOff{.muffle = 0.45, .room = 0.3, .distance = 0.9};

constexpr int id(CueId cue) { return static_cast<int>(cue); }

}  // namespace candles::sound
