#pragma once

#include <cstdint>

namespace candles::view {

/// Each has a pattern, which shades the tone of a vertex, and a gloss. Patterns are laid on in the metres
/// that a model was built in. Tones run from about 0.15 (ebony) through 0.45 (oak) to 0.9 (linen, bone).
enum class Material : std::uint8_t {
    Plain,
    Wood,
    Cloth,
    Metal,
    Stone,
    Skin,  ///< Veined and damp.
    Fur,
    Wet,   ///< Glass, china, teeth and eyes: a hard highlight.
    Glow,  ///< Shows its tone in any light, and blooms near white.

    // One for each `Flooring`, in its order.
    Boards,
    Carpet,
    Parquet,
    Chequers,
    Flagstones,
    Rug,
    Linoleum,
    Brick,

    // Walls.
    Plaster,
    Damask,
    Stripes,
    Stars,
    Trellis,
    Tiles,
    Ashlar,
    Portraits,

    Tabletop,
    Count
};

}  // namespace candles::view
