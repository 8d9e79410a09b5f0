#pragma once

#include "firelight/rules/percept.hpp"
#include "firelight/sound/outbox.hpp"

namespace firelight::sound {

/// P-SND-1: how loud each unending sound is, where 1 is as the bank has it.
struct Ambience {
    float fire = 0;
    float blaze = 0;
    float sizzle = 0;
    float wind_in_walls = 0;
    float wind_open = 0;
    float presence = 0;  ///< The hunter's breath, as its grin fills.
};

inline constexpr Ambience kTitleAmbience{.fire = 0.3F, .wind_in_walls = 1, .wind_open = 0.15F};
inline constexpr Ambience kDawnAmbience{.fire = 0.3F, .wind_in_walls = 0.3F};
inline constexpr Ambience kDeadAmbience{.wind_in_walls = 0.6F};

[[nodiscard]] Ambience ambience_of(const Percept& seen);

void sustain(const Ambience& ambience, Outbox& outbox);

}  // namespace firelight::sound
