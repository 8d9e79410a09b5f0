#pragma once

#include <cstdint>

#include "firelight/rules/percept.hpp"

namespace firelight::screens {

/// What a glance at the room takes in, the most pressing first.
enum class Sign : std::uint8_t {
    Peril,
    Window,
    Double,
    Hatch,
    Raid,
    Body,
    Flare,
    Pile,
    Eyes,
    Grin,
    Trip,
    Fire,
    Dark,
    Cold,
    Hunger,
    Sick,
    Meat,
    Stranger,
    Moon,
    Count
};

/// How each sign looks, in a few bands and no finer than the picture and the HUD show it.
/// words/sights.hpp has a sentence for each band.
using Signs = PerEnum<Sign, std::uint8_t>;

[[nodiscard]] Signs signs_of(const Percept& seen);

}  // namespace firelight::screens
