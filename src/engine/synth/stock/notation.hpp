#pragma once

#include <initializer_list>

#include "engine/synth/patch.hpp"

// Shorthand for a bank's tables. An envelope reads {attack, hold, decay} in seconds, a filter
// {pass, {hz...}, q}, a wobble {hz, depth} and a mode {hz, seconds, gain}.
namespace engine::synth::stock {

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

inline constexpr Variation kInTune{.pitch = 0.002, .timing = 0.004};
inline constexpr Variation kLoose{.pitch = 0.08, .db = 1.5, .timing = 0.025};
inline constexpr Variation kSpeech{.pitch = 0.05, .db = 2, .timing = 0.03};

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

}  // namespace engine::synth::stock
