#pragma once

#include "candles/rules/house/house.hpp"
#include "candles/view/easing.hpp"
#include "candles/view/materials.hpp"
#include "candles/view/scenery/scenery.hpp"
#include "core/per_enum.hpp"
#include "engine/mesh/builder.hpp"

// What the scenery is put together from. Each builder is in the world's frame unless a comment says not.
namespace candles::view {

using engine::mesh::Builder;

struct Finish {
    float tone = 0;
    Material material{};
};

/// How the walls of a room are done.
struct Decoration {
    Finish paper;
    Finish dado;  ///< Panelled if it is of wood.
    float trim = 0;
};

/// Of the room or the corridor that holds a tile.
[[nodiscard]] Decoration decoration_at(const House& house, Cell cell);

/// The yaw that turns +z to a side.
[[nodiscard]] constexpr float yaw_to(Side side) { return kPi - (real(side) * kPi / 2); }

/// A frame at the foot of one face of a tile, in its middle, with +z pointing out.
[[nodiscard]] inline Builder on_face(const Builder& b, Cell cell, Side side) {
    return b.at(raised(centre_of(cell)), yaw_to(side)).at({0, 0, 0.5F});
}

/// A rectangle that faces +z, and one that faces up.
void add_upright(Builder& b, vec2 low, vec2 high, float z);
void add_level(Builder& b, vec2 low, vec2 high, float y);

/// A panel with sloping edges, that stands out from `z`.
void add_panel(Builder& b, vec2 low, vec2 high, float z, float relief);

/// Four mouldings round a rectangle.
void add_frame(Builder& b, vec2 low, vec2 high, float width, float depth);

void add_wall(Builder b, const House& house, Cell cell);
void add_wall_top(Builder b, const House& house, Cell cell);
void add_crack(Builder b, const House& house, Cell cell);
void add_vent(Builder b, const House& house, Cell cell);
void add_floor(Builder b, const House& house, Cell cell);
void add_doorway(Builder b, const Doorway& door);
void add_candle(Builder b, Vec2 place);
void add_table(Builder b);

// These are in the frame of `on_face`.
void add_wall_above(Builder face, const Decoration& decoration, float from_height);
void add_hanging(Builder face, const House& house, Cell wall, Side side);
void add_house_front(Builder face, Cell wall, Side side);

}  // namespace candles::view
