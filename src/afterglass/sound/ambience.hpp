#pragma once

#include "afterglass/rules/percept.hpp"
#include "afterglass/sound/outbox.hpp"

// A-SND-4: the sounds that are held for as long as something lasts.
namespace afterglass::sound {

struct Bed {
    float gain = 0;
    float pitch = 1;
};
/// Only the cues of the class `Ambience` count.
using Beds = core::PerEnum<CueId, Bed>;

/// From 0 to 1: how many of the Unlit there are and how near the Veil, who is held, and how cracked it is.
[[nodiscard]] float danger_of(const Percept& seen);

/// Together they are never louder than one at its full gain.
[[nodiscard]] Beds beds_of(const Percept& seen, float danger);
[[nodiscard]] Beds beds_of_title();

void hold(const Beds& beds, Outbox& outbox);

}  // namespace afterglass::sound
