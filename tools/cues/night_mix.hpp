#pragma once

#include <cstdint>

#include "studio.hpp"

namespace cues {

struct NightWanted {
    std::uint32_t seed = 1;
    int night = 1;           ///< A later one starts from its playtest kit.
    float from_seconds = 0;  ///< Since 10 pm. If the bot dies sooner, its death is what is heard.
    float seconds = 0;
    bool terrifying = false;
};

struct NightMix {
    Studio studio;
    bool died = false;
};

/// Part of a night, played by the reference bot and heard through the director.
[[nodiscard]] NightMix record_night(const NightWanted& wanted);

}  // namespace cues
