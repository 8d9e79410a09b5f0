#pragma once

#include <initializer_list>

#include "engine/synth/patch.hpp"
#include "firelight/sound/cue_id.hpp"

// Shorthand for the bank's tables. An envelope reads {attack, hold, decay} in seconds, a filter
// {pass, {hz...}, q}, a wobble {hz, depth} and a mode {hz, seconds, gain}.
namespace firelight::sound {

using engine::synth::Body;
using engine::synth::Cue;
using engine::synth::Hit;
using engine::synth::kAh;
using engine::synth::kEe;
using engine::synth::kEh;
using engine::synth::kMm;
using engine::synth::kOh;
using engine::synth::kOo;
using engine::synth::Place;
using engine::synth::Sound;
using engine::synth::Variation;
using enum engine::synth::Source;
using enum engine::synth::Pass;

using Cues = std::initializer_list<Cue>;

/// Each is defined in the file of its name.
extern const Cues kAmbienceCues, kDoorCues, kThreatCues, kBodyCues, kHearthCues, kWorkCues, kVoiceCues,
    kOmenCues, kDeathCues, kMusicCues;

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

inline constexpr Variation kInTune{.pitch = 0.002, .timing = 0.004};
inline constexpr Variation kLoose{.pitch = 0.08, .db = 1.5, .timing = 0.025};
inline constexpr Variation kSpeech{.pitch = 0.05, .db = 2, .timing = 0.03};

constexpr int id(CueId cue) { return static_cast<int>(cue); }

constexpr const Cue* find_among(std::initializer_list<Cues> groups, int id) {
    for (const Cues& cues : groups) {
        for (const Cue& cue : cues) {
            if (cue.id == id) return &cue;
        }
    }
    return nullptr;
}

constexpr Hit at(double seconds, const Sound& sound, Hit hit = {}) {
    hit.sound = &sound;
    hit.at = static_cast<float>(seconds);
    return hit;
}

}  // namespace firelight::sound
