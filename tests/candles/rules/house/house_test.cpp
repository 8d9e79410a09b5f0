#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <set>

#include "candles/rules/house/design.hpp"
#include "candles/rules/house/generator.hpp"
#include "candles/rules/house/house_file.hpp"
#include "candles/rules/house/redrawn.hpp"

namespace candles {
namespace {

using Catch::Matchers::ContainsSubstring;

std::string report_on(const House& house) { return describe(house, check_house(Atlas(house))); }

void check_to_design(const House& house) {
    const HouseReport report = check_house(Atlas(house));
    INFO(write_house(house) << describe(house, report));
    CHECK(report.passes());
    CHECK(report.dead_ends.empty());
    CHECK(missed_aims(house, report).empty());
    const core::Result<House> again = read_house(write_house(house));
    CHECK((again && *again == house));
}

TEST_CASE("C-HOUSE: our house reads, passes, and keeps to the table") {
    const core::Result<House> house = read_house(our_house_file());
    if (!house) FAIL(house.error().message);
    check_to_design(*house);
    CHECK(house->candles[0] == Vec2{4.5 - 0.28, 4.5 - 0.28});
    CHECK(house->candles[2] == Vec2{32.5 + 0.28, 10.5 + 0.28});
    CHECK(house->doors[0] == Doorway{{20, 3, 2, 1}, {21, 3.5}, {kNone, 1}});
    CHECK(house->wardrobes[0] == Wardrobe{{24, 8}, Side::East, {25.5, 8.5}});
}

TEST_CASE("Furniture backs on to its wall, and seats turn to the hearth") {
    const auto has = [](const Piece& piece) { return our_house().furniture.contains(piece); };
    CHECK(has({Furniture::Fireplace, {17, 4, 2, 1}, Side::South}));
    CHECK(has({Furniture::Sofa, {17, 7, 2, 1}, Side::North}));
    CHECK(has({Furniture::Dresser, {12, 12, 1, 2}, Side::West}));
    CHECK(has({Furniture::Bed, {28, 5, 2, 3}, Side::South}));
    const House cellar = redrawn({{'b', {9, 18, 2, 1}}});
    CHECK(cellar.furniture.contains({Furniture::Barrel, {9, 18}, Side::North}));
    CHECK(cellar.furniture.contains({Furniture::Barrel, {10, 18}, Side::North}));
}

TEST_CASE("C-HOUSE-1: starts under 15 m apart on foot fail") {
    const auto with_starts = [](int monster_z) {
        return check_house(
            Atlas(redrawn({{'.', {1, 1}}, {'.', {17, 17}}, {'K', {1, 18}}, {'M', {1, monster_z}}})));
    };
    CHECK(with_starts(3).passes());
    REQUIRE(with_starts(4).failures.size() == 1);
    CHECK(with_starts(4).failures[0].cause == "the starts are 14.0 m apart on foot, under 15.0 m");
}

TEST_CASE("C-HOUSE-2: a candle that either side cannot reach fails") {
    const std::string shut_in = report_on(redrawn({{'x', {5, 4}}, {'x', {4, 5}}}));
    CHECK_THAT(shut_in, ContainsSubstring("failure: the kid cannot reach candle 1"));
    CHECK_THAT(shut_in, ContainsSubstring("The house fails."));

    const std::string by_crack_only = report_on(redrawn({{'x', {5, 4, 1, 4}}, {'x', {4, 7}}}));
    CHECK_THAT(by_crack_only, ContainsSubstring("failure: the monster cannot reach candle 1"));
    CHECK_THAT(by_crack_only, !ContainsSubstring("the kid cannot reach"));
}

TEST_CASE("C-HOUSE-3: the report has each passage's tiles, exits and detour, and flags dead ends") {
    const std::string ours = report_on(our_house());
    CHECK_THAT(ours, ContainsSubstring("vent (x 10, z 1): 11 tiles, 3 exits, detour 0.0 m\n"));
    CHECK_THAT(ours, ContainsSubstring("table (x 7, z 6): 6 tiles, 10 exits, detour 4.0 m\n"));
    CHECK_THAT(ours, ContainsSubstring("crack (x 6, z 19): 1 tile, 2 exits, detour 12.8 m\n"));
    CHECK_THAT(ours, ContainsSubstring("The house passes."));

    const std::string stopped_up = report_on(redrawn({{'x', {6, 20}}, {'x', {34, 1}}}));
    CHECK_THAT(stopped_up, ContainsSubstring("dead end: the crack leads nowhere (x 6, z 19)"));
    CHECK_THAT(stopped_up, ContainsSubstring("dead end: a nook with one way out (x 35, z 1)"));
}

TEST_CASE("C-HOUSE-4: a candle that the monster can stopper fails") {
    // Down a lane between the wall and a row of chests. A crack in the lane is a second way out.
    CHECK_THAT(report_on(redrawn({{'x', {21, 7, 1, 4}}})),
               ContainsSubstring("failure: candle 2 has no escape route"));
    const House with_crack =
        redrawn({{'x', {21, 7, 1, 4}}, {'#', {26, 19}}, {'%', {23, 10}}, {'.', {24, 9, 1, 2}}});
    CHECK_THAT(report_on(with_crack), !ContainsSubstring("candle 2 has no escape route"));
}

TEST_CASE("C-CRAWL-1: a crawl space that the monster cannot get beside fails") {
    CHECK_THAT(report_on(redrawn({{'x', {8, 5}}})),
               ContainsSubstring("failure: the kid is out of the monster's reach here (x 8, z 6)"));
}

TEST_CASE("C-HOUSE: a house that departs from the table is told so, and may still pass") {
    const auto missed = [](std::initializer_list<Stroke> strokes) {
        const House house = redrawn(strokes);
        const HouseReport report = check_house(Atlas(house));
        CHECK(report.passes());
        const auto aims = missed_aims(house, report);
        return aims.size() == 1 ? std::string(aims[0]) : describe(house, report);
    };
    CHECK(missed({{'+', {20, 3, 2, 1}}}) == "3 doors start shut");
    CHECK(missed({{'.', {14, 18}}, {'W', {4, 8}}, {'x', {4, 9}}}) == "the wardrobes are in different rooms");
    CHECK(missed({{'.', {2, 9}}, {'~', {5, 8}}}) == "a creaky board in each room, and 6 in the corridor");
    CHECK(missed({{'.', {1, 1}}, {'M', {2, 1}}}) == "the monster starts in a corner of the corridor");
    CHECK(missed({{'#', {33, 8}}, {'%', {33, 18}}}) == "5 cracks of one tile cost the monster 8 to 36 m");
    CHECK(missed({{'L', {30, 1, 3, 1}}}) == "about 21 low and 11 tall tiles of furniture");
}

TEST_CASE("C-HOUSE: generated houses pass, keep to the table, and differ") {
    constexpr int kHouses = 40;
    std::set<std::array<Tile, kCellCount>> layouts;
    std::set<Theme> themes;
    std::set<Furniture> furniture;
    std::set<int> vents;
    std::set<int> lairs;
    for (int key = 0; key < kHouses; ++key) {
        const House house = generate_house(std::to_string(key));
        check_to_design(house);
        layouts.insert(house.tiles.values);
        for (const Room& room : house.rooms) themes.insert(room.theme);
        for (const Piece& piece : house.furniture) furniture.insert(piece.kind);
        vents.insert(index_of(std::ranges::find(house.passages, Tile::Vent, &Passage::kind)->tiles[0]));
        lairs.insert(index_of(cell_of(house.monster_start)));
    }
    CHECK(layouts.size() == kHouses);
    CHECK(themes.size() == kThemeNames.size());
    CHECK(furniture.size() == kFurniture.size());
    CHECK(vents.size() > kHouses / 2);
    CHECK(lairs.size() == 4);
}

// Links and replays name houses by key. If this fails, mend the change, never the numbers.
TEST_CASE("A key keeps its meaning") {
    CHECK(house_hash(generate_house("1")) == 0x830ea52674e942fbULL);
    CHECK(house_hash(generate_house("attic")) == 0x994710c05d0582a9ULL);
    CHECK(house_hash(generate_house("")) == 0x27e11b13c778653cULL);
    CHECK(house_hash(generate_house("grand-m\xC3\xA8re's house")) == 0x193177f983510fc3ULL);
    std::uint64_t folded = 0;
    for (int key = 100; key < 130; ++key) folded ^= house_hash(generate_house(std::to_string(key)));
    CHECK(folded == 0x29575f8de9f07ed4ULL);
}

TEST_CASE("C-HOUSE: thousands of keys give sound houses, no two alike", "[.][long]") {
    constexpr int kHouses = 3000;
    std::set<std::uint64_t> hashes;
    for (int key = 0; key < kHouses; ++key) {
        const House house = generate_house("long" + std::to_string(key));
        check_to_design(house);
        hashes.insert(house_hash(house));
    }
    CHECK(hashes.size() == kHouses);
}

}  // namespace
}  // namespace candles
