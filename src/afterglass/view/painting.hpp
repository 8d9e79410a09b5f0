#pragma once

#include <vector>

#include "afterglass/view/geometry.hpp"
#include "afterglass/view/lens.hpp"
#include "afterglass/view/palette.hpp"
#include "engine/pixels/canvas.hpp"

namespace afterglass::view {

/// Pixels that cover a box of keep coordinates.
struct Layer {
    Rect box{};
    engine::Surface pixels{0, 0};

    /// The pixels have more rows than the box, so that panning allocates nothing. They are not wiped.
    void cover(Rect area);
    /// Of the box, from its left edge.
    [[nodiscard]] Color* row(int y) { return pixels.row(y - box.y); }
    /// Blank outside the box.
    [[nodiscard]] Color at(int x, int y) const {
        return box.contains(x, y) ? pixels.at(x - box.x, y - box.y) : Color{};
    }
};

/// What the alpha byte of paint holds. 0 is bare, which in the Tain lets the lake's reflection through.
inline constexpr engine::Mark kSelfLit = engine::Mark::SelfLit;
inline constexpr engine::Mark kLit = engine::Mark::Rimmed;

/// One side of the Veil, upright.
struct Plate {
    Layer paint{};    ///< Colours in full light.
    Layer light{};    ///< See `kFullLight`.
    Layer glow{};     ///< Premultiplied, over the rest. It blooms.
    Color ambient{};  ///< The light beyond its layer.
};

/// How one row of the lake reflects the keep's plate.
struct Ripple {
    Color murk{};  ///< Hides the reflection, as far as its alpha says.
    std::int8_t aside = 0;
    std::int8_t down = 0;
    std::array<std::int8_t, 2> padding{};  ///< To two texels.
};

/// All that one picture needs. It covers only what the camera sees. Keep one and draw into it again.
struct Painting {
    Lens lens{};
    Plate keep{};
    Plate tain{};
    std::vector<Ripple> ripples{};  ///< One for each row of the Tain's paint.
    Color vignette{};               ///< Creeps in from the edges, as far as its alpha says.
    Color fade{};                   ///< Covers everything, likewise.

    /// Sizes the layers for a lens and wipes the glow. The lake reflects the keep's rows from `reflected`
    /// down.
    void begin(const Lens& through, int floors, int reflected, bool dark = true);

    [[nodiscard]] Plate& plate(Side side) { return side == Side::Keep ? keep : tain; }
};

/// One pixel of a plate: its paint in its light, under its glow. Alpha is how much it blooms.
[[nodiscard]] Color exposed(const Plate& plate, int x, int y);

/// Combines the layers as the shader does, into opaque pixels: one for each of `lens.world()`, flipped if the
/// lens is.
[[nodiscard]] engine::Surface develop(const Painting& painting);

}  // namespace afterglass::view
