#pragma once

#include <array>
#include <cstdint>

#include "candles/sound/cue_id.hpp"
#include "engine/synth/recording.hpp"

// The bank played offline, for `cues` and the tests.
namespace candles::sound {

/// The cues that warn of something, which must be heard over everything else.
inline constexpr std::array kTells{
    CueId::Growl,       CueId::Spotted,       CueId::Yell,   CueId::Wakes,     CueId::Tread,
    CueId::TreadInVent, CueId::Clawing,       CueId::Handle, CueId::Battering, CueId::DoorBursts,
    CueId::Sniffing,    CueId::WardrobeFlung, CueId::Sprawl, CueId::Thump,     CueId::LightSwells,
    CueId::LightHit,    CueId::HandLooms,     CueId::Creak,  CueId::Squeak,
};

/// The ambience and all three layers of the music as loud as a chase makes them, and not hushed by any tell.
[[nodiscard]] engine::synth::Recording loudest_background(float seconds, std::uint32_t seed,
                                                          float sample_rate = 48000);

}  // namespace candles::sound
