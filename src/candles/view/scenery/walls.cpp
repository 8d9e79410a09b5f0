#include "candles/view/scenery/parts.hpp"

namespace candles::view {
namespace {

using enum Material;

constexpr Decoration kCorridor{{0.6F, Stripes}, {0.4F, Wood}, 0.52F};

constexpr core::PerEnum<Theme, Decoration> kDecorations{{{
    {{0.68F, Stars}, {0.7F, Wood}, 0.8F},       // nursery
    {{0.62F, Damask}, {0.36F, Wood}, 0.62F},    // parlour
    {{0.7F, Stripes}, {0.34F, Wood}, 0.45F},    // dining
    {{0.66F, Plaster}, {0.76F, Tiles}, 0.36F},  // kitchen
    {{0.52F, Trellis}, {0.4F, Wood}, 0.44F},    // library
    {{0.74F, Damask}, {0.62F, Wood}, 0.75F},    // bedroom
    {{0.74F, Trellis}, {0.55F, Tiles}, 0.78F},  // sickroom
    {{0.64F, Ashlar}, {0.54F, Ashlar}, 0.6F},   // chapel
    {{0.64F, Brick}, {0.48F, Boards}, 0.4F},    // workshop
    {{0.76F, Trellis}, {0.58F, Brick}, 0.75F},  // conservatory
}}};

constexpr float kDadoTop = 0.74F;

// At each end of a face: 1 at an outer corner, where a moulding runs on to meet the next, and otherwise 0.
using Mitres = vec2;

// A moulding of (relief, height), from the bottom up, along the whole face.
void add_moulding(Builder& face, Mitres mitres, std::initializer_list<vec2> profile) {
    const auto left = [&](vec2 p) { return vec3(-0.5F - (mitres[0] * p.x), p.y, p.x); };
    const auto right = [&](vec2 p) { return vec3(0.5F + (mitres[1] * p.x), p.y, p.x); };
    for (const vec2* p = profile.begin(); p + 1 != profile.end(); ++p) {
        face.face({left(p[0]), right(p[0]), right(p[1]), left(p[1])});
    }
}

void add_cornice(Builder& face, Mitres mitres, float tone) {
    add_moulding(face.paint(tone, Wood), mitres,
                 {{0, 1.86F}, {0.02F, 1.87F}, {0.06F, 1.95F}, {0.06F, kWallHeight}, {0, kWallHeight}});
}

void add_dressed_face(Builder face, const Decoration& decoration, Mitres mitres) {
    add_upright(face.paint(decoration.paper.tone, decoration.paper.material), {-0.5F, kDadoTop},
                {0.5F, kWallHeight}, 0);
    add_upright(face.paint(decoration.dado.tone, decoration.dado.material), {-0.5F, 0}, {0.5F, kDadoTop}, 0);
    if (decoration.dado.material == Wood) {
        face.tone(decoration.dado.tone * 1.12F);
        for (const float x : {-0.44F, 0.06F}) add_panel(face, {x, 0.23F}, {x + 0.38F, 0.66F}, 0, 0.022F);
    }
    face.paint(decoration.trim, Wood);
    add_moulding(face, mitres, {{0.035F, 0}, {0.035F, 0.13F}, {0, 0.17F}});
    add_moulding(face, mitres,
                 {{0, kDadoTop - 0.03F},
                  {0.04F, kDadoTop + 0.01F},
                  {0.035F, kDadoTop + 0.035F},
                  {0, kDadoTop + 0.045F}});
    add_cornice(face, mitres, decoration.trim);
}

Mitres mitres_of(const House& house, Cell cell, Side side) {
    const auto turns = [&](int quarter) {
        const Tile beside = house.tile_at(cell + kSideSteps[(static_cast<int>(side) + quarter) % 4]);
        return beside == Tile::Wall || beside == Tile::Crack || beside == Tile::Vent ? 0.0F : 1.0F;
    };
    return {turns(1), turns(3)};
}

}  // namespace

Decoration decoration_at(const House& house, Cell cell) {
    if (house.tiles[cell] == Tile::Door) return {{0.42F, Wood}, {0.42F, Wood}, 0.42F};
    const int room = house.room_at(centre_of(cell));
    return room == kNone ? kCorridor : kDecorations[house.rooms[room].theme];
}

void add_wall_above(Builder face, const Decoration& decoration, float from_height) {
    add_upright(face.paint(decoration.paper.tone, decoration.paper.material), {-0.5F, from_height},
                {0.5F, kWallHeight}, 0);
    add_cornice(face, {}, decoration.trim);
}

// With the faces between it and its neighbours, which show when those dissolve.
void add_wall_top(Builder b, const House& house, Cell cell) {
    const vec2 corner{cell.x, cell.z};
    add_level(b.paint(0.46F, Plaster), corner, corner + 1.0F, kWallHeight);
    const bool solid = house.tiles[cell] == Tile::Wall;
    if (solid) add_level(b.paint(0.07F, Glow), corner, corner + 1.0F, kStumpHeight - 0.015F);
    for (const Side side : core::every<Side>()) {
        const Tile tile = house.tile_at(cell + step_to(side));
        Builder face = on_face(b, cell, side);
        const bool inner = on_map(cell + step_to(side)) && tile == Tile::Wall;
        if (solid && !inner) {
            // A pale line round the stump, as on a plan, so that it is not taken for floor.
            add_level(face.paint(0.26F, Glow), {-0.5F, -0.06F}, {0.5F, 0}, kStumpHeight - 0.008F);
        }
        if (!inner && tile != Tile::Crack && tile != Tile::Vent) continue;
        const float foot = !solid || tile == Tile::Vent ? 0.9F : inner ? kStumpHeight + 0.01F : 0;
        add_upright(face.paint(0.42F, Brick), {-0.498F, foot}, {0.498F, kWallHeight - 0.005F}, 0);
        if (!solid || tile != Tile::Vent) continue;
        add_upright(face.paint(0.6F, Metal), {-0.5F, 0}, {0.5F, foot}, 0);
        add_panel(face.tone(0.72F), {-0.4F, 0.1F}, {0.4F, 0.8F}, 0, 0.02F);
    }
}

void add_wall(Builder b, const House& house, Cell cell) {
    add_wall_top(b, house, cell);
    for (const Side side : core::every<Side>()) {
        const Cell before = cell + step_to(side);
        const Builder face = on_face(b, cell, side);
        if (!on_map(before)) {
            add_house_front(face, cell, side);
            continue;
        }
        const Tile tile = house.tiles[before];
        if (tile == Tile::Wall || tile == Tile::Crack || tile == Tile::Vent) continue;
        add_dressed_face(face, decoration_at(house, before), mitres_of(house, cell, side));
        if (tile != Tile::Door && tile != Tile::Tall && tile != Tile::Wardrobe) {
            add_hanging(face, house, cell, side);
        }
    }
}

}  // namespace candles::view
