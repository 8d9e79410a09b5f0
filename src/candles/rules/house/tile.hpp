#pragma once

#include <cstdint>

namespace candles {

enum class Tile : std::uint8_t { Floor, Door, Wall, Tall, Wardrobe, Low, Table, Bed, Crack, Vent, Count };

/// Bit `i` is set while door `i` is shut.
using ShutDoors = std::uint16_t;
inline constexpr ShutDoors kAllOpen = 0;

[[nodiscard]] constexpr ShutDoors door_bit(int door) { return static_cast<ShutDoors>(1U << door); }
[[nodiscard]] constexpr bool is_shut(ShutDoors shut, int door) { return (shut & door_bit(door)) != 0; }

/// What a tile may stop. Each is a bit above those of `ShutDoors`, so that one test serves for both.
enum class Stops : std::uint32_t {
    Kid = 1U << 16U,
    Monster = 1U << 17U,
    Sight = 1U << 18U,        ///< And light.
    SightInVent = 1U << 19U,  ///< C-CRAWL-6: that of a monster in the vent.
    Toy = 1U << 20U,
    Arm = 1U << 21U,
};

/// The table of C-TILE. A door stops nothing while it is open, and everything while it is shut.
[[nodiscard]] constexpr std::uint32_t stopped_by(Tile tile) {
    using enum Stops;
    const auto all_of = [](auto... what) { return (static_cast<std::uint32_t>(what) | ...); };
    switch (tile) {
        case Tile::Floor:
        case Tile::Door: return 0;
        case Tile::Low: return all_of(Kid, Monster, Toy, Arm);
        case Tile::Table:
        case Tile::Bed: return all_of(Monster);
        case Tile::Crack: return all_of(Monster, Sight, SightInVent, Toy);
        case Tile::Vent: return all_of(Sight, Toy);
        default: return all_of(Kid, Monster, Sight, SightInVent, Toy, Arm);
    }
}

[[nodiscard]] constexpr bool stops(Tile tile, Stops what) {
    return (stopped_by(tile) & static_cast<std::uint32_t>(what)) != 0;
}

[[nodiscard]] constexpr bool is_under_furniture(Tile tile) {
    return tile == Tile::Table || tile == Tile::Bed;
}

/// C-TILE-5: the kid crawls here, and is covered.
[[nodiscard]] constexpr bool is_crawl(Tile tile) {
    return is_under_furniture(tile) || tile == Tile::Crack || tile == Tile::Vent;
}

/// Both bodies walk upright here, if the door is open.
[[nodiscard]] constexpr bool is_walkable(Tile tile) { return tile == Tile::Floor || tile == Tile::Door; }

}  // namespace candles
