#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "candles/rules/house/tile.hpp"

// How a house looks and sounds. Of all this, the rules mind only which tile a piece of furniture makes.
namespace candles {

enum class Theme : std::uint8_t {
    Nursery,
    Parlour,
    Dining,
    Kitchen,
    Library,
    Bedroom,
    Sickroom,
    Chapel,
    Workshop,
    Conservatory,
    Count
};
inline constexpr std::array<std::string_view, static_cast<std::size_t>(Theme::Count)> kThemeNames{
    "nursery", "parlour",  "dining", "kitchen",  "library",
    "bedroom", "sickroom", "chapel", "workshop", "conservatory"};

enum class Flooring : std::uint8_t {
    Boards,
    Carpet,
    Parquet,
    Chequers,
    Flagstones,
    Rug,
    Linoleum,
    Brick,
    Count
};
inline constexpr std::array<std::string_view, static_cast<std::size_t>(Flooring::Count)> kFlooringNames{
    "boards", "carpet", "parquet", "chequers", "flagstones", "rug", "linoleum", "brick"};

enum class Furniture : std::uint8_t {
    Bed,
    Table,
    Bookcase,
    Clock,
    Dresser,
    Fireplace,
    Dollhouse,
    Mirror,
    Organ,
    Statue,
    Screen,
    Fern,
    Dummy,
    Armchair,
    Bathtub,
    Cot,
    Desk,
    Globe,
    Horse,
    Stove,
    Nightstand,
    Piano,
    Pew,
    Sofa,
    Sideboard,
    Chest,
    Barrel,
    Coffin,
    Wheelchair,
    Planter,
    Count
};

struct FurnitureSpec {
    Furniture id;
    std::string_view name;
    char glyph;  ///< In a house file: a capital, but for what is low.
    Tile tile;
    int longest;  ///< In tiles. A longer row is several pieces.
};

inline constexpr std::array<FurnitureSpec, static_cast<std::size_t>(Furniture::Count)> kFurniture{{
    {Furniture::Bed, "bed", 'B', Tile::Bed, 3},
    {Furniture::Table, "table", 'T', Tile::Table, 3},
    {Furniture::Bookcase, "bookcase", 'L', Tile::Tall, 3},
    {Furniture::Clock, "grandfather clock", 'C', Tile::Tall, 1},
    {Furniture::Dresser, "dresser", 'D', Tile::Tall, 2},
    {Furniture::Fireplace, "fireplace", 'F', Tile::Tall, 2},
    {Furniture::Dollhouse, "doll's house", 'H', Tile::Tall, 1},
    {Furniture::Mirror, "mirror", 'R', Tile::Tall, 1},
    {Furniture::Organ, "organ", 'O', Tile::Tall, 2},
    {Furniture::Statue, "statue", 'S', Tile::Tall, 1},
    {Furniture::Screen, "folding screen", 'N', Tile::Tall, 2},
    {Furniture::Fern, "tree fern", 'Y', Tile::Tall, 1},
    {Furniture::Dummy, "dressmaker's dummy", 'A', Tile::Tall, 1},
    {Furniture::Armchair, "armchair", 'a', Tile::Low, 1},
    {Furniture::Bathtub, "bathtub", 'u', Tile::Low, 2},
    {Furniture::Cot, "cot", 'c', Tile::Low, 2},
    {Furniture::Desk, "desk", 'd', Tile::Low, 2},
    {Furniture::Globe, "globe", 'g', Tile::Low, 1},
    {Furniture::Horse, "rocking horse", 'h', Tile::Low, 1},
    {Furniture::Stove, "stove", 'k', Tile::Low, 2},
    {Furniture::Nightstand, "nightstand", 'n', Tile::Low, 1},
    {Furniture::Piano, "piano", 'p', Tile::Low, 2},
    {Furniture::Pew, "pew", 'e', Tile::Low, 2},
    {Furniture::Sofa, "sofa", 's', Tile::Low, 2},
    {Furniture::Sideboard, "sideboard", 'i', Tile::Low, 2},
    {Furniture::Chest, "chest", 'x', Tile::Low, 1},
    {Furniture::Barrel, "barrel", 'b', Tile::Low, 1},
    {Furniture::Coffin, "coffin", 'f', Tile::Low, 2},
    {Furniture::Wheelchair, "wheelchair", 'w', Tile::Low, 1},
    {Furniture::Planter, "planter", 'y', Tile::Low, 2},
}};

[[nodiscard]] constexpr const FurnitureSpec& spec(Furniture kind) {
    return kFurniture[static_cast<std::size_t>(kind)];
}

[[nodiscard]] constexpr std::string_view word_for(Theme theme) {
    return kThemeNames[static_cast<std::size_t>(theme)];
}

[[nodiscard]] constexpr std::string_view word_for(Flooring floor) {
    return kFlooringNames[static_cast<std::size_t>(floor)];
}

}  // namespace candles
