#pragma once

#include "afterglass/sound/outbox.hpp"
#include "engine/synth/stock/flesh.hpp"
#include "engine/synth/stock/instruments.hpp"
#include "engine/synth/stock/materials.hpp"

// Shorthand for the bank's tables.
namespace afterglass::sound {

using namespace engine::synth::stock;
using engine::synth::Body;  // The rules have a `Body` too.

/// Each is defined in the file of its name.
extern const Cues kHandCues, kHourCues, kDayCues, kDeadCues, kLesserUnlitCues, kGreaterUnlitCues, kVeilCues,
    kAmbienceCues, kStrayCues;

inline constexpr int kAmbience = static_cast<int>(Bus::Ambience);
inline constexpr int kCrowd = static_cast<int>(Bus::Crowd);
inline constexpr int kWorld = static_cast<int>(Bus::World);
inline constexpr int kInterface = static_cast<int>(Bus::Interface);
inline constexpr int kFall = static_cast<int>(Bus::Fall);

// The small reverb is a stone room. The long one is the lake: over it by day, and under it at night.
inline constexpr Place kAtHand{.room = 0.25};
inline constexpr Place kInKeep{.room = 0.5, .distance = 0.15};
inline constexpr Place kOverLake{.room = 0.15, .distance = 0.6};
inline constexpr Place kInTain{.room = 0.35, .distance = 0.4};
inline constexpr Place kDrowned{.muffle = 0.3, .room = 0.3, .distance = 0.75};

/// For a cue whose hits keep time with each other, or with the picture.
inline constexpr Variation kScored{.pitch = 0.015, .db = 0.5, .timing = 0};

constexpr int id(CueId cue) { return static_cast<int>(cue); }

}  // namespace afterglass::sound
