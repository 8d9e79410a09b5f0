#pragma once

#include <array>
#include <cstdint>

#include "engine/synth/recording.hpp"
#include "firelight/sound/cue_id.hpp"

// The bank played offline, for `cues` and the tests.
namespace firelight::sound {

using engine::synth::Recording;

/// A phone's speaker plays little below this.
inline constexpr float kPhoneHz = 300;

/// The cues that warn of something, which must be heard over everything else.
inline constexpr std::array kTells{
    CueId::StepsComing, CueId::StepsLeaving, CueId::Knock,     CueId::TraderKnock, CueId::Howl,
    CueId::FallingHowl, CueId::Scrape,       CueId::Shatter,   CueId::Thud,        CueId::Splinter,
    CueId::Climbing,    CueId::WomanBurns,   CueId::SaltHiss,  CueId::SaltFlare,   CueId::Heartbeat,
    CueId::Growl,       CueId::Retch,        CueId::PileCreak, CueId::PileCrash,   CueId::TrapClank,
};

/// One cue alone, with its tail. A held cue is held for some seconds and let go.
[[nodiscard]] Recording audition(CueId cue, std::uint32_t seed, float sample_rate = 48000);

/// Ambience and music as loud as a night can make them, and not hushed by any tell: a roaring fire with meat
/// on it, a blaze, a bare window and full tension; or else outside with the hunter about to strike.
[[nodiscard]] Recording loudest_background(bool outside, float seconds, std::uint32_t seed);

}  // namespace firelight::sound
