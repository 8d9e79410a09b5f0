#pragma once

#include <algorithm>
#include <catch2/catch_approx.hpp>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <vector>

#include "candles/rules/house/geometry.hpp"
#include "candles/rules/rules.hpp"

namespace candles {

inline constexpr Vec2 kEast{1, 0};
inline constexpr Vec2 kWest{-1, 0};
inline constexpr Vec2 kSouth{0, 1};

inline Catch::Approx about(double value, double margin = 1e-6) {
    return Catch::Approx(value).epsilon(0).margin(margin);
}

/// A game in one bare hall, furnished as a scenario needs. What a house must hold is stacked along the south
/// wall. The kid stands at (10.5, 8.5); the monster is awake in the far corner, facing the wall, with no ping
/// due.
struct Hall {
    House house{};
    State state{};
    KidInput kid{};
    GiantInput giant{};
    std::vector<Event> log;

    explicit Hall(std::uint64_t key = 1) {
        put(Tile::Wall, {0, 0, kHouseWidth, kHouseDepth});
        put(Tile::Floor, {1, 1, kHouseWidth - 2, kHouseDepth - 2});
        for (int i = 0; i < kDoorCount; ++i) doorway(i, {1 + (3 * i), 21, 2, 1});
        for (int i = 0; i < kCandleCount; ++i) house.candles[i] = centre_of({20 + (3 * i), 20});
        for (int i = 0; i < kWardrobeCount; ++i) wardrobe(i, {1 + i, 18});
        for (int i = 0; i < kToyCount; ++i) house.toys[i] = centre_of({5 + i, 19});
        for (int i = 0; i < kSqueakyCount; ++i) house.squeakies[i] = centre_of({13 + i, 19});
        house.kid_start = {10.5, 8.5};
        house.monster_start = {35.5, 1.5};
        state = begin_game(house, kTuning, key);
        state.clock = to_ticks(90);
        state.monster.awake = true;
        state.ping_in = to_ticks(1000);
    }

    void put(Tile tile, Block block) {
        for (const Cell cell : block) {
            house.tiles[cell] = tile;
            house.stopping[cell] = stopped_by(tile);
        }
    }

    /// From north to south, across the half of the hall where scenarios play.
    void wall_at(int x) { put(Tile::Wall, {x, 1, 1, 16}); }

    void doorway(int id, Block block) {
        put(Tile::Door, block);
        for (const Cell cell : block) house.stopping[cell] = door_bit(id);
        house.doors[id] = {.tiles = block, .centre = block.centre()};
    }

    /// Door 0, in a wall, with its centre at (12.5, 8).
    void door(bool shut) {
        wall_at(12);
        doorway(0, {12, 7, 1, 2});
        state.doors.shut = shut ? door_bit(0) : kAllOpen;
    }
    [[nodiscard]] bool door_is_shut() const { return is_shut(state.doors.shut, 0); }

    /// It opens to the south.
    void wardrobe(int id, Cell cell) {
        put(Tile::Wardrobe, {cell.x, cell.z});
        house.wardrobes[id] = {.cell = cell, .opens = Side::South, .front = centre_of(cell) + kSouth};
    }

    /// Passage 0, with an exit to its west and one to its east.
    void passage(Tile kind, Block block) {
        put(kind, block);
        for (const Cell cell : block) house.belongs[cell].passage = 0;
        house.passages[0] = {.kind = kind};
        house.passages[0].exits.push_back({block.x - 1, block.z});
        house.passages[0].exits.push_back({block.x + block.width, block.z});
    }

    /// From x = 12 to 24, along the kid's row.
    void vent() {
        put(Tile::Wall, {12, 7, 12, 3});
        passage(Tile::Vent, {12, 8, 12, 1});
    }

    /// At x = 12, in the kid's row.
    void crack() {
        wall_at(12);
        passage(Tile::Crack, {12, 8});
    }

    void monster_at(Vec2 place, Vec2 heading = kWest) {
        state.monster.position = place;
        state.monster.heading = heading;
    }

    void hand_over_toy() {
        state.kid.toy = 0;
        state.toys[0] = {.position = state.kid.position, .phase = ToyPhase::Held};
    }

    void leave_lit(int lit) {
        for (int i = lit; i < kCandleCount; ++i) state.candles[i] = {.lit = false, .progress = 1};
    }

    /// Presses count on the first tick; sticks and holds stay as they are.
    void tick(Ticks count = 1) {
        for (Ticks i = 0; i < count; ++i) {
            Events events;
            step(state, house, kTuning, kid, giant, events);
            log.insert(log.end(), events.begin(), events.end());
            kid = kid.held();
            giant = giant.held();
        }
    }
    void wait(double seconds) { tick(to_ticks(seconds)); }

    void press(bool& button) {
        button = true;
        tick();
    }

    /// The ticks until the next such event, or -1 if a minute passes without.
    Ticks until(EventKind kind) {
        const auto before = count(kind);
        for (Ticks ticks = 1; ticks <= to_ticks(60); ++ticks) {
            tick();
            if (count(kind) > before) return ticks;
        }
        return -1;
    }

    [[nodiscard]] int count(EventKind kind) const {
        return static_cast<int>(std::ranges::count(log, kind, &Event::kind));
    }

    [[nodiscard]] Event last(EventKind kind) const {
        const auto found = std::ranges::find(log.rbegin(), log.rend(), kind, &Event::kind);
        REQUIRE(found != log.rend());
        return *found;
    }

    [[nodiscard]] double kid_speed() const { return length(state.kid.velocity); }
    [[nodiscard]] bool caught() const { return state.status == Status::Caught; }
    [[nodiscard]] bool felt(Feeling feeling) const { return state.unread.felt[feeling]; }
    [[nodiscard]] Percept percept() const { return perceive(state, house, kTuning, giant, log); }
    Senses read() { return read_senses(state, house, kTuning); }

    /// Whether the monster sees the kid once a tick has passed.
    bool sees() {
        tick();
        return state.monster.sees;
    }
};

}  // namespace candles
