#include "candles/rules/house/plan.hpp"

#include <algorithm>

#include "core/hash.hpp"

namespace candles {

std::string describe(const Flaw& flaw) {
    if (!flaw.at) return flaw.cause;
    return flaw.cause + " (x " + std::to_string(flaw.at->x) + ", z " + std::to_string(flaw.at->z) + ")";
}

Grid<Tile> tiles_of(const Plan& plan) {
    Grid<Tile> tiles;
    std::ranges::transform(plan.signs.values, tiles.values.begin(), tile_shown);
    return tiles;
}

Plan plan_of(const House& house) {
    Plan plan;
    for (const Cell cell : kWholeHouse) {
        char& shown = plan.signs[cell];
        switch (house.tiles[cell]) {
            case Tile::Floor: shown = sign::kFloor; break;
            case Tile::Crack: shown = sign::kCrack; break;
            case Tile::Vent: shown = sign::kVent; break;
            case Tile::Wardrobe: shown = sign::kWardrobe; break;
            case Tile::Door:
                shown = is_shut(house.shut_at_start, house.belongs[cell].door) ? sign::kShutDoor
                                                                               : sign::kOpenDoor;
                break;
            default: shown = sign::kWall;
        }
    }
    for (const Piece& piece : house.furniture) {
        for (const Cell cell : piece.tiles) plan.signs[cell] = spec(piece.kind).glyph;
    }
    for (int room = 0; room < kRoomCount; ++room) {
        plan.signs[cell_of(house.candles[room])] = sign::candle(room);
        plan.themes[room] = house.rooms[room].theme;
        plan.floors[room] = house.rooms[room].floor;
    }
    for (const Cell board : house.creaks) plan.signs[board] = sign::kCreak;
    for (const Vec2 squeaky : house.squeakies) plan.signs[cell_of(squeaky)] = sign::kSqueaky;
    for (const Vec2 toy : house.toys) plan.signs[cell_of(toy)] = sign::kToy;
    plan.signs[cell_of(house.kid_start)] = sign::kKid;
    plan.signs[cell_of(house.monster_start)] = sign::kMonster;
    return plan;
}

std::uint64_t house_hash(const House& house) {
    const Plan plan = plan_of(house);
    std::string bytes(plan.signs.values.begin(), plan.signs.values.end());
    for (const Room& room : house.rooms) bytes.append(word_for(room.theme)).append(word_for(room.floor));
    return core::hash_bytes(bytes);
}

}  // namespace candles
