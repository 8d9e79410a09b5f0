#pragma once

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "candles/rules/house/design.hpp"
#include "candles/rules/house/plan.hpp"
#include "core/random.hpp"

namespace candles::generating {

/// A plan that is still being drawn.
struct Draft {
    Plan plan;
    Grid<Tile> tiles;
    Grid<bool> kept_clear;  ///< Floor that no furniture may take.

    void draw(Block block, char shown) {
        for (const Cell cell : block) {
            plan.signs[cell] = shown;
            tiles[cell] = tile_shown(shown);
        }
    }
    void draw(Cell cell, char shown) { draw(Block{cell.x, cell.z}, shown); }

    void keep_clear(Block block) {
        for (const Cell cell : block) {
            if (on_map(cell)) kept_clear[cell] = true;
        }
    }

    /// How many tiles of the block show one of the signs.
    [[nodiscard]] int count(Block block, std::string_view signs) const {
        int found = 0;
        for (const Cell cell : block) {
            if (on_map(cell)) found += static_cast<int>(std::ranges::count(signs, plan.signs[cell]));
        }
        return found;
    }

    [[nodiscard]] bool shows_only(Block block, char shown) const {
        return count(block, {&shown, 1}) == block.area();
    }
};

[[nodiscard]] constexpr Block round_about(Cell cell, int tiles) { return Block{cell.x, cell.z}.grown(tiles); }

template <class Items>
[[nodiscard]] Items shuffled(core::Random& random, Items items) {
    for (int last = static_cast<int>(items.size()) - 1; last > 0; --last) {
        std::swap(items[last], items[random.between(0, last)]);
    }
    return items;
}

template <class Item>
[[nodiscard]] std::optional<Item> one_of(core::Random& random, const std::vector<Item>& items) {
    if (items.empty()) return std::nullopt;
    return items[random.between(0, static_cast<int>(items.size()) - 1)];
}

inline constexpr std::array<int, kRoomCount> kEveryRoom{0, 1, 2, 3, 4, 5};

// The stages, in order. One that gives false has run out of room, and has spoilt the draft.

/// Walls, the vent, doors and cracks.
[[nodiscard]] bool draw_shell(Draft& draft, core::Random& random);
/// The two starts, and the candles at a fair walk from both.
[[nodiscard]] bool place_starts_and_candles(Draft& draft, core::Random& random);
/// Themes, floors, furniture and wardrobes.
[[nodiscard]] bool furnish(Draft& draft, core::Random& random);
/// Creaky boards and both kinds of toy.
[[nodiscard]] bool scatter_small_things(Draft& draft, core::Random& random);

}  // namespace candles::generating
