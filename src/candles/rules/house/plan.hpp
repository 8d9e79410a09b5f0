#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <variant>

#include "candles/rules/house/house.hpp"

namespace candles {

/// What a tile of a plan may show, besides the glyphs of `kFurniture`.
namespace sign {
inline constexpr char kWall = '#';
inline constexpr char kFloor = '.';
inline constexpr char kOpenDoor = '/';
inline constexpr char kShutDoor = '+';
inline constexpr char kCrack = '%';
inline constexpr char kVent = '=';
inline constexpr char kWardrobe = 'W';
inline constexpr char kKid = 'K';
inline constexpr char kMonster = 'M';
inline constexpr char kCreak = '~';
inline constexpr char kSqueaky = '!';
inline constexpr char kToy = 'o';

[[nodiscard]] constexpr char candle(int room) { return static_cast<char>('1' + room); }
[[nodiscard]] constexpr bool is_candle(char shown) {
    return shown >= candle(0) && shown < candle(kRoomCount);
}
}  // namespace sign

[[nodiscard]] constexpr std::optional<Furniture> furniture_shown(char shown) {
    for (const FurnitureSpec& kind : kFurniture) {
        if (kind.glyph == shown) return kind.id;
    }
    return std::nullopt;
}

/// The tile under a sign. One that means nothing is wall.
[[nodiscard]] constexpr Tile tile_shown(char shown) {
    switch (shown) {
        case sign::kWall: return Tile::Wall;
        case sign::kOpenDoor:
        case sign::kShutDoor: return Tile::Door;
        case sign::kCrack: return Tile::Crack;
        case sign::kVent: return Tile::Vent;
        case sign::kWardrobe: return Tile::Wardrobe;
        case sign::kFloor:
        case sign::kKid:
        case sign::kMonster:
        case sign::kCreak:
        case sign::kSqueaky:
        case sign::kToy: return Tile::Floor;
        default: break;
    }
    if (sign::is_candle(shown)) return Tile::Floor;
    const std::optional<Furniture> kind = furniture_shown(shown);
    return kind ? spec(*kind).tile : Tile::Wall;
}

/// A house as it is drawn, in a file or by the generator. All the rest of a `House` follows from it.
struct Plan {
    Grid<char> signs{};
    std::array<Theme, kRoomCount> themes{};
    std::array<Flooring, kRoomCount> floors{};
    bool operator==(const Plan&) const = default;
};

/// Something wrong with a house, and the tile to look at if there is one.
struct Flaw {
    std::string cause;
    std::optional<Cell> at{};
};

/// The cause, then the place.
[[nodiscard]] std::string describe(const Flaw& flaw);

[[nodiscard]] Grid<Tile> tiles_of(const Plan& plan);

/// The house, if the plan has the counts and shapes that a `House` needs. Whether it is fair to play in is
/// for `check_house` to say.
[[nodiscard]] std::variant<House, Flaw> build_house(const Plan& plan);

[[nodiscard]] Plan plan_of(const House& house);

/// Tells houses apart, however their files are spelt.
[[nodiscard]] std::uint64_t house_hash(const House& house);

}  // namespace candles
