#pragma once

#include <optional>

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
    float stove = 0;
    float storm_open = 0;    ///< The blizzard, where nothing keeps it out.
    float storm_voices = 0;  ///< What rides in the fourth night's.
    float weariness = 0;
    std::optional<CueId>
        bed;  ///< What gives this night, hour or place its own sound. The first night has none.
    float bed_gain = 1;
    bool curtained = false;  ///< Dulls the open wind.
};

inline constexpr Ambience kTitleAmbience{.fire = 0.3F, .wind_in_walls = 1, .wind_open = 0.15F};
inline constexpr Ambience kDawnAmbience{.fire = 0.3F, .wind_in_walls = 0.3F};
inline constexpr Ambience kDeadAmbience{.wind_in_walls = 0.6F};

[[nodiscard]] Ambience ambience_of(const Percept& seen);
[[nodiscard]] Ambience ambience_by_day(const Percept& seen);

void sustain(const Ambience& ambience, Outbox& outbox);

}  // namespace firelight::sound
