#pragma once

#include "afterglass/view/geometry.hpp"
#include "afterglass/view/lens.hpp"
#include "afterglass/view/palette.hpp"
#include "engine/pixels/canvas.hpp"

namespace afterglass::view {

/// Pixels that cover a box of keep coordinates.
struct Layer {
    Rect box{};
    engine::Surface pixels{0, 0};

    /// Keeps the pixels, unless the size changes.
    void cover(Rect area);
    /// Blank outside the box.
    [[nodiscard]] Color at(int x, int y) const {
        return box.contains(x, y) ? pixels.at(x - box.x, y - box.y) : Color{};
    }
    bool operator==(const Layer&) const = default;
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
    bool operator==(const Plate&) const = default;
};

/// How the lake reflects the keep's plate.
struct Water {
    Color color{};     ///< What the reflection fades to with depth.
    float ripple = 0;  ///< The most that it is pushed aside, in pixels.
    float seconds = 0;
    bool operator==(const Water&) const = default;
};

/// All that one picture needs. It covers only what the camera sees. Keep one and draw into it again.
struct Painting {
    Lens lens{};
    Plate keep{};
    Plate tain{};
    Water water{};
    Color vignette{};  ///< Creeps in from the edges, as far as its alpha says.
    Color fade{};      ///< Covers everything, likewise.

    /// Sizes the layers for a lens, and wipes the glow.
    void begin(const Lens& through);

    [[nodiscard]] Plate& plate(Side side) { return side == Side::Keep ? keep : tain; }
    bool operator==(const Painting&) const = default;
};

/// Combines the layers as the shader does, into opaque pixels: one for each of `lens.world()`, flipped if the
/// lens is.
[[nodiscard]] engine::Surface develop(const Painting& painting);

}  // namespace afterglass::view
