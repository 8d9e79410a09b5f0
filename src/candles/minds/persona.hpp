#pragma once

#include <cstdint>

#include "core/per_enum.hpp"
#include "core/random.hpp"

namespace candles::minds {

/// Who holds the giant's gamepad. Links and files give it by `core::name_of`.
enum class Persona : std::uint8_t { Classic, Pathfinder, Brute, Stalker, Hound, Warden, Nightmare, Count };

/// Each from 0 to 1.
struct Traits {
    double smart = 0;
    double aggression = 0;
    double patience = 0;
    double ears = 0;
    double guard = 0;
    double thorough = 0;
    double temper = 0;
    double tools = 0;
    bool operator==(const Traits&) const = default;
};

/// C-PERS and C-NIGHT-5. Classic has no traits.
inline constexpr core::PerEnum<Persona, Traits> kTraits{{{
    {},
    {0.1, 0.5, 0.5, 0.5, 0.3, 0.3, 0.4, 0.3},
    {0.3, 0.9, 0.2, 0.4, 0.3, 0.2, 0.75, 0.5},
    {0.9, 0.5, 0.9, 0.6, 0.5, 0.6, 0.2, 0.6},
    {0.5, 0.6, 0.5, 0.95, 0.2, 0.4, 0.5, 0.4},
    {0.6, 0.5, 0.8, 0.4, 0.9, 0.8, 0.25, 0.8},
    {1, 1, 0.7, 1, 0.5, 1, 0.5, 1},
}}};

/// A figure that is `low` with none of a trait and `high` with all of it.
[[nodiscard]] constexpr double by_trait(core::Span figure, double trait) {
    return figure.low + ((figure.high - figure.low) * trait);
}

[[nodiscard]] constexpr bool is_trait_persona(Persona persona) {
    return persona != Persona::Classic && persona != Persona::Nightmare;
}

}  // namespace candles::minds
