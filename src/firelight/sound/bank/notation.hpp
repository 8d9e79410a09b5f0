#pragma once

#include "engine/synth/stock/notation.hpp"
#include "firelight/sound/cue_id.hpp"

// Shorthand for the bank's tables.
namespace firelight::sound {

using namespace engine::synth::stock;
// The rules have names like these.
using engine::synth::Body;
using engine::synth::Place;

/// Each is defined in the file of its name.
extern const Cues kAmbienceCues, kDoorCues, kThreatCues, kBodyCues, kHearthCues, kWorkCues, kVoiceCues,
    kOmenCues, kDeathCues, kMusicCues, kSightCues;

inline constexpr int kAmbience = static_cast<int>(Bus::Ambience);
inline constexpr int kMusic = static_cast<int>(Bus::Music);
inline constexpr int kWorld = static_cast<int>(Bus::World);
inline constexpr int kScene = static_cast<int>(Bus::Scene);
inline constexpr int kInterface = static_cast<int>(Bus::Interface);

// P-ROOM-1: where things are, from left to right.
inline constexpr Place kAtWindow{.pan = -0.6, .room = 0.45, .distance = 0.1};
inline constexpr Place kAtPile{.pan = -0.5, .room = 0.45};
inline constexpr Place kAtFire{.room = 0.35};
inline constexpr Place kAtSeat{.pan = 0.2, .room = 0.4};
inline constexpr Place kAtDoor{.pan = 0.45, .room = 0.55};
inline constexpr Place kAtHatch{.pan = 0.1, .room = 0.6};
inline constexpr Place kInThroat{.room = 0.12};

constexpr int id(CueId cue) { return static_cast<int>(cue); }

}  // namespace firelight::sound
