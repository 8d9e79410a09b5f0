#pragma once

#include <cstdint>
#include <string_view>

// The pictures that the screens ask for, by prefix and name: "icon-wood", "portrait-trader-blinking".
namespace firelight::screens {

inline constexpr std::string_view kIconPrefix = "icon-";
inline constexpr std::string_view kPortraitPrefix = "portrait-";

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
    Count
};

enum class Portrait : std::uint8_t { Stranger, FalseStranger, Corpse, Woodcutter, Trader, Door, Count };

}  // namespace firelight::screens
