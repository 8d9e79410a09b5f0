#pragma once

#include <optional>

#include "firelight/view/people/figures.hpp"

// Coming in, going out, and the walk that everyone shares.
namespace firelight::view {

// People are drawn in two passes, because the door swings between them.
enum class Side : std::uint8_t { Outside, Inside };

// Where someone is on a walk.
struct Footing {
    Vec at{};
    std::optional<float> paces{};  // taken so far; empty while standing
    bool leaving = false;          // faces right
};

// A straight walk between two places, and when it starts and ends.
struct Walk {
    Vec from;
    Vec to;
    float start = 0;
    float end = 1;

    [[nodiscard]] Footing after(float seconds) const;
};

// Where a caller waits while the door swings open.
inline constexpr Vec kDoorstep = kThreshold + Vec{-2, -1};

// To the door from `start` on, and off into the night before it shuts; empty once gone.
[[nodiscard]] std::optional<Footing> walk_out(Vec from, float start, float seconds);

// The canvas for someone standing at `at`; empty if that is on the other side of the door.
[[nodiscard]] std::optional<Canvas> canvas_at(Frame& frame, Vec at, Side side);

// The tint that keeps a caller a dark shape until the firelight reaches them.
[[nodiscard]] Color gloom_at(Vec at);

// How a standing figure is cut up to move it. Rows count from the top of its sprite.
struct Joints {
    int chest = 0;  // everything above rises with a breath
    int waist = 0;  // the skirts below swing
    int hem = 0;    // the legs are below
    Sprite leg;
    float leg_gap = 0;  // between the legs' middles, in stride
    float stride = 0;   // the furthest that a foot reaches
};

struct Bearing {
    float breath = 0;     // 0..1
    float stoop = 0;      // forward lean of the chest, in pixels a row
    int crouch = 0;       // pixels that the body has sunk
    bool glides = false;  // the body neither bobs nor swings
};

// Returns where the sprite's top left corner went, for whatever is drawn on the upper body.
Vec draw_on_foot(const Canvas& canvas, const Figure& figure, const Joints& joints, const Footing& footing,
                 const Bearing& bearing);

// Some of a sprite's rows.
[[nodiscard]] constexpr Sprite band(Sprite sprite, int first, int end) {
    return {sprite.w, end - first, sprite.glyphs + std::ptrdiff_t{first} * sprite.w, sprite.palette};
}

}  // namespace firelight::view
