#include "candles/view/scenery/parts.hpp"

namespace candles::view {
namespace {

using enum Material;

static_assert(static_cast<int>(Brick) - static_cast<int>(Boards) == static_cast<int>(Flooring::Brick));

Finish floor_at(const House& house, Cell cell) {
    const Tile tile = house.tiles[cell];
    if (tile == Tile::Vent) return {0.7F, Metal};
    if (tile == Tile::Crack) return {0.5F, Plaster};
    if (tile == Tile::Door) return {0.45F, Wood};
    const int room = house.room_at(centre_of(cell));
    if (room == kNone) return {0.5F, Boards};
    const Flooring floor = house.rooms[room].floor;
    if (floor == Flooring::Rug) return {0.46F, Boards};
    return {0.56F, static_cast<Material>(static_cast<int>(Boards) + static_cast<int>(floor))};
}

// This tile's part of a rug that leaves a margin of boards round the room.
void add_rug(Builder& b, Block room, vec2 corner) {
    struct Band {
        float margin;
        Finish finish;
    };
    constexpr std::array<Band, 4> kBands{
        {{0.6F, {0.7F, Cloth}}, {0.68F, {0.36F, Carpet}}, {1.0F, {0.66F, Cloth}}, {1.06F, {0.56F, Rug}}}};
    float height = 0;
    for (const auto& [margin, finish] : kBands) {
        const vec2 low = max(flat(room.low()) + margin, corner);
        const vec2 high = min(flat(room.high()) - margin, corner + 1.0F);
        height += 0.003F;
        const bool covered = room.grown(-2).holds(cell_of({corner.x, corner.y})) && finish.material != Rug;
        if (covered || low.x >= high.x || low.y >= high.y) continue;
        add_level(b.paint(finish.tone, finish.material), low, high, height);
    }
}

// C-NOISE-4: pale, sprung planks over a black gap, unlike any floor.
void add_creaky_boards(const Builder& tile, int seed) {
    Builder b = tile;
    add_level(b.paint(0.04F, Plain), {-0.47F, -0.47F}, {0.47F, 0.47F}, 0.016F);
    for (int i = -1; i <= 1; ++i) {
        const float warp = wobble(real(seed + i), 2);
        Builder plank =
            tile.at({0.03F * warp, 0.04F, real(i) * 0.31F}, 0.07F * warp, 0.05F, i == 0 ? 0.06F : -0.03F);
        plank.paint(0.74F + (0.08F * warp), Wood).box({}, {0.94F, 0.035F, 0.23F}, 0.008F);
        for (const float x : {-0.39F, 0.39F}) {
            plank.paint(0.12F, Metal).rod({x, 0, 0}, {x * 1.03F, 0.055F, 0.01F}, 0.016F, 4);
        }
    }
}

}  // namespace

void add_floor(Builder b, const House& house, Cell cell) {
    const vec2 corner{cell.x, cell.z};
    const Finish finish = floor_at(house, cell);
    add_level(b.paint(finish.tone, finish.material), corner, corner + 1.0F, 0);
    const Belonging belongs = house.belongs[cell];
    if (belongs.room != kNone && house.rooms[belongs.room].floor == Flooring::Rug) {
        add_rug(b, house.rooms[belongs.room].inside, corner);
    }
    if (belongs.creak != kNone) add_creaky_boards(b.at(raised(centre_of(cell))), index_of(cell));
}

void add_candle(Builder b, Vec2 place) {
    constexpr float kWaxTop = kFlameHeight - 0.03F;
    b = b.at(raised(place));
    b.paint(0.42F, Metal)
        .lathe({}, {{0.17F, 0},
                    {0.16F, 0.03F},
                    {0.05F, 0.08F},
                    {0.022F, 0.18F},
                    {0.05F, 0.25F},
                    {0.02F, 0.32F},
                    {0.028F, 0.48F},
                    {0.13F, 0.53F},
                    {0.13F, 0.55F},
                    {0, 0.54F}});
    b.paint(0.95F, Plain)
        .lathe({}, {{0.09F, 0.545F}, {0.052F, 0.58F}, {0.048F, kWaxTop}, {0, kWaxTop - 0.015F}});
    for (int drip = 0; drip < 5; ++drip) {
        const float runs = 0.06F + (0.16F * scatter(drip));
        b.at(vec3(0), real(drip) * 1.3F)
            .tube({{{0.044F, kWaxTop, 0}, 0.012F}, {{0.05F, kWaxTop - runs, 0}, 0.014F}}, 4)
            .tube({{{0.125F, 0.555F, 0}, 0.016F}, {{0.13F, 0.53F - (runs * 0.6F), 0}, 0.004F}}, 4);
    }
    b.tone(0.05F).rod({0, kWaxTop - 0.02F, 0}, {0.005F, kFlameHeight + 0.015F, 0}, 0.006F, 4);
}

}  // namespace candles::view
