#pragma once

#include "firelight/rules/percept.hpp"
#include "firelight/sound/outbox.hpp"

namespace firelight::sound {

/// Plays what an event sounds like. A tell is never delayed, since its caption comes from the same event.
void react_to(const Event& event, const Percept& seen, Outbox& outbox);

/// Plays the murmur of whoever opens this dialogue.
void murmur(const DialogueSeen& dialogue, Outbox& outbox);

/// Cuts off whoever is speaking, or is about to.
void stop_murmurs(Outbox& outbox);

/// The score of a death's scene.
[[nodiscard]] CueId score_of(const Demise& demise);

/// P-SCARE-2: the sting of the jump scare before it.
[[nodiscard]] CueId sting_of(Death death);

}  // namespace firelight::sound
