#pragma once

#include <array>
#include <cstdint>

#include "candles/rules/house/decor.hpp"
#include "core/per_enum.hpp"

namespace candles::generating {

/// Where a piece goes. Nothing tall backs on to a south wall, where it would stand before the camera.
enum class Put : std::uint8_t {
    AtWall,
    InCorner,
    Beside,     ///< Next along the wall from the piece before.
    Bedside,    ///< At the wall near the head of the bed.
    Free,       ///< With floor all round.
    Facing,     ///< Free, square on to the room's first piece.
    Near,       ///< Free, close to the piece before.
    Alongside,  ///< Near, and as far from the room's first piece as that one is.
};

struct Wish {
    Furniture kind{};
    int length = 0;  ///< In tiles. None ends the list.
    Put put{};
    double chance = 1;  ///< Under 1, the room can also do without it for want of space.
};

struct Furnishing {
    std::array<Flooring, 3> floors;
    std::array<Wish, 6> wishes;
};

inline constexpr std::array kThemesWithBed{Theme::Nursery, Theme::Bedroom, Theme::Sickroom};
inline constexpr std::array kThemesWithTable{Theme::Dining, Theme::Kitchen, Theme::Library, Theme::Workshop};
inline constexpr std::array kThemesWithNeither{Theme::Parlour, Theme::Chapel, Theme::Conservatory,
                                               Theme::Library};

inline constexpr std::array kCorridorPieces{Furniture::Clock, Furniture::Statue, Furniture::Fern,
                                            Furniture::Mirror};

inline constexpr auto kFurnishings = [] {
    using enum Furniture;
    using enum Put;
    core::PerEnum<Theme, Furnishing> all;
    all[Theme::Nursery] = {{Flooring::Boards, Flooring::Carpet, Flooring::Rug},
                           {{{Dollhouse, 1, AtWall},
                             {Chest, 1, Beside, 0.6},
                             {Cot, 2, AtWall},
                             {Horse, 1, Free},
                             {Armchair, 1, InCorner, 0.3}}}};
    all[Theme::Parlour] = {{Flooring::Rug, Flooring::Parquet, Flooring::Carpet},
                           {{{Fireplace, 2, AtWall},
                             {Sofa, 2, Facing},
                             {Armchair, 1, Alongside, 0.8},
                             {Piano, 2, AtWall, 0.7},
                             {Clock, 1, InCorner, 0.4}}}};
    all[Theme::Dining] = {{Flooring::Parquet, Flooring::Carpet, Flooring::Chequers},
                          {{{Sideboard, 2, AtWall},
                            {Clock, 1, Beside, 0.6},
                            {Fireplace, 2, AtWall, 0.5},
                            {Planter, 1, InCorner, 0.7},
                            {Piano, 2, AtWall, 0.2}}}};
    all[Theme::Kitchen] = {{Flooring::Chequers, Flooring::Flagstones, Flooring::Brick},
                           {{{Stove, 2, AtWall},
                             {Sideboard, 1, Beside, 0.6},
                             {Dresser, 2, AtWall},
                             {Barrel, 1, InCorner, 0.9},
                             {Barrel, 1, Beside, 0.4}}}};
    all[Theme::Library] = {{Flooring::Parquet, Flooring::Boards, Flooring::Carpet},
                           {{{Bookcase, 3, AtWall},
                             {Desk, 2, AtWall},
                             {Globe, 1, Beside, 0.8},
                             {Armchair, 1, InCorner, 0.7},
                             {Sofa, 2, AtWall, 0.2}}}};
    all[Theme::Bedroom] = {{Flooring::Carpet, Flooring::Rug, Flooring::Boards},
                           {{{Nightstand, 1, Bedside},
                             {Dresser, 1, AtWall},
                             {Mirror, 1, Beside, 0.8},
                             {Armchair, 1, InCorner, 0.8},
                             {Chest, 1, AtWall, 0.7}}}};
    all[Theme::Sickroom] = {{Flooring::Linoleum, Flooring::Chequers, Flooring::Boards},
                            {{{Wheelchair, 1, Near, 0.9},
                              {Nightstand, 1, Bedside, 0.7},
                              {Screen, 2, AtWall},
                              {Bathtub, 2, Beside, 0.8}}}};
    all[Theme::Chapel] = {{Flooring::Flagstones, Flooring::Chequers, Flooring::Brick},
                          {{{Organ, 2, AtWall},
                            {Pew, 2, Facing},
                            {Pew, 2, Facing},
                            {Coffin, 2, AtWall, 0.5},
                            {Statue, 1, InCorner, 0.4}}}};
    all[Theme::Workshop] = {{Flooring::Boards, Flooring::Brick, Flooring::Linoleum},
                            {{{Desk, 2, AtWall},
                              {Chest, 1, Beside, 0.8},
                              {Dummy, 1, Free},
                              {Mirror, 1, AtWall, 0.3},
                              {Barrel, 1, InCorner, 0.6},
                              {Coffin, 2, Free, 0.3}}}};
    all[Theme::Conservatory] = {{Flooring::Brick, Flooring::Flagstones, Flooring::Chequers},
                                {{{Planter, 2, Free},
                                  {Statue, 1, Near, 0.5},
                                  {Planter, 2, AtWall},
                                  {Fern, 1, Beside, 0.7},
                                  {Fern, 1, InCorner},
                                  {Armchair, 1, AtWall, 0.4}}}};
    return all;
}();

}  // namespace candles::generating
