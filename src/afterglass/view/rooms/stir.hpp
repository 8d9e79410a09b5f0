#pragma once

#include "afterglass/view/brush.hpp"
#include "afterglass/view/rooms/flames.hpp"
#include "afterglass/view/rooms/look.hpp"
#include "engine/pixels/noise.hpp"

namespace afterglass::view::rooms {

using engine::Sprite;

/// A stream of specks that are born in a box, drift, and fade.
struct Motes {
    Rect from{};
    Vec drift{};  ///< In a whole life.
    Color color{};
    int count = 1;
    float life = 2;  ///< In seconds.
};

void draw_motes(const engine::Canvas& canvas, const Motes& motes, float seconds);

/// Draws what moves in a room. It takes places from the room's corner, and mirrors them if the room is.
struct Stir {
    const Brush& brush;
    Rect box;
    Look look;
    float seconds = 0;
    float daylight = 1;
    bool working = false;  ///< Someone works here, living or dead.

    /// Furniture, which is tarnished in a twin.
    void prop(Sprite sprite, int x, int y) const;
    /// Something that shows in the dark, and that a figure can stand before.
    void shine(Sprite sprite, int x, int y, float strength) const;
    /// Light, over everything.
    void glow(Sprite sprite, int x, int y, float strength) const;
    void glow(Rect area, Color color, float strength) const;
    void paint(Rect area, Color color) const;
    /// Ghostly in a twin and in a haunted room.
    void burn(Rect area, bool downward = false) const;
    void motes(Motes motes) const;
    /// A bead that swells at `from` and falls to the row `to`, once in each `period`.
    void drip(Vec from, int to, Color color, float period) const;
    /// A fire's flicker on the room.
    void firelight(Vec at, float radius) const;
    /// A shaft of sun from a window's row, slanting to the floor, in stripes of the colours given.
    void sunbeam(Rect window, float slant, engine::Ramp stripes) const;

    /// From 0 to 1 and back, `per_second` times a second.
    [[nodiscard]] float swell(float per_second) const {
        return 0.5F + (engine::wave(seconds, per_second) / 2);
    }
    /// A whole number from `-reach` to `reach`.
    [[nodiscard]] int swing(float per_second, float reach) const {
        return engine::nearest(reach * engine::wave(seconds, per_second));
    }

    [[nodiscard]] Rect placed(Rect area) const {
        return {look.mirrored ? box.right() - area.right() : box.x + area.x, box.y + area.y, area.w, area.h};
    }
};

}  // namespace afterglass::view::rooms
