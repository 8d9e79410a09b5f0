#pragma once

#include <optional>

#include "afterglass/rules/percept.hpp"
#include "afterglass/sound/usher.hpp"

namespace afterglass::sound {

/// A-SND-2: the cue of one of `seen.events`. There is none for what another event's cue already tells.
[[nodiscard]] std::optional<Call> reaction_to(const Event& event, const Percept& seen);

}  // namespace afterglass::sound
