#include "candles/view/scenery/parts.hpp"

namespace candles::view {
namespace {

using enum Material;

bool opens_on(const House& house, Cell cell, Side side) {
    const Tile tile = house.tile_at(cell + step_to(side));
    return tile != Tile::Wall && tile != Tile::Crack && tile != Tile::Vent;
}

// Half of a ragged hole, from the floor up to its point, with the wall that is left beside it.
void add_broken_side(Builder half, const Decoration& decoration, int seed) {
    constexpr std::array<vec2, 8> kEdge{{{0.4F, 0},
                                         {0.35F, 0.2F},
                                         {0.41F, 0.36F},
                                         {0.3F, 0.58F},
                                         {0.31F, 0.74F},
                                         {0.13F, 0.9F},
                                         {0.1F, 1.08F},
                                         {0, 1.3F}}};
    const auto edge = [&](std::size_t i) {
        return vec2(kEdge[i].x * (0.88F + (0.24F * scatter(seed, static_cast<int>(i)))), kEdge[i].y);
    };
    for (std::size_t i = 0; i + 1 < kEdge.size(); ++i) {
        const vec2 low = edge(i);
        const vec2 high = edge(i + 1);
        const Finish finish = high.y < 0.75F ? decoration.dado : decoration.paper;
        half.paint(finish.tone, finish.material)
            .face({{low, 0}, {0.5F, low.y, 0}, {0.5F, high.y, 0}, {high, 0}});
        half.paint(0.2F, Brick).face({{low, -0.5F}, {low, 0}, {high, 0}, {high, -0.5F}});
        // The bare plaster round it is what shows in the dark.
        half.paint(0.95F, Plaster)
            .prism({low, low + vec2(0.07F, 0), high + vec2(0.06F, 0.03F), high}, 0, 0.02F);
    }
    for (int lump = 0; lump < 5; ++lump) {
        const float size = 0.04F + (0.05F * scatter(seed, lump, 1));
        half.paint(0.85F, Plaster)
            .at({0.2F + (0.3F * scatter(seed, lump, 2)), size * 0.3F, 0.55F * scatter(seed, lump, 3)},
                real(lump))
            .ball({}, {size * 1.4F, size * 0.7F, size}, 4, engine::mesh::Shading::Faceted);
    }
}

void add_vent_mouth(Builder face, const Decoration& decoration) {
    add_wall_above(face, decoration, 0.9F);
    add_frame(face.paint(0.8F, Metal), {-0.46F, 0}, {0.46F, 0.9F}, 0.08F, 0.06F);
    // What is left of the grille, bent up out of the way.
    for (int bar = -3; bar <= 3; ++bar) {
        const float x = real(bar) * 0.12F;
        const float bend = 0.1F + (0.1F * scatter(bar));
        face.tube({{{x, 0.88F, 0.03F}, 0.014F},
                   {{x, 0.72F, 0.04F}, 0.014F},
                   {{x * 1.15F, 0.58F + bend, bend}, 0.008F}},
                  4);
    }
}

}  // namespace

void add_crack(Builder b, const House& house, Cell cell) {
    add_wall_top(b, house, cell);
    for (const Side side : core::every<Side>()) {
        if (!opens_on(house, cell, side)) continue;
        const Decoration decoration = decoration_at(house, cell + step_to(side));
        Builder face = on_face(b, cell, side);
        add_wall_above(face, decoration, 1.3F);
        add_broken_side(face, decoration, index_of(cell));
        add_broken_side(face.mirrored(), decoration, index_of(cell) + 1);
        face.paint(0.1F, Plain)
            .tube({{{0, 1.28F, 0}, 0.022F},
                   {{0.07F, 1.45F, 0}, 0.014F},
                   {{-0.02F, 1.6F, 0}, 0.012F},
                   {{0.1F, 1.84F, 0}, 0.003F}},
                  4);
    }
}

void add_vent(Builder b, const House& house, Cell cell) {
    add_wall_top(b, house, cell);
    b.paint(0.3F, Metal).box(raised(centre_of(cell), 0.95F), {0.99F, 0.1F, 0.99F}, 0);
    for (const Side side : core::every<Side>()) {
        Builder face = on_face(b, cell, side);
        if (opens_on(house, cell, side)) {
            add_vent_mouth(face, decoration_at(house, cell + step_to(side)));
        } else if (house.tile_at(cell + step_to(side)) == Tile::Vent && side < Side::South) {
            add_frame(face.paint(0.7F, Metal), {-0.48F, 0}, {0.48F, 0.88F}, 0.05F, 0.06F);
        }
    }
}

}  // namespace candles::view
