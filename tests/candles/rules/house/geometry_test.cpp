#include "candles/rules/house/geometry.hpp"

#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <limits>
#include <queue>
#include <thread>

#include "candles/rules/house/atlas.hpp"
#include "candles/rules/house/generator.hpp"
#include "core/per_enum.hpp"
#include "core/random.hpp"

namespace candles {
namespace {

constexpr double kKid = 0.24;
constexpr double kMonster = 0.42;

// Places in our.house.
constexpr Cell kCrack{3, 6};
constexpr Cell kVent{12, 1};
constexpr Cell kTable{8, 6};
constexpr Cell kBed{15, 14};
constexpr Cell kSofa{17, 7};
constexpr Cell kBookcase{10, 4};
constexpr Cell kWardrobe{12, 10};
constexpr Cell kDoor{13, 7};

bool near(double a, double b, double error = 1e-9) { return std::abs(a - b) <= error; }

Vec2 anywhere(core::Random& random) {
    const double x = random.within({1, kHouseWidth - 1});
    return {x, random.within({1, kHouseDepth - 1})};
}

Vec2 close_to(Vec2 point, double range, core::Random& random) {
    const double x = random.within({-range, range});
    return point + Vec2{x, random.within({-range, range})};
}

/// How far the nearest tile in the way is, the slow and plain way.
double clearance(ShutDoors shut, Stops what, Vec2 point) {
    double least = 1;
    const Cell on = cell_of(point);
    for (const Cell cell : Block{on.x, on.z}.grown(1)) {
        if (!blocked(our_house(), shut, what, cell)) continue;
        least = std::min(least, distance(point, {std::clamp<double>(point.x, cell.x, cell.x + 1),
                                                 std::clamp<double>(point.z, cell.z, cell.z + 1)}));
    }
    return least;
}

constexpr double kSampledEvery = 0.02;

double clearance_along(ShutDoors shut, Stops what, Vec2 from, Vec2 to) {
    const int samples = 1 + static_cast<int>(distance(from, to) / kSampledEvery);
    double least = 1;
    for (int i = 0; i <= samples && least > 0; ++i) {
        least = std::min(least, clearance(shut, what, from + ((to - from) * (1.0 * i / samples))));
    }
    return least;
}

TEST_CASE("C-TILE: each tile stops what the table says") {
    const House& house = our_house();
    const auto stopped = [&](Cell cell, ShutDoors shut = kAllOpen) {
        std::string marks;
        for (const Stops what : {Stops::Kid, Stops::Monster, Stops::Sight, Stops::Toy, Stops::Arm}) {
            marks += blocked(house, shut, what, cell) ? 'x' : '.';
        }
        return marks;
    };
    const ShutDoors that_door = door_bit(house.door_at(centre_of(kDoor)));
    CHECK(stopped({1, 5}) == ".....");
    CHECK(stopped(kDoor, static_cast<ShutDoors>(~that_door)) == ".....");
    CHECK(stopped(kDoor, that_door) == "xxxxx");
    for (const Cell solid : {Cell{0, 0}, kBookcase, kWardrobe, Cell{-1, 5}, Cell{5, 23}})
        CHECK(stopped(solid) == "xxxxx");
    CHECK(stopped(kSofa) == "xx.xx");
    CHECK(stopped(kTable) == ".x...");
    CHECK(stopped(kBed) == ".x...");
    CHECK(stopped(kCrack) == ".xxx.");
    CHECK(stopped(kVent) == "..xx.");
}

TEST_CASE("C-TILE-1: a circle slides along a wall, rounds a corner, and is otherwise left alone") {
    const auto pushed = [](Vec2 centre) {
        return pushed_out(our_house(), kAllOpen, Stops::Monster, centre, kMonster);
    };
    CHECK(pushed({1.7, 12.3}) == Vec2{1.7, 12.3});
    CHECK(pushed({1.3, 12.01}) == Vec2{1 + kMonster, 12.01});  // No snag at the seam.
    CHECK(pushed({1.1, 1.2}) == Vec2{1 + kMonster, 1 + kMonster});
    CHECK(near(distance(pushed({2.82, 2.76}), Vec2{3, 3} - (Vec2{0.6, 0.8} * kMonster)), 0));
}

TEST_CASE("C-TILE-1: a circle put anywhere ends up clear of every tile in its way") {
    auto random = core::Random::seeded(1);
    int in_walls = 0;
    int moved_for_nothing = 0;
    for (int i = 0; i < 20000; ++i) {
        const auto shut = static_cast<ShutDoors>(random.next());
        const auto [body, radius] =
            i % 2 == 0 ? std::pair(Stops::Kid, kKid) : std::pair(Stops::Monster, kMonster);
        const Vec2 put = close_to(anywhere(random), 2, random);
        const Vec2 end = pushed_out(our_house(), shut, body, put, radius);
        in_walls +=
            clearance(shut, body, end) < radius - 1e-9 || !fits_at(our_house(), shut, body, end, radius);
        moved_for_nothing += clearance(shut, body, put) > radius && end != put;
    }
    CHECK(in_walls == 0);
    CHECK(moved_for_nothing == 0);
}

TEST_CASE("C-TILE-2: both end tiles count, and so does a corner") {
    const auto clear = [](Stops what, Vec2 from, Vec2 to) {
        return clear_line(our_house(), kAllOpen, what, from, to);
    };
    CHECK_FALSE(clear(Stops::Sight, {2.5, 6.5}, centre_of(kCrack)));
    CHECK_FALSE(clear(Stops::Sight, centre_of(kCrack), centre_of(kCrack)));
    CHECK(clear(Stops::Arm, {2.5, 6.5}, centre_of(kCrack)));
    CHECK_FALSE(clear(Stops::Sight, {2.5, 3.5}, {3.5, 2.5}));
    CHECK(clear(Stops::Sight, {2.5, 3.49}, {3.5, 2.49}));
    CHECK_FALSE(clear(Stops::Sight, {1.5, 1.5}, {-40, 1.5}));
    CHECK_FALSE(clear(Stops::Sight, {1.5, 1.5}, {1.5, std::numeric_limits<double>::quiet_NaN()}));
}

TEST_CASE("C-CRAWL-6: only an eye in the vent sees along it") {
    const Vec2 kid{17.5, 1.5};
    const auto sees = [&](Vec2 eye) {
        return clear_line(our_house(), kAllOpen, sight_from(our_house(), eye), eye, kid);
    };
    CHECK(sees(centre_of(kVent)));
    CHECK_FALSE(sees({20.5, 1.5}));
}

TEST_CASE("C-TILE-2, C-MIND-1: lines and bodies' runs agree with sampling, from either end") {
    auto random = core::Random::seeded(2);
    int wrong = 0;
    int clear_lines = 0;
    int fitting_runs = 0;
    for (int i = 0; i < 3000; ++i) {
        const auto shut = static_cast<ShutDoors>(random.next());
        const Vec2 from = anywhere(random);
        Vec2 to = close_to(from, 4, random);
        if (i % 5 == 0) to.x = from.x;
        if (i % 7 == 0) to.z = from.z;
        const double least = clearance_along(shut, Stops::Monster, from, to);

        const bool clear = clear_line(our_house(), shut, Stops::Monster, from, to);
        wrong += clear ? least == 0 : least > kSampledEvery;
        wrong += clear != clear_line(our_house(), shut, Stops::Monster, to, from);
        const bool fits = fits_along(our_house(), shut, Stops::Monster, from, to, kMonster);
        wrong += fits ? least < kMonster - 1e-5 : least > kMonster + kSampledEvery;
        wrong += fits != fits_along(our_house(), shut, Stops::Monster, to, from, kMonster);
        clear_lines += clear;
        fitting_runs += fits;
    }
    CHECK(wrong == 0);
    CHECK(clear_lines > 600);
    CHECK(fitting_runs > 200);
}

TEST_CASE("C-TILE-3: a body is on the tile under its centre") {
    CHECK(our_house().tile_at(Vec2{2.999, 6.5}) == Tile::Floor);
    CHECK(our_house().tile_at(Vec2{3, 6.5}) == Tile::Crack);
    CHECK(our_house().tile_at(Vec2{-7, 1e9}) == Tile::Wall);
}

TEST_CASE("C-TILE-4: a passage's exits are the walkable tiles beside it") {
    const House& house = our_house();
    const auto passage = [&](Cell cell) { return house.passages[house.passage_at(centre_of(cell))]; };
    const Passage vent = passage(kVent);
    CHECK(vent.tiles.size() == 11);
    CHECK(std::ranges::is_permutation(vent.exits, std::array<Cell, 3>{{{9, 1}, {19, 1}, {16, 4}}}));
    CHECK(std::ranges::is_permutation(passage(kCrack).exits, std::array<Cell, 2>{{{2, 6}, {4, 6}}}));
    CHECK(passage(kTable).exits.size() == 10);
    CHECK(house.passage_at({2.5, 6.5}) == kNone);
}

TEST_CASE("C-TILE-5: every crawl tile covers the kid, and no other") {
    for (const Cell cell : {kCrack, kVent, kTable, kBed}) CHECK(is_crawl(our_house().tiles[cell]));
    for (const Cell cell : {kDoor, kSofa, Cell{1, 1}}) CHECK_FALSE(is_crawl(our_house().tiles[cell]));
}

TEST_CASE("C-TILE-6: a walk is 8-way and cuts no corner") {
    const Atlas& atlas = our_atlas();
    CHECK(near(atlas.walk(Walker::Kid, Cell{1, 4}, Cell{1, 14}), 10));
    CHECK(near(atlas.walk(Walker::Kid, Cell{1, 4}, Cell{2, 6}), 1 + std::sqrt(2), 1e-4));
    CHECK(near(atlas.walk(Walker::Kid, Cell{2, 3}, Cell{3, 2}), 2));
    CHECK(near(atlas.walk(Walker::Kid, Cell{2, 6}, Cell{4, 6}), 2));
    CHECK(atlas.walk(Walker::Monster, Cell{2, 6}, Cell{4, 6}) > 20);
    CHECK(
        near(atlas.walk(Walker::Monster, Cell{9, 10}, Cell{9, 12}), 2));  // Through a door that starts shut.
}

TEST_CASE("C-MIND-1: the vent is dear to the monster, and it presses up against a crawl space") {
    const Atlas& atlas = our_atlas();
    CHECK(near(atlas.walk(Walker::Monster, Cell{9, 1}, Cell{19, 1}), 10));
    CHECK(near(atlas.walk(Walker::MonsterByTime, Cell{9, 1}, Cell{19, 1}), 1 + (9 * 3.0 / 1.35), 0.1));
    for (const Cell mouth : {Cell{2, 6}, Cell{4, 6}}) {
        CHECK(near(atlas.walk(Walker::Monster, mouth, kCrack), 1));
        CHECK(atlas.next_step(Walker::Monster, mouth, kCrack) == mouth);
    }
    CHECK(atlas.next_step(Walker::Monster, kCrack, {5, 6}) == Cell{4, 6});
}

/// Dijkstra's own way, in true metres.
Grid<double> plain_walks(const House& house, Stops body, Cell goal) {
    Grid<double> walks;
    walks.values.fill(kUnreachable);
    std::priority_queue<std::pair<double, int>> next;
    const auto open = [&](Cell cell) { return !blocked(house, kAllOpen, body, cell); };
    for (next.emplace(0, index_of(goal)); !next.empty();) {
        const double walked = -next.top().first;
        const Cell at = cell_numbered(next.top().second);
        next.pop();
        if (walked >= walks[at]) continue;
        walks[at] = walked;
        for (const Cell to : Block{at.x, at.z}.grown(1)) {
            if (open(to) && open({at.x, to.z}) && open({to.x, at.z})) {
                next.emplace(-walked - distance(centre_of(at), centre_of(to)), index_of(to));
            }
        }
    }
    return walks;
}

TEST_CASE("C-TILE-6: the atlas has the shortest walks, and its steps follow them") {
    for (const House& house : {our_house(), generate_house("atlas")}) {
        const Atlas atlas(house);
        int wrong = 0;
        for (const auto& [walker, body] :
             {std::pair(Walker::Kid, Stops::Kid), std::pair(Walker::Monster, Stops::Monster)}) {
            for (const Vec2 candle : house.candles) {
                const Cell goal = cell_of(candle);
                const Grid<double> walks = plain_walks(house, body, goal);
                for (const Cell from : kWholeHouse) {
                    if (!atlas.enters(walker, from)) continue;
                    const Cell next = atlas.next_step(walker, from, goal);
                    wrong += !near(atlas.walk(walker, from, goal), walks[from], 0.002);
                    wrong += !near(walks[from] - walks[next], distance(centre_of(from), centre_of(next)));
                    wrong += (next == from) != (from == goal);
                    wrong += !fits_along(house, kAllOpen, body, centre_of(from), centre_of(next), kMonster);
                }
            }
        }
        CHECK(wrong == 0);
    }
}

TEST_CASE("A walk is the same both ways between any two tiles, whichever threads ask") {
    const Atlas atlas(our_house());
    std::array<int, 2> wrong{};
    const auto ask = [&](int& count) {
        auto random = core::Random::seeded(3);
        for (const Walker walker : core::every<Walker>()) {
            for (int i = 0; i < 500; ++i) {
                const Cell a = cell_numbered(random.between(0, kCellCount - 1));
                const Cell b = cell_numbered(random.between(0, kCellCount - 1));
                count += atlas.walk(walker, a, b) != atlas.walk(walker, b, a) ||
                         atlas.walk(walker, a, b) >= kUnreachable;
            }
        }
    };
    std::thread other(ask, std::ref(wrong[0]));
    ask(wrong[1]);
    other.join();
    CHECK(wrong == std::array{0, 0});
}

}  // namespace
}  // namespace candles
