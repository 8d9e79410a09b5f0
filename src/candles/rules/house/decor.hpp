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
};

inline constexpr std::array<FurnitureSpec, static_cast<std::size_t>(Furniture::Count)> kFurniture{{
    {Furniture::Bed, "bed", 'B', Tile::Bed},
    {Furniture::Table, "table", 'T', Tile::Table},
    {Furniture::Bookcase, "bookcase", 'L', Tile::Tall},
    {Furniture::Clock, "grandfather clock", 'C', Tile::Tall},
    {Furniture::Dresser, "dresser", 'D', Tile::Tall},
    {Furniture::Fireplace, "fireplace", 'F', Tile::Tall},
    {Furniture::Dollhouse, "doll's house", 'H', Tile::Tall},
    {Furniture::Mirror, "mirror", 'R', Tile::Tall},
    {Furniture::Organ, "organ", 'O', Tile::Tall},
    {Furniture::Statue, "statue", 'S', Tile::Tall},
    {Furniture::Screen, "folding screen", 'N', Tile::Tall},
    {Furniture::Fern, "tree fern", 'Y', Tile::Tall},
    {Furniture::Dummy, "dressmaker's dummy", 'A', Tile::Tall},
    {Furniture::Armchair, "armchair", 'a', Tile::Low},
    {Furniture::Bathtub, "bathtub", 'u', Tile::Low},
    {Furniture::Cot, "cot", 'c', Tile::Low},
    {Furniture::Desk, "desk", 'd', Tile::Low},
    {Furniture::Globe, "globe", 'g', Tile::Low},
    {Furniture::Horse, "rocking horse", 'h', Tile::Low},
    {Furniture::Stove, "stove", 'k', Tile::Low},
    {Furniture::Nightstand, "nightstand", 'n', Tile::Low},
    {Furniture::Piano, "piano", 'p', Tile::Low},
    {Furniture::Pew, "pew", 'e', Tile::Low},
    {Furniture::Sofa, "sofa", 's', Tile::Low},
    {Furniture::Sideboard, "sideboard", 'i', Tile::Low},
    {Furniture::Chest, "chest", 'x', Tile::Low},
    {Furniture::Barrel, "barrel", 'b', Tile::Low},
    {Furniture::Coffin, "coffin", 'f', Tile::Low},
    {Furniture::Wheelchair, "wheelchair", 'w', Tile::Low},
    {Furniture::Planter, "planter", 'y', Tile::Low},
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
