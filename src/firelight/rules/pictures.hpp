#pragma once

#include <cstdint>

// The small pictures that the screens ask for and the view draws.
namespace firelight {

enum class Icon : std::uint8_t {
    Wood,
    Shed,
    Raw,
    Cooked,
    Cured,
    Blood,
    Salt,
    Hunger,
    Sick,
    Sun,
    Skull,
    Fur,
    Frozen,  ///< A frozen log.
    Cold,
    Sleepless,
    Hours,
    Locked,
    Count
};

/// A knock always shows the Door, so that no picture tells a mimic from a person (F-DOOR-4).
enum class Portrait : std::uint8_t { Stranger, FalseStranger, Corpse, Woodcutter, Trader, Door, Count };

}  // namespace firelight
