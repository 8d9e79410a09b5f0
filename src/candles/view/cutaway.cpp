#include "candles/view/cutaway.hpp"

#include "candles/view/easing.hpp"

namespace candles::view {
namespace {

bool is_in_wall(Tile tile) {
    return tile == Tile::Wall || tile == Tile::Door || tile == Tile::Crack || tile == Tile::Vent;
}

// A wall that runs north beside the kid hides nothing, and stays. One that runs across goes from edge to
// edge of the picture, and so does all that is behind it.
void mark_behind_kid(const House& house, Vec2 kid, vec3 camera, Grid<bool>& marked) {
    const Cell on = cell_of(kid);
    const double back = camera.z - kid.z;
    const Tile under = house.tiles[on];
    bool outside = false;
    for (int z = on.z + 1; z < kHouseDepth && z < camera.z + 1; ++z) {
        outside = outside || is_in_wall(house.tiles[{on.x, z}]);
        for (const Cell cell : Block{0, z, kHouseWidth, 1}) {
            const double aside = std::abs(centre_of(cell).x - kid.x);
            const bool across = !is_in_wall(house.tiles[{cell.x, z - 1}]) && is_in_wall(house.tiles[cell]);
            marked[cell] = aside < (outside || across ? 2 + (1.2 * back) : 1.2);
        }
    }
    if (under != Tile::Crack && under != Tile::Vent) return;
    for (const Cell cell : house.passages[house.passage_at(kid)].tiles) {
        marked[cell] = marked[cell] || within(centre_of(cell), kid, 4);
    }
}

void mark_close_up(const Camera& camera, Grid<bool>& marked) {
    for (int step = 0; step <= 8; ++step) {
        const vec3 on_line = mix(camera.at, camera.target, real(step) / 10);
        for (const Cell cell : kWholeHouse) {
            if (Block{cell.x, cell.z}.overlaps({on_line.x, on_line.z}, 0.55 - (0.04 * step)))
                marked[cell] = true;
        }
    }
}

// Enough is left of a door or a wardrobe to know it by.
float stump_of(Tile tile) {
    return tile == Tile::Door ? 0.55F : tile == Tile::Wardrobe || tile == Tile::Tall ? 0.8F : kStumpHeight;
}

}  // namespace

void Cutaway::dissolve(const Moment& moment, const Shot& shot, float settle, Grid<TileShade>& tiles) {
    constexpr float kWhole = 2.55F;
    const House& house = moment.house;
    Grid<bool> marked{};
    if (shot.close_up && !shot.from_wardrobe) {
        mark_close_up(shot.camera, marked);
        settle = 1;
    } else if (!shot.from_wardrobe && shot.wide < 0.35F) {
        mark_behind_kid(house, moment.seen.kid.position, shot.camera.at, marked);
    }
    if (shot.since_cut == 0) settle = 1;

    // A piece of furniture goes as one, by its first tile.
    for (const Piece& piece : house.furniture) {
        bool any = false;
        for (const Cell cell : piece.tiles) any = any || marked[cell];
        marked[piece.tiles.cell(0)] = any && spec(piece.kind).tile == Tile::Tall;
    }
    for (const Cell cell : kWholeHouse) {
        const Tile tile = house.tiles[cell];
        gone_[cell] = stepped(gone_[cell], marked[cell] && tile != Tile::Floor ? 1 : 0, 4.5F * settle);
        const float stands = glm::mix(kWhole, stump_of(tile), ease(gone_[cell]));
        tiles[cell].stands = static_cast<std::uint8_t>(engine::nearest(stands * 100));
    }
    // The lens draws the inside of the kid's own wardrobe.
    if (shot.from_wardrobe) tiles[house.wardrobes[moment.seen.kid.wardrobe].cell].stands = 0;
}

}  // namespace candles::view
