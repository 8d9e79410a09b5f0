#pragma once

#include "afterglass/view/palette.hpp"
#include "afterglass/view/rooms/look.hpp"
#include "engine/pixels/canvas.hpp"

namespace afterglass::view::rooms {

using engine::Sprite;

/// Sets furniture in a room, each piece with its shadow on the wall. One list furnishes a room and its twin.
struct Fitter {
    engine::Canvas canvas;
    Look look;

    void fix(Sprite prop, int x, int y) const;
    void fix_upturned(Sprite prop, int x, int y) const;
    /// On the floor, or so many rows above it.
    void stand(Sprite prop, int x, int raised = 0) const;
    /// From the ceiling. In a twin it strains up from the floor.
    void hang(Sprite prop, int x) const;
    /// Loose, on the floor or on something. In a twin it has fallen to the ceiling.
    void leave(Sprite prop, int x, int raised = 0) const;
    /// A shelf on two brackets.
    void shelve(int x, int y, int width) const;

    /// Its red cloth is blue in the second room of a kind, and green in the third.
    [[nodiscard]] Sprite dyed(Sprite prop) const;
};

}  // namespace afterglass::view::rooms
