#include <cmath>

#include "candles/view/models/furniture.hpp"
#include "candles/view/models/models.hpp"

// What makes each room a place. Nothing here is in anybody's way: it hangs above the kid's head, lies flat
// on the floor or stands on a table.
namespace candles::view::models {
namespace {

// Things for walls are built about the middle of a metre of wall, which is the plane z = 0.

void picture_frame(Builder b, vec2 size, float canvas) {
    b.paint(0.55, Metal).box({0, 0, 0.02}, {size + 0.12F, 0.06}, 0.025);
    patch(b.paint(canvas, Plain), {0, 0, 0.052}, size);
}

void stroke(Builder b, vec2 from, vec2 to, float z, float width = 0.016F) {
    const vec2 way = to - from;
    patch(b, {(from + to) * 0.5F, z}, {length(way), width}, std::atan2(way.y, way.x));
}

// The kid has seen it before.
void crayon_drawing(Builder b) {
    b = b.at({}, 0, 0, -0.1);
    patch(b.paint(kLinen, Plain), {0, 0, 0.01}, {0.56, 0.7});
    b.tone(0.08);
    disc(b, {-0.06, -0.02, 0.013}, 0.1, 7);
    stroke(b, {-0.06, 0.05}, {0, 0.2}, 0.013);
    disc(b, {0.02, 0.24, 0.013}, 0.06, 7);
    for (const float side : kSides) {
        stroke(b, {-0.06, -0.08}, {-0.06F + (side * 0.07F), -0.3}, 0.013);
        stroke(b, {-0.06, -0.1}, {-0.06F + (side * 0.2F), -0.14}, 0.013);
        stroke(b, {0.19, -0.22}, {0.19F + (side * 0.03F), -0.3}, 0.013);
    }
    disc(b, {0.19, -0.19, 0.013}, 0.03, 6);
    disc(b.tone(1), {0.02, 0.24, 0.016}, 0.035, 7);
    for (int i = 0; i < 4; ++i) patch(b, {-0.06F + spread(i, 4, 0.14), -0.03, 0.016}, {0.018, 0.05});
}

// The antlers are on the wrong skull.
void trophy(Builder b) {
    arch(b.paint(kWalnut, Wood).at({0, 0.15, 0.02}, 0, 0, kPi), {}, {0.42, 0.5}, 0.04);
    skull(sized(b, {0, -0.22, 0.1}, 1.5));
    b.paint(0.75, Stone);
    for (Builder half : {b, b.mirrored()}) {
        half.tube({{{0.05, 0.03, 0.1}, 0.025}, {{0.26, 0.16, 0.14}, 0.02}, {{0.33, 0.44, 0.16}, 0.005}}, 4);
        for (int i = 0; i < 3; ++i)
            spike(half, {0.14F + (0.07F * i), 0.09F + (0.06F * i), 0.13},
                  {0.08F + (0.07F * i), 0.26F + (0.07F * i), 0.18}, 0.018);
    }
}

void peg_rail(Builder b) { b.paint(kWalnut, Wood).box({0, 0.3, 0.025}, {0.92, 0.08, 0.05}); }

// A doll hangs among the pans.
void pans(Builder b) {
    peg_rail(b);
    b.paint(0.6, Metal)
        .rod({-0.3, 0.3, 0.05}, {-0.3, 0, 0.05}, 0.015, 4)
        .rod({-0.3, -0.1, 0.01}, {-0.3, -0.1, 0.08}, 0.14, 10);
    b.tone(0.85)
        .box({0.34, -0.02, 0.04}, {0.14, 0.28, 0.012}, 0)
        .tone(kEbony)
        .rod({0.29, 0.3, 0.04}, {0.29, 0.1, 0.04}, 0.018, 4);
    b.rod({0.03, 0.3, 0.06}, {0.03, 0.15, 0.06}, 0.006, 3);
    doll(sized(b.at({0.03, 0.16, 0.07}, 0, 0, kPi), {}, 1.2));
}

// One of the nightshirts has feet.
void nightshirts(Builder b) {
    peg_rail(b);
    for (const float side : kSides) {
        Builder shirt = b.at({side * 0.23F, 0.3, 0.05});
        shirt.paint(kLinen, Cloth)
            .prism({{0, 0},
                    {-0.1, -0.05},
                    {-0.2, -0.28},
                    {-0.12, -0.3},
                    {0.12, -0.3},
                    {0.2, -0.28},
                    {0.1, -0.05}},
                   -0.02, 0.02);
        drape(shirt, {0, -0.2, 0.021}, 0.25, 0.42);
        b.paint(0.75, Skin).ball({0.23F + (side * 0.05F), -0.36, 0.07}, {0.03, 0.085, 0.035}, 5);
    }
}

// Somebody counted the nights.
void tallies(Builder b) {
    b.paint(kSoot, Plain);
    for (int i = 0; i < 45; ++i) {
        const int group = i / 5;
        const int row = group / 3;
        const vec3 at{spread(group % 3, 3, 0.84), (-0.24F * row) + (0.04F * scatter(group)), 0.012};
        if (i % 5 < 4)
            patch(b, at + vec3(spread(i % 5, 4, 0.18), 0, 0), {0.015, 0.16}, 0.2F * (scatter(i) - 0.5F));
        if (i % 5 == 4) patch(b, at, {0.24, 0.015}, 0.4);
    }
}

// It is dressed like the kid.
void marionette(Builder b) {
    b.paint(kOak, Wood).box({0, 0.45, 0.06}, {0.6, 0.035, 0.035}, 0);
    b.paint(kLinen, Cloth).lathe({0, -0.25, 0.08}, {{0, 0}, {0.1, 0}, {0.05, 0.27}, {0, 0.27}}, 7);
    spike(b, {0.03, 0.11, 0.09}, {0.2, 0.22, 0.09}, 0.07, 6);
    b.paint(kPine, Wood).ball({0.02, 0.07, 0.1}, vec3(0.07), 7);
    for (const float side : kSides) {
        const vec3 hand{side * 0.24F, side * 0.12F, 0.08};
        b.tone(kPine).tube(
            {{{side * 0.04F, -0.02, 0.08}, 0.02}, {{side * 0.16F, -0.1, 0.08}, 0.018}, {hand, 0.02}}, 4);
        b.rod({side * 0.04F, -0.25, 0.08}, {side * 0.05F, -0.45, 0.08}, 0.02, 4)
            .tone(0.9)
            .rod(hand, {hand.x, 0.45, 0.06}, 0.004, 3);
    }
}

// Moths on pins, and one pin with none.
void moth_case(Builder b) {
    picture_frame(b, {0.62, 0.44}, 0.75);
    for (int i = 0; i < 5; ++i) {
        const int row = i / 3;
        Builder moth = b.at({spread(i % 3, 3, 0.6), 0.11F - (0.22F * row), 0.055});
        moth.tone(0.1F + (0.2F * scatter(i)));
        for (Builder half : {moth, moth.mirrored()})
            half.face({{0, 0, 0},
                       {0.02, -0.07, 0},
                       {0.06, -0.05, 0.01},
                       {0.05, -0.01, 0.01},
                       {0.09, 0.06, 0.02},
                       {0, 0.03, 0}});
    }
    b.tone(0.1).rod({0.2, -0.11, 0.05}, {0.21, -0.1, 0.12}, 0.008, 3);
}

void ivy(Builder b) {
    for (int stem = 0; stem < 3; ++stem) {
        const auto along = [=](float t) {
            return vec3(((stem - 1) * 0.3F * t) + (0.08F * std::sin((t * 9) + stem)), (t * 1.8F) - 1.38F,
                        0.02);
        };
        curve(b.paint(kEbony, Wood), 9, 0.02, 0.008, along, 3);
        for (int i = 0; i < 11; ++i) {
            Builder blade =
                b.at(along(0.15F + (i * 0.08F)), 0, -0.3, (i % 2 == 0 ? 1 : -1) * (0.8F + scatter(i + stem)));
            blade.paint(0.25F + (0.4F * scatter((i * 3) + stem)), Wet)
                .face({{0, 0, 0.01},
                       {-0.07, -0.02, 0.02},
                       {-0.06, -0.09, 0.02},
                       {0, -0.17, 0.02},
                       {0.06, -0.09, 0.02},
                       {0.07, -0.02, 0.02}});
        }
    }
    staring_eye(b, {0.1, 0, 0.04}, 0.05);
}

// Things for floors lie in the plane z = 0 too, within a metre square.

void chalk_ring(Builder b) {
    b.paint(0.9, Plain);
    const auto point = [](float turns) {
        return vec2(std::sin(turns * 2 * kPi), std::cos(turns * 2 * kPi)) * 0.44F;
    };
    for (int i = 0; i < 12; ++i) stroke(b, point(i / 12.0F), point((i + 1) / 12.0F), 0, 0.025);
    for (int i = 0; i < kCandleCount; ++i)
        stroke(b, point(i / 6.0F) * 0.45F, point(i / 6.0F) * 0.85F, 0, 0.025);
    disc(b, {}, 0.08);
}

void strewn(Builder b, float tone, vec2 size) {
    for (int i = 0; i < 9; ++i) {
        patch(b.paint(tone * (0.8F + (0.2F * scatter(i))), Plain),
              {0.66F * (scatter(i + 20) - 0.5F), 0.66F * (scatter(i + 40) - 0.5F), 0.001F * i}, size,
              i * 1.1F);
    }
}

// Bare, small and wet. They walk into the wall.
void footprints(Builder b) {
    b.paint(0.06, Wet);
    for (int i = 0; i < 4; ++i) {
        const Builder foot = b.at({i % 2 == 0 ? 0.08F : -0.08F, spread(i, 4, 0.95), 0});
        disc(foot.at(scaled({1, 2.1, 1})), {}, 0.032, 7);
        for (int toe = 0; toe < 4; ++toe) disc(foot, {spread(toe, 4, 0.085), 0.085, 0}, 0.01, 4);
    }
}

void dress_floor(Builder b, Theme theme) {
    switch (theme) {
        case Theme::Nursery:
        case Theme::Chapel: return chalk_ring(b);
        case Theme::Library: return strewn(b, kLinen, {0.17, 0.23});
        case Theme::Workshop:
        case Theme::Conservatory: return strewn(b, kPine, {0.04, 0.12});
        default: return footprints(b);
    }
}

void dress_table(Builder b, Theme theme, vec2 size) {
    if (theme == Theme::Library) {
        for (int i = 0; i < 7; ++i)
            b.paint(0.2F + (0.5F * scatter(i)), Cloth)
                .at({i < 4 ? -0.25F * size.x : 0.3F * size.x, 0.03F + (0.06F * (i % 4)), 0}, scatter(i + 9))
                .box({}, {0.24, 0.06, 0.32});
        for (const float side : kSides)
            b.paint(kLinen, Plain)
                .at({side * 0.12F, 0.03, 0.15}, 0, 0, side * 0.12F)
                .box({}, {0.24, 0.04, 0.34});
        return staring_eye(b.at({0, 0.05, 0.15}, 0, -0.9), {}, 0.06);
    }
    if (theme == Theme::Workshop || theme == Theme::Kitchen) {
        b.paint(kPine, Wood).box({0, 0.025, 0}, {0.7, 0.05, 0.46});
        doll(sized(b, {-0.12, 0.05, 0}, 1.4, 0.3));
        b.paint(0.85, Metal)
            .at({0.2, 0.12, 0}, 0.4, 0, 0.3)
            .box({}, {0.26, 0.16, 0.012}, 0)
            .tone(kEbony)
            .rod({0.12, 0.06, 0}, {0.3, 0.06, 0}, 0.02, 5);
        for (int i = 0; i < 3; ++i)
            bottle(b, {(0.12F * i) - (0.38F * size.x), 0, (0.1F * i) - (0.25F * size.y)}, 0.2F + (0.05F * i),
                   0.3);
        return pot(b.paint(0.6, Metal).at({0.33F * size.x, 0, -0.2F * size.y}), 0.15, 0.16);
    }
    // Dinner is laid, and served.
    b.paint(kLinen, Cloth).box({0, 0.004, 0}, {size.x - 0.1F, 0.008, 0.45}, 0);
    const int places = static_cast<int>(size.x);
    for (int i = 0; i < 2 * places; ++i) {
        const vec3 at{spread(i / 2, places, size.x - 0.3F), 0, kSides[i % 2] * ((size.y / 2) - 0.26F)};
        plate(b.at(at), 0.16);
        b.paint(0.85, Metal).box(at + vec3(0.22, 0.005, 0), {0.025, 0.01, 0.24}, 0);
    }
    plate(b, 0.34);
    b.at({0, 0.1, 0}, 0, -0.2)
        .lathe({}, {{0, 0}, {0.26, 0}, {0.22, 0.13}, {0.03, 0.22}, {0.045, 0.27}, {0, 0.29}});
    pale_hand(b.at({0, 0.1, 0.17}));
}

using Hanging = void (*)(Builder);
constexpr core::PerEnum<Theme, std::array<Hanging, 2>> kHangings{{{
    {crayon_drawing, marionette},
    {trophy, moth_case},
    {trophy, crayon_drawing},
    {pans, pans},
    {moth_case, trophy},
    {nightshirts, crayon_drawing},
    {tallies, nightshirts},
    {tallies, marionette},
    {marionette, pans},
    {ivy, ivy},
}}};

// The scenery hangs its own pictures on the even tiles of a wall.
bool has_bare_wall(const House& house, Cell cell, Side side) {
    return (is_north_or_south(side) ? cell.x : cell.z) % 2 == 1 && house.tile_at(cell) == Tile::Floor &&
           house.tile_at(cell + step_to(side)) == Tile::Wall;
}

void dress_walls(const Builder& b, const House& house, const Room& room, Cell dressed) {
    constexpr int kMostHung = 4;
    int hung = 0;
    // The camera faces the north wall, so that has the first choice.
    for (const Side side : {Side::North, Side::West, Side::East}) {
        int here = 0;
        for (const Cell cell : room.inside) {
            if (hung == kMostHung || !has_bare_wall(house, cell, side) ||
                here++ >= (side == Side::North ? 2 : 1))
                continue;
            ++hung;
            if (cell != dressed) continue;
            const Cell wall = cell + step_to(side);
            const vec3 out{step_to(side).x, 0, step_to(side).z};
            Builder face = b.at(raised(centre_of(cell), 1.4) + (out * 0.49F), std::atan2(-out.x, -out.z));
            if (hung % 2 == 1) dress_floor(face.at({0, -1.38, 0.55}, 0, -kQuarter), room.theme);
            kHangings[room.theme][(hung + 1) % 2](face.tag(wall.x, wall.z));
        }
    }
}

}  // namespace

void add_dressing(Builder b, const House& house, Cell cell) {
    if (house.belongs[cell].room == kNone) return;
    const Room& room = house.rooms[house.belongs[cell].room];
    dress_walls(b, house, room, cell);
    for (const Piece& piece : house.furniture) {
        if (piece.kind != Furniture::Table || piece.tiles.cell(0) != cell) continue;
        const bool along_z = piece.tiles.depth > piece.tiles.width;
        const vec2 size =
            along_z ? vec2(piece.tiles.depth, piece.tiles.width) : vec2(piece.tiles.width, piece.tiles.depth);
        dress_table(b.at(raised(piece.tiles.centre(), kTableHeight), along_z ? kQuarter : 0), room.theme,
                    size);
    }
}

}  // namespace candles::view::models
