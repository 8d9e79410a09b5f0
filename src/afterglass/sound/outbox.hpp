#pragma once

#include <cstdint>

#include "afterglass/rules/cues.hpp"
#include "engine/synth/outbox.hpp"

namespace afterglass::sound {

enum class Bus : std::uint8_t {
    Ambience,   ///< With the music and the strays. It gives way to a cue's `hush`.
    Crowd,      ///< The small sounds of the Unlit, which give way too.
    World,      ///< Alarms and events.
    Interface,  ///< What answers the player's hand.
    Fall,       ///< The end of a keep, which silences all the rest.
    Count
};

inline constexpr Bus kFirstForegroundBus = Bus::World;

using engine::synth::Manner;
using Outbox = engine::synth::Outbox<CueId, Bus>;

}  // namespace afterglass::sound
